use super::Verdict;
use super::sieve::{Sifted, sift_and_guess};
use super::tally::Tally;
use crate::board::Grid;
use crate::exact_cover::{Counters, Strategy};

/// Solves a puzzle with the learning search, however long that takes.
pub fn solve(puzzle: &Grid) -> Verdict {
    Solver::new(puzzle, Strategy::default()).run_while(|| true)
}

/// The search for a puzzle's verdict, which can be stopped and resumed.
///
/// ```
/// use std::time::{Duration, Instant};
/// use hexadoku::{Grid, Size, Solver, Strategy, Verdict};
///
/// let mut solver = Solver::new(&Grid::empty(Size::Sixteen), Strategy::Learning);
/// let start = Instant::now();
/// let verdict = solver.run_while(|| start.elapsed() < Duration::from_secs(60));
/// assert!(matches!(verdict, Verdict::Multiple(..)));
/// ```
#[derive(Clone, Debug)]
pub struct Solver(State);

#[derive(Clone, Debug)]
enum State {
    Known(Verdict, Counters),
    Searching(Box<Tally>),
}

impl Solver {
    /// Builds the puzzle's matrix. For the learning search it first fills in what singles,
    /// intersections and subsets give, and that work is not in the counters. Where few blanks are left,
    /// it may settle the puzzle by a few guesses, with no matrix.
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Self {
        if strategy != Strategy::Learning {
            return Self(State::Searching(Box::new(Tally::new(puzzle, 2, strategy))));
        }
        Self(match sift_and_guess(puzzle) {
            Ok((verdict, counters)) => State::Known(verdict, counters),
            Err(Sifted::Solved(solution)) => {
                State::Known(Verdict::Unique(solution), Counters::default())
            }
            Err(Sifted::Hopeless) => State::Known(Verdict::None, Counters::default()),
            Err(Sifted::Open(grid, candidates)) => {
                State::Searching(Box::new(Tally::of_sifted(&grid, &candidates, 2)))
            }
        })
    }

    /// Searches until the verdict is known or `go_on` returns false. It asks `go_on` every few
    /// hundred iterations. After [`Verdict::Undecided`], another call carries on from there.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> Verdict {
        match &mut self.0 {
            State::Known(verdict, _) => verdict.clone(),
            State::Searching(tally) => {
                tally.run_while(go_on);
                tally.verdict()
            }
        }
    }

    /// The work that the search has done so far.
    pub fn counters(&self) -> Counters {
        match &self.0 {
            State::Known(_, counters) => *counters,
            State::Searching(tally) => tally.counters(),
        }
    }
}
