//! The facts that hold, in the order that they came about, kept in step with the links.
//!
//! A dropped option is unlinked at once. A taken option waits its turn to be *placed*, which
//! covers its items and drops its rivals. Undoing walks the trail backwards and relinks.

use super::fact::{Fact, Reason};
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
    /// How many of `facts` have had their consequences drawn.
    followed: usize,
    /// The taken options that are placed.
    placed: Vec<u32>,
}

impl Trail {
    pub fn new(options: usize) -> Self {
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
        }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = Fact> {
        self.guesses.iter().map(|&at| self.facts[at])
    }

    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    pub fn is_open(&self, option: u32) -> bool {
        !self.holds(Fact::taken(option)) && !self.holds(Fact::dropped(option))
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    pub fn level_of(&self, fact: Fact) -> u32 {
        self.origins[fact.option() as usize].level
    }

    pub fn reason_for(&self, fact: Fact) -> Reason {
        self.origins[fact.option() as usize].reason
    }

    pub fn placed(&self) -> &[u32] {
        &self.placed
    }

    /// The oldest fact whose consequences are still to be drawn. If it is a taken option, the
    /// caller must [`Self::place`] it.
    pub fn next_to_follow(&mut self) -> Option<Fact> {
        let fact = *self.facts.get(self.followed)?;
        self.followed += 1;
        Some(fact)
    }

    fn record(&mut self, fact: Fact, reason: Reason) {
        debug_assert!(self.is_open(fact.option()));
        self.holds[fact.index()] = true;
        self.origins[fact.option() as usize] = Origin {
            level: self.level(),
            reason,
        };
        self.facts.push(fact);
    }

    pub fn guess(&mut self, option: u32) {
        self.guesses.push(self.facts.len());
        self.record(Fact::taken(option), Reason::Assumed);
    }

    /// Makes a fact about an open option hold.
    pub fn establish(&mut self, matrix: &mut Matrix, fact: Fact, reason: Reason) {
        self.record(fact, reason);
        if !fact.is_taken() {
            for node in matrix.nodes_of(fact.option()) {
                self.unlink(matrix, node);
            }
        }
    }

    fn unlink(&mut self, matrix: &mut Matrix, node: u32) {
        matrix.unlink(node);
        self.take_if_last(matrix, matrix.item_of(node));
    }

    /// Taking a last option at once means that no ring ever empties: an item that would run out
    /// shows up as two taken rivals instead.
    #[inline(always)]
    pub fn take_if_last(&mut self, matrix: &Matrix, item: u32) {
        if matrix.len(item) == 1 {
            let last = Fact::taken(matrix.option_of(matrix.below(item)));
            if !self.holds(last) {
                self.record(last, Reason::LastOption(item));
            }
        }
    }

    /// Covers the items of a taken option and drops its rivals. Fails with a rival that is taken
    /// too.
    pub fn place(&mut self, matrix: &mut Matrix, taken: u32) -> Result<(), u32> {
        self.placed.push(taken);
        for own in matrix.nodes_of(taken) {
            matrix.unlink_header(matrix.item_of(own));
        }
        for own in matrix.nodes_of(taken) {
            let item = matrix.item_of(own);
            let mut node = matrix.below(item);
            while node != item {
                if node != own {
                    let rival = matrix.option_of(node);
                    if self.holds(Fact::taken(rival)) {
                        return Err(rival);
                    }
                    // As in Algorithm X, a covered item keeps its own nodes.
                    self.record(Fact::dropped(rival), Reason::Rival { taken, node });
                    matrix.unlink_siblings(node, |matrix, item| self.take_if_last(matrix, item));
                }
                node = matrix.below(node);
            }
        }
        Ok(())
    }

    /// Lets go of the reasons that name a nogood, so that nogoods can be renumbered.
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
        for at in (len..self.facts.len()).rev() {
            let fact = self.facts[at];
            if !fact.is_taken() {
                match self.reason_for(fact) {
                    Reason::Rival { node, .. } => matrix.relink_siblings(node),
                    _ => matrix
                        .nodes_of(fact.option())
                        .for_each(|n| matrix.relink(n)),
                }
            } else if at < self.followed {
                self.placed.pop();
                for node in matrix.nodes_of(fact.option()).rev() {
                    matrix.relink_header(matrix.item_of(node));
                }
            }
            self.holds[fact.index()] = false;
        }
        self.facts.truncate(len);
        self.followed = self.followed.min(len);
    }
}
