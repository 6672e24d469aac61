//! Sets of facts that cannot all hold, and what follows from them.
//!
//! A nogood *watches* its first two facts, and is only looked at when one of those comes to hold.
//! It then watches another that does not; if there is none, the other watched fact must be false.

use std::cmp::Reverse;
use std::ops::Range;

use super::fact::{Fact, Reason};
use super::trail::Trail;
use crate::matrix::Matrix;

/// Nogoods with this glue or less are never forgotten.
const LASTING_GLUE: u32 = 2;

#[derive(Clone, Copy, Debug)]
struct Nogood {
    start: u32,
    len: u32,
    /// How many levels its facts were spread over. The fewer, the more often it applies.
    glue: u32,
}

impl Nogood {
    fn span(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    nogood: u32,
    /// The opposite of one of the nogood's facts. While it holds, the nogood need not be read.
    blocker: Fact,
}

#[derive(Clone, Debug)]
pub(super) struct Nogoods {
    /// The facts of all nogoods, end to end.
    facts: Vec<Fact>,
    nogoods: Vec<Nogood>,
    /// By fact.
    watches: Vec<Vec<Watch>>,
    /// How many watches it has looked at.
    pub looks: u64,
}

impl Nogoods {
    pub fn new(options: usize) -> Self {
        Self {
            facts: Vec::new(),
            nogoods: Vec::new(),
            watches: vec![Vec::new(); 2 * options],
            looks: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.nogoods.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.facts[..]) + self.len() * size_of::<(Nogood, [Watch; 2])>()
    }

    pub fn facts_of(&self, nogood: u32) -> &[Fact] {
        &self.facts[self.nogoods[nogood as usize].span()]
    }

    /// Stores a nogood of two facts or more. The first two must be the last to have come about.
    pub fn add(&mut self, facts: &[Fact], glue: u32) -> u32 {
        let nogood = self.nogoods.len() as u32;
        self.nogoods.push(Nogood {
            start: self.facts.len() as u32,
            len: facts.len() as u32,
            glue,
        });
        // Most options end up dropped, and few taken. So a watch that moves to a taken fact stays
        // there longer, and those are put where it looks first.
        let (watched, rest) = facts.split_at(2);
        self.facts.extend_from_slice(watched);
        self.facts
            .extend(rest.iter().filter(|fact| fact.is_taken()));
        self.facts
            .extend(rest.iter().filter(|fact| !fact.is_taken()));
        self.watches[facts[0].index()].push(Watch {
            nogood,
            blocker: !facts[1],
        });
        self.watches[facts[1].index()].push(Watch {
            nogood,
            blocker: !facts[0],
        });
        nogood
    }

    /// Propagates a fact that now holds to the nogoods that watch it. Fails with a nogood whose
    /// facts all hold.
    pub fn follow(
        &mut self,
        fact: Fact,
        trail: &mut Trail,
        matrix: &mut Matrix,
    ) -> Result<(), u32> {
        let mut end = self.watches[fact.index()].len();
        self.looks += end as u64;
        while end > 0 {
            // The processor cannot predict whether a blocker holds, so 64 are tested without a branch.
            // Bit 0 is the last watch, and going backwards lets `visit` remove the one that it is at.
            //
            //   watches    w0   w1   w2   w3
            //   blocked?   yes  no   yes  no    →  0b0101, so visit w3 and then w1
            let start = end.saturating_sub(64);
            let watches = self.watches[fact.index()][start..end].iter();
            let mut unblocked = watches.fold(0u64, |bits, watch| {
                bits << 1 | u64::from(!trail.holds(watch.blocker))
            });
            while unblocked != 0 {
                self.visit(
                    fact,
                    end - 1 - unblocked.trailing_zeros() as usize,
                    trail,
                    matrix,
                )?;
                unblocked &= unblocked - 1;
            }
            end = start;
        }
        Ok(())
    }

    /// Looks at one of the fact's watches. If it moves, the last watch takes its place.
    fn visit(
        &mut self,
        fact: Fact,
        at: usize,
        trail: &mut Trail,
        matrix: &mut Matrix,
    ) -> Result<(), u32> {
        let watches = &mut self.watches[fact.index()];
        let nogood = watches[at].nogood;
        let [first, second, rest @ ..] = &mut self.facts[self.nogoods[nogood as usize].span()]
        else {
            return Ok(());
        };
        let other = if *first == fact { *second } else { *first };
        watches[at].blocker = !other;
        if trail.holds(!other) {
            return Ok(());
        }
        if let Some(unmet) = rest.iter_mut().find(|fact| !trail.holds(**fact)) {
            (*first, *second) = (other, std::mem::replace(unmet, fact));
            let watch = watches.swap_remove(at);
            self.watches[second.index()].push(watch);
        } else if trail.holds(other) {
            return Err(nogood);
        } else {
            trail.establish(matrix, !other, Reason::Nogood(nogood));
        }
        Ok(())
    }

    /// Each nogood is watched by its first two facts, and by no other.
    #[cfg(test)]
    pub fn check_watches(&self) {
        let count: usize = self.watches.iter().map(Vec::len).sum();
        assert_eq!(count, 2 * self.len());
        for nogood in 0..self.len() as u32 {
            for fact in &self.facts_of(nogood)[..2] {
                let mut watches = self.watches[fact.index()].iter();
                assert!(watches.any(|watch| watch.nogood == nogood));
            }
        }
    }

    /// Forgets half of the nogoods that are not lasting: those with the most glue, and then the
    /// oldest. The rest are simplified by the facts of level 0, which always hold.
    ///
    /// Nogoods are renumbered, so no reason may name one, and every fact must have been followed.
    pub fn halve(&mut self, trail: &Trail) {
        let mut nogoods = std::mem::take(&mut self.nogoods);
        let facts = std::mem::take(&mut self.facts);
        self.watches.iter_mut().for_each(Vec::clear);

        nogoods.sort_unstable_by_key(|nogood| (nogood.glue, Reverse(nogood.start)));
        let lasting = nogoods.partition_point(|nogood| nogood.glue <= LASTING_GLUE);
        nogoods.truncate(lasting.midpoint(nogoods.len()));

        let is_settled = |fact| trail.holds(fact) && trail.level_of(fact) == 0;
        let mut open = Vec::new();
        for nogood in nogoods {
            let (facts, glue) = (&facts[nogood.span()], nogood.glue);
            if !facts.iter().any(|&fact| is_settled(!fact)) {
                open.clear();
                open.extend(facts.iter().filter(|&&fact| !is_settled(fact)));
                // The watched facts must stay the first two.
                self.add(
                    if open.starts_with(&facts[..2]) {
                        &open
                    } else {
                        facts
                    },
                    glue,
                );
            }
        }
    }
}
