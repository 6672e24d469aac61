//! Exact cover on dancing links. Nothing here knows of Sudoku.
//!
//! A [`Matrix`] has *items* and *options*, and each option covers some items. A *solution* is a
//! set of options that covers every *primary* item exactly once, and every *secondary* item at most
//! once. A secondary item may be shared by options that give it [one colour](Matrix::add_coloured_option),
//! and a primary one may be wanted [several times](Matrix::set_multiplicity). A [`Problem`] reads a
//! matrix from text. The `queens` and `pentominoes` examples build their own.
//!
//! | To | Use |
//! |---|---|
//! | List the solutions | [`Solver`] |
//! | Count them, on every core with the feature `threads` | [`Census`] |
//! | Learn how long that would take | [`Estimator`] |
//! | Choose the search yourself, or follow its events | [`Search`] |
//!
//! Each works in as many slices as its caller likes, and reads no clock.
//!
//! ```
//! use hexadoku_exact_cover::{Census, Matrix, Solver};
//!
//! let mut matrix = Matrix::new(3)?;
//! matrix.add_option(&[0, 1])?;
//! matrix.add_option(&[0, 2])?;
//! matrix.add_option(&[1])?;
//! assert!(Solver::new(matrix.clone()).solutions().eq([[1, 2]]));
//!
//! let mut census = Census::new(matrix);
//! census.run_while(|_| true);
//! assert_eq!(census.found(), 1);
//! # Ok::<(), hexadoku_exact_cover::MatrixError>(())
//! ```

// The few functions that are `#[inline(always)]` are ones that the compiler would otherwise call
// from an inner loop. Together they save from 5 to 12% of the searches' time.

mod census;
mod estimate;
mod events;
#[doc(hidden)]
pub mod inspect;
mod learning;
mod matching;
mod matrix;
mod problem;
mod race;
mod search;
#[doc(hidden)]
pub mod side;
mod solver;
mod steering;
mod textbook;
#[doc(hidden)]
pub mod trace;

#[cfg(test)]
mod tests;

pub use census::Census;
pub use estimate::{Approximation, Estimate, Estimator};
pub use events::{Cause, Counters, Event};
pub use matrix::{Matrix, MatrixError};
pub use problem::{Format, Problem, ProblemError};
pub use search::{Outcome, Search, Strategy};
pub use solver::Solver;

// What is hidden from the docs is for this project's own crates, and may change in any release.
#[doc(hidden)]
pub use {
    estimate::Descent,
    problem::{Fault, Note},
};
#[doc(hidden)]
pub use {learning::Pace, matching::find_shortage, search::Stop, textbook::Part};
