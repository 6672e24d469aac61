//! The player's entries. Nearly all agree with the solution, so the question for each is whether it
//! could be the right symbol.

use super::choices::Choices;
use crate::board::{Grid, Symbol};
use crate::progress::Progress;

/// Writing passes for the right symbol if that has this share of the likeliest symbol's chance.
const RESEMBLANCE: f32 = 0.1;
/// Without a solution to compare with, an entry is asked about below this chance.
const SURE_BY_ITSELF: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub cell: usize,
    pub symbol: Symbol,
    /// Whether the player must be asked what is written there.
    pub is_doubtful: bool,
}

/// `written` has what each cell holds if it is no clue.
pub fn read(clues: &Grid, solution: Option<&Grid>, written: &[Choices]) -> Vec<Entry> {
    let entry = |(cell, choices): (usize, &Choices)| {
        let seen = choices.likeliest()?;
        let chance = |symbol| choices.chance_of(Some(symbol));
        let (symbol, is_doubtful) = match solution.and_then(|solution| solution.cells()[cell]) {
            Some(right) if chance(right) >= RESEMBLANCE * chance(seen) => (right, false),
            Some(_) => (seen, true),
            None => (seen, chance(seen) < SURE_BY_ITSELF),
        };
        Some(Entry {
            cell,
            symbol,
            is_doubtful,
        })
    };
    let open = written.iter().enumerate();
    open.filter(|&(cell, _)| clues.cells()[cell].is_none())
        .filter_map(entry)
        .collect()
}

pub fn progress(clues: &Grid, entries: &[Entry]) -> Option<Progress> {
    let mut progress = Progress::none(clues.size());
    for entry in entries {
        progress.cells[entry.cell].entry = Some(entry.symbol);
    }
    progress.imported(clues)
}
