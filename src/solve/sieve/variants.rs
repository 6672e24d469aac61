//! What bonds and cages take from the candidates.

use super::subsets;
use crate::board::{Group, Shape};

/// Tells whether it removed any, or gives `None` if a cell is left with none.
pub fn narrow(shape: &Shape, candidates: &mut [u32]) -> Option<bool> {
    let before = candidates.to_vec();
    for cell in 0..candidates.len() {
        if candidates[cell].is_power_of_two() {
            let symbol = candidates[cell].trailing_zeros() as usize;
            for tie in shape.ties_of(cell) {
                candidates[tie.cell] &= !tie.excluded_by(symbol);
            }
        }
    }
    for cage in shape.cages().iter().filter(|cage| cage.sum.is_some()) {
        keep_to_sum(cage, candidates);
    }
    (!candidates.contains(&0)).then(|| before != candidates)
}

/// Keeps only the candidates that some way of making the sum uses.
fn keep_to_sum(group: &Group, candidates: &mut [u32]) {
    let masks = Vec::from_iter(group.cells.iter().map(|&cell| candidates[cell]));
    let mut used = vec![0; masks.len()];
    for set in group.possible_sets(candidates) {
        let mut within = Vec::from_iter(masks.iter().map(|mask| mask & set));
        if within.iter().zip(&used).any(|(own, used)| own & !used != 0)
            && subsets::prune(&mut within).is_some()
        {
            used.iter_mut()
                .zip(within)
                .for_each(|(used, own)| *used |= own);
        }
    }
    for (&cell, used) in group.cells.iter().zip(used) {
        candidates[cell] = used;
    }
}
