//! Text to grids and back.

mod error;
mod letters;
mod read;
mod write;

pub use error::{Fault, ReadError};
pub(crate) use letters::{is_blank_mark, letter, symbol_for};
pub use read::{decode, read};
pub use write::rows;
