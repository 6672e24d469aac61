//! Text to grids and back.
//!
//! ```
//! use hexadoku::notation::{self, Layout};
//!
//! let text = "Puzzle 1\n1,,,4\n,4,,\n,,4,\n4,,,1\n";
//! let readings = notation::read(text, None)?;
//! assert_eq!(readings[0].alphabet.to_string(), "1-4");
//!
//! let line = notation::write(&readings[0].grid, Layout::Line, "A-D".parse()?);
//! assert_eq!(line, "A..D.D....D.D..A\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod bounds;
mod bytes;
mod canonical;
mod clean;
mod constraint_string;
mod error;
mod fault;
mod figure_items;
#[doc(hidden)]
mod link;
mod read;
pub(crate) mod rule_text;
#[cfg(test)]
mod tests;
mod token;
mod unapplied;
mod write;

pub use alphabet::{Alphabet, UnknownAlphabet};
pub use bounds::{MAX_BYTES, MAX_PUZZLES};
pub use bytes::{decode, expect_text};
pub(crate) use clean::clean;
pub use error::ReadError;
pub(crate) use fault::{Fault, Mentioned};
pub use read::Reading;
pub(crate) use read::{
    Found, Ledger, MOST_TOPICS, Mention, Place, Says, Topic, could_be_puzzle, mentions, only,
    places, read_one, survey,
};
#[doc(hidden)]
pub use unapplied::Unapplied;
pub use write::{Layout, write};
#[doc(hidden)]
pub use {
    bytes::{TELLING_BYTES, may_be_workbook},
    link::{Link, LinkError},
    read::{Reason, fill_short_rows},
    write::write_pencil_marks,
};

// These ask the solver, so they are written a layer above this one.
pub use crate::reading::{read, read_each};
