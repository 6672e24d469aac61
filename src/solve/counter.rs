use super::tally::Tally;
use crate::board::Grid;
use crate::exact_cover::Strategy;

/// Counts a puzzle's solutions up to a limit, however long that takes.
pub fn count(puzzle: &Grid, limit: u64) -> Count {
    let mut counter = Counter::new(puzzle, limit, Strategy::default());
    counter.run_while(|| true);
    counter.count()
}

/// How many solutions a [`Counter`] has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number found, which is at most the limit.
    pub solutions: u64,
    /// Whether there are no others.
    pub is_exact: bool,
}

/// Counts a puzzle's solutions up to a limit. It can be stopped and resumed.
///
/// ```
/// use hexadoku::{Counter, Grid, Size, Strategy};
///
/// let mut counter = Counter::new(&Grid::empty(Size::Four), 1000, Strategy::Learning);
/// counter.run_while(|| true);
/// assert_eq!((counter.count().solutions, counter.count().is_exact), (288, true));
/// ```
#[derive(Clone, Debug)]
pub struct Counter {
    tally: Tally,
    limit: u64,
}

impl Counter {
    /// Builds the puzzle's matrix.
    pub fn new(puzzle: &Grid, limit: u64, strategy: Strategy) -> Self {
        // Looking for one more tells a count that is the limit from one that passes it.
        Self {
            tally: Tally::new(puzzle, limit.saturating_add(1), strategy),
            limit,
        }
    }

    /// Counts until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> bool {
        self.tally.run_while(go_on)
    }

    /// The count so far.
    pub fn count(&self) -> Count {
        Count {
            solutions: self.tally.found().min(self.limit),
            is_exact: self.tally.is_exhausted(),
        }
    }
}
