//! Bringing a game up to date from a later picture of its page.

use super::{Game, Move, Progress};
use crate::board::{Candidate, Grid};
use crate::exact_cover::Strategy;
use crate::solve::{Solver, Verdict};

/// The player is waiting, and a printed puzzle takes a small part of this.
const MOST_SLICES: usize = 200;

impl Game {
    /// The move that takes over the entries that were `seen`, apart from those in `unclear` cells.
    ///
    /// An entry that the player made here always stays. One that came from an earlier picture gives
    /// way to what is now written in its cell. If nothing is, it goes only if it was wrong: a right
    /// one is not rubbed out, so it is more likely that the picture missed it.
    pub fn way_to_catch_up(&self, seen: &Progress, unclear: &[usize], tidies: bool) -> Move {
        let (mut place, mut gone) = (Vec::new(), Vec::new());
        let is_own = self.own_entries();
        let pairs = self.position.jottings().iter().zip(&seen.cells).enumerate();
        for (cell, (here, there)) in pairs {
            match there.entry {
                _ if is_own[cell] || unclear.contains(&cell) || here.entry == there.entry => {}
                Some(symbol) => place.push(Candidate::new(cell, symbol)),
                None => gone.push(cell),
            }
        }
        let solution = gone
            .first()
            .and_then(|_| solution_of(self.position.clues()));
        let wrong = solution.iter().flat_map(|it| self.position.mistakes(it));
        Move::CatchUp {
            place,
            erase: wrong.filter(|cell| gone.contains(cell)).collect(),
            tidies,
        }
    }

    /// How many such moves are in force.
    pub fn catch_ups(&self) -> usize {
        let is_one = |change: &&Move| matches!(change, Move::CatchUp { .. });
        self.moves[..self.made].iter().filter(is_one).count()
    }

    /// By cell: whether it has an entry that neither came with the puzzle nor from a picture.
    fn own_entries(&self) -> Vec<bool> {
        let first = self.first_position();
        let mut copied = Vec::from_iter(first.jottings().iter().map(|jotting| jotting.entry));
        self.replay(|change, position| {
            let mut copy = |cell: usize| copied[cell] = position.jottings()[cell].entry;
            match change {
                Move::SetEntries { cells, .. } => cells.iter().copied().for_each(copy),
                Move::CatchUp { place, .. } => place.iter().for_each(|each| copy(each.cell)),
                _ => {}
            }
        });
        let pairs = self.position.jottings().iter().zip(copied);
        Vec::from_iter(pairs.map(|(now, copied)| now.entry.is_some() && now.entry != copied))
    }
}

fn solution_of(puzzle: &Grid) -> Option<Grid> {
    let mut slices = 0..MOST_SLICES;
    match Solver::new(puzzle, Strategy::Learning).run_while(|| slices.next().is_some()) {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    }
}
