//! The sizes that one reading of a text looks for, and the numbers of cells that fit them.

use crate::board::Size;

/// A set of sizes, with bit `n` for the side `n`: 4×4 and 6×6 make `0b101_0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes(u32);

impl Sizes {
    /// Those whose boxes are square. They are far apart, so a line's length alone tells which it is.
    pub const SQUARE: Self = Self(1 << 4 | 1 << 9 | 1 << 16 | 1 << 25);
    /// The others, which a damaged grid of a square size may pass for.
    pub const OBLONG: Self = Self(!Self::SQUARE.0);

    pub fn only(size: Size) -> Self {
        Self(1 << size.side())
    }

    pub fn with(self, size: Size) -> Self {
        Self(self.0 | Self::only(size).0)
    }

    pub fn without(self, size: Size) -> Self {
        Self(self.0 & !Self::only(size).0)
    }

    pub fn contains(self, size: Size) -> bool {
        self.0 & Self::only(size).0 != 0
    }

    /// In increasing order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Size> + Clone {
        Size::ALL
            .into_iter()
            .filter(move |&size| self.contains(size))
    }

    pub fn oblong(self) -> Self {
        Self(self.0 & Self::OBLONG.0)
    }

    /// The size of the grid that a line of so many cells is a row of, or all of.
    /// Sixteen cells may also be a whole 4×4.
    pub fn size_for(self, count: usize) -> Option<Size> {
        let size = Size::with_side(count).or_else(|| Size::with_cell_count(count));
        size.filter(|&size| self.contains(size))
    }

    /// Whether this is a *sound* count of cells for a line: that of a row or of a whole puzzle.
    pub fn is_sound(self, count: usize) -> bool {
        self.size_for(count).is_some()
    }

    /// In increasing order.
    pub fn sound_counts(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let wholes = self.without(Size::Four).iter().map(Size::cell_count);
        self.iter().map(Size::side).chain(wholes)
    }

    pub fn nearest_sound(self, count: usize) -> usize {
        self.sound_counts()
            .min_by_key(|sound| sound.abs_diff(count))
            .unwrap_or(count)
    }

    /// A line with at least this many cells can only be a whole puzzle, perhaps a damaged one.
    pub fn long(self) -> usize {
        match (self.contains(Size::Six), self.contains(Size::Eight)) {
            (true, _) => 32,
            (_, true) => 56,
            _ => 70,
        }
    }
}
