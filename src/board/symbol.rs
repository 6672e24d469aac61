use std::num::NonZeroU8;

use super::Size;

/// One of the values that a cell can hold, apart from how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(NonZeroU8);

impl Symbol {
    /// The symbol with this index, counted from 0, if the largest board has one.
    pub fn new(index: usize) -> Option<Self> {
        if index < Size::TwentyFive.side() {
            NonZeroU8::new(index as u8 + 1).map(Self)
        } else {
            None
        }
    }

    /// Its index, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

/// A set of symbols, such as a cell's candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SymbolSet(u32);

impl SymbolSet {
    pub fn all(size: Size) -> Self {
        Self((1 << size.side()) - 1)
    }

    /// The set with a symbol for each bit, if the size has them all.
    pub fn from_mask(mask: u32, size: Size) -> Option<Self> {
        (mask >> size.side() == 0).then_some(Self(mask))
    }

    pub fn mask(self) -> u32 {
        self.0
    }

    pub fn only(symbol: Symbol) -> Self {
        Self(1 << symbol.index())
    }

    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 & Self::only(symbol).0 != 0
    }

    pub fn insert(&mut self, symbol: Symbol) {
        self.0 |= Self::only(symbol).0;
    }

    pub fn remove(&mut self, symbol: Symbol) {
        *self = self.without(Self::only(symbol));
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The set without the symbols of a mask, which may have other bits too.
    pub fn without_mask(self, mask: u32) -> Self {
        Self(self.0 & !mask)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Symbol> {
        std::iter::from_fn(move || {
            let lowest = Symbol::new(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        let mut set = Self::default();
        symbols.into_iter().for_each(|symbol| set.insert(symbol));
        set
    }
}
