//! What bonds, cages and figures take from the candidates.

use crate::board::{Group, Shape, sums};

/// Remembers the last round's candidates, so that each round looks only at what has changed.
pub struct Variants<'a> {
    shape: &'a Shape,
    /// By cell: its candidates at the start of the latest round.
    seen: Vec<u32>,
}

impl<'a> Variants<'a> {
    /// There are none if the houses are all the rules.
    pub fn of(shape: &'a Shape) -> Option<Self> {
        (!shape.is_only_houses()).then(|| Self {
            shape,
            seen: vec![0; shape.size().cell_count()],
        })
    }

    /// Tells whether it removed any candidate, or gives `None` at a contradiction.
    pub fn narrow(&mut self, candidates: &mut [u32]) -> Option<bool> {
        let before = std::mem::replace(&mut self.seen, candidates.to_vec());
        let has_changed = |cell: usize| before[cell] != self.seen[cell];
        for cell in (0..candidates.len()).filter(|&cell| has_changed(cell)) {
            if self.seen[cell].is_power_of_two() {
                let symbol = self.seen[cell].trailing_zeros() as usize;
                for tie in self.shape.ties_of(cell) {
                    candidates[tie.cell] &= !tie.excluded_by(symbol);
                }
            }
        }
        for group in self.shape.sums() {
            if group.cells.is_empty() || group.cells.iter().any(|&cell| has_changed(cell)) {
                keep_to_sum(group, candidates)?;
            }
        }
        for (_, condition) in self.shape.sharpest_conditions() {
            if condition.cells.iter().any(|&cell| has_changed(cell)) {
                let mut masks = condition.masks(|cell| candidates[cell]);
                condition.narrow(&mut masks).then_some(())?;
                for (&cell, mask) in condition.cells.iter().zip(masks) {
                    candidates[cell] &= mask;
                }
            }
        }
        (!candidates.contains(&0)).then(|| self.seen != candidates)
    }
}

/// Keeps only the candidates that some way of making the sum uses.
fn keep_to_sum(group: &Group, candidates: &mut [u32]) -> Option<()> {
    let masks = Vec::from_iter(group.cells.iter().map(|&cell| candidates[cell]));
    let among = masks.iter().fold(0, |all, mask| all | mask);
    let sets = sums::sets(masks.len(), group.sum?, among);
    for (&cell, usable) in group.cells.iter().zip(sums::usable(&sets, &masks)) {
        candidates[cell] = usable;
    }
    (!sets.is_empty()).then_some(())
}
