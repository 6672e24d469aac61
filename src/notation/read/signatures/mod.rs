//! Formats with a *signature*: something that identifies them at sight. Each has a small reader,
//! which is tried on the lines that show [signs] of it.

mod cage_list;
mod candidates;
mod constraints;
mod f_puzzles;
mod hodoku;
mod json;
mod jsudoku;
mod links;
mod packed_grids;
mod pencil_marks;
mod region_map;
mod sections;
mod signs;
mod solo;
mod stated;
#[cfg(test)]
mod tests;
mod unsupported;
mod variant;
mod wrapped;

use std::ops::Range;

pub use f_puzzles::{MAX_GROWTH, MAX_UNPACKED};
pub(super) use links::{add_links_without_grids, has_link};
pub(super) use region_map::recognise as recognise_map;
pub(super) use stated::dimensions;

use self::signs::{ADDRESS, BRACKET, CELL_NAME, COLON, LONG, STRAY, Signs, TWINS, WORD};
use super::ledger::{Ledger, Reason, Role};
use super::split::is_comment;
use super::{Found, Place, Reading, check_count};
use crate::board::{Grid, SymbolSet};
use crate::notation::{Alphabet, ReadError};
use crate::progress::Progress;

/// A reader is given a line's number, and the alphabet that the user asked for.
type Reader = fn(&Ledger, usize, Option<Alphabet>) -> Option<Taken>;

/// Each is tried on the lines that have one of its signs.
const READERS: [(Signs, Reader); 11] = [
    (ADDRESS | LONG, links::read),
    (BRACKET, sections::read),
    (COLON | LONG, variant::read),
    (CELL_NAME | WORD, constraints::read),
    (COLON, jsudoku::read),
    (COLON | ADDRESS | WORD | LONG, solo::read),
    (COLON, hodoku::read),
    (LONG, candidates::read),
    (TWINS, region_map::read),
    (CELL_NAME, cage_list::read),
    (STRAY, pencil_marks::read),
];

/// The lines that a reader has dealt with. If it found no puzzle, the general reader gets them.
struct Taken {
    lines: Range<usize>,
    found: Vec<Found>,
    /// The ranges within `lines` that it passed over.
    unused: Vec<(Range<usize>, Reason)>,
}

impl Taken {
    fn one(lines: Range<usize>, place: Place) -> Self {
        let line = lines.start;
        Self::all(lines, vec![Found { line, place }])
    }

    fn all(lines: Range<usize>, found: Vec<Found>) -> Self {
        Self {
            lines,
            found,
            unused: Vec::new(),
        }
    }
}

pub(super) fn read(ledger: &mut Ledger, given: Option<Alphabet>) -> Result<Vec<Found>, ReadError> {
    let (mut found, mut number) = (Vec::new(), 0);
    let mut documents = json::Documents::default();
    while let Some(line) = ledger.lines.get(number) {
        let keyword = if constraints::starts_with_keyword(line) {
            WORD
        } else {
            0
        };
        let signs = if is_comment(line) {
            0
        } else {
            signs::of(line) | keyword
        };
        ledger
            .lines_with_words
            .extend((signs & WORD != 0).then_some(number));
        let json = (signs & BRACKET != 0).then(|| documents.read(ledger, number, given));
        let taken = json.flatten().or_else(|| {
            let mut readers = READERS.iter().filter(|(needed, _)| needed & signs != 0);
            readers.find_map(|(_, read)| read(ledger, number, given))
        });
        let Some(taken) = taken else {
            number += 1;
            continue;
        };
        ledger.lines_with_words.extend(number + 1..taken.lines.end);
        number = taken.lines.end;
        if !taken.found.is_empty() {
            let mut start = taken.lines.start;
            for (unused, reason) in taken.unused {
                ledger.assign(start..unused.start, Role::Puzzle);
                start = unused.end;
                ledger.assign(unused, Role::PassedOver(reason));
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
        ..Reading::new(grid, alphabet)
    }
}
