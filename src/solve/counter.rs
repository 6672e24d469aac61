use super::model::{Encoding, Model};
use super::tally::Tally;
use crate::board::Grid;
use crate::exact_cover::{Approximation, Census, Estimator, Matrix, Strategy};

const MANY_SOLUTIONS: u64 = 16;
/// An estimate gets this many slices for each solution of the limit, within these bounds. So it
/// adds little to a file of puzzles with a low limit.
const ESTIMATE_SLICES: (u64, u64, u64) = (8, 64, 4000);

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
    /// It takes over once there prove to be many solutions. Algorithm X lists similar ones twenty
    /// times as fast as the learning search, but can stall where they are far apart.
    census: Option<Census>,
    strategy: Strategy,
    limit: u64,
    /// The slices that are left for an estimate.
    patience: u64,
    estimator: Option<Estimator>,
}

impl Counter {
    /// Builds the puzzle's matrix. With [`Strategy::Learning`], a puzzle that has many solutions is
    /// also given to the textbook search, and whichever finds them faster gets most of the time.
    /// With the feature `threads`, the textbook search uses every core.
    pub fn new(puzzle: &Grid, limit: u64, strategy: Strategy) -> Self {
        // Looking for one more tells "exactly `limit`" from "more than `limit`".
        Self {
            tally: Tally::new(puzzle, limit.saturating_add(1), strategy),
            census: None,
            strategy,
            limit,
            patience: 0,
            estimator: None,
        }
    }

    /// Makes it go on to [estimate](Self::estimate) the solutions, if they pass the limit.
    pub fn estimating(self) -> Self {
        let (each, least, most) = ESTIMATE_SLICES;
        let patience = self.limit.saturating_mul(each).clamp(least, most);
        Self { patience, ..self }
    }

    /// Counts until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while !self.advance() {
            if !go_on() {
                return false;
            }
        }
        true
    }

    /// The count so far.
    pub fn count(&self) -> Count {
        let (found, is_exact) = match &self.census {
            Some(census) => (census.found(), census.is_exact()),
            None => (self.tally.found(), self.tally.is_exhausted()),
        };
        Count {
            solutions: found.min(self.limit),
            is_exact,
        }
    }

    /// About how many solutions there are, by random probes, unless too few of those met one.
    pub fn estimate(&self) -> Option<Approximation> {
        let mut estimate = self
            .estimator
            .as_ref()?
            .estimate()
            .well_founded_solutions()?;
        estimate.value = estimate.value.max(self.limit as f64 + 1.0);
        Some(estimate)
    }

    /// Works for a slice, and tells whether it is done.
    fn advance(&mut self) -> bool {
        let is_counted = match &mut self.census {
            Some(census) => census.run_while(|_| false),
            None if self.tally.run_while(|| false) => true,
            None if self.tally.found() < MANY_SOLUTIONS => false,
            None => {
                // Figures make the textbook search's matrix many times larger.
                let has_rival = self.strategy == Strategy::Learning
                    && self.tally.model.puzzle.shape().conditions().is_empty();
                let rival = has_rival.then(|| plain_matrix(&self.tally));
                let census =
                    Census::continuing(self.tally.search.clone(), self.tally.found(), rival);
                self.census = Some(census.up_to(self.limit));
                false
            }
        };
        if !is_counted || self.count().is_exact || self.patience == 0 {
            return is_counted;
        }
        self.patience -= 1;
        let new = || Estimator::new(plain_matrix(&self.tally));
        self.estimator.get_or_insert_with(new).run_while(|| false)
    }
}

fn plain_matrix(Tally { model, .. }: &Tally) -> Matrix {
    Model::build(&model.puzzle, model.options.clone(), Encoding::Plain).1
}
