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
mod canonical;
mod error;
mod mark;
pub(crate) mod names;
pub(crate) mod prose;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use alphabet::{Alphabet, UnknownAlphabet};
pub(crate) use canonical::serde_as_text;
pub use error::ReadError;
pub use read::{MAX_BYTES, MAX_PUZZLES, Reading, decode, read};
pub use write::{Layout, write};
