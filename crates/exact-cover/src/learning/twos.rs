//! The items that have just come down to two options. They are the only ones in which the search
//! looks for [intersections](super::fact::Reason::Intersection) and [pairs](super::pairs). Looking
//! at items with more options costs as much time as it saves.

use crate::matrix::Matrix;

#[derive(Clone, Debug)]
pub(super) struct Twos {
    /// A stack, up to `end`. Between two retreats an item joins it at most once.
    items: Vec<u32>,
    end: usize,
}

impl Twos {
    pub fn new(matrix: &Matrix) -> Self {
        let mut twos = Self {
            items: vec![0; matrix.item_count() + 1],
            end: 0,
        };
        matrix
            .uncovered_items()
            .for_each(|item| twos.note(item, matrix.len(item)));
        twos
    }

    /// Has no branch, like [`super::singles::Singles::note`].
    pub fn note(&mut self, item: u32, len: u32) {
        self.items[self.end] = item;
        self.end += usize::from(len == 2);
    }

    /// The latest item that still has two options.
    pub fn next(&mut self, matrix: &Matrix) -> Option<u32> {
        loop {
            self.end = self.end.checked_sub(1)?;
            let item = self.items[self.end];
            if matrix.len(item) == 2 {
                return Some(item);
            }
        }
    }

    pub fn clear(&mut self) {
        self.end = 0;
    }
}
