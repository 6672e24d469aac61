//! An exact-cover problem's solutions, up to a limit.

use std::num::NonZeroU64;

use super::Total;
use crate::exact_cover::{Counters, Outcome, Search, Stop};

pub struct Listing {
    search: Search,
    limit: u64,
    is_count: bool,
    found: u64,
    is_exact: bool,
}

impl Listing {
    /// With `is_count`, it looks for one solution past the limit, to learn whether the count is
    /// exact.
    pub fn new(search: Search, limit: Option<NonZeroU64>, is_count: bool) -> Self {
        Self {
            search,
            limit: limit.map_or(u64::MAX, u64::from),
            is_count,
            found: 0,
            is_exact: false,
        }
    }

    /// Searches for one slice. Reaching the limit also gives `Exhausted`. A count gives `Paused` in
    /// place of `Found`.
    pub fn advance(&mut self) -> Outcome {
        if self.found == self.limit && !self.is_count {
            return Outcome::Exhausted;
        }
        match self.search.advance(Search::SLICE) {
            None => Outcome::Paused,
            Some(Stop::Exhausted) => {
                self.is_exact = true;
                Outcome::Exhausted
            }
            Some(Stop::AtSolution) if self.found == self.limit => Outcome::Exhausted,
            Some(Stop::AtSolution) => {
                self.found += 1;
                match self.is_count {
                    true => Outcome::Paused,
                    false => Outcome::Found(self.search.placed_options()),
                }
            }
        }
    }

    pub fn counters(&self) -> Counters {
        self.search.counters()
    }

    pub fn total(&self) -> Total {
        Total {
            count: self.found,
            exact: self.is_exact,
        }
    }
}
