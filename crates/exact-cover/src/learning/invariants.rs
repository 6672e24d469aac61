//! What must hold between two iterations of the learning search. Each check takes a pass over the
//! whole problem, so only tests run them.

use super::analysis::Evidence;
use super::fact::{Fact, Reason};
use super::{Learner, Learning};
use crate::matrix::Matrix;

impl Learning {
    /// `fresh` is the matrix as it was before the search.
    pub fn check_invariants(&self, matrix: &Matrix, fresh: &Matrix) {
        self.check_links(matrix, fresh);
        assert!(self.floor <= self.trail.level());
        let Some(learner) = &self.learner else { return };
        self.check_reasons(matrix, learner);
        learner.nogoods.check_watches();
        if self.waiting_guess().is_some() {
            self.check_nothing_is_forced(matrix, learner);
        }
    }

    /// No nogood may forbid a solution that is still to be found.
    pub fn check_nogoods_allow(&self, solution: &[usize]) {
        let holds = |fact: &Fact| solution.contains(&(fact.option() as usize)) == fact.is_taken();
        let Some(Learner { nogoods, .. }) = &self.learner else {
            return;
        };
        for facts in (0..nogoods.len() as u32).map(|nogood| nogoods.facts_of(nogood)) {
            assert!(!facts.iter().all(holds), "{facts:?} forbids {solution:?}");
        }
    }

    /// The links say the same as the trail.
    fn check_links(&self, matrix: &Matrix, fresh: &Matrix) {
        let trail = &self.trail;
        for item in 0..matrix.item_count() as u32 {
            let is_left = |&option: &u32| !trail.holds(Fact::dropped(option));
            let left = Vec::from_iter(fresh.options_of(item).filter(is_left));
            assert_eq!(Vec::from_iter(matrix.options_of(item)), left);
            let is_taken = left.iter().any(|&option| trail.holds(Fact::taken(option)));
            for &taken in left.iter().filter(|&&own| trail.holds(Fact::taken(own))) {
                let is_rival = |&other: &u32| other != taken && matrix.are_rivals(taken, other);
                assert!(!left.iter().any(is_rival), "item {item} keeps a rival");
            }
            if (item as usize) < matrix.primary_count() {
                assert_eq!(matrix.is_covered(item), is_taken);
                assert!(is_taken || matrix.len(item) as usize == left.len());
            }
        }
    }

    /// Levels rise only at guesses, and each forced fact comes after all its causes.
    fn check_reasons(&self, matrix: &Matrix, learner: &Learner) {
        let trail = &self.trail;
        let evidence = Evidence {
            matrix,
            trail,
            nogoods: &learner.nogoods,
            roster: &learner.roster,
        };
        let mut level = 0;
        for (at, &fact) in trail.facts().iter().enumerate() {
            let reason = trail.reason_for(fact);
            level += u32::from(reason == Reason::Guess);
            assert!(trail.holds(fact) && !trail.holds(!fact));
            assert_eq!(trail.level_of(fact), level);
            match reason {
                Reason::Guess => {}
                Reason::Assumed => assert!(level <= self.floor),
                // The roster does not know what was dropped before the first guess.
                _ if level == 0 => {}
                _ => {
                    assert!(evidence.all_causes(fact, |cause| trail.facts()[..at].contains(&cause)))
                }
            }
        }
    }

    /// A guess is made only when propagation is complete. A flip may leave a nogood with one open
    /// fact, which costs some pruning and no solution.
    fn check_nothing_is_forced(&self, matrix: &Matrix, Learner { nogoods, .. }: &Learner) {
        assert!(matrix.uncovered_items().all(|item| matrix.len(item) > 1));
        for facts in (0..nogoods.len() as u32).map(|nogood| nogoods.facts_of(nogood)) {
            assert!(
                !facts.iter().all(|&fact| self.trail.holds(fact)),
                "{facts:?} holds"
            );
        }
    }
}
