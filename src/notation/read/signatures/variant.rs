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
    is_list_of_rules(variant.split(':').next()?).then_some(())?;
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

/// Tells a list of rules, even a mistyped one, from a remark such as "a classic from 1998".
fn is_list_of_rules(text: &str) -> bool {
    let is_rule = |name: &str| constraint_named(&name.to_ascii_lowercase()).is_ok();
    let words = text.split(|each: char| !each.is_ascii_alphanumeric() && each != '-');
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    text.split(',').any(is_rule) || (words.peek().is_some() && words.all(is_rule))
}
