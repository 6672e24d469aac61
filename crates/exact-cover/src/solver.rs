//! Listing solutions with both searches, and giving each solution once.

use std::collections::{HashSet, VecDeque};

use super::matrix::Matrix;
use super::race::{Challenger, Race, Runner};
use super::search::{Outcome, Search};

/// Once the solutions that only one search has met have this many options in all, the search that
/// is behind retires. That bounds the memory.
const MOST_KEPT: usize = if cfg!(test) { 64 } else { 1 << 21 };

/// Lists a problem's solutions. It runs the textbook and the learning search in turn, and gives most
/// of the time to the one that does better.
///
/// The order is the same each time. It is the textbook search's, unless the other gets well ahead.
#[derive(Clone, Debug)]
pub struct Solver {
    race: Race,
    textbook: Runner,
    learning: Challenger,
    is_textbook_retired: bool,
    /// The learning search's solutions that the textbook search has yet to reach: those that wait
    /// to be given, and those that have been.
    held: VecDeque<Vec<usize>>,
    given: HashSet<Vec<usize>>,
    /// How many options those have in all.
    kept: usize,
}

impl Solver {
    /// Prepares to solve the matrix.
    pub fn new(matrix: Matrix) -> Self {
        let learning = Challenger::of(&matrix);
        let textbook = Search::quickest_textbook(matrix);
        Self {
            race: Race::new(&textbook),
            textbook: Runner::new(textbook),
            learning,
            is_textbook_retired: false,
            held: VecDeque::new(),
            given: HashSet::new(),
            kept: 0,
        }
    }

    /// Searches until the next solution, or for well under a millisecond.
    pub fn advance(&mut self) -> Outcome {
        let (textbook, learning) = (self.textbook.standing(), self.learning.standing());
        let is_ahead = learning.found > 2 * textbook.found || self.is_textbook_retired;
        if self.kept > MOST_KEPT {
            self.retire(is_ahead);
        }
        if (is_ahead || self.learning.is_exhausted())
            && let Some(solution) = self.held.pop_front()
        {
            return self.release(solution);
        }
        if self.learning.is_exhausted() || self.textbook.is_exhausted {
            return Outcome::Exhausted;
        }
        let share_left = || self.textbook.search.share_left().unwrap_or(1.0);
        if (self.is_textbook_retired || self.race.is_learning_due(textbook, learning, share_left))
            && let Some(runner) = self.learning.start()
        {
            if runner.advance() {
                let solution = runner.search.placed_options();
                self.kept += solution.len();
                self.held.push_back(solution);
            }
        } else if self.textbook.advance() {
            let solution = self.textbook.search.placed_options();
            if self.given.is_empty() || !self.given.remove(&solution) {
                return Outcome::Found(solution);
            }
            self.kept = self.kept.saturating_sub(solution.len());
        }
        Outcome::Paused
    }

    /// The solutions that are still to be found, with no pause between them.
    pub fn solutions(mut self) -> impl Iterator<Item = Vec<usize>> {
        std::iter::from_fn(move || {
            loop {
                match self.advance() {
                    Outcome::Paused => {}
                    Outcome::Found(options) => return Some(options),
                    Outcome::Exhausted => return None,
                }
            }
        })
    }

    /// The share of the textbook search's tree that is done, from 0 to 1.
    pub fn share(&self) -> f64 {
        1.0 - self.textbook.search.share_left().unwrap_or(1.0)
    }

    fn release(&mut self, solution: Vec<usize>) -> Outcome {
        let search = &self.textbook.search;
        let mut option_of = vec![0; search.matrix.item_count()];
        for &option in &solution {
            for item in search.matrix.items_of(option as u32) {
                option_of[item as usize] = option as u32;
            }
        }
        if search
            .textbook()
            .is_some_and(|it| it.has_reached(&option_of))
        {
            self.kept = self.kept.saturating_sub(solution.len());
            return Outcome::Paused;
        }
        if !self.is_textbook_retired {
            self.given.insert(solution.clone());
        }
        Outcome::Found(solution)
    }

    fn retire(&mut self, is_learning_ahead: bool) {
        self.kept = 0;
        if is_learning_ahead || self.learning.is_exhausted() {
            self.is_textbook_retired = true;
            self.given = HashSet::new();
        } else {
            self.learning = Challenger::Absent;
            self.held = VecDeque::new();
        }
    }
}
