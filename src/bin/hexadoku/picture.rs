//! A picture as input.

use hexadoku::game::DoubtReason;
use hexadoku::message;
use hexadoku::notation::Reading;
use hexadoku::recognition::{self, DoubtfulCell, Picture, Request, Unread};
use hexadoku::wording::{Message, Value};
use hexadoku::{Cell, Grid};

use crate::args::Common;
use crate::failure::Unreadable;
use crate::input::{Place, Puzzle};
use crate::language::catalogue;
use crate::notes::note;

/// What a picture leaves uncertain.
#[derive(Clone)]
pub struct Uncertainty {
    /// The cells that a person should compare with it.
    pub doubtful: Vec<Cell>,
    pub unread: Option<Unread>,
}

/// The picture's puzzle. Whatever is doubtful is named on standard error.
pub fn read(name: &str, bytes: &[u8], args: &Common) -> Place {
    // Rules that do not fit the grid are reported once it has been read.
    let apply_rules = |grid: &mut Grid| drop(args.variant.apply_to(grid));
    let request = Request {
        corners: None,
        side: None,
        alphabet: args.alphabet,
        apply_rules: Some(&apply_rules),
    };
    let outcome = recognition::read(&Picture::decode(bytes)?, &request, |_| ())?;
    let has_only_other_sizes = outcome.corners.is_none() && !outcome.grids.is_empty();
    if let Some(alphabet) = args.alphabet.filter(|_| has_only_other_sizes) {
        return Err(Unreadable::OtherSize(alphabet));
    }
    let mut scan = outcome.scan?;
    let (count, mut grids) = (outcome.grids.len(), outcome.grids.into_iter());
    if let Some(at) = grids
        .position(|grid| Some(grid) == outcome.corners)
        .filter(|_| count > 1)
    {
        note(
            name,
            &message!("command-several-grids", count, number = at + 1),
        );
    }

    // Whoever gives rules has seen what the picture shows.
    let unread = scan
        .unread
        .filter(|_| args.variant.constraints().is_empty());
    for doubt in &scan.doubts {
        note(name, &question(&scan.reading, doubt));
    }
    let size = scan.reading.grid.size();
    let mut doubtful = Vec::from_iter(scan.doubts.iter().map(|doubt| size.cell_at(doubt.cell)));
    doubtful.sort();
    doubtful.dedup();
    let unapplied = unread.map(|unread| message!("command-picture-rule", shown = unread.name()));
    scan.reading.unapplied_rules = unapplied.map(|message| catalogue().say(&message));
    Ok(Puzzle {
        reading: scan.reading,
        picture: Some(Uncertainty { doubtful, unread }),
    })
}

/// What to compare with the picture, and why. It never tells what an entry should be.
fn question(reading: &Reading, doubt: &DoubtfulCell) -> Message {
    let (cell, shape) = (
        reading.grid.size().cell_at(doubt.cell),
        reading.grid.shape(),
    );
    let symbol = |reason: &str| {
        let label = |symbol| reading.alphabet.label(symbol).to_string();
        let read: Value = match (
            reading.grid.get(cell),
            reading.entries().and_then(|all| all.get(cell)),
        ) {
            (Some(clue), _) => label(clue).into(),
            (None, Some(entry)) => message!("command-read-entry", symbol = label(entry)).into(),
            (None, None) => message!("command-read-blank").into(),
        };
        message!("command-compare-cell", cell, read, reason)
    };
    let border = |rows, cols| {
        let other = Cell::new(cell.row() + rows, cell.col() + cols);
        message!("command-compare-border", cell, other)
    };
    match doubt.reason {
        DoubtReason::Unsure => symbol("unsure"),
        DoubtReason::Changed => symbol("changed"),
        DoubtReason::Handwriting => symbol("handwriting"),
        DoubtReason::Clash => symbol("clash"),
        DoubtReason::CutOff => symbol("cut-off"),
        DoubtReason::Entry => symbol("entry"),
        DoubtReason::Sum => {
            let sum = (shape.cage_of(doubt.cell)).and_then(|cage| shape.cages()[cage].sum);
            message!("command-compare-sum", cell, sum = sum.unwrap_or(0))
        }
        DoubtReason::BorderRight => border(0, 1),
        DoubtReason::BorderBelow => border(1, 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_names_what_was_read() {
        let text = r#"{"puzzle": "A...............", "entries": ".....D..........",
            "cages": [{"sum": 7, "cells": ["r1c3", "r1c4"]}]}"#;
        let reading = hexadoku::notation::read(text, "1-4".parse().ok())
            .unwrap()
            .remove(0);
        let cases = [
            (0, DoubtReason::Unsure, "r1c1 with the picture: read as 1,"),
            (
                5,
                DoubtReason::Entry,
                "r2c2 with the picture: read as the entry 4,",
            ),
            (
                6,
                DoubtReason::Handwriting,
                "r2c3 with the picture: read as blank,",
            ),
            (
                2,
                DoubtReason::Sum,
                "the sum of the cage at r1c3 with the picture: read as 7,",
            ),
            (2, DoubtReason::BorderRight, "r1c3 and r1c4 with"),
            (2, DoubtReason::BorderBelow, "r1c3 and r2c3 with"),
        ];
        for (cell, reason, expected) in cases {
            let asked = question(&reading, &DoubtfulCell { cell, reason }).to_string();
            assert!(asked.contains(expected), "{asked}");
        }
    }
}
