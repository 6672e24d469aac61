//! The statements that the learning search reasons with.

use std::ops::Not;

/// That an option is taken, or that it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact(u32);

impl Fact {
    pub fn taken(option: u32) -> Self {
        Self(option << 1)
    }

    pub fn dropped(option: u32) -> Self {
        Self(option << 1 | 1)
    }

    pub fn option(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    /// The fact's place in a table with two entries for each option.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a fact holds. Each names the earlier facts that force it, without storing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// A guess, or a fact on a level that is never analysed.
    Assumed,
    /// Dropped because the option `taken` covers the item that `node` is in.
    Rival { taken: u32, node: u32 },
    /// Taken because all other options of this item are dropped.
    LastOption(u32),
    /// The opposite would complete this nogood.
    Nogood(u32),
}
