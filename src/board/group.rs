//! Cells that hold different symbols, and what their sum allows.

use super::{bits, sums};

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

/// Whether each cell can be given a different symbol of the set. `masks` has each cell's
/// candidates. This is bipartite matching, by augmenting paths.
pub fn can_share_out(set: u32, masks: &[u32]) -> bool {
    fn place(cell: usize, untried: &mut u32, masks: &[u32], holders: &mut [Option<u8>]) -> bool {
        let choices = || bits(masks[cell] & *untried);
        if let Some(free) = choices().find(|&symbol| holders[symbol].is_none()) {
            holders[free] = Some(cell as u8);
            return true;
        }
        let held = choices();
        *untried &= !masks[cell];
        for symbol in held {
            if holders[symbol].is_some_and(|other| place(other.into(), untried, masks, holders)) {
                holders[symbol] = Some(cell as u8);
                return true;
            }
        }
        false
    }
    let mut holders = [None; u32::BITS as usize];
    (0..masks.len()).all(|cell| place(cell, &mut { set }, masks, &mut holders))
}
