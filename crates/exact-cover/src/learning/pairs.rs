//! Two items that have two options each, and that will use up two other items between them.
//!
//! ```text
//!          x    y
//!   a     a1   a2       a1 and b1 both cover x, and a2 and b2 both cover y. Whichever
//!   b     b1   b2       a takes, b must take the other, so no third option can have x or y.
//! ```
//!
//! In a Sudoku, that one rule gives naked pairs, hidden pairs and X-wings.
//!
//! To find b from a, a hash table remembers the last item whose options led to x and y. It is never
//! cleared, so an entry may be stale, and each match is checked against the matrix.

use std::hint::select_unpredictable;

use crate::matrix::Matrix;

/// 2³² divided by the golden ratio, for Fibonacci hashing.
const GOLDEN: u32 = 0x9E37_79B1;
const SLOTS_PER_ITEM: usize = 4;
const MOST_SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub items: [u32; 2],
    /// All that those items have left.
    pub options: [u32; 4],
    pub within: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    hash: u32,
    item: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Pairs {
    /// Their number is a power of two.
    slots: Vec<Slot>,
}

impl Pairs {
    pub fn new(matrix: &Matrix) -> Self {
        let count = (SLOTS_PER_ITEM * matrix.item_count()).next_power_of_two();
        Self {
            slots: vec![Slot::default(); count.min(MOST_SLOTS)],
        }
    }

    /// Remembers an item that has two options, and gives a pair that it forms with an earlier one.
    ///
    /// Only the options' first four items are compared, position by position. In a Sudoku those are
    /// the cell, the row, the column and the box. Matches are rare, so they are noted without a
    /// branch, and checked afterwards.
    pub fn find(&mut self, item: u32, matrix: &Matrix) -> Option<Pair> {
        let [first, last] = matrix.end_options(item);
        let (xs, ys) = (matrix.leading_items(first), matrix.leading_items(last));
        let mut matched = (item, 0);
        for (at, (x, y)) in xs.into_iter().zip(ys).enumerate() {
            let hash = (x.min(y).rotate_left(12) ^ x.max(y)).wrapping_mul(GOLDEN);
            let index = (u64::from(hash) * self.slots.len() as u64) >> u32::BITS;
            let slot = &mut self.slots[index as usize];
            let has_thirds = (x != y) & (matrix.len(x).max(matrix.len(y)) > 2);
            let is_match = (slot.hash == hash) & (slot.item != item) & (matrix.len(slot.item) == 2);
            matched = select_unpredictable(has_thirds & is_match, (slot.item, at), matched);
            *slot = select_unpredictable(has_thirds & !is_match, Slot { hash, item }, *slot);
        }
        let (other, at) = matched;
        if other == item {
            return None;
        }
        Pair::checked([item, other], [xs[at], ys[at]], matrix)
    }
}

impl Pair {
    fn checked(items: [u32; 2], within: [u32; 2], matrix: &Matrix) -> Option<Self> {
        let ([a1, a2], [b1, b2]) = (matrix.end_options(items[0]), matrix.end_options(items[1]));
        let is_within =
            |option| matrix.covers(option, within[0]) || matrix.covers(option, within[1]);
        // An option of both items would cover them alone, and leave x or y to a third.
        let is_apart = |option| option != a1 && option != a2;
        (is_within(b1) && is_within(b2) && is_apart(b1) && is_apart(b2)).then_some(Self {
            items,
            options: [a1, a2, b1, b2],
            within,
        })
    }
}
