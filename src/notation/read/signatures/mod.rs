//! Formats with a *signature*: something that identifies them at sight. Each has a small reader,
//! which is tried on every line but comments and short plain rows.

mod candidates;
mod constraints;
mod f_puzzles;
mod hodoku;
mod jsudoku;
mod links;
mod own_json;
mod pencil_marks;
mod sections;
mod solo;
mod stated;
#[cfg(test)]
mod tests;
mod unsupported;
mod variant;

use std::ops::Range;

pub use f_puzzles::{MAX_GROWTH, MAX_UNPACKED};
pub(super) use links::add_links_without_grids;

use super::ledger::{Ledger, Reason, Role};
use super::split::{is_bare, trim};
use super::{Found, Place, Reading, check_count};
use crate::board::{Grid, SymbolSet};
use crate::notation::{Alphabet, Progress, ReadError};

/// A reader is given a line's number, and the alphabet that the user asked for.
type Reader = fn(&Ledger, usize, Option<Alphabet>) -> Option<Taken>;

const READERS: [Reader; 10] = [
    own_json::read,
    links::read,
    sections::read,
    variant::read,
    constraints::read,
    jsudoku::read,
    solo::read,
    hodoku::read,
    candidates::read,
    pencil_marks::read,
];

/// The lines that a reader has dealt with. If it found no puzzle, the general reader gets them.
struct Taken {
    lines: Range<usize>,
    found: Vec<Found>,
    /// The ranges within `lines` that it passed over.
    unused: Vec<Range<usize>>,
}

impl Taken {
    fn one(lines: Range<usize>, place: Place) -> Self {
        let found = vec![Found {
            line: lines.start,
            place,
        }];
        Self {
            lines,
            found,
            unused: Vec::new(),
        }
    }
}

pub(super) fn read(ledger: &mut Ledger, given: Option<Alphabet>) -> Result<Vec<Found>, ReadError> {
    let (mut found, mut number) = (Vec::new(), 0);
    while let Some(line) = ledger.lines.get(number) {
        let is_comment = matches!(
            trim(line).as_bytes(),
            [] | [b'/', b'/', ..] | [b'#' | b'%', b' ', ..]
        );
        let is_plain_row =
            line.len() <= 25 && is_bare(line) && !constraints::starts_with_keyword(line);
        let taken = match is_plain_row || is_comment {
            true => None,
            false => READERS.iter().find_map(|read| read(ledger, number, given)),
        };
        let Some(taken) = taken else {
            number += 1;
            continue;
        };
        number = taken.lines.end;
        if !taken.found.is_empty() {
            let mut start = taken.lines.start;
            for unused in taken.unused {
                ledger.assign(start..unused.start, Role::Puzzle);
                start = unused.end;
                ledger.assign(unused, Role::PassedOver(Reason::Section));
            }
            ledger.assign(start..number, Role::Puzzle);
        }
        found.extend(taken.found);
        check_count(found.len())?;
    }
    Ok(found)
}

/// A position that is given by each cell's candidates. A cell with just one is a clue.
fn from_candidates(candidates: &[SymbolSet], alphabet: Alphabet) -> Reading {
    let (mut grid, mut progress) = (
        Grid::empty(alphabet.size()),
        Progress::none(alphabet.size()),
    );
    for ((clue, jotting), &left) in grid
        .cells_mut()
        .iter_mut()
        .zip(&mut progress.cells)
        .zip(candidates)
    {
        match left.iter().nth(1) {
            Some(_) => jotting.marks = left,
            None => *clue = left.iter().next(),
        }
    }
    Reading {
        progress: progress.imported(&grid),
        grid,
        alphabet,
        alphabet_is_assumed: false,
        blank: None,
        unapplied_rules: None,
    }
}
