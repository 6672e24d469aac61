//! An exact-cover problem's solutions, up to a limit.

use std::num::NonZeroU64;

use super::Total;
use crate::exact_cover::{Counters, Event, Matrix, Outcome, Search, Solver};

pub struct Listing {
    source: Source,
    limit: u64,
    is_count: bool,
    found: u64,
    is_exact: bool,
}

enum Source {
    One(Box<Search>),
    Both(Box<Solver>),
}

impl Listing {
    /// Both searches take turns.
    pub fn both(matrix: Matrix, limit: Option<NonZeroU64>) -> Self {
        Self::with(Source::Both(Box::new(Solver::new(matrix))), limit, false)
    }

    /// With `is_count`, it looks for one solution past the limit, to learn whether the count is
    /// exact.
    pub fn of(search: Search, limit: Option<NonZeroU64>, is_count: bool) -> Self {
        Self::with(Source::One(Box::new(search)), limit, is_count)
    }

    fn with(source: Source, limit: Option<NonZeroU64>, is_count: bool) -> Self {
        Self {
            source,
            limit: limit.map_or(u64::MAX, u64::from),
            is_count,
            found: 0,
            is_exact: false,
        }
    }

    /// Searches for one slice. Reaching the limit also gives `Exhausted`. A count gives `Paused` in
    /// place of `Found`. Only a single search has events.
    pub fn advance(&mut self, observer: impl FnMut(Event)) -> Outcome {
        if self.found == self.limit && !self.is_count {
            return Outcome::Exhausted;
        }
        let outcome = match &mut self.source {
            Source::One(search) => search.run_observed(Search::SLICE, observer),
            Source::Both(solver) => solver.advance(),
        };
        match outcome {
            Outcome::Paused => {}
            Outcome::Exhausted => self.is_exact = true,
            Outcome::Found(_) if self.found == self.limit => return Outcome::Exhausted,
            Outcome::Found(_) => {
                self.found += 1;
                if self.is_count {
                    return Outcome::Paused;
                }
            }
        }
        outcome
    }

    pub fn counters(&self) -> Option<Counters> {
        match &self.source {
            Source::One(search) => Some(search.counters()),
            Source::Both(_) => None,
        }
    }

    /// How much of the textbook search's tree is done, from 0 to 1.
    pub fn share(&self) -> Option<f64> {
        match &self.source {
            Source::One(search) => Some(1.0 - search.share_left()?),
            Source::Both(solver) => Some(solver.share()),
        }
    }

    pub fn total(&self) -> Total {
        Total {
            count: self.found,
            exact: self.is_exact,
        }
    }
}
