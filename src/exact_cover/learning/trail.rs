//! The facts that hold, in the order that they came about. The links always match them.
//!
//! Dropping an option unlinks its nodes. Taking one covers its items and drops its rivals.
//! Undoing walks the trail backwards and relinks.

use super::fact::{Fact, Reason};
use super::intersections::Intersections;
use super::singles::Singles;
use crate::exact_cover::matrix::Matrix;

#[derive(Clone, Copy, Debug)]
struct Origin {
    /// How many guesses stood when the fact came about.
    level: u32,
    reason: Reason,
}

#[derive(Clone, Debug)]
pub(super) struct Trail {
    facts: Vec<Fact>,
    /// By fact.
    holds: Vec<bool>,
    /// By option; stale while the option is open.
    origins: Vec<Origin>,
    /// Where each guess is in `facts`.
    guesses: Vec<usize>,
    /// How many of `facts` the nogoods have seen.
    followed: usize,
    /// The taken options.
    placed: Vec<u32>,
    pub singles: Singles,
    intersections: Intersections,
    /// Options that a guess or a nogood calls for, and that wait their turn.
    pub wanted: Vec<(u32, Reason)>,
}

impl Trail {
    pub fn new(matrix: &Matrix) -> Self {
        let options = matrix.option_count();
        Self {
            facts: Vec::with_capacity(options),
            holds: vec![false; 2 * options],
            origins: vec![
                Origin {
                    level: 0,
                    reason: Reason::Assumed
                };
                options
            ],
            guesses: Vec::new(),
            followed: 0,
            placed: Vec::new(),
            singles: Singles::new(matrix),
            intersections: Intersections::new(matrix),
            wanted: Vec::new(),
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.guesses.iter().map(|&at| self.facts[at])
    }

    #[inline(always)]
    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    #[inline(always)]
    pub fn is_open(&self, option: u32) -> bool {
        !(self.holds(Fact::taken(option)) | self.holds(Fact::dropped(option)))
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub fn level_of(&self, fact: Fact) -> u32 {
        self.origins[fact.option() as usize].level
    }

    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.origins[fact.option() as usize].reason
    }

    pub fn placed(&self) -> &[u32] {
        &self.placed
    }

    /// The oldest fact that the nogoods have not seen.
    pub fn next_to_follow(&mut self) -> Option<Fact> {
        let fact = *self.facts.get(self.followed)?;
        self.followed += 1;
        Some(fact)
    }

    #[inline(always)]
    fn record(&mut self, fact: Fact, reason: Reason) {
        debug_assert!(self.is_open(fact.option()));
        self.holds[fact.index()] = true;
        self.origins[fact.option() as usize] = Origin {
            level: self.level(),
            reason,
        };
        self.facts.push(fact);
    }

    /// Makes a fact about an open option hold. A drop happens at once, and an option to take is
    /// queued in `wanted`.
    pub fn establish(&mut self, matrix: &mut Matrix, fact: Fact, reason: Reason) {
        match fact.is_taken() {
            true => self.wanted.push((fact.option(), reason)),
            false => self.drop(matrix, fact.option(), reason),
        }
    }

    #[inline(always)]
    fn drop(&mut self, matrix: &mut Matrix, option: u32, reason: Reason) {
        self.record(Fact::dropped(option), reason);
        matrix.unlink_option(
            option,
            #[inline(always)]
            |item, len| {
                self.singles.note(item, len);
                self.intersections.note(item, len);
            },
        );
    }

    pub fn take(&mut self, matrix: &mut Matrix, taken: u32, reason: Reason) {
        if reason == Reason::Guess {
            self.guesses.push(self.facts.len());
        }
        self.record(Fact::taken(taken), reason);
        self.placed.push(taken);
        matrix.set_aside_items(taken);
        for own in matrix.nodes_of(taken) {
            while let Some(rival) = matrix.rival_of(own) {
                self.drop(matrix, rival, Reason::Rival(taken));
            }
        }
    }

    /// Drops the options that the latest intersections rule out, and tells whether there were any.
    pub fn follow_intersections(&mut self, matrix: &mut Matrix) -> bool {
        let before = self.facts.len();
        while let Some(intersection) = self.intersections.next(matrix) {
            let spared = matrix.end_options(intersection.item);
            let mut node = matrix.below(intersection.within);
            while node != intersection.within {
                let option = matrix.option_of(node);
                if !spared.contains(&option) {
                    self.drop(matrix, option, Reason::Intersection(intersection));
                }
                node = matrix.below(node);
            }
        }
        self.facts.len() > before
    }

    /// Turns the reasons that name a nogood into `Assumed`, so that nogoods can be renumbered.
    pub fn forget_nogoods(&mut self) {
        for fact in &self.facts {
            let reason = &mut self.origins[fact.option() as usize].reason;
            if let Reason::Nogood(_) = reason {
                *reason = Reason::Assumed;
            }
        }
    }

    /// Undoes every guess but the first `level`, with all that followed from them.
    pub fn retreat(&mut self, matrix: &mut Matrix, level: u32) {
        if let Some(&len) = self.guesses.get(level as usize) {
            self.guesses.truncate(level as usize);
            self.truncate(matrix, len);
        }
    }

    pub fn truncate(&mut self, matrix: &mut Matrix, len: usize) {
        for fact in self.facts.drain(len..).rev() {
            self.holds[fact.index()] = false;
            if fact.is_taken() {
                self.placed.pop();
                matrix.put_back_items(fact.option());
            } else {
                matrix.relink_option(fact.option());
            }
        }
        self.followed = self.followed.min(len);
        self.singles.clear();
        self.intersections.clear();
        self.wanted.clear();
    }
}
