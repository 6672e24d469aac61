//! A look inside a paused search, for showing it.

use std::iter::successors;

use super::matrix::Matrix;
use super::search::{Machine, Search};

/// The item at which a guess was made, and the options that it offered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branching {
    pub item: usize,
    /// How many ways there were to go on. Unless it has a multiplicity, those are its options.
    pub degree: usize,
    /// The options that are still to be tried.
    pub untried: Vec<usize>,
    /// Whether its last way is to do without any more.
    pub may_close: bool,
}

/// How the learning search has ruled out an option that no placement clashes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    Intersection,
    Pair,
    /// From dead ends, or from the solutions that it has found.
    Learned,
}

impl Search {
    /// The choice behind the guess that is about to be placed, if one is. The learning search
    /// guesses an option without choosing an item, so for it this is the guess's smallest.
    #[doc(hidden)]
    pub fn branching(&self) -> Option<Branching> {
        let matrix = &self.matrix;
        match &self.machine {
            Machine::Textbook(textbook, _) => {
                let level = textbook.levels.last().filter(|_| textbook.is_entering())?;
                let after = |&node: &u32| (node != level.item).then(|| matrix.below(node));
                let cursors = successors(Some(level.cursor), after).take(level.branches.len());
                let (nodes, header): (Vec<_>, _) =
                    cursors.skip(1).partition(|&at| at != level.item);
                Some(Branching {
                    item: level.item as usize,
                    degree: level.degree as usize,
                    untried: Vec::from_iter(nodes.iter().map(|&at| matrix.option_of(at) as usize)),
                    may_close: !header.is_empty(),
                })
            }
            Machine::Learning(learning) => {
                let guess = learning.waiting_guess()?;
                let item = (matrix.items_of(guess)).min_by_key(|&item| matrix.len(item))?;
                let others = matrix.options_of(item).filter(|&other| other != guess);
                Some(Branching {
                    item: item as usize,
                    degree: matrix.len(item) as usize,
                    untried: others.map(|option| option as usize).collect(),
                    may_close: false,
                })
            }
            Machine::Masks(..) => None,
        }
    }

    #[doc(hidden)]
    pub fn inference(&self, option: usize) -> Option<Inference> {
        self.learning()?.inference(option as u32)
    }

    /// The latest nogood, straight after it is learned: options, and whether each is taken.
    #[doc(hidden)]
    pub fn latest_nogood(&self) -> Vec<(usize, bool)> {
        (self.learning()).map_or(Vec::new(), |learning| learning.conflict().collect())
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
        let learning = self.learning().map_or(0, |learning| {
            options * LEARNING_BYTES_AN_OPTION
                + nodes * LEARNING_BYTES_A_NODE
                + learning.nogood_bytes()
        });
        self.matrix.item_count() * BYTES_AN_ITEM + nodes * BYTES_A_NODE + learning
    }
}
