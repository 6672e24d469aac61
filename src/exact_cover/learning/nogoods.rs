//! Sets of facts that cannot all hold, and what follows from them.
//!
//! A nogood *watches* its first two facts, and is only looked at when one of those comes to hold.
//! It then watches another that does not; if there is none, the other watched fact must be false.

use std::cmp::Reverse;

use super::fact::{Fact, Reason};
use super::trail::Trail;
use crate::exact_cover::matrix::Matrix;

/// Nogoods with this glue or less are never forgotten.
const LASTING_GLUE: u32 = 2;

#[derive(Clone, Copy, Debug)]
struct Nogood {
    start: usize,
    len: u32,
    /// How many levels its facts were spread over. The fewer, the more often it applies.
    glue: u32,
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
}

impl Nogoods {
    pub fn new(options: usize) -> Self {
        Self {
            facts: Vec::new(),
            nogoods: Vec::new(),
            watches: vec![Vec::new(); 2 * options],
        }
    }

    pub fn len(&self) -> usize {
        self.nogoods.len()
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.facts[..]) + self.len() * size_of::<(Nogood, [Watch; 2])>()
    }

    pub fn facts_of(&self, nogood: u32) -> &[Fact] {
        let Nogood { start, len, .. } = self.nogoods[nogood as usize];
        &self.facts[start..start + len as usize]
    }

    /// Stores a nogood of two facts or more. The first two must be the last to have come about.
    pub fn add(&mut self, facts: &[Fact], glue: u32) -> u32 {
        let nogood = self.nogoods.len() as u32;
        self.nogoods.push(Nogood {
            start: self.facts.len(),
            len: facts.len() as u32,
            glue,
        });
        self.facts.extend_from_slice(facts);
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

    /// Draws what follows from a fact that now holds. Fails with a nogood that holds entirely.
    pub fn follow(
        &mut self,
        fact: Fact,
        trail: &mut Trail,
        matrix: &mut Matrix,
    ) -> Result<(), u32> {
        if self.watches[fact.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[fact.index()]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || result.is_err() {
                return true;
            }
            let Nogood { start, len, .. } = self.nogoods[watch.nogood as usize];
            let [first, second, rest @ ..] = &mut self.facts[start..start + len as usize] else {
                return true;
            };
            let other = if *first == fact { *second } else { *first };
            watch.blocker = !other;
            if trail.holds(!other) {
                return true;
            }
            *first = other;
            if let Some(unmet) = rest.iter_mut().find(|fact| !trail.holds(**fact)) {
                *second = std::mem::replace(unmet, fact);
                self.watches[second.index()].push(*watch);
                return false;
            }
            *second = fact;
            if trail.holds(other) {
                result = Err(watch.nogood);
            } else {
                trail.establish(matrix, !other, Reason::Nogood(watch.nogood));
            }
            true
        });
        self.watches[fact.index()] = watches;
        result
    }

    /// Forgets the worse half, and tidies the rest in the light of what is settled for good.
    ///
    /// Nogoods are renumbered, so no reason may name one, and every fact must have been followed.
    pub fn halve(&mut self, trail: &Trail) {
        let mut nogoods = std::mem::take(&mut self.nogoods);
        let facts = std::mem::take(&mut self.facts);
        self.watches.iter_mut().for_each(Vec::clear);

        nogoods.sort_by_key(|nogood| (nogood.glue, Reverse(nogood.start)));
        let lasting = nogoods.partition_point(|nogood| nogood.glue <= LASTING_GLUE);
        nogoods.truncate(lasting.midpoint(nogoods.len()));

        let is_settled = |fact| trail.holds(fact) && trail.level_of(fact) == 0;
        let mut open = Vec::new();
        for Nogood { start, len, glue } in nogoods {
            let facts = &facts[start..start + len as usize];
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
