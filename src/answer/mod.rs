//! What the command and the JavaScript package share, so that they give the same answers. These
//! Rust types are not public API, but the JSON that they make is.

// Its users are in this project, and a doc comment here also ends up in the package's types.
#![allow(missing_docs)]

mod export;
mod listing;
mod parts;
mod refusal;
mod results;

pub use export::{Export, Subject};
pub use listing::Listing;
pub use parts::Cell;
pub use refusal::Refusal;
pub use results::{
    Checked, Counted, Cover, Explained, Generated, Rated, Read, Solved, Total, rated_by,
};

pub use crate::hint::Rater;
pub use crate::sliced::{Sliced, finish, pause};
pub use crate::solve::limit_by_marks;

use crate::notation::{self, Alphabet, ReadError, Reading};

/// How many solutions are counted, unless the user says otherwise.
pub const COUNT_LIMIT: std::num::NonZeroU64 = std::num::NonZeroU64::new(1_000_000).unwrap();

pub fn read_only(text: &str, alphabet: Option<Alphabet>) -> Result<Reading, ReadError> {
    notation::read_only(text, alphabet)
}
