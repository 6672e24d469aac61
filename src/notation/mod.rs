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
mod bytes;
mod canonical;
mod constraint_string;
mod error;
pub(crate) mod link;
pub(crate) mod names;
pub(crate) mod progress;
pub(crate) mod prose;
mod read;
mod rule_text;
pub(crate) mod statements;
#[cfg(test)]
mod tests;
mod token;
mod write;

pub use alphabet::{Alphabet, UnknownAlphabet};
pub(crate) use bytes::{TELLING_BYTES, may_be_workbook};
pub use bytes::{decode, expect_text};
pub(crate) use canonical::serde_as_text;
pub use error::ReadError;
pub(crate) use link::{Link, LinkError};
pub(crate) use progress::{Jotting, Progress, ProgressError};
pub(crate) use read::{Ledger, Reason, read_only, survey};
pub use read::{MAX_BYTES, MAX_PUZZLES, Reading, read, read_each};
pub(crate) use write::write_pencil_marks;
pub use write::{Layout, write};
