//! Exact cover on dancing links. Nothing here knows of Sudoku.
//!
//! A [`Matrix`] has *items* and *options*, and each option covers some items. A *solution* is a
//! set of options that covers every *primary* item exactly once, and every *secondary* item at most
//! once. A [`Search`] finds the solutions one by one, in as many slices as its caller likes. A
//! [`Problem`] reads a matrix from text. The `queens` and `pentominoes` examples build their own.
//!
//! ```
//! use hexadoku_exact_cover::{Matrix, Outcome, Search, Strategy};
//!
//! let mut matrix = Matrix::new(3)?;
//! matrix.add_option(&[0, 1])?;
//! matrix.add_option(&[0, 2])?;
//! matrix.add_option(&[1])?;
//!
//! let mut search = Search::new(matrix, Strategy::Learning);
//! assert_eq!(search.run(u64::MAX), Outcome::Found(vec![1, 2]));
//! assert_eq!(search.run(u64::MAX), Outcome::Exhausted);
//! # Ok::<(), hexadoku_exact_cover::MatrixError>(())
//! ```

// The few functions that are `#[inline(always)]` are ones that the compiler would otherwise call
// from an inner loop. Together they save from 5 to 12% of the searches' time.

mod events;
#[doc(hidden)]
pub mod inspect;
mod learning;
mod matching;
mod matrix;
mod problem;
mod search;
#[doc(hidden)]
pub mod side;
mod textbook;
mod tournament;
#[doc(hidden)]
pub mod trace;

#[cfg(test)]
mod tests;

pub use events::{Cause, Counters, Event};
pub use matrix::{Matrix, MatrixError};
pub use problem::{Format, Problem, ProblemError};
pub use search::{Outcome, Search, Strategy};

// What is hidden from the docs is for this project's own crates, and may change in any release.
#[doc(hidden)]
pub use problem::{Fault, Note};
pub use {learning::Pace, matching::find_shortage, search::Stop};
