//! The options that each item had before the first guess. A dropped option is no longer in the
//! item's ring, but explaining a fact needs to list it.

use super::fact::Fact;
use crate::matching::Shortage;
use crate::matrix::Matrix;

#[derive(Clone, Debug)]
pub(super) struct Roster {
    options: Vec<u32>,
    /// Item `i` has `options[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
}

impl Roster {
    pub fn new(matrix: &Matrix) -> Self {
        let (mut options, mut starts) = (Vec::new(), vec![0]);
        for item in 0..matrix.item_count() as u32 {
            if !matrix.is_covered(item) {
                let mut node = matrix.below(item);
                while node != item {
                    options.push(matrix.option_of(node));
                    node = matrix.below(node);
                }
            }
            starts.push(options.len() as u32);
        }
        Self { options, starts }
    }

    pub fn options_of(&self, item: u32) -> &[u32] {
        &self.options[self.starts[item as usize] as usize..self.starts[item as usize + 1] as usize]
    }

    /// The drops behind a shortage: those of the options that would have reached another partner.
    pub fn explain(&self, shortage: &Shortage, matrix: &Matrix) -> impl Iterator<Item = Fact> {
        let options = shortage
            .items
            .iter()
            .flat_map(|&item| self.options_of(item));
        options
            .filter(|&&option| {
                !matrix
                    .items_of(option)
                    .any(|item| shortage.partners.contains(&item))
            })
            .map(|&option| Fact::dropped(option))
    }
}
