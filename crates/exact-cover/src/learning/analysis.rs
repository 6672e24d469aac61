//! From a dead end to the nogood that explains it.
//!
//! Facts of the latest level are replaced by their causes, newest first, until only one is left:
//! the *first unique implication point*, or first UIP. Here u and v are of earlier levels:
//!
//! ```text
//!   guess ─→ p ─┬─→ q ─┬─→ dead end       {q, r}, then {q, p, u}, then {p, u, v}
//!          v ───│──↗   │
//!               └─→ r ─┘                  p is the first UIP, and {p, u, v} the nogood
//!          u ──────↗
//! ```
//!
//! The nogood is then shortened, because every later look at it pays for its length.

use super::activity::Activity;
use super::fact::{Fact, Reason};
use super::nogoods::Nogoods;
use super::pairs::Pair;
use super::roster::Roster;
use super::trail::Trail;
use crate::matrix::Matrix;

/// What is needed to say why a fact holds.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub matrix: &'a Matrix,
    pub trail: &'a Trail,
    pub nogoods: &'a Nogoods,
    pub roster: &'a Roster,
}

impl Evidence<'_> {
    /// Whether the test passes for each fact that forces this one. It is false for a guess or an
    /// assumed fact, which have no causes.
    pub fn all_causes(self, fact: Fact, mut test: impl FnMut(Fact) -> bool) -> bool {
        match self.trail.reason_for(fact) {
            Reason::Guess | Reason::Assumed => false,
            Reason::Rival(taken) => test(Fact::taken(taken)),
            Reason::LastOption(item) => {
                let mut options = self.roster.options_of(item).iter();
                options.all(|&other| other == fact.option() || test(Fact::dropped(other)))
            }
            Reason::Intersection { item, within } => {
                let mut options = self.roster.options_of(item).iter();
                options
                    .all(|&other| self.matrix.covers(other, within) || test(Fact::dropped(other)))
            }
            Reason::Pair(pair) => {
                let Pair { items, options, .. } = self.trail.pair(pair);
                items.iter().all(|&item| {
                    let mut all = self.roster.options_of(item).iter();
                    all.all(|other| options.contains(other) || test(Fact::dropped(*other)))
                })
            }
            Reason::Nogood(nogood) => {
                let mut facts = self.nogoods.facts_of(nogood).iter();
                facts.all(|&other| other == !fact || test(other))
            }
            Reason::Side(snapshot) => {
                (self.trail).all_side_causes(snapshot, Some(fact.option()), &mut test)
            }
        }
    }
}

/// The state of the walk back along the trail, from a dead end to its first UIP.
struct Walk<'a> {
    trail: &'a Trail,
    is_met: &'a mut [bool],
    /// The facts met so far, up to `count`.
    met: &'a mut [Fact],
    count: usize,
    /// How many of those are of the latest level, and not yet replaced by their causes.
    unresolved: u32,
}

impl Walk<'_> {
    /// Adds the fact to `met`, unless it is there already or is of level 0. There is no branch,
    /// because the processor could predict neither.
    fn meet(&mut self, fact: Fact) {
        let level = self.trail.level_of(fact);
        let was_met = std::mem::replace(&mut self.is_met[fact.option() as usize], true);
        let is_new = !was_met & (level > 0);
        self.met[self.count] = fact;
        self.count += usize::from(is_new);
        self.unresolved += u32::from(is_new & (level == self.trail.level()));
    }
}

#[derive(Clone, Debug)]
pub(super) struct Analysis {
    /// By option: whether its fact has been met. Facts of level 0 always hold, so theirs is never
    /// cleared.
    is_met: Vec<bool>,
    /// Room for the facts met on the way back.
    met: Vec<Fact>,
    /// By option: how many of the nogood's facts are drops that taking it caused.
    drops: Vec<u32>,
    /// Room for the taken option behind each of those drops.
    takers: Vec<u32>,
    /// By level: whether the nogood has a fact there.
    levels: Vec<bool>,
    /// How many facts it has met in all.
    pub looks: u64,
}

impl Analysis {
    pub fn new(options: usize) -> Self {
        Self {
            is_met: vec![false; options],
            met: vec![Fact::taken(0); options + 1],
            drops: vec![0; options],
            takers: Vec::new(),
            levels: Vec::new(),
            looks: 0,
        }
    }

    /// Turns facts that cannot all hold into a nogood, and returns its glue. At least one of them must
    /// be of the latest level. The nogood starts with its only fact of that level, followed by the
    /// latest of the rest.
    pub fn learn(
        &mut self,
        facts: &mut Vec<Fact>,
        evidence: Evidence,
        activity: &mut Activity,
    ) -> u32 {
        let trail = evidence.trail;
        let count = self.resolve(facts, evidence);
        self.looks += count as u64;
        let met = &self.met[..count];
        activity.bump(met.iter().map(|fact| fact.option()));

        let is_known = |cause: Fact| self.is_met[cause.option() as usize];
        // Asking a side constraint for its causes costs more than a shorter nogood saves.
        let is_implied = |fact| {
            !matches!(trail.reason_for(fact), Reason::Side(_))
                && evidence.all_causes(fact, is_known)
        };
        let is_needed = |&&fact: &&Fact| trail.level_of(fact) < trail.level() && !is_implied(fact);
        facts.extend(met.iter().filter(is_needed));
        met.iter()
            .for_each(|fact| self.is_met[fact.option() as usize] = false);
        self.merge_drops(facts, trail);

        if let Some(latest) = (1..facts.len()).max_by_key(|&at| trail.level_of(facts[at])) {
            facts.swap(1, latest);
        }
        self.count_levels(facts, trail)
    }

    /// Replaces `facts` by the first UIP alone. Returns how many facts it has put in `met` on the
    /// way.
    fn resolve(&mut self, facts: &mut Vec<Fact>, evidence: Evidence) -> usize {
        let trail = evidence.trail;
        let mut walk = Walk {
            trail,
            is_met: &mut self.is_met,
            met: &mut self.met,
            count: 0,
            unresolved: 0,
        };
        for fact in facts.drain(..) {
            walk.meet(fact);
        }
        for &fact in trail.facts().iter().rev() {
            if !walk.is_met[fact.option() as usize] {
                continue;
            }
            walk.unresolved -= 1;
            if walk.unresolved == 0 {
                facts.push(fact);
                break;
            }
            evidence.all_causes(fact, |cause| {
                walk.meet(cause);
                true
            });
        }
        walk.count
    }

    /// If taking one option dropped several of the nogood's options, the one fact "it is taken" replaces
    /// those drops. The nogood then applies less often, but on hard puzzles its shortness repays that.
    fn merge_drops(&mut self, facts: &mut Vec<Fact>, trail: &Trail) {
        let point = facts[0];
        let taker = |fact| match trail.reason_for(fact) {
            Reason::Rival(taken) if fact != point => Some(taken),
            _ => None,
        };
        self.takers
            .extend(facts.iter().filter_map(|&fact| taker(fact)));
        self.takers
            .iter()
            .for_each(|&taken| self.drops[taken as usize] += 1);
        facts.retain(|&fact| taker(fact).is_none_or(|taken| self.drops[taken as usize] < 2));
        for taken in self.takers.drain(..) {
            if std::mem::take(&mut self.drops[taken as usize]) >= 2 {
                facts.push(Fact::taken(taken));
            }
        }
    }

    fn count_levels(&mut self, facts: &[Fact], trail: &Trail) -> u32 {
        self.levels.clear();
        self.levels.resize(trail.level() as usize + 1, false);
        let is_new = |fact: &&Fact| {
            !std::mem::replace(&mut self.levels[trail.level_of(**fact) as usize], true)
        };
        facts.iter().filter(is_new).count() as u32
    }
}
