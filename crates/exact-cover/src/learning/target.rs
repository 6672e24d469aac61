//! The largest recent partial solution, which guesses rebuild after a jump or a restart.
//!
//! On a nearly empty grid, a dead end throws away hundreds of sound placements. Making them again
//! turns the search into a repair of the last few cells. SAT solvers call this *target phases*.

use super::trail::Trail;
use crate::matrix::Matrix;

/// A partial solution becomes the target only if at most this many tenths of the items are still
/// uncovered, of those that were at the first guess. A hard puzzle's dead ends come far earlier,
/// and following such small targets slows it.
const MOST_TENTHS_LEFT: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Target {
    /// By item: the option that covers it. It is empty while there is nothing to follow.
    options: Vec<Option<u32>>,
    /// How many placements a new target must exceed.
    record: usize,
    most_items_left: usize,
}

impl Target {
    pub fn new(matrix: &Matrix) -> Self {
        Self {
            options: Vec::new(),
            record: 0,
            most_items_left: matrix.uncovered_items().count() * MOST_TENTHS_LEFT / 10,
        }
    }

    /// Takes the partial solution if it is the largest yet. With very many items, that would cost too much.
    pub fn consider(&mut self, matrix: &Matrix, trail: &Trail) {
        if trail.placed().len() <= self.record || matrix.has_many_items() {
            return;
        }
        self.record = trail.placed().len();
        self.options.clear();
        if matrix.uncovered_items().nth(self.most_items_left).is_none() {
            self.options.resize(matrix.item_count(), None);
            for &option in trail.placed() {
                for item in matrix.items_of(option) {
                    self.options[item as usize] = Some(option);
                }
            }
        }
    }

    /// Lets the next partial solution replace it, so that the search is not held to one that leads nowhere.
    pub fn expire(&mut self) {
        self.record = 0;
    }

    /// The option to guess in place of `guess`. Among the guess's items for which the target's
    /// option is still open, it takes the smallest, and gives that option. With no such item, the
    /// guess stands.
    pub fn steer(&self, guess: u32, matrix: &Matrix, trail: &Trail) -> u32 {
        if self.options.is_empty() {
            return guess;
        }
        let mut best = (u32::MAX, guess);
        for item in matrix.items_of(guess) {
            if let Some(option) = self.options[item as usize]
                && trail.is_open(option)
                && matrix.len(item) < best.0
            {
                best = (matrix.len(item), option);
            }
        }
        best.1
    }
}
