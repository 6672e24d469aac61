//! What follows from a figure. Its conditions do the reasoning, so nothing here knows a kind.

use super::notes::Notes;
use crate::board::condition::{Condition, Law};
use crate::board::{Candidate, Item, Shape, SymbolSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureArgument {
    /// What this figure rules out by its filled cells alone.
    Bare(usize),
    /// What this condition rules out of one cell, given the others' candidates.
    Fit { condition: usize, cell: usize },
    /// This condition needs the symbol in one of its blanks.
    Needed { condition: usize, symbol: usize },
}

/// The candidates of a condition's cells. A filled cell has its symbol.
pub(super) fn masks(condition: &Condition, notes: &Notes) -> Vec<u32> {
    masks_with(condition, notes, |blank| notes.mask(Item::Cell(blank)))
}

fn masks_with(condition: &Condition, notes: &Notes, of_blank: impl Fn(usize) -> u32) -> Vec<u32> {
    let cells = notes.grid().cells();
    condition.masks(|cell| cells[cell].map_or_else(|| of_blank(cell), |it| 1 << it.index()))
}

/// A sum's bounds miss what a player sees by trying each candidate, so that is done too.
pub(super) fn ruled_out(condition: &Condition, masks: &[u32], notes: &Notes) -> Vec<Candidate> {
    let (left, shape) = (condition.narrowed(masks).unwrap_or_default(), notes.shape());
    let is_sum = matches!(condition.law, Law::Sum(_));
    let in_cell = |(&cell, left): (&usize, u32)| {
        notes.candidates(Item::Cell(cell)).filter(move |&each| {
            left >> each.symbol & 1 == 0 || is_sum && condition.rules_out(masks, each, shape)
        })
    };
    condition.cells.iter().zip(left).flat_map(in_cell).collect()
}

pub(super) fn all_symbols(notes: &Notes) -> u32 {
    SymbolSet::all(notes.grid().size()).mask()
}

impl FigureArgument {
    pub fn figure(self, shape: &Shape) -> usize {
        match self {
            Self::Bare(figure) => figure,
            Self::Fit { condition, .. } | Self::Needed { condition, .. } => {
                shape.conditions()[condition].figure
            }
        }
    }

    /// The cells to look at.
    pub fn cells(self, shape: &Shape) -> &[usize] {
        match self {
            Self::Bare(figure) => &shape.figures()[figure].cells,
            Self::Fit { condition, .. } | Self::Needed { condition, .. } => {
                &shape.conditions()[condition].cells
            }
        }
    }

    pub fn premises(self, shape: &Shape) -> Vec<Item> {
        match self {
            Self::Bare(_) => Vec::new(),
            _ => self.cells(shape).iter().copied().map(Item::Cell).collect(),
        }
    }

    /// Each condition that it uses, with the candidates that it assumes.
    fn inputs(self, notes: &Notes) -> Vec<(&Condition, Vec<u32>)> {
        let shape = notes.shape();
        match self {
            Self::Bare(figure) => {
                let bare = |it| (it, masks_with(it, notes, |_| all_symbols(notes)));
                shape.sharpest_conditions_of(figure).map(bare).collect()
            }
            Self::Fit { condition, .. } | Self::Needed { condition, .. } => {
                let condition = &shape.conditions()[condition];
                vec![(condition, masks(condition, notes))]
            }
        }
    }

    /// The candidates that it rules out in this position.
    pub fn conclude(self, notes: &Notes) -> Vec<Candidate> {
        let mut all = Vec::new();
        for (condition, masks) in self.inputs(notes) {
            if let Self::Needed { symbol, .. } = self {
                let places = self.places(notes);
                let without = Vec::from_iter(masks.iter().map(|mask| mask & !(1 << symbol)));
                let is_needed = !without.contains(&0) && condition.narrowed(&without).is_none();
                if is_needed && !places.is_empty() {
                    all = notes.common_rivals(&places);
                }
            } else {
                all.extend(ruled_out(condition, &masks, notes));
            }
        }
        if let Self::Fit { cell, .. } = self {
            all.retain(|each| each.cell == cell);
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Where a needed symbol can go.
    pub fn places(self, notes: &Notes) -> Vec<Candidate> {
        let Self::Needed { symbol, .. } = self else {
            return Vec::new();
        };
        let cells = self.cells(notes.shape()).iter();
        let mut places = Vec::from_iter(cells.map(|&cell| Candidate { cell, symbol }));
        places.retain(|&place| notes.has(place));
        places.sort_unstable();
        places.dedup();
        places
    }

    /// What must be known of its cells for it to remove these: each with the symbols that it may be.
    pub fn grounds(self, removed: &[Candidate], notes: &Notes) -> Vec<(usize, u32)> {
        let all = all_symbols(notes);
        let mut known = vec![all; notes.grid().cells().len()];
        for (condition, mut masks) in self.inputs(notes) {
            if let Self::Needed { symbol, .. } = self {
                masks.iter_mut().for_each(|mask| *mask &= !(1 << symbol));
                condition.widen(
                    &mut masks,
                    &vec![all & !(1 << symbol); condition.cells.len()],
                );
                masks.iter_mut().for_each(|mask| *mask |= 1 << symbol);
            } else {
                let own = removed
                    .iter()
                    .filter(|&&it| condition.rules_out(&masks, it, notes.shape()));
                masks =
                    condition.premises(&masks, own.copied(), vec![all; masks.len()], notes.shape());
            }
            for (&cell, mask) in condition.cells.iter().zip(masks) {
                known[cell] &= mask;
            }
        }
        let cells = known.into_iter().enumerate();
        cells.filter(|&(_, mask)| mask != all).collect()
    }
}
