//! Where an item's last two options share a second item, one of them will cover that too, so its
//! other options are dropped. In a Sudoku, those are the pointing and claiming pairs.
//!
//! Looking at items with more options costs as much time as it saves.

use crate::exact_cover::matrix::Matrix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Intersection {
    pub item: u32,
    /// An item that has the options of `item`, and more.
    pub within: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Intersections {
    /// A stack, up to `end`, of the items that have come down to two options. Between two retreats
    /// an item joins it at most once.
    items: Vec<u32>,
    end: usize,
}

impl Intersections {
    pub fn new(matrix: &Matrix) -> Self {
        let mut intersections = Self {
            items: vec![0; matrix.item_count() + 1],
            end: 0,
        };
        matrix
            .uncovered_items()
            .for_each(|item| intersections.note(item, matrix.len(item)));
        intersections
    }

    /// Has no branch, like [`super::singles::Singles::note`].
    #[inline(always)]
    pub fn note(&mut self, item: u32, len: u32) {
        self.items[self.end] = item;
        self.end += usize::from(len == 2);
    }

    pub fn next(&mut self, matrix: &Matrix) -> Option<Intersection> {
        loop {
            self.end = self.end.checked_sub(1)?;
            let item = self.items[self.end];
            if let Some(within) = matrix.wider_item(item) {
                return Some(Intersection { item, within });
            }
        }
    }

    pub fn clear(&mut self) {
        self.end = 0;
    }
}
