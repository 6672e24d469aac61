//! The changes to one clue that make a puzzle solvable.

use super::ranking::Ranking;
use super::{sharing, tally};
use crate::board::{Candidate, Cell, Grid, Size, Symbol};
use crate::message;
use crate::notation::Alphabet;
use crate::wording::Message;

/// The dead ends allowed for each clue in the first round.
const FIRST_EFFORT: u64 = 500;
const EFFORT_GROWTH: u64 = 8;

/// A change to one clue that gives the puzzle a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The cell to write in.
    pub cell: Cell,
    /// The symbol to write.
    pub symbol: Symbol,
    /// The neighbouring cell to empty, if the clue is moved and not changed.
    pub from: Option<Cell>,
    /// Whether the puzzle then has exactly one solution.
    pub is_unique: bool,
}

impl Repair {
    /// The repair of this puzzle in words, as "r10c12 is 8; B would fit".
    pub fn to_text(&self, puzzle: &Grid, alphabet: Alphabet) -> String {
        self.message(puzzle, alphabet).to_string()
    }

    #[doc(hidden)]
    pub fn message(&self, puzzle: &Grid, alphabet: Alphabet) -> Message {
        let label = |symbol| alphabet.label(symbol).to_string();
        let (cell, symbol) = (self.cell, label(self.symbol));
        match (self.from, puzzle.get(cell)) {
            (Some(from), _) => message!("fitting-move", cell, symbol, from),
            (None, Some(typed)) => message!("fitting-change", cell, symbol, typed = label(typed)),
            (None, None) => message!("fitting-add", cell, symbol),
        }
    }
}

/// Sorts the likeliest repair first. A published puzzle has one solution, is often symmetric, and
/// is easier than the puzzles that wrong repairs happen to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_several_solutions: bool,
    is_lopsided: bool,
    guesses: u64,
    is_move: bool,
    cell: usize,
}

/// Reports the whole list, in order, each time that it grows.
///
/// Each clue is left out in turn, and the rest is solved with limited effort. Clues that stay
/// undecided go into another round with more. The changes of those that were solved are tried, the
/// quickest first: without the wrong clue, the puzzle tends to have the most solutions.
pub async fn find(puzzle: &Grid, mut report: impl FnMut(Vec<Repair>)) {
    let mut ranking = Ranking::new();
    let (mut clues, mut effort) = (Vec::from_iter(puzzle.filled()), FIRST_EFFORT);
    while !clues.is_empty() {
        let (tried, mut solved) = (std::mem::take(&mut clues), Vec::new());
        let trial = |&(clue, _): &_| try_without(puzzle, clue, effort);
        sharing::each(&tried, trial, |&clue, outcome| match *outcome {
            Outcome::Solved { dead_ends } => solved.push((dead_ends, clue)),
            Outcome::Undecided => clues.push(clue),
            Outcome::Hopeless => {}
        })
        .await;
        solved.sort_unstable();
        let all = solved
            .iter()
            .flat_map(|&(_, (clue, typed))| changes(puzzle, clue, typed));
        let trial = |&(clue, change): &_| try_change(puzzle, clue, change);
        sharing::each(&Vec::from_iter(all), trial, |_, found| {
            if let Some((rank, repair)) = *found {
                report(ranking.add(rank, repair));
            }
        })
        .await;
        effort = effort.saturating_mul(EFFORT_GROWTH);
    }
}

enum Outcome {
    Solved { dead_ends: u64 },
    Undecided,
    Hopeless,
}

async fn try_without(puzzle: &Grid, clue: usize, effort: u64) -> Outcome {
    let without = puzzle.with(clue, None);
    if !without.clashes().is_empty() {
        return Outcome::Hopeless;
    }
    let trial = tally(&without, 1).run_within(effort).await;
    match (trial.found(), trial.counters().dead_ends) {
        (1.., dead_ends) => Outcome::Solved { dead_ends },
        _ if trial.is_done() => Outcome::Hopeless,
        _ => Outcome::Undecided,
    }
}

/// Another symbol in the clue's cell, or its symbol in a cell that touches it.
fn changes(puzzle: &Grid, clue: usize, typed: Symbol) -> Vec<(usize, Candidate)> {
    let without = puzzle.with(clue, None);
    let candidates = without.candidates();
    let others = candidates[clue].iter().filter(|&symbol| symbol != typed);
    let fits = |&cell: &usize| without.cells()[cell].is_none() && candidates[cell].contains(typed);
    let moves = neighbours(without.size(), clue).filter(fits);
    (others.map(|symbol| Candidate::new(clue, symbol)))
        .chain(moves.map(|cell| Candidate::new(cell, typed)))
        .map(|change| (clue, change))
        .collect()
}

async fn try_change(puzzle: &Grid, clue: usize, change: Candidate) -> Option<(Rank, Repair)> {
    let without = puzzle.with(clue, None);
    let (cell, symbol) = (change.cell, Symbol::new(change.symbol)?);
    let (size, repaired) = (without.size(), without.with(cell, Some(symbol)));
    let trial = tally(&repaired, 2).run().await;
    trial.first()?;
    let repair = Repair {
        cell: size.cell_at(cell),
        symbol,
        from: (cell != clue).then(|| size.cell_at(clue)),
        is_unique: trial.found() == 1,
    };
    let rank = Rank {
        has_several_solutions: !repair.is_unique,
        is_lopsided: !is_symmetric(&repaired),
        guesses: trial.counters().guesses,
        is_move: repair.from.is_some(),
        cell: clue,
    };
    Some((rank, repair))
}

/// The cells that touch this one, at a side or a corner.
fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let centre = size.cell_at(cell);
    let distance = move |other: Cell| {
        other
            .row()
            .abs_diff(centre.row())
            .max(other.col().abs_diff(centre.col()))
    };
    (0..size.cell_count()).filter(move |&other| distance(size.cell_at(other)) == 1)
}

/// Whether a half turn or a mirror leaves the pattern of clues as it is.
fn is_symmetric(puzzle: &Grid) -> bool {
    let last = puzzle.size().side() - 1;
    let images: [&dyn Fn(usize, usize) -> Cell; 5] = [
        &|row, col| Cell::new(last - row, last - col),
        &|row, col| Cell::new(last - row, col),
        &|row, col| Cell::new(row, last - col),
        &|row, col| Cell::new(col, row),
        &|row, col| Cell::new(last - col, last - row),
    ];
    let is_clue = |cell| puzzle.get(cell).is_some();
    images.iter().any(|image| {
        puzzle
            .size()
            .cells()
            .all(|cell| is_clue(cell) == is_clue(image(cell.row(), cell.col())))
    })
}
