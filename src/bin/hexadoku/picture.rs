//! A picture as input.

use hexadoku::game::DoubtReason;
use hexadoku::notation::Reading;
use hexadoku::recognition::{self, DoubtfulCell, Picture, Request, Unread};
use hexadoku::{Cell, Grid};

use crate::args::Common;
use crate::failure::Unreadable;
use crate::input::{Place, Puzzle, note};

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
        let news = format!(
            "the picture has {count} grids, and number {} in reading order was read; crop it to read another",
            at + 1
        );
        note(name, &news);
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
    scan.reading.unapplied_rules = unread.map(Unread::name).map(|unread| {
        format!("The picture shows {unread}. That could be a rule, and was not read.")
    });
    Ok(Puzzle {
        reading: scan.reading,
        picture: Some(Uncertainty { doubtful, unread }),
    })
}

/// What to compare with the picture, and why. It never tells what an entry should be.
fn question(reading: &Reading, doubt: &DoubtfulCell) -> String {
    let cell = reading.grid.size().cell_at(doubt.cell);
    let symbol = |why: &str| {
        let entry = || reading.entries()?.get(cell);
        let read = match (reading.grid.get(cell), entry()) {
            (Some(clue), _) => reading.alphabet.label(clue).to_string(),
            (None, Some(entry)) => format!("the entry {}", reading.alphabet.label(entry)),
            (None, None) => "blank".to_owned(),
        };
        format!("compare {cell} with the picture: read as {read}, {why}")
    };
    let border = |rows, cols| {
        let other = Cell::new(cell.row() + rows, cell.col() + cols);
        format!(
            "compare {cell} and {other} with the picture: it is unclear whether a cage or a region ends between them"
        )
    };
    match doubt.reason {
        DoubtReason::Unsure => symbol("but not for certain"),
        DoubtReason::Changed => {
            symbol("which fits the puzzle, though it looks more like another symbol")
        }
        DoubtReason::Handwriting => symbol("but it is hard to tell a clue from an entry there"),
        DoubtReason::Clash => symbol("which clashes with another clue"),
        DoubtReason::CutOff => symbol("but it is partly outside the picture"),
        DoubtReason::Entry => symbol("but it may be misread"),
        DoubtReason::Sum => {
            let shape = reading.grid.shape();
            let sum = shape
                .cage_of(doubt.cell)
                .and_then(|cage| shape.cages()[cage].sum);
            let read = sum.map_or("none".to_owned(), |sum| sum.to_string());
            format!(
                "compare the sum of the cage at {cell} with the picture: read as {read}, but not for certain"
            )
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
            let asked = question(&reading, &DoubtfulCell { cell, reason });
            assert!(asked.contains(expected), "{asked}");
        }
    }
}
