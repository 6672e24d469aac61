//! The interface that both searches share.

use super::events::{Counters, Event, Reporter};
use super::learning::{Learning, Pace};
use super::matrix::Matrix;
use super::side::SideConstraints;
use super::textbook::Textbook;
use super::textbook::links::{Dance, Links};
use super::textbook::masks::Masks;
use super::trace::{Tick, Tracer};

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Strategy {
    /// Learns a rule from each dead end, as a SAT solver does, and so avoids most like it. It
    /// cannot handle multiplicities, and gives way to [`Self::Textbook`] for them.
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

/// Why a run ended before its budget did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Stop {
    /// The options that are placed are a solution.
    AtSolution,
    /// No solution is left.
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
    Textbook(Textbook, Links),
    /// It leaves the matrix as it is.
    Masks(Textbook, Masks),
}

impl Search {
    /// Iterations between two looks at the caller's clock: well under a millisecond on a 16×16.
    #[doc(hidden)]
    pub const SLICE: u64 = 256;

    /// Prepares one kind of search. A [`Solver`](crate::Solver) needs no such choice.
    pub fn new(matrix: Matrix, strategy: Strategy) -> Self {
        Self::at_pace(matrix, strategy, Pace::BRISK)
    }

    #[doc(hidden)]
    pub fn at_pace(matrix: Matrix, strategy: Strategy, pace: Pace) -> Self {
        let textbook = |links| Machine::Textbook(Textbook::default(), links);
        let machine = match strategy {
            Strategy::Learning if !matrix.has_multiplicities() => {
                Machine::Learning(Box::new(Learning::new(&matrix, pace)))
            }
            Strategy::FirstItem => textbook(Links::by_first_item()),
            _ if matrix.has_many_items() => textbook(Links::by_tournament(&matrix)),
            _ => textbook(Links::by_scan()),
        };
        Self::with_machine(matrix, machine)
    }

    pub(super) fn with_machine(matrix: Matrix, machine: Machine) -> Self {
        Self {
            matrix,
            machine,
            counters: Counters::default(),
        }
    }

    /// A learning search for the solutions that also keep these constraints.
    #[doc(hidden)]
    pub fn with_side_constraints(matrix: Matrix, side: SideConstraints) -> Self {
        let learning = Learning::new(&matrix, Pace::PATIENT).with_side_constraints(side);
        Self::with_machine(matrix, Machine::Learning(Box::new(learning)))
    }

    /// Searches on for at most `budget` iterations. An iteration is about one choice, one
    /// placement or one retreat.
    pub fn run(&mut self, budget: u64) -> Outcome {
        let stop = self.advance(budget);
        self.outcome(stop)
    }

    /// Like [`Self::run`], and tells the observer of each event.
    pub fn run_observed(&mut self, budget: u64, mut observer: impl FnMut(Event)) -> Outcome {
        let stop = self.run_watched(budget, &mut observer, &mut None);
        self.outcome(stop)
    }

    /// One copy of the searches serves every observer.
    pub(super) fn run_watched(
        &mut self,
        budget: u64,
        observer: &mut dyn FnMut(Event),
        ticks: &mut Option<&mut Vec<Tick>>,
    ) -> Option<Stop> {
        self.run_traced(budget, observer, ticks)
    }

    /// Like [`Self::run`], but does not list a solution, which can take longer than finding it.
    #[doc(hidden)]
    pub fn advance(&mut self, budget: u64) -> Option<Stop> {
        self.run_traced(budget, |_| {}, &mut ())
    }

    pub(super) fn outcome(&self, stop: Option<Stop>) -> Outcome {
        match stop {
            None => Outcome::Paused,
            Some(Stop::AtSolution) => Outcome::Found(self.placed_options()),
            Some(Stop::Exhausted) => Outcome::Exhausted,
        }
    }

    /// The partial solution, in increasing order.
    #[doc(hidden)]
    pub fn placed_options(&self) -> Vec<usize> {
        let placed = match &self.machine {
            Machine::Learning(search) => search.placed(),
            Machine::Textbook(search, _) | Machine::Masks(search, _) => &search.placed,
        };
        let mut options = Vec::from_iter(placed.iter().map(|&option| option as usize));
        options.sort_unstable();
        options
    }

    /// Only the textbook search reports to the tracer.
    fn run_traced(
        &mut self,
        budget: u64,
        observer: impl FnMut(Event),
        tracer: &mut impl Tracer,
    ) -> Option<Stop> {
        let mut reporter = Reporter {
            counters: &mut self.counters,
            observer,
        };
        let matrix = &mut self.matrix;
        let stop = match &mut self.machine {
            Machine::Learning(search) => {
                (0..budget).find_map(|_| search.iterate(matrix, &mut reporter))
            }
            Machine::Textbook(search, links) if matrix.is_plain() => {
                let mut dance = Dance::<_, true> {
                    links,
                    matrix,
                    tracer,
                };
                search.run(budget, &mut dance, &mut reporter)
            }
            Machine::Textbook(search, links) => {
                let mut dance = Dance::<_, false> {
                    links,
                    matrix,
                    tracer,
                };
                search.run(budget, &mut dance, &mut reporter)
            }
            Machine::Masks(search, masks) => search.run(budget, masks, &mut reporter),
        };
        self.counters.updates = matrix.updates();
        stop
    }

    pub(super) fn learning(&self) -> Option<&Learning> {
        match &self.machine {
            Machine::Learning(learning) => Some(learning),
            _ => None,
        }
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
