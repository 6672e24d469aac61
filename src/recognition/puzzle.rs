//! One grid to a puzzle: its rules, then its clues, and then the player's entries.

use hexadoku_picture::Sight;

use super::cages::Cages;
use super::clues::Clues;
use super::script::Script;
use super::{Advice, Lattice, Picture, PictureError, Request, Scan, Unread};
use super::{doubts, entries, rules, unread};
use crate::board::{Grid, Size};
use crate::game::DoubtReason;
use crate::notation::{Alphabet, Reading};

/// No glyph can be read in a cell of fewer pixels.
const SMALLEST_PITCH: f32 = 9.0;
/// An unreadable grid with smaller cells than this is blamed on its size.
const SMALL_PITCH: f32 = 14.0;

/// Also gives the lattice, turned upright.
pub fn read_grid(
    picture: &Picture,
    lattice: &Lattice,
    request: &Request,
) -> Result<(Lattice, Result<Scan, Advice>), PictureError> {
    let size = Size::with_cell_count(lattice.side().pow(2));
    let Some(size) = size.filter(|_| lattice.pitch() >= SMALLEST_PITCH) else {
        return Ok((lattice.clone(), Err(Advice::TooSmall)));
    };
    let mut sight = picture.look_at(lattice)?;
    let cages = Cages::find(&sight, size);
    let printed = sight.cells.iter().filter(|cell| cell.print > 0.9).count();
    if printed < size.side() && sight.corners.is_empty() {
        take_handwriting_for_print(&mut sight);
    }
    let script = match request.alphabet {
        Some(given) => Script::likeliest(&sight.cells, given, &[]),
        None => Script::likeliest(
            &sight.cells,
            Alphabet::numbers(size),
            &Vec::from_iter(Alphabet::of_size(size)),
        ),
    };
    let all_print = Vec::from_iter(sight.cells.iter().map(|cell| script.clue(cell, 1.0)));
    let rules = rules::read(&sight, size, cages, &all_print, request);
    let clues = Clues::read(&sight, &script, &rules);
    let unread = unread::find(picture, &sight, &rules, &clues.grid, &clues.verdict)?;

    let mut doubts = doubts::about_clues(&clues, &sight);
    if unread == Some(Unread::Regions) {
        // These clash only in boxes that the puzzle does not have.
        doubts.retain(|doubt| doubt.reason != DoubtReason::Clash);
    }
    if let Some(advice) = refusal(&sight, &clues.grid, doubts.len(), unread) {
        return Ok((sight.grid, Err(advice)));
    }

    let entries = entries::read(&sight.cells, &script, &clues);
    doubts.extend(doubts::about_entries(&entries).chain(rules.doubts));
    doubts.sort_by_key(|doubt| doubt.cell);
    let reading = Reading {
        blank: clues.grid.cells().contains(&None).then(String::new),
        progress: entries::progress(&clues.grid, &entries),
        ..Reading::new(clues.grid, script.alphabet)
    };
    let shaded = if reading.grid.constraints().is_empty() {
        sight.shaded
    } else {
        Vec::new()
    };
    Ok((
        sight.grid,
        Ok(Scan {
            reading,
            doubts,
            unread,
            shaded,
        }),
    ))
}

/// Why a reading with so many doubts is not worth showing, if it is not.
fn refusal(sight: &Sight, clues: &Grid, doubts: usize, unread: Option<Unread>) -> Option<Advice> {
    let (count, side) = (clues.filled().count(), clues.size().side());
    // A variant may have no clues. So has a crossword, but that has no boxes either.
    let is_variant = !clues.shape().is_only_houses()
        || unread.is_some() && (sight.grid.boxes.is_some() || sight.has_outlines);
    let is_unclear = doubts > (count / 3).max(if is_variant { side } else { side / 3 });
    (is_unclear || count < side && !is_variant).then(|| match () {
        () if sight.grid.pitch() < SMALL_PITCH => Advice::TooSmall,
        () if sight.is_blurred() => Advice::Unreadable,
        () if is_unclear => Advice::UnknownSymbols,
        () => Advice::TooFewClues,
    })
}

/// For a puzzle that was copied out by hand, or is set in a typeface that looks like handwriting.
fn take_handwriting_for_print(sight: &mut Sight) {
    for cell in &mut sight.cells {
        cell.print += std::mem::take(&mut cell.hand);
    }
}
