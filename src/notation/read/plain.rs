//! Reads the cells inside another format. Only the general reader is used, so formats cannot nest.

use super::found::{Place, Reading, only, places};
use super::layouts;
use super::ledger::Ledger;
use crate::notation::{Alphabet, ReadError};

/// Reads the text inside a link.
pub fn read_plain(text: &str, alphabet: Option<Alphabet>) -> Result<Vec<Reading>, ReadError> {
    let found = layouts::read(&mut Ledger::new(text)?, alphabet, Vec::new())?;
    places(found, alphabet)?.into_iter().collect()
}

/// Reads the one grid inside a format that has a signature. The alphabet may be for another size.
pub fn read_one(text: &str, alphabet: Option<Alphabet>) -> Place {
    let found = layouts::read(&mut Ledger::new(text)?, alphabet, Vec::new())?;
    only(places(found, None)?.into_iter().collect::<Result<_, _>>()?)
}
