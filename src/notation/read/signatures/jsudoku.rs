//! JSudoku's killers: `3x3::k:` or, with both diagonals, `3x3:d:k:`, and then a number for each
//! cell. That is 256 times its cage's sum, plus the cage's number.

use super::super::ledger::Ledger;
use super::super::split::{dimensions, number};
use super::stated::{self, Outcome, Stated, cells_by_part};
use super::taken::Taken;
use crate::board::{BoxSize, Constraint, Rules};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};
use crate::wording::Message;
use crate::wording::excerpt;

const CAGE_NUMBERS: usize = 256;
/// More than this many large numbers between colons cannot be a time or an address.
const TELLING_FIELDS: usize = 10;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    memchr::memchr_iter(b':', ledger.lines[number].as_bytes()).nth(2)?;
    stated::read_word(ledger, number, given, parse)
}

/// The puzzle, if the word is such a killer, sound or damaged.
pub(super) fn parse(word: &str) -> Option<Outcome> {
    let mut fields = word.split(':');
    let has_heading = matches!(
        [fields.next(), fields.next(), fields.next()],
        [Some(boxes), Some(flags), Some(kind)]
            if dimensions(boxes).is_some() && (kind == "k" || ["", "d"].contains(&flags) && kind.len() <= 1)
    );
    let mut caged = fields
        .filter_map(number)
        .filter(|&value| value >= CAGE_NUMBERS);
    (has_heading || caged.nth(TELLING_FIELDS).is_some()).then(|| puzzle(word))
}

fn damaged(why: Message) -> Fault {
    Fault::Damaged(Format::Jsudoku, why)
}

fn puzzle(word: &str) -> Outcome {
    let unreadable = |part: &str| Fault::unreadable(Format::Jsudoku, part);
    let [boxes, flags, "k", body] = Vec::from_iter(word.splitn(4, ':'))[..] else {
        return Err(unreadable(word));
    };
    let (rows, cols) = dimensions(boxes).ok_or_else(|| unreadable(word))?;
    let mut stated = Stated::with_side(rows.saturating_mul(cols))?;
    // Programs differ on whether rows or columns come first, so both `2x3` and `3x2` mean the usual
    // boxes.
    if stated.size().usual_box()
        != (BoxSize {
            rows: cols,
            cols: rows,
        })
    {
        stated.constraints.push(Constraint::Boxes { rows, cols });
    }
    match flags {
        "" => {}
        "d" => stated.constraints.push(Constraint::Named(Rules::Diagonal)),
        _ => {
            return Err(Fault::Unsupported(message!(
                "unsupported-flag",
                text = excerpt(flags)
            )));
        }
    }

    let (found, expected) = (
        body.split_terminator(':').count(),
        stated.size().cell_count(),
    );
    if found != expected {
        return Err(damaged(message!("damage-cell-count", found, expected)));
    }
    let value = |field| number(field).ok_or_else(|| unreadable(field));
    let values: Vec<_> = body
        .split_terminator(':')
        .map(value)
        .collect::<Result<_, _>>()?;
    // Without the closing colon, the last number may be truncated. It is trusted only if another
    // cell has the same one.
    if !body.ends_with(':') && !values[..found - 1].contains(&values[found - 1]) {
        return Err(damaged(message!("damage-cut-short")));
    }

    let mut sums = [None; CAGE_NUMBERS];
    for cells in cells_by_part(&values) {
        let (sum, cage) = (
            values[cells[0]] / CAGE_NUMBERS,
            values[cells[0]] % CAGE_NUMBERS,
        );
        if sum == 0 {
            continue;
        }
        if let Some(other) = sums[cage].replace(sum) {
            let cell = stated.size().cell_at(cells[0]);
            return Err(damaged(message!(
                "damage-two-sums",
                cell,
                first = other,
                second = sum
            )));
        }
        stated.add_cage(sum, &cells);
    }
    Ok(stated)
}
