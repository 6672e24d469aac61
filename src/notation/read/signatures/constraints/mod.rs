//! Interactive Sudoku Solver's constraint strings: `.Shape~16x16.Cage~17~R1C1~R1Ca.~R2C3_5`.
//!
//! That program ignores line breaks, but a file may also have a whole puzzle on each line. So the
//! [lines] are gathered, divided into [puzzles], and then read as [items].

mod items;
mod lines;
mod puzzles;

use self::lines::{Line, is_telling};
use super::super::found::{Found, Place, Says};
use super::super::ledger::Ledger;
use super::stated::{self, Outcome};
use super::taken::Taken;
use crate::notation::Alphabet;

pub(super) use lines::starts_with_keyword;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let (lines, taken) = lines::gather(ledger, number)?;
    let found = puzzles::divide(&lines).into_iter().map(|lines| {
        let mut whole = found(lines, given);
        let parts = puzzles::finest(lines);
        if let (Ok(reading), [_, _, ..]) = (&mut whole.place, &parts[..]) {
            reading.says = Says::OneOr(parts.iter().map(|part| found(part, given)).collect());
        }
        whole
    });
    Some(Taken {
        found: found.collect(),
        ..taken
    })
}

/// The puzzle, if the text is a constraint string, sound or damaged.
pub(super) fn parse(text: &str) -> Option<Outcome> {
    is_telling(text).then(|| items::puzzle(&text.replace(char::is_whitespace, "")))
}

fn found(lines: &[Line], given: Option<Alphabet>) -> Found {
    let place = place(lines, given).map_err(|error| {
        let counts = Vec::from_iter(1..lines.len());
        let sound = counts.partition_point(|&count| place(&lines[..count], given).is_ok());
        error.on(lines[sound].number)
    });
    Found {
        line: lines[0].number,
        place,
    }
}

fn place(lines: &[Line], given: Option<Alphabet>) -> Place {
    let text = String::from_iter(lines.iter().map(|line| line.text.as_str()));
    let stated = items::puzzle(&text)?;
    lines.iter().try_for_each(|line| line.beside.clone())?;
    let mut reading = stated::place(Ok(stated), given)?;
    if reading.grid.filled().next().is_none() {
        reading.says = Says::Rules;
    } else if reading.grid.constraints().is_empty() && !lines.iter().any(Line::has_shape) {
        reading.says = Says::Cells;
    }
    Ok(reading)
}
