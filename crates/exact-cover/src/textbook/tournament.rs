//! The first uncovered item with the fewest options, kept up to date as items are covered.
//!
//! Looking at every item before each placement takes quadratic time on a problem with very many.
//! Here the items are the leaves of a tournament tree, in which each parent holds the lesser of its
//! two children. A change to one item replays only the matches on its way to the root.
//!
//! ```text
//!             b:1                item:options
//!         ┌────┴────┐
//!        b:1       d:2
//!      ┌──┴──┐   ┌──┴──┐
//!     a:3   b:1  c:–  d:2        c is covered
//! ```

use crate::matrix::Matrix;

/// An item's degree, and then its own number, so that a tie goes to the first.
type Entrant = (u32, u32);

const COVERED: Entrant = (u32::MAX, u32::MAX);

#[derive(Clone, Debug)]
pub(super) struct Tournament {
    /// The root is at 1, and the children of `i` at `2i` and `2i + 1`. The leaves are the second half.
    tree: Vec<Entrant>,
}

impl Tournament {
    pub fn new(matrix: &Matrix) -> Self {
        let mut tournament = Self {
            tree: vec![COVERED; 2 * matrix.primary_count()],
        };
        for item in matrix.uncovered_items() {
            tournament.update(matrix, item);
        }
        tournament
    }

    /// The item, and its degree.
    pub fn winner(&self) -> Option<(u32, u32)> {
        let &root = self.tree.get(1)?;
        (root != COVERED).then_some((root.1, root.0))
    }

    /// Covering or uncovering an item changes it, and the items that share an option with it.
    pub fn update_around(&mut self, matrix: &Matrix, item: u32) {
        self.update(matrix, item);
        for option in matrix.options_of(item) {
            for other in matrix.items_of(option) {
                self.update(matrix, other);
            }
        }
    }

    pub fn update(&mut self, matrix: &Matrix, item: u32) {
        // A secondary item has no leaf.
        let mut at = self.tree.len() / 2 + item as usize;
        let mut entrant = match matrix.is_covered(item) {
            true => COVERED,
            false => matrix.degree(item).map_or(COVERED, |degree| (degree, item)),
        };
        while at > 0 && self.tree.get(at).is_some_and(|&held| held != entrant) {
            self.tree[at] = entrant;
            entrant = entrant.min(self.tree[at ^ 1]);
            at /= 2;
        }
    }
}
