//! The player's entries. Nearly all agree with the solution, so the question for each is whether it
//! could be the right symbol.

use hexadoku_picture::Likelihoods;

use super::choices::Choices;
use super::clues::Clues;
use super::script::Script;
use super::settle;
use crate::board::{Grid, Symbol};
use crate::progress::Progress;

/// Writing passes for the right symbol at this chance. It is more than a scribble gives any symbol.
const RESEMBLANCE: f32 = 0.2;
/// At this chance an entry is taken as it looks, if it is print or there is no solution to go by.
const SURE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub cell: usize,
    pub symbol: Symbol,
    /// Whether the player must be asked what is written there.
    pub is_doubtful: bool,
}

impl Entry {
    pub fn new(
        cell: usize,
        written: &Choices,
        is_print: bool,
        right: Option<Symbol>,
    ) -> Option<Self> {
        let seen = written.likeliest()?;
        let is_sure = written.chance_of(Some(seen)) >= SURE;
        let (symbol, is_doubtful) = match right {
            Some(right) if written.chance_of(Some(right)) >= RESEMBLANCE => (right, false),
            Some(_) => (seen, !(is_sure && is_print)),
            None => (seen, !is_sure),
        };
        Some(Self {
            cell,
            symbol,
            is_doubtful,
        })
    }
}

pub fn read(cells: &[Likelihoods], script: &Script, clues: &Clues) -> Vec<Entry> {
    let open = (0..cells.len()).filter(|&cell| {
        clues.grid.cells()[cell].is_none() && clues.may_be_entry(cell, &cells[cell])
    });
    let written = Vec::from_iter(open.filter_map(|cell| Some((cell, script.entry(&cells[cell])?))));
    let solution = if written.is_empty() {
        None
    } else {
        settle::only_solution(&clues.grid, clues.verdict.clone())
    };
    let entry = |(cell, choices): &(usize, Choices)| {
        let right = solution.as_ref().and_then(|grid| grid.cells()[*cell]);
        Entry::new(*cell, choices, cells[*cell].print >= SURE, right)
    };
    written.iter().filter_map(entry).collect()
}

pub fn progress(clues: &Grid, entries: &[Entry]) -> Option<Progress> {
    let mut progress = Progress::none(clues.size());
    for entry in entries {
        progress.cells[entry.cell].entry = Some(entry.symbol);
    }
    progress.imported(clues)
}
