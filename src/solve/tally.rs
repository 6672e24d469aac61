//! The search behind every question: find solutions, up to a limit.

use std::sync::Arc;

use super::Verdict;
use super::model::{Encoding, Model};
use super::roaming::Roaming;
use super::sieve::{Sifted, sift};
use crate::board::{Candidate, Grid, SymbolSet};
use crate::exact_cover::{Counters, Search, Stop, Strategy, find_shortage};
use crate::sliced::pause;

#[derive(Clone, Debug)]
pub(crate) struct Tally {
    pub model: Arc<Model>,
    pub search: Search,
    roaming: Option<Roaming>,
    limit: u64,
    found: u64,
    first_two: Vec<Grid>,
    is_exhausted: bool,
}

impl Tally {
    pub fn new(puzzle: &Grid, limit: u64, strategy: Strategy) -> Self {
        if strategy != Strategy::Learning {
            return Self::among(puzzle, &puzzle.candidates(), limit, strategy);
        }
        match sift(puzzle) {
            Sifted::Solved(solution) => {
                Self::among(&solution, &solution.candidates(), limit, strategy)
            }
            Sifted::Hopeless => Self::among(puzzle, &[], limit, strategy),
            Sifted::Open(grid, candidates) => Self::of_sifted(&grid, &candidates, limit),
        }
    }

    /// A learning search of what the sieve has left.
    pub fn of_sifted(grid: &Grid, candidates: &[SymbolSet], limit: u64) -> Self {
        Self {
            roaming: Roaming::of(grid).filter(|_| limit <= 2),
            ..Self::among(grid, candidates, limit, Strategy::Learning)
        }
    }

    /// Only counts solutions that keep to these candidates.
    pub fn among(puzzle: &Grid, candidates: &[SymbolSet], limit: u64, strategy: Strategy) -> Self {
        Self::of_options(puzzle, Model::options_among(candidates), limit, strategy)
    }

    /// The matrix has an option for each candidate, in the order given.
    pub fn of_options(
        puzzle: &Grid,
        options: Vec<Candidate>,
        limit: u64,
        strategy: Strategy,
    ) -> Self {
        let encoding = match strategy {
            Strategy::Learning => Encoding::Quick,
            _ => Encoding::Plain,
        };
        let (model, matrix) = Model::build(puzzle, options, encoding);
        Self {
            // The learning search finds shortages by itself. Algorithm X would take exponential
            // time to refute one.
            is_exhausted: strategy != Strategy::Learning && find_shortage(&matrix).is_some(),
            search: model.search(matrix, strategy),
            model: Arc::new(model),
            roaming: None,
            limit,
            found: 0,
            first_two: Vec::new(),
        }
    }

    /// Searches until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while !self.is_done() {
            self.advance();
            if !self.is_done() && !go_on() {
                return false;
            }
        }
        true
    }

    /// Searches for a slice, or until it finds a solution or runs out of them.
    pub fn advance(&mut self) {
        match self.search.advance(Search::SLICE) {
            None => self.roam(),
            Some(Stop::Exhausted) => self.is_exhausted = true,
            Some(Stop::AtSolution) => {
                self.found += 1;
                if self.first_two.len() < 2 {
                    self.first_two
                        .push(self.model.grid(&self.search.placed_options()));
                }
            }
        }
    }

    fn roam(&mut self) {
        if let Some(roaming) = &mut self.roaming {
            roaming.advance(self.search.counters().dead_ends);
            if let Some(enough) = roaming.solutions.get(..self.limit as usize) {
                (self.found, self.first_two) = (self.limit, enough.to_vec());
            }
        }
    }

    /// Searches until done, or until it has met more than this many dead ends.
    pub async fn run_within(mut self, dead_ends: u64) -> Self {
        pause().await;
        while !self.run_while(|| false) && self.counters().dead_ends <= dead_ends {
            pause().await;
        }
        self
    }

    pub async fn run(self) -> Self {
        self.run_within(u64::MAX).await
    }

    pub fn is_done(&self) -> bool {
        self.is_exhausted || self.found >= self.limit
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    /// Whether there are no more solutions than have been found.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    pub fn first(&self) -> Option<&Grid> {
        self.first_two.first()
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.first_two[..], self.is_exhausted) {
            ([one, other], _) => Verdict::Multiple(one.clone(), other.clone()),
            ([only], true) => Verdict::Unique(only.clone()),
            ([], true) => Verdict::None,
            _ => Verdict::Undecided,
        }
    }

    pub fn counters(&self) -> Counters {
        self.search.counters()
    }
}
