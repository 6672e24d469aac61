//! Parts of the textbook search's tree, which can be searched apart from each other.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Level, Phase, Textbook};

/// For each fork on the way down, the branches that belong to
/// the part. The way follows the first of each, and all that is below its end belongs too. So the
/// default is the whole tree.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[doc(hidden)]
pub struct Part(
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "{ start: number; end: number }[]")
    )]
    pub(crate) Vec<Range<u32>>,
);

impl Part {
    fn along(levels: &[Level]) -> Self {
        let forks = levels.iter().filter(|level| level.degree > 1);
        Self(forks.map(|level| level.branches.clone()).collect())
    }
}

impl Textbook {
    /// Starts again, once it is exhausted.
    pub fn restart(&mut self) {
        self.phase = Phase::Choose;
    }

    /// Leaves itself nothing to do but retreat to the root. It must not be about to enter a branch.
    pub fn abandon(&mut self) {
        for level in &mut self.levels {
            level.branches.end = level.branches.start + 1;
        }
        self.phase = Phase::Retreat;
    }

    pub fn is_entering(&self) -> bool {
        matches!(self.phase, Phase::First | Phase::Next)
    }

    pub fn is_retreating(&self) -> bool {
        self.phase == Phase::Retreat
    }

    pub fn remainder(&self) -> Option<Part> {
        self.is_entering().then(|| Part::along(&self.levels))
    }

    /// Gives up the later half of the branches at the highest level that has any to spare.
    pub fn split(&mut self) -> Option<Part> {
        let at = (self.levels.iter()).position(|level| level.branches.len() > 1)?;
        let Range { start, end } = self.levels[at].branches;
        let middle = start + (end - start).div_ceil(2);
        self.levels[at].branches.end = middle;
        let mut part = Part::along(&self.levels[..at]);
        part.0.push(middle..end);
        Some(part)
    }

    /// The share of the whole tree that is left, if each node's branches are alike in size.
    pub fn share_left(&self) -> f64 {
        let (mut left, mut weight) = (0.0, 1.0);
        for level in &self.levels {
            weight /= f64::from(level.degree);
            left += weight * (level.branches.len() - 1) as f64;
        }
        left + if self.is_retreating() { 0.0 } else { weight }
    }
}
