//! The items that have one option left, or none.

use crate::matrix::Matrix;

#[derive(Clone, Debug)]
pub(super) struct Singles {
    /// A queue, from `first` to `end`. Between two retreats an item joins it at most once.
    items: Vec<u32>,
    first: usize,
    end: usize,
    emptied: Option<u32>,
}

impl Singles {
    pub fn new(matrix: &Matrix) -> Self {
        let mut singles = Self {
            items: vec![0; matrix.item_count() + 1],
            first: 0,
            end: 0,
            emptied: None,
        };
        matrix
            .uncovered_items()
            .for_each(|item| singles.note(item, matrix.len(item)));
        singles
    }

    /// The processor cannot predict whether an item is down to one option. So there is no branch:
    /// every item is written past the queue's end, and the end moves on only for a single.
    ///
    /// ```text
    /// note(7, len 3)   [4 9|7]      7 will be overwritten
    /// note(2, len 1)   [4 9 2|]
    /// ```
    pub fn note(&mut self, item: u32, len: u32) {
        self.items[self.end] = item;
        self.end += usize::from(len == 1);
        if len == 0 {
            self.emptied = Some(item);
        }
    }

    /// An item with no option left.
    pub fn emptied(&self) -> Option<u32> {
        self.emptied
    }

    /// Whether any item has come down to one option, or none, since the queue was last empty.
    pub fn has_news(&self) -> bool {
        self.first < self.end || self.emptied.is_some()
    }

    /// The item that has had one option the longest.
    pub fn next(&mut self, matrix: &Matrix) -> Option<u32> {
        while self.first < self.end {
            let item = self.items[self.first];
            self.first += 1;
            if matrix.len(item) == 1 {
                return Some(item);
            }
        }
        None
    }

    pub fn clear(&mut self) {
        (self.first, self.end, self.emptied) = (0, 0, None);
    }
}
