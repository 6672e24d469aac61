//! Classic 9×9 grids as two sites pack them into their links.

use super::super::found::{Place, Reading};
use super::stated::Stated;
use crate::board::{Size, SymbolSet};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};
use crate::progress::Progress;

const SIZE: Size = Size::Nine;
/// The names of puzzles on SudokuPad's server are shorter than this.
const SHORTEST_DATA: usize = 14;

pub(super) fn place_in(link: &str, given: Option<Alphabet>) -> Option<Place> {
    let mut values = link.split(['/', '?', '&', '#', '=']);
    let is_pad = link.contains("sudokupad") || link.contains("crackingthecryptic");
    values.find_map(|value| {
        let reading = match value.split_at_checked(3)? {
            ("scf", data) if is_pad && data.len() >= SHORTEST_DATA => sudoku_pad(data, given),
            ("S9B", data) if link.contains("bd=") => sudoku_wiki(data, given),
            // The same site's other kinds of puzzle.
            (kind, _) if kind.ends_with("9B") && link.contains("sudokuwiki") => {
                return Some(Err(Fault::PackedLink.into()));
            }
            _ => return None,
        };
        let cut = || Fault::Damaged(Format::Link, message!("damage-cut-grid")).into();
        Some(reading.ok_or_else(cut))
    })
}

/// Each character is a digit in base 60: a cell, plus ten for each blank that follows it.
fn sudoku_pad(data: &str, given: Option<Alphabet>) -> Option<Reading> {
    let (mut stated, mut cell) = (Stated::with_side(SIZE.side()).ok()?, 0);
    for character in data.chars() {
        let code = character.to_digit(36)? as usize + 26 * usize::from(character.is_lowercase());
        let clue = stated.symbol(code % 10);
        *stated.clues.cells_mut().get_mut(cell)? = clue;
        cell += 1 + code / 10;
    }
    stated
        .finish(given)
        .ok()
        .filter(|_| cell == SIZE.cell_count())
}

/// Each cell is two digits in base 36: 1 to 9 for a clue, 10 to 18 for an entry, and otherwise 18
/// plus a bit mask of its candidates.
fn sudoku_wiki(data: &str, given: Option<Alphabet>) -> Option<Reading> {
    let (mut stated, mut progress) = (Stated::with_side(SIZE.side()).ok()?, Progress::none(SIZE));
    (data.len() == 2 * SIZE.cell_count()).then_some(())?;
    for (cell, jotting) in progress.cells.iter_mut().enumerate() {
        match usize::from_str_radix(data.get(2 * cell..2 * cell + 2)?, 36).ok()? {
            code @ ..=9 => stated.clues.cells_mut()[cell] = stated.symbol(code),
            code @ ..=18 => jotting.entry = stated.symbol(code - 9),
            code => {
                let marks = SIZE
                    .symbols()
                    .filter(|each| (code - 18) >> each.index() & 1 == 1);
                jotting.marks = SymbolSet::from_iter(marks);
            }
        }
    }
    let reading = stated.finish(given).ok()?;
    Some(Reading {
        progress: progress.imported(&reading.grid),
        ..reading
    })
}
