//! An exact-cover problem's solutions, up to a limit.

use std::num::NonZeroU64;

use super::Total;
use crate::exact_cover::{Outcome, Problem, Search, Stop, Strategy};

/// The search's iterations between two looks at the clock.
const SLICE: u64 = 256;

pub struct Listing {
    search: Search,
    limit: u64,
    is_count: bool,
    found: u64,
    is_exact: bool,
}

impl Listing {
    /// A count looks for one more solution, to tell a total that is the limit from one that passes it.
    pub fn new(
        problem: &Problem,
        strategy: Strategy,
        limit: Option<NonZeroU64>,
        is_count: bool,
    ) -> Self {
        Self {
            search: Search::new(problem.matrix().clone(), strategy),
            limit: limit.map_or(u64::MAX, u64::from),
            is_count,
            found: 0,
            is_exact: false,
        }
    }

    /// Does a little of the work. It is `Exhausted` at the limit too, and a count is never `Found`.
    pub fn advance(&mut self) -> Outcome {
        if self.found == self.limit && !self.is_count {
            return Outcome::Exhausted;
        }
        let stop = self.search.advance(SLICE);
        match stop {
            Some(Stop::AtSolution) if self.found == self.limit => return Outcome::Exhausted,
            Some(Stop::AtSolution) => self.found += 1,
            Some(Stop::Exhausted) => self.is_exact = true,
            None => {}
        }
        match stop {
            Some(Stop::AtSolution) if self.is_count => Outcome::Paused,
            _ => self.search.outcome(stop),
        }
    }

    pub fn total(&self) -> Total {
        Total {
            count: self.found,
            exact: self.is_exact,
        }
    }
}
