//! A look inside a paused search, for showing it.

use super::matrix::Matrix;
use super::search::{Machine, Search};

/// The item at which a guess was made, and the options that it offered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branching {
    pub item: usize,
    /// How many options the item had.
    pub options: usize,
    /// Those that are still to be tried.
    pub untried: Vec<usize>,
}

impl Search {
    /// For the textbook search, the choice behind its latest placement. The learning search guesses
    /// an option without choosing an item. So for it, this is the smallest item of the guess that
    /// it is about to place, or `None` if no guess is waiting.
    #[doc(hidden)]
    pub fn branching(&self) -> Option<Branching> {
        let matrix = &self.matrix;
        let (item, untried): (u32, Vec<u32>) = match &self.machine {
            Machine::Textbook(textbook) => {
                let node = *textbook.placed.last()?;
                let (item, option) = (matrix.item_of(node), matrix.option_of(node));
                (
                    item,
                    matrix
                        .options_of(item)
                        .skip_while(|&other| other != option)
                        .skip(1)
                        .collect(),
                )
            }
            Machine::Learning(learning) => {
                let guess = learning.waiting_guess()?;
                let item = matrix
                    .items_of(guess)
                    .min_by_key(|&item| matrix.len(item))?;
                (
                    item,
                    matrix
                        .options_of(item)
                        .filter(|&other| other != guess)
                        .collect(),
                )
            }
        };
        Some(Branching {
            item: item as usize,
            options: matrix.len(item) as usize,
            untried: untried.into_iter().map(|option| option as usize).collect(),
        })
    }

    /// The latest nogood, straight after it is learned: options, and whether each is taken.
    #[doc(hidden)]
    pub fn latest_nogood(&self) -> Vec<(usize, bool)> {
        match &self.machine {
            Machine::Learning(learning) => learning.conflict().collect(),
            Machine::Textbook(_) => Vec::new(),
        }
    }

    #[doc(hidden)]
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The options that the item has left, or `None` if it is covered.
    #[doc(hidden)]
    pub fn options_left(&self, item: usize) -> Option<impl Iterator<Item = usize>> {
        let item = item as u32;
        (!self.matrix.is_covered(item))
            .then(|| self.matrix.options_of(item).map(|option| option as usize))
    }

    /// About how much memory a copy takes.
    #[doc(hidden)]
    pub fn footprint(&self) -> usize {
        const BYTES_AN_ITEM: usize = 32;
        const BYTES_A_NODE: usize = 17;
        const LEARNING_BYTES_AN_OPTION: usize = 96;
        const LEARNING_BYTES_A_NODE: usize = 4;
        let (options, nodes) = (self.matrix.option_count(), self.matrix.node_count());
        let learning = match &self.machine {
            Machine::Learning(learning) => {
                options * LEARNING_BYTES_AN_OPTION
                    + nodes * LEARNING_BYTES_A_NODE
                    + learning.nogood_bytes()
            }
            Machine::Textbook(_) => 0,
        };
        self.matrix.item_count() * BYTES_AN_ITEM + nodes * BYTES_A_NODE + learning
    }
}
