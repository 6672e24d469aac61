//! The items that have run down to their last option, or past it.

use crate::exact_cover::matrix::Matrix;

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

    /// Whether an item is down to one is a toss-up, which a branch would mispredict. So every item
    /// is written, and the queue grows over it only if it is.
    #[inline(always)]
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
