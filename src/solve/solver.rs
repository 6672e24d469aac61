use super::Verdict;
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
pub struct Solver(Tally);

impl Solver {
    /// Builds the puzzle's matrix.
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Self {
        Self(Tally::new(puzzle, 2, strategy))
    }

    /// Searches until the verdict is known or `go_on`, which is asked every few hundred steps,
    /// returns false. After [`Verdict::Undecided`], another call carries on from there.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> Verdict {
        self.0.run_while(go_on);
        self.0.verdict()
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.0.counters()
    }
}
