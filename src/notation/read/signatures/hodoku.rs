//! HoDoKu's lines: `:technique:candidates:cells:removed:…`, or the cells alone, or
//! `cells:removed`.
//!
//! A `+` before a cell makes it an entry. Each removed candidate is its symbol, row and column.

use super::super::found::Place;
use super::super::ledger::Ledger;
use super::super::plain::read_one;
use super::super::sizes::Sizes;
use super::super::split::trim;
use super::taken::Taken;
use crate::board::{Cell, Size, Symbol};
use crate::notation::fault::Fault;
use crate::notation::token::Token;
use crate::notation::{Alphabet, ReadError};
use crate::progress::Progress;
use crate::wording::excerpt;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let line = trim(ledger.lines[number]);
    let (cells, removed) = match line.as_bytes() {
        [b':', b'0'..=b'9', ..] => {
            let mut fields = line.split(':').skip(3);
            (fields.next()?, fields.next().unwrap_or(""))
        }
        bytes if memchr::memchr(b'+', bytes).is_some() && has_entries(line) => (line, ""),
        _ => with_removals(line)?,
    };
    let place = position(cells, removed, given).map_err(|error| error.on(number));
    // Base64 has plus signs too, and often has an oblong size's length.
    let is_other_text =
        cells == line && place.is_err() && Sizes::OBLONG.is_sound(cells.replace('+', "").len());
    (cells.len() >= 12 && !is_other_text).then(|| Taken::one(number..number + 1, place))
}

/// Splits `cells:311 112`. Without an entry, one number is more likely a rating than a removal.
fn with_removals(line: &str) -> Option<(&str, &str)> {
    let (cells, removed) = line.split_at(memchr::memchr(b':', line.as_bytes())?);
    let removed = removed.trim_matches(':');
    let is_place = |byte: &u8| matches!(byte, b'1'..=b'9' | b'A'..=b'P');
    let is_removal = |word: &str| match word.as_bytes() {
        [_, row, col] => is_place(row) && is_place(col),
        [_, b'0'..=b'2', _, b'0'..=b'2', _] => true,
        _ => false,
    };
    let fewest = if cells.contains('+') { 0 } else { 2 };
    let words = removed.split_whitespace();
    let is_list = words.clone().count() >= fewest && words.into_iter().all(is_removal);
    (is_list && has_entries(cells)).then_some((cells, removed))
}

/// Whether the text is a puzzle's cells, with a `+` before some symbols.
fn has_entries(text: &str) -> bool {
    let cells = text.bytes().filter(|&byte| byte != b'+');
    let is_entry =
        |rest: &str| rest.starts_with(|character: char| character.is_ascii_alphanumeric());
    cells
        .clone()
        .all(|byte| Token::of_byte(byte) != Token::STRAY)
        && Size::with_cell_count(cells.count()).is_some()
        && text.split('+').skip(1).all(is_entry)
}

fn position(cells: &str, removed: &str, given: Option<Alphabet>) -> Place {
    let mut reading = read_one(&cells.replace('+', ""), given)?;
    let (size, alphabet) = (reading.grid.size(), reading.alphabet);
    let mut progress = Progress::none(size);
    if !trim(removed).is_empty() {
        let left = reading
            .grid
            .candidates()
            .into_iter()
            .zip(reading.grid.cells());
        for (jotting, (candidates, _)) in progress
            .cells
            .iter_mut()
            .zip(left)
            .filter(|(_, (_, symbol))| symbol.is_none())
        {
            jotting.marks = candidates;
        }
    }
    for word in removed.split_whitespace() {
        let unknown = || ReadError::from(Fault::UnknownCandidate(excerpt(word)));
        let (cell, symbol) = candidate(word, alphabet).ok_or_else(unknown)?;
        progress.cells[cell].marks.remove(symbol);
    }
    for (pluses, (at, _)) in cells.match_indices('+').enumerate() {
        if let Some(clue) = reading
            .grid
            .cells_mut()
            .get_mut(at - pluses)
            .filter(|clue| clue.is_some())
        {
            progress.cells[at - pluses].entry = clue.take();
        }
    }
    reading.progress = progress.imported(&reading.grid);
    Ok(reading)
}

/// Reads a symbol, a row and a column: `523` is 5 in r2c3. Past 9 they have two digits each or are
/// letters, so `51203` and `5C3` are both 5 in r12c3.
fn candidate(word: &str, alphabet: Alphabet) -> Option<(usize, Symbol)> {
    let (symbol, place) = word.split_at_checked(1)?;
    let (row, col) = place.split_at_checked(place.len() / 2)?;
    let radix = if place.len() == 2 { 36 } else { 10 };
    let index = |number: &str| usize::from_str_radix(number, radix).ok()?.checked_sub(1);
    let cell = alphabet
        .size()
        .index_of(Cell::new(index(row)?, index(col)?))?;
    Some((cell, alphabet.symbol_labelled(symbol)?))
}
