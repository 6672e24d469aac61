//! Solving as a person would, with reasons.
//!
//! The `techniques` read the `notes` and find steps. A `plan` runs them, easiest first,
//! until a symbol can be placed, and its `ledger` keeps only the steps which that needs. A killer's
//! techniques argue from `sums`, and those of lines and dots from `figures`. `wording` and
//! [diagram] turn a step's evidence into what the player reads and sees.

mod consequences;
pub mod diagram;
mod exclusion;
mod exercise;
mod explainer;
mod figures;
mod forcing;
mod grade;
mod inference;
mod ledger;
mod link;
mod notes;
mod plan;
mod rater;
mod reason;
mod source;
mod step;
mod sums;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub use exercise::Exercise;
pub use explainer::Extent;
pub use explainer::{Explainer, Explanation, explain};
pub(crate) use grade::Grader;
#[cfg(test)]
pub(crate) use notes::Notes;
pub use rater::Rater;
pub use step::Step;
pub use technique::{Level, Technique};

/// A player is shown no longer chain than this.
const MOST_LINKS: usize = 60;
