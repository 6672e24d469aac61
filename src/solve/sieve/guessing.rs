//! A few guesses, each followed by singles. Where few cells are blank, they cost less than a matrix.

use super::Sieve;
use crate::board::Grid;
use crate::exact_cover::Counters;
use crate::solve::Verdict;

/// Each round of singles visits every blank, so with more of them the matrix is quicker.
const MOST_BLANKS: usize = 64;
/// A puzzle with more blanks than this for each one of two candidates is too hard to guess at.
const BLANKS_FOR_A_PAIR: usize = 10;
const MOST_GUESSES: u64 = 16;

/// The verdict and the work that it took, unless that would be too much. The sieve must have no
/// single left, and houses must be all the rules.
pub(super) fn verdict(sieve: &Sieve, puzzle: &Grid) -> Option<(Verdict, Counters)> {
    let blanks = sieve.blanks.len();
    if blanks > MOST_BLANKS || blanks > BLANKS_FOR_A_PAIR * sieve.pairs().count() {
        return None;
    }
    let mut guessing = Guessing {
        puzzle,
        solutions: Vec::new(),
        counters: Counters::default(),
    };
    guessing.branch(&mut sieve.clone())?;
    let verdict = match (guessing.solutions.pop(), guessing.solutions.pop()) {
        (Some(other), Some(one)) => Verdict::Multiple(one, other),
        (Some(only), None) => Verdict::Unique(only),
        (None, _) => Verdict::None,
    };
    Some((verdict, guessing.counters))
}

struct Guessing<'a> {
    puzzle: &'a Grid,
    /// Two at most.
    solutions: Vec<Grid>,
    counters: Counters,
}

impl Guessing<'_> {
    /// Tries both candidates of a cell. It gives `None` if it gives up.
    fn branch(&mut self, sieve: &mut Sieve) -> Option<()> {
        if sieve.blanks.is_empty() {
            self.solutions.push(sieve.grid(self.puzzle));
            return Some(());
        }
        let cell = sieve.pairs().next()?;
        (self.counters.guesses < MOST_GUESSES).then_some(())?;
        self.counters.guesses += 1;
        let mut first = sieve.clone();
        sieve.candidates[cell] &= sieve.candidates[cell] - 1;
        first.candidates[cell] ^= sieve.candidates[cell];
        self.follow(&mut first)?;
        self.follow(sieve)
    }

    fn follow(&mut self, sieve: &mut Sieve) -> Option<()> {
        if self.solutions.len() < 2 {
            match sieve.place_all_singles() {
                Some(()) => self.branch(sieve)?,
                None => self.counters.dead_ends += 1,
            }
        }
        Some(())
    }
}

impl Sieve<'_> {
    /// The blanks that have two candidates.
    fn pairs(&self) -> impl Iterator<Item = usize> {
        let is_pair = |mask: u32| (mask & (mask - 1)).is_power_of_two();
        (self.blanks.iter().copied()).filter(move |&cell| is_pair(self.candidates[cell]))
    }
}
