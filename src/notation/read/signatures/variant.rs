//! A grid with its rules after a colon, as `{:#}` writes it. The general reader would drop the
//! rules as a remark, and so read a different puzzle.

use super::super::ledger::Ledger;
use super::super::read_one;
use super::super::split::trim;
use super::Taken;
use crate::board::Size;
use crate::notation::error::Fault;
use crate::notation::rule_text::constraint_named;
use crate::notation::{Alphabet, ReadError};

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let line = trim(ledger.lines[number]);
    let colon =
        memchr::memchr(b':', line.as_bytes()).filter(|&at| Size::with_cell_count(at).is_some())?;
    let (cells, variant) = (&line[..colon], &line[colon + 1..]);
    let mut names = variant.split(':').next()?.split(',');
    names.find(|name| constraint_named(name).is_ok())?;
    // The rules show that this is a puzzle, however unlikely its letters look.
    let letters = Alphabet::letters(Size::with_cell_count(colon)?);
    let mut reading = read_one(cells, given)
        .or_else(|_| read_one(cells, Some(letters)))
        .ok()?;
    let place = match reading.grid.under(variant) {
        Ok(grid) => {
            if grid.shape().has_sums() && given.is_none_or(|given| given.size() != grid.size()) {
                reading.alphabet = Alphabet::numbers(grid.size());
            }
            reading.grid = grid;
            Ok(reading)
        }
        Err(error) => Err(ReadError::at(number, Fault::Rules(error))),
    };
    Some(Taken::one(number..number + 1, place))
}
