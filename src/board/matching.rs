//! Gives each cell a different symbol: bipartite matching by augmenting paths, on bit masks.

pub struct Matching<'a> {
    /// Each cell's candidates.
    masks: &'a [u32],
    /// By symbol, for those that are held: the cell that holds it.
    holders: [u8; u32::BITS as usize],
    held: u32,
    /// The symbols whose holders have not yet been asked to move for the current cell.
    untried: u32,
}

impl<'a> Matching<'a> {
    pub fn new(masks: &'a [u32]) -> Self {
        Self {
            masks,
            holders: [0; _],
            held: 0,
            untried: 0,
        }
    }

    /// Gives every cell a symbol of the set, and tells whether that was possible.
    pub fn share_out(&mut self, set: u32) -> bool {
        for cell in 0..self.masks.len() {
            self.untried = set;
            if !self.find_symbol(cell) {
                return false;
            }
        }
        true
    }

    /// The symbols that were given out.
    pub fn held(&self) -> u32 {
        self.held
    }

    /// The place among the masks of the cell that was given this symbol.
    pub fn holder(&self, symbol: usize) -> usize {
        self.holders[symbol].into()
    }

    /// Gives the cell a symbol, moving others on if it must. It recurses once a cell at most.
    fn find_symbol(&mut self, cell: usize) -> bool {
        loop {
            let untried = self.masks[cell] & self.untried;
            let free = untried & !self.held;
            if untried == 0 {
                return false;
            }
            let symbol = if free == 0 { untried } else { free }.trailing_zeros() as usize;
            self.untried ^= 1 << symbol;
            if free != 0 || self.find_symbol(self.holder(symbol)) {
                self.held |= 1 << symbol;
                self.holders[symbol] = cell as u8;
                return true;
            }
        }
    }
}

/// Whether each cell can be given a different symbol of the set. `masks` has each cell's
/// candidates.
pub fn can_share_out(set: u32, masks: &[u32]) -> bool {
    Matching::new(masks).share_out(set)
}
