//! The one face of both searches.

use super::events::{Counters, Event, Reporter};
use super::learning::{Learning, Pace};
use super::matrix::Matrix;
use super::textbook::{Rule, Textbook};
use super::trace::Tracer;

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Remembers why each branch failed, and so never fails the same way twice.
    #[default]
    Learning,
    /// Knuth's Algorithm X, branching on the item with the fewest options.
    Textbook,
    /// Algorithm X branching on the first item that is left, to show why the rule matters.
    FirstItem,
}

/// Why [`Search::run`] returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The budget ran out.
    Paused,
    /// A solution that has not been given before: its options, in increasing order.
    Found(Vec<usize>),
    /// There are no more solutions.
    Exhausted,
}

/// A search that can pause and resume. It reads no clock, and any slicing of its budget gives the
/// same solutions, events and counters.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) matrix: Matrix,
    pub(super) machine: Machine,
    counters: Counters,
}

#[derive(Clone, Debug)]
pub(super) enum Machine {
    Learning(Box<Learning>),
    Textbook(Textbook),
}

impl Search {
    /// Prepares a search of the matrix.
    pub fn new(matrix: Matrix, strategy: Strategy) -> Self {
        Self::at_pace(matrix, strategy, Pace::BRISK)
    }

    pub(crate) fn at_pace(matrix: Matrix, strategy: Strategy, pace: Pace) -> Self {
        let machine = match strategy {
            Strategy::Learning => Machine::Learning(Box::new(Learning::new(&matrix, pace))),
            Strategy::Textbook => Machine::Textbook(Textbook::new(Rule::FewestOptions)),
            Strategy::FirstItem => Machine::Textbook(Textbook::new(Rule::First)),
        };
        Self {
            matrix,
            machine,
            counters: Counters::default(),
        }
    }

    /// Searches on for at most `budget` steps. A step is about one placement or one retreat.
    pub fn run(&mut self, budget: u64) -> Outcome {
        self.run_observed(budget, |_| {})
    }

    /// Like [`Self::run`], and tells the observer of each event.
    pub fn run_observed(&mut self, budget: u64, observer: impl FnMut(Event)) -> Outcome {
        self.run_traced(budget, observer, &mut ())
    }

    /// Only the textbook search reports to the tracer.
    pub(super) fn run_traced(
        &mut self,
        budget: u64,
        observer: impl FnMut(Event),
        tracer: &mut impl Tracer,
    ) -> Outcome {
        let mut reporter = Reporter {
            counters: &mut self.counters,
            observer,
        };
        let matrix = &mut self.matrix;
        let outcome = match &mut self.machine {
            Machine::Learning(search) => {
                (0..budget).find_map(|_| search.step(matrix, &mut reporter))
            }
            Machine::Textbook(search) => {
                (0..budget).find_map(|_| search.step(matrix, &mut reporter, tracer))
            }
        };
        self.counters.updates = matrix.updates();
        outcome.unwrap_or(Outcome::Paused)
    }

    /// The solutions that are still to be found, with no pause between them.
    pub fn solutions(mut self) -> impl Iterator<Item = Vec<usize>> {
        std::iter::from_fn(move || match self.run(u64::MAX) {
            Outcome::Found(options) => Some(options),
            Outcome::Paused | Outcome::Exhausted => None,
        })
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }
}

impl Outcome {
    pub(super) fn found(options: impl Iterator<Item = u32>) -> Self {
        let mut options: Vec<usize> = options.map(|option| option as usize).collect();
        options.sort_unstable();
        Self::Found(options)
    }
}
