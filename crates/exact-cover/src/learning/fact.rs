//! The statements that the learning search reasons with.

use std::ops::Not;

use crate::Cause;

/// That an option is taken, or that it is dropped. The lowest bit says which, so opposites are neighbours:
///
/// ```text
/// option 5 taken = 0b101_0     option 5 dropped = 0b101_1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact(u32);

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
    Guess,
    /// A fact whose causes are not kept. It is at or below the search's floor, where no analysis
    /// reaches.
    Assumed,
    /// Dropped because this option, which clashes with it at an item, is taken.
    Rival(u32),
    /// Taken because all other options of this item are dropped.
    LastOption(u32),
    /// Dropped because it covers `within` but not `item`, and every option left for `item` covers
    /// `within` too. In a Sudoku, those are the pointing and claiming pairs.
    Intersection {
        item: u32,
        within: u32,
    },
    /// Dropped because it covers an item that the trail's pair of this number uses up.
    Pair(u32),
    /// The opposite would complete this nogood.
    Nogood(u32),
    /// Dropped by a side constraint, whose domains were then the snapshot of this number.
    Side(u32),
}

impl From<Reason> for Cause {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Guess => Self::Guess,
            Reason::LastOption(item) => Self::LastOption(item as usize),
            _ => Self::Nogood,
        }
    }
}
