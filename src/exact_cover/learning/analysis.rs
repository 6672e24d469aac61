//! From a dead end to the nogood that explains it.
//!
//! Facts of the latest level are replaced by their causes, newest first, until only one is left:
//! the *first unique implication point*. Earlier facts that the others imply are then left out.

use super::activity::Activity;
use super::fact::{Fact, Reason};
use super::nogoods::Nogoods;
use super::roster::Roster;
use super::trail::Trail;

/// How far back to look for a proof that a fact is implied. It also bounds the recursion.
const MAX_PROOF_DEPTH: u32 = 24;

/// What is needed to say why a fact holds.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub trail: &'a Trail,
    pub nogoods: &'a Nogoods,
    pub roster: &'a Roster,
}

impl Evidence<'_> {
    /// Whether the test passes for each fact that forces this one. An assumed fact fails.
    #[inline]
    fn all_causes(self, fact: Fact, mut test: impl FnMut(Fact) -> bool) -> bool {
        match self.trail.reason_for(fact) {
            Reason::Assumed => false,
            Reason::Rival { taken, .. } => test(Fact::taken(taken)),
            Reason::LastOption(item) => {
                let mut options = self.roster.options_of(item).iter();
                options.all(|&other| other == fact.option() || test(Fact::dropped(other)))
            }
            Reason::Nogood(nogood) => {
                let mut facts = self.nogoods.facts_of(nogood).iter();
                facts.all(|&other| other == !fact || test(other))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Unseen,
    /// In the nogood, or implied by it.
    Covered,
    NotImplied,
}

#[derive(Clone, Debug)]
pub(super) struct Analysis {
    /// By option.
    marks: Vec<Mark>,
    marked: Vec<u32>,
    /// By level: whether the nogood has a fact there.
    levels: Vec<bool>,
}

impl Analysis {
    pub fn new(options: usize) -> Self {
        Self {
            marks: vec![Mark::Unseen; options],
            marked: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Turns facts that cannot all hold, one at least from the latest level, into a nogood with
    /// only its first fact from that level, and the next latest second. Returns its glue.
    pub fn learn(
        &mut self,
        facts: &mut Vec<Fact>,
        evidence: Evidence,
        activity: &mut Activity,
    ) -> u32 {
        let trail = evidence.trail;
        self.resolve(facts, evidence);
        self.marked.iter().for_each(|&option| activity.bump(option));
        activity.decay();

        self.note_levels(facts, trail);
        let point = facts[0];
        facts.retain(|&fact| fact == point || !self.is_implied(fact, evidence, 0));
        for option in self.marked.drain(..) {
            self.marks[option as usize] = Mark::Unseen;
        }

        if let Some(latest) = (1..facts.len()).max_by_key(|&at| trail.level_of(facts[at])) {
            facts.swap(1, latest);
        }
        self.note_levels(facts, trail)
    }

    fn resolve(&mut self, facts: &mut Vec<Fact>, evidence: Evidence) {
        let trail = evidence.trail;
        let mut unresolved = 0;
        facts.retain(|&fact| self.admit(fact, trail, &mut unresolved));
        for &fact in trail.facts().iter().rev() {
            if self.marks[fact.option() as usize] == Mark::Unseen {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                facts.insert(0, fact);
                return;
            }
            evidence.all_causes(fact, |cause| {
                if self.admit(cause, trail, &mut unresolved) {
                    facts.push(cause);
                }
                true
            });
        }
    }

    /// Marks a fact. Returns whether it is new and from an earlier level, so belongs in the
    /// nogood; a new one from the latest level is counted as unresolved instead.
    fn admit(&mut self, fact: Fact, trail: &Trail, unresolved: &mut u32) -> bool {
        let level = trail.level_of(fact);
        if level == 0 || self.marks[fact.option() as usize] != Mark::Unseen {
            return false;
        }
        self.mark(fact, Mark::Covered);
        *unresolved += u32::from(level == trail.level());
        level < trail.level()
    }

    fn is_implied(&mut self, fact: Fact, evidence: Evidence, depth: u32) -> bool {
        evidence.all_causes(fact, |cause| {
            let level = evidence.trail.level_of(cause);
            match self.marks[cause.option() as usize] {
                Mark::Covered => true,
                Mark::NotImplied => false,
                Mark::Unseen if level == 0 => true,
                // With no fact of the nogood on its level, the proof would end at a guess.
                Mark::Unseen if !self.levels[level as usize] || depth == MAX_PROOF_DEPTH => false,
                Mark::Unseen => {
                    let implied = self.is_implied(cause, evidence, depth + 1);
                    self.mark(
                        cause,
                        if implied {
                            Mark::Covered
                        } else {
                            Mark::NotImplied
                        },
                    );
                    implied
                }
            }
        })
    }

    fn mark(&mut self, fact: Fact, mark: Mark) {
        self.marks[fact.option() as usize] = mark;
        self.marked.push(fact.option());
    }

    /// Notes the levels that the facts are on, and counts them.
    fn note_levels(&mut self, facts: &[Fact], trail: &Trail) -> u32 {
        self.levels.clear();
        self.levels.resize(trail.level() as usize + 1, false);
        let is_new = |fact: &&Fact| {
            !std::mem::replace(&mut self.levels[trail.level_of(**fact) as usize], true)
        };
        facts.iter().filter(is_new).count() as u32
    }
}
