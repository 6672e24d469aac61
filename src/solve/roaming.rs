//! Solutions of a nearly empty grid, found by [swapping](super::swapping) while the search goes on.
//!
//! With bonds, the search can take minutes to fill such a grid where swapping takes a moment. Only
//! the search can show that there are no more.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::swapping::Swapping;
use crate::board::{Grid, Size, Symbol};

/// Most searches are over before this many dead ends, and so pay nothing.
const FIRST_DEAD_END: u64 = 1000;
/// These take about as long as a slice of the search.
const SWAPS_A_SLICE: u32 = 256;

#[derive(Clone, Debug)]
pub struct Roaming {
    puzzle: Grid,
    rng: Xoshiro256PlusPlus,
    swapping: Option<Swapping>,
    /// All different.
    pub solutions: Vec<Grid>,
}

impl Roaming {
    /// On smaller boards the search does better.
    pub fn of(puzzle: &Grid) -> Option<Self> {
        let is_worth = puzzle.size() >= Size::Twelve && super::model::is_loose(puzzle);
        (is_worth && Swapping::suits(puzzle.shape())).then(|| Self {
            puzzle: puzzle.clone(),
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
            swapping: None,
            solutions: Vec::new(),
        })
    }

    /// Takes its turn beside a search that has met so many dead ends.
    pub fn advance(&mut self, dead_ends: u64) {
        if dead_ends < FIRST_DEAD_END {
            return;
        }
        let start = || Swapping::new(&self.puzzle, &mut self.rng);
        let swapping = self.swapping.get_or_insert_with(start);
        let found = swapping.advance(SWAPS_A_SLICE, &mut self.rng);
        if found.is_some() || swapping.is_stuck() {
            self.swapping = None;
        }
        for grid in found.into_iter().flat_map(|grid| [reversed(&grid), grid]) {
            let has_clue = |(cell, clue)| grid.cells()[cell] == Some(clue);
            if self.puzzle.filled().all(has_clue) && !self.solutions.contains(&grid) {
                self.solutions.push(grid);
            }
        }
    }
}

/// With the first symbol for the last, and so on. That keeps every house and every gap.
fn reversed(grid: &Grid) -> Grid {
    let (mut reversed, last) = (grid.clone(), grid.size().side() - 1);
    for (cell, symbol) in grid.filled() {
        reversed.cells_mut()[cell] = Symbol::new(last - symbol.index());
    }
    reversed
}
