//! Cells that hold different symbols, and what their sum allows.

use super::{can_share_out, sums};

/// A compiled cage, or any other cells that must all differ. Cells are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// In rising order.
    pub cells: Vec<usize>,
    pub sum: Option<usize>,
}

impl Group {
    /// The sets of symbols that make the sum, and that can be shared out among the cells.
    /// `candidates` has a mask for each cell of the board. Without a sum there are none.
    pub fn possible_sets(&self, candidates: &[u32]) -> Vec<u32> {
        let masks = Vec::from_iter(self.cells.iter().map(|&cell| candidates[cell]));
        let among = masks.iter().fold(0, |all, mask| all | mask);
        let mut sets = self
            .sum
            .map_or(Vec::new(), |sum| sums::sets(masks.len(), sum, among));
        sets.retain(|&set| can_share_out(set, &masks));
        sets
    }
}
