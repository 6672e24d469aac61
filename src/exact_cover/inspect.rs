//! A look inside a paused search, for showing it.

use super::search::{Machine, Search};

/// Why there was a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branching {
    pub item: usize,
    /// How many options the item had.
    pub options: usize,
    /// Those that are still to be tried.
    pub untried: Vec<usize>,
}

/// A node, or the up-and-down half of a header, whose number is its item's.
pub struct NodeLinks {
    pub item: usize,
    pub up: usize,
    pub down: usize,
    pub is_linked: bool,
}

impl Search {
    /// For the textbook search, the choice behind its latest placement. For the learning search,
    /// which guesses an option and not an item, the smallest item of a guess that it is about to place.
    pub(crate) fn branching(&self) -> Option<Branching> {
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
    pub(crate) fn latest_nogood(&self) -> Vec<(usize, bool)> {
        match &self.machine {
            Machine::Learning(learning) => learning.conflict().collect(),
            Machine::Textbook(_) => Vec::new(),
        }
    }

    pub(crate) fn item_count(&self) -> usize {
        self.matrix.item_count()
    }

    /// The options that the item has left, or `None` if it is covered.
    pub(crate) fn options_left(&self, item: usize) -> Option<impl Iterator<Item = usize>> {
        let item = item as u32;
        (!self.matrix.is_covered(item))
            .then(|| self.matrix.options_of(item).map(|option| option as usize))
    }

    /// The items that a header points to, left and right. The item count stands for the root.
    pub(crate) fn beside(&self, item: usize) -> (usize, usize) {
        let (left, right) = self.matrix.beside(item as u32);
        (left as usize, right as usize)
    }

    pub(crate) fn nodes_of(&self, option: usize) -> impl Iterator<Item = usize> + use<> {
        self.matrix
            .nodes_of(option as u32)
            .map(|node| node as usize)
    }

    pub(crate) fn links_of(&self, node: usize) -> NodeLinks {
        let (matrix, at) = (&self.matrix, node as u32);
        let item = matrix.item_of(at);
        NodeLinks {
            item: item as usize,
            up: matrix.above(at) as usize,
            down: matrix.below(at) as usize,
            is_linked: at == item
                || matrix
                    .options_of(item)
                    .any(|option| option == matrix.option_of(at)),
        }
    }

    /// About how much memory a copy takes, if its options cover four items each.
    pub(crate) fn footprint(&self) -> usize {
        const BYTES_AN_ITEM: usize = 32;
        const BYTES_AN_OPTION: usize = 68;
        const LEARNING_BYTES_AN_OPTION: usize = 112;
        let options = self.matrix.option_count();
        let learning = match &self.machine {
            Machine::Learning(learning) => {
                options * LEARNING_BYTES_AN_OPTION + learning.nogood_bytes()
            }
            Machine::Textbook(_) => 0,
        };
        self.item_count() * BYTES_AN_ITEM + options * BYTES_AN_OPTION + learning
    }
}
