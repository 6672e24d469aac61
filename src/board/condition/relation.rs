//! The pairs of symbols that two cells may hold.

use crate::board::bits;

#[derive(Debug)]
pub struct Relation {
    /// By place, and then by that cell's symbol: the other cell's symbols that go with it.
    partners: [[u32; u32::BITS as usize]; 2],
}

impl Relation {
    /// `holds` is given values, which count from 1.
    pub(super) fn new(side: usize, holds: &dyn Fn(i32, i32) -> bool) -> Self {
        let mut partners = [[0; _]; 2];
        for (one, other) in (0..side).flat_map(|one| (0..side).map(move |other| (one, other))) {
            if holds(one as i32 + 1, other as i32 + 1) {
                partners[0][one] |= 1 << other;
                partners[1][other] |= 1 << one;
            }
        }
        Self { partners }
    }

    /// The other cell's symbols that go with any of these in the cell at `place`.
    pub fn partners(&self, place: usize, symbols: u32) -> u32 {
        bits(symbols).fold(0, |all, symbol| all | self.partners[place][symbol])
    }

    pub(super) fn narrow(&self, masks: &mut [u32]) -> bool {
        masks[1] &= self.partners(0, masks[0]);
        masks[0] &= self.partners(1, masks[1]);
        masks[0] != 0
    }

    pub(super) fn widen(&self, masks: &mut [u32], widest: &[u32]) {
        for place in [0, 1] {
            masks[place] |= widest[place] & !self.partners(1 - place, masks[1 - place]);
        }
    }
}
