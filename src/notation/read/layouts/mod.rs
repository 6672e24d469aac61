//! The general reader, for grids in any layout. Each of its stages is linear in the text.
//!
//! 1. [records] cuts the text at line ends, comments and brackets.
//! 2. [scan] reads each record, or each field of a [table], as a [line] of tokens.
//! 3. [margins] trims a spreadsheet's empty columns and row numbers.
//! 4. [assemble] joins lines into raw grids of grids, and finds the grids that are damaged.
//! 5. [recognise] finds the alphabet that gives the tokens a meaning.
//! 6. [leftovers] checks that no line which is in no grid is a damaged puzzle.
//! 7. [solutions] drops the grids that only answer the puzzle beside them.
//!
//! The first five are an [attempt], which is made again if the text has an [oblong] size.

mod annotations;
mod assemble;
mod attempt;
mod cells;
mod frame;
mod leftovers;
mod line;
mod look;
mod margins;
mod oblong;
mod recognise;
mod records;
mod rows;
mod scan;
mod solutions;
mod table;

use self::attempt::Attempt;
use super::found::{Found, check_count, sort};
use super::ledger::{Ledger, Reason, Role};
use super::sizes::Sizes;
use crate::notation::{Alphabet, ReadError};

/// Reads the lines that have no role yet, and gives their places among those already `found`.
pub(super) fn read(
    ledger: &mut Ledger,
    given: Option<Alphabet>,
    mut found: Vec<Found>,
) -> Result<Vec<Found>, ReadError> {
    let roles = ledger.roles.clone();
    let mut attempt = Attempt::new(ledger, Sizes::SQUARE, given)?;
    let sizes = oblong::sizes_in(ledger, &attempt, &found, given);
    if sizes != Sizes::SQUARE {
        drop(attempt);
        ledger.roles = roles;
        attempt = Attempt::new(ledger, sizes, given)?;
        oblong::refuse_doubtful(&mut attempt, given);
    }
    let Attempt {
        sheet,
        raw_grids,
        places,
        lost,
    } = attempt;
    found.extend(lost);
    check_count(found.len() + raw_grids.len())?;

    for (raw_grid, place) in raw_grids.iter().zip(places) {
        let is_solution = solutions::is_titled(&sheet, raw_grid, &place, found.last());
        let role = match is_solution {
            true => Role::PassedOver(Reason::Solution),
            false => Role::Puzzle,
        };
        for &index in &raw_grid.lines {
            ledger.assign(sheet.lines[index].span(), role);
        }
        if !is_solution {
            let line = sheet.lines[raw_grid.first].number();
            found.push(Found { line, place });
        }
    }

    leftovers::check(&sheet, &raw_grids, ledger, &mut found);
    sort(&mut found);
    solutions::drop_those_beside_puzzles(&mut found);
    Ok(found)
}
