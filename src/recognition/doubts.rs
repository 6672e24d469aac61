//! Which cells a person should compare with the picture.

use hexadoku_picture::Sight;

use super::clues::Clues;
use super::entries::Entry;
use crate::game::DoubtReason;

/// A cell is flagged below these chances. A wrong symbol nearly always leaves no solution, and so
/// gets noticed. A wrong kind (clue or blank) may not, so it needs more certainty.
const SURE_OF_SYMBOL: f32 = 0.8;
const SURE_OF_KIND: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DoubtfulCell {
    pub cell: usize,
    pub reason: DoubtReason,
}

pub fn about_entries(entries: &[Entry]) -> impl Iterator<Item = DoubtfulCell> {
    let doubtful = entries.iter().filter(|entry| entry.is_doubtful);
    doubtful.map(|&Entry { cell, .. }| DoubtfulCell {
        cell,
        reason: DoubtReason::Entry,
    })
}

pub fn about_clues(read: &Clues, sight: &Sight) -> Vec<DoubtfulCell> {
    let Clues {
        grid,
        seen,
        is_symmetric,
        ..
    } = read;
    let (clues, clashes) = (grid.cells(), grid.clashes());
    let kind_chance = |cell: usize| match clues[cell] {
        Some(_) => 1.0 - seen[cell].chance_of(None),
        None => seen[cell].chance_of(None),
    };
    let reason = |cell: usize| {
        let (clue, opposite, looks) = (clues[cell], clues.len() - 1 - cell, &sight.cells[cell]);
        let is_paired = clue.is_some() == clues[opposite].is_some();
        let is_kind_unsure = match is_symmetric {
            true if is_paired => {
                kind_chance(cell) < 0.5
                    || kind_chance(cell).max(kind_chance(opposite)) < SURE_OF_KIND
            }
            true => kind_chance(cell) <= kind_chance(opposite),
            false => kind_chance(cell) < SURE_OF_KIND,
        };
        let is_symbol_unsure = seen[cell].chance_of(clue) < SURE_OF_SYMBOL * kind_chance(cell);
        match () {
            () if sight.cut_off.contains(&cell) => Some(DoubtReason::CutOff),
            () if is_kind_unsure && read.may_be_entry(cell, looks) => {
                Some(DoubtReason::Handwriting)
            }
            () if clue != seen[cell].likeliest() => Some(DoubtReason::Changed),
            () if clashes.contains(&grid.size().cell_at(cell)) => Some(DoubtReason::Clash),
            () if is_kind_unsure || is_symbol_unsure => Some(DoubtReason::Unsure),
            () => None,
        }
    };
    (0..clues.len())
        .filter_map(|cell| {
            Some(DoubtfulCell {
                cell,
                reason: reason(cell)?,
            })
        })
        .collect()
}
