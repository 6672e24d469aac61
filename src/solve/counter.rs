use super::model::Model;
use super::tally::Tally;
use crate::board::Grid;
use crate::exact_cover::Strategy;

const MANY_SOLUTIONS: u64 = 16;
/// A dead end takes about as long as this many placements, in either search.
const DEAD_END_COST: u64 = 60;
/// The search that finds more solutions for its work gets this many times the other's work.
const LEADERS_SHARE: f64 = 32.0;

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
    /// A second count from the start, by Algorithm X, which begins once there prove to be many
    /// solutions. It lists similar solutions twenty times as fast as the learning search, but can
    /// stall where they are far apart.
    rival: Option<Tally>,
    strategy: Strategy,
    limit: u64,
}

impl Counter {
    /// Builds the puzzle's matrix. With [`Strategy::Learning`], a puzzle that has many solutions is
    /// also given to the textbook search, and whichever finds them faster gets most of the time.
    pub fn new(puzzle: &Grid, limit: u64, strategy: Strategy) -> Self {
        // Looking for one more tells "exactly `limit`" from "more than `limit`".
        Self {
            tally: Tally::new(puzzle, limit.saturating_add(1), strategy),
            rival: None,
            strategy,
            limit,
        }
    }

    /// Counts until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while !self.is_done() {
            self.next_to_run().advance();
            if !self.is_done() && !go_on() {
                return false;
            }
        }
        true
    }

    /// The count so far.
    pub fn count(&self) -> Count {
        let found = self.tallies().map(Tally::found).max();
        Count {
            solutions: found.unwrap_or(0).min(self.limit),
            is_exact: self.tallies().any(Tally::is_exhausted),
        }
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally> {
        std::iter::once(&self.tally).chain(&self.rival)
    }

    fn is_done(&self) -> bool {
        self.tallies().any(Tally::is_done)
    }

    fn next_to_run(&mut self) -> &mut Tally {
        // Figures make the textbook search's matrix many times larger.
        let has_rival = self.strategy == Strategy::Learning
            && self.tally.model.puzzle.shape().conditions().is_empty();
        if !has_rival || self.tally.found() < MANY_SOLUTIONS {
            return &mut self.tally;
        }
        let (learning, limit) = (&mut self.tally, self.limit.saturating_add(1));
        let textbook = self.rival.get_or_insert_with(|| {
            let Model {
                puzzle, options, ..
            } = &*learning.model;
            Tally::of_options(puzzle, options.clone(), limit, Strategy::Textbook)
        });
        let (ours, theirs) = (work_of(learning), work_of(textbook));
        let share = match textbook.found() as f64 * ours > learning.found() as f64 * theirs {
            true => LEADERS_SHARE,
            false => 1.0 / LEADERS_SHARE,
        };
        match theirs <= share * ours {
            true => textbook,
            false => learning,
        }
    }
}

/// An estimate of its time, since the library reads no clock.
fn work_of(tally: &Tally) -> f64 {
    let counters = tally.counters();
    (counters.placements + DEAD_END_COST * counters.dead_ends) as f64
}
