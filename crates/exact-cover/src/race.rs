//! How the time is shared between the two searches, since nothing tells beforehand which suits a
//! problem. Each may be a thousand times as quick as the other.
//!
//! | While | The learning search gets, for the textbook search's 1 |
//! |---|---|
//! | One has found several solutions, and more for its work than the other | 32, or 1/32 |
//! | The textbook search's progress suggests that its end is far off | 3 |
//! | That it is past half way | 1/32 |
//! | Otherwise | 1 |

use super::matrix::Matrix;
use super::search::{Machine, Search, Stop, Strategy};

/// The textbook search runs alone for this much work, and for this much more for each node of the
/// matrix. That is the whole of a small or easy problem.
const HEAD_START: (u64, u64) = if cfg!(test) { (0, 0) } else { (4_000_000, 40) };
const SEVERAL_SOLUTIONS: u64 = 4;
const LEADERS_SHARE: f64 = 32.0;
/// The end is far off if it needs this many times the work so far.
const FAR_OFF: f64 = 30.0;

impl Search {
    /// Its time so far in about nanoseconds, worked out from what it has done. The library reads
    /// no clock, so that a race goes the same way each time.
    pub(super) fn work(&self) -> u64 {
        let counters = self.counters();
        let (placements, updates) = (counters.placements, counters.updates);
        match &self.machine {
            Machine::Masks(_, masks) => 40 * placements + masks.looks,
            Machine::Textbook(_, links) => 40 * placements + 3 * updates + links.looks,
            Machine::Learning(learning) => {
                let (watches, facts) = learning.looks();
                40 * placements + 500 * counters.guesses + 5 * (updates + watches) + 30 * facts
            }
        }
    }
}

/// A search, and what has come of it.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    pub search: Search,
    pub found: u64,
    pub is_exhausted: bool,
}

impl Runner {
    pub fn new(search: Search) -> Self {
        Self {
            search,
            found: 0,
            is_exhausted: false,
        }
    }

    /// Searches for a slice at most, and tells whether it stands at a solution.
    pub fn advance(&mut self) -> bool {
        let stop = self
            .search
            .advance(if cfg!(test) { 3 } else { Search::SLICE });
        self.is_exhausted = stop == Some(Stop::Exhausted);
        self.found += u64::from(stop == Some(Stop::AtSolution));
        stop == Some(Stop::AtSolution)
    }

    /// Counts until it has done this much more work, or `go_on` returns false.
    pub fn run_for(&mut self, work: u64, go_on: impl Fn() -> bool) {
        let end = self.search.work() + work;
        self.advance();
        while !self.is_exhausted && self.search.work() < end && go_on() {
            self.advance();
        }
    }

    pub fn standing(&self) -> Standing {
        Standing {
            work: self.search.work(),
            found: self.found,
        }
    }
}

/// The learning search, which is set up only when it is first due.
#[derive(Clone, Debug)]
pub(super) enum Challenger {
    Waiting(Box<Matrix>),
    Running(Box<Runner>),
    Absent,
}

impl Challenger {
    pub fn of(matrix: &Matrix) -> Self {
        match matrix.has_multiplicities() {
            true => Self::Absent,
            false => Self::Waiting(Box::new(matrix.clone())),
        }
    }

    pub fn runner(&self) -> Option<&Runner> {
        match self {
            Self::Running(runner) => Some(runner),
            _ => None,
        }
    }

    pub fn start(&mut self) -> Option<&mut Runner> {
        *self = match std::mem::replace(self, Self::Absent) {
            Self::Waiting(matrix) => Self::Running(Box::new(Runner::new(Search::new(
                *matrix,
                Strategy::Learning,
            )))),
            other => other,
        };
        match self {
            Self::Running(runner) => Some(runner),
            _ => None,
        }
    }

    pub fn standing(&self) -> Standing {
        self.runner().map(Runner::standing).unwrap_or_default()
    }

    pub fn is_exhausted(&self) -> bool {
        self.runner().is_some_and(|runner| runner.is_exhausted)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub work: u64,
    pub found: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Race {
    pub head_start: u64,
    /// The textbook search's work, and the share of its tree that was left, at the latest look.
    mark: (u64, f64),
    /// How many times that work it still needs, at its pace since the look before.
    outlook: f64,
}

impl Race {
    pub fn new(textbook: &Search) -> Self {
        Self {
            head_start: HEAD_START.0 + HEAD_START.1 * textbook.matrix.node_count() as u64,
            mark: (0, 1.0),
            outlook: f64::INFINITY,
        }
    }

    /// Whether the learning search is next. `share_left` is asked for only now and then.
    pub fn is_learning_due(
        &mut self,
        textbook: Standing,
        learning: Standing,
        share_left: impl FnOnce() -> f64,
    ) -> bool {
        let (work, left) = self.mark;
        if textbook.work > work + work / 2 {
            let now = share_left();
            let pace = (left - now).max(0.0) / (textbook.work - work) as f64;
            self.outlook = now / pace / textbook.work as f64;
            self.mark = (textbook.work, now);
        }
        let allowed = self.learnings_share(textbook, learning) * textbook.work as f64;
        textbook.work > self.head_start && (learning.work as f64) < allowed
    }

    fn learnings_share(&self, textbook: Standing, learning: Standing) -> f64 {
        let rate = |own: Standing| own.found as f64 / own.work.max(1) as f64;
        let is_learning_ahead = rate(learning) > rate(textbook);
        match self.outlook {
            _ if is_learning_ahead && learning.found >= SEVERAL_SOLUTIONS => LEADERS_SHARE,
            _ if !is_learning_ahead && textbook.found >= SEVERAL_SOLUTIONS => 1.0 / LEADERS_SHARE,
            ..1.0 => 1.0 / LEADERS_SHARE,
            ..FAR_OFF => 1.0,
            _ => 3.0,
        }
    }
}
