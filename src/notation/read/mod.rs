//! Text, as people save and paste it, to grids. `docs/formats.md` states the rules.
//!
//! It goes in stages, each linear in the text: [records] cuts it at line ends and brackets;
//! [scan] finds the [lines](line) of cells in each; [assemble] tells grids from titles and from
//! damage; and [recognise] finds the alphabet that gives their marks a meaning.

mod assemble;
mod cells;
mod frame;
mod line;
mod recognise;
mod records;
mod rows;
mod scan;
mod split;

use std::borrow::Cow;

use super::error::Fault;
use super::{Alphabet, ReadError};
use crate::board::Grid;

/// The most bytes that are read as one text.
pub const MAX_BYTES: usize = 256 << 20;
/// The most puzzles that are read from one text.
pub const MAX_PUZZLES: usize = 500_000;

/// A puzzle, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub grid: Grid,
    /// The alphabet of all the text's puzzles of this size.
    pub alphabet: Alphabet,
    /// Whether other alphabets fit too. They would give the same cells other labels.
    pub alphabet_is_assumed: bool,
    /// Its first blank, as written: empty for an empty field or place, `None` if it is full.
    pub blank: Option<String>,
}

/// Turns a file's bytes into text: UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_len(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// Reads every puzzle in the text, in order. There is at least one, and none is ever skipped.
///
/// An `alphabet` overrides recognition for the puzzles of its size.
pub fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Vec<Reading>, ReadError> {
    check_len(text.len())?;
    let (sheet, lines) = scan::scan(text)?;
    let drafts = assemble::assemble(&sheet, lines, alphabet.map(Alphabet::size))?;
    recognise::recognise(&sheet, &drafts, alphabet)
}

fn check_len(bytes: usize) -> Result<(), Fault> {
    if bytes > MAX_BYTES {
        Err(Fault::TooManyBytes)
    } else {
        Ok(())
    }
}
