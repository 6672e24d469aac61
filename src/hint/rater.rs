//! A puzzle's level alone.

use super::{Explainer, Explanation, Extent, Level, Technique};
use crate::board::Grid;
use crate::solve::Verdict;

/// Finds the level that an [`Explainer`] would. A puzzle that expert techniques cannot finish is
/// extreme, so it never looks for forcing chains, which saves most of the time.
pub struct Rater(Explainer);

impl Rater {
    /// Prepares the work.
    pub fn new(puzzle: &Grid) -> Self {
        let extent = Extent::Path(Level::Expert);
        Self(Explainer::from_position(puzzle, puzzle, &[], extent))
    }

    /// Works until done, which gives `true`, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let is_extreme = |so_far: &Explanation| so_far.hardest().level() == Level::Extreme;
        self.0.run_until(&is_extreme, go_on)
    }

    /// The level of the steps so far.
    pub fn level(&self) -> Level {
        self.hardest().level()
    }

    /// The hardest of those steps.
    #[doc(hidden)]
    pub fn hardest(&self) -> Technique {
        self.0.so_far().hardest()
    }

    /// Only a puzzle with one solution has a level.
    pub fn verdict(&self) -> Verdict {
        self.0.so_far().verdict.clone()
    }
}
