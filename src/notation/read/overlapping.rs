//! Tells a Samurai or its like from a damaged grid.
//!
//! Its rows come in bands of several widths, which are the same from the top as from the bottom.
//! Whole grids that follow one another have bands too, but as high as they are wide.

use std::ops::Range;

use super::found::{Found, sort};
use super::ledger::{Ledger, Role};
use super::split::{columns, is_bare};
use crate::notation::ReadError;
use crate::notation::fault::Fault;

/// Replaces the places of each such figure with one refusal.
pub fn refuse(ledger: &mut Ledger, found: &mut Vec<Found>) {
    let figures = figures(ledger);
    found.retain(|each| {
        let figure = figures.get(figures.partition_point(|lines| lines.end <= each.line));
        !figure.is_some_and(|lines| lines.contains(&each.line))
    });
    for lines in figures {
        let place = Err(ReadError::at(lines.start, Fault::Overlapping));
        found.push(Found {
            line: lines.start,
            place,
        });
        ledger.assign(lines, Role::Puzzle);
    }
    sort(found);
}

/// Rows of one width that follow one another.
struct Band {
    lines: Range<usize>,
    width: usize,
    height: usize,
}

fn figures(ledger: &Ledger) -> Vec<Range<usize>> {
    let mut bands: Vec<Band> = Vec::new();
    let is_ink = |each: char| each.is_alphanumeric() || matches!(each, '.' | '*');
    for (number, line) in ledger
        .lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.contains(is_ink))
    {
        match (bands.last_mut(), width_of(line)) {
            (Some(band), width) if band.width == width => {
                (band.lines.end, band.height) = (number + 1, band.height + 1);
            }
            (_, width) => bands.push(Band {
                lines: number..number + 1,
                width,
                height: 1,
            }),
        }
    }
    let runs = bands.split(|band| band.width < 9 || !(3..band.width).contains(&band.height));
    let is_figure = |run: &&[Band]| {
        let sizes = run.iter().map(|band| (band.width, band.height));
        run.len() >= 3 && sizes.clone().eq(sizes.rev()) && run[0].width.abs_diff(run[1].width) >= 2
    };
    runs.filter(is_figure)
        .map(|run| run[0].lines.start..run[run.len() - 1].lines.end)
        .collect()
}

/// How many cells are written in a row, or 0 if it has anything else.
fn width_of(line: &str) -> usize {
    let words = columns(line);
    match words.clone().all(|word| word.len() <= 2) {
        _ if !words.clone().all(is_bare) => 0,
        true => words.count(),
        false => words.map(str::len).sum(),
    }
}
