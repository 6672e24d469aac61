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
mod taken;
#[cfg(test)]
mod tests;
mod variant;
mod wrapped;

pub(super) use links::add_links_without_grids;
pub(super) use region_map::recognise as recognise_map;

use self::signs::{ADDRESS, BRACKET, CELL_NAME, COLON, LONG, STRAY, Signs, TWINS, WORD};
use self::taken::{ReadInner, Taken};
use super::found::{Found, check_count};
use super::ledger::{Ledger, Role};
use super::split::is_comment;
use crate::notation::{Alphabet, ReadError};

/// A reader is given a line's number, and the alphabet that the user asked for.
type Reader = fn(&Ledger, usize, Option<Alphabet>) -> Option<Taken>;

/// Each is tried on the lines that have one of its signs. JSON and links, which may hold any other
/// format, are tried first.
const READERS: [(Signs, Reader); 10] = [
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

pub(super) fn read(
    ledger: &mut Ledger,
    given: Option<Alphabet>,
    inner: ReadInner,
) -> Result<Vec<Found>, ReadError> {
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
        let json = (signs & BRACKET != 0).then(|| documents.read(ledger, number, given, inner));
        let link = || {
            (signs & (ADDRESS | LONG) != 0).then(|| links::read(ledger, number, given, inner))?
        };
        let taken = json.flatten().or_else(link).or_else(|| {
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
