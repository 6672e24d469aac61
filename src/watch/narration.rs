//! A sentence for each step.

use super::scene::{Happening, Placement, Retreat, Scene};
use super::terms::{Terms, counted};
use crate::exact_cover::Cause;
use crate::notation::names::{capitalised, listed, number};
use crate::solve::Verdict;

/// A nogood may have dozens of facts, and a sentence names this many.
const MOST_FACTS: usize = 3;

pub(super) struct Narrator<'a> {
    pub scene: &'a Scene,
    pub terms: &'a Terms<'a>,
}

impl Narrator<'_> {
    pub fn sentence(&self) -> String {
        let scene = self.scene;
        capitalised(match (scene.latest, scene.placed.last()) {
            (Happening::Placed(cause), Some(placement)) => self.placement(cause, placement),
            (Happening::Start | Happening::Placed(_), _) => "the clues have covered their items. Press Step or Run to begin.".to_owned(),
            (Happening::DeadEnd(Some(item)), _) => format!("dead end: {}.", self.terms.has_left(item, 0)),
            (Happening::DeadEnd(None), _) => "dead end: the board breaks a nogood, or some symbols have too few places between them.".to_owned(),
            (Happening::Retreated(kind), _) => self.retreat(kind),
            (Happening::Found, _) if scene.tally.found() == 1 => "every item is covered: a solution. The search goes on, to see if there is another.".to_owned(),
            (Happening::Found, _) => "every item is covered again: a second solution.".to_owned(),
            (Happening::End, _) => match scene.tally.verdict() {
                Verdict::Unique(_) => "no branch is left to try, so this solution is the only one.",
                Verdict::Multiple(..) => "two solutions were found, so neither is the answer. The second is on the board.",
                _ if scene.step == 1 => "counting shows at once that some cell or symbol has too few places.",
                _ => "every branch failed.",
            }
            .to_owned(),
        })
    }

    fn placement(&self, cause: Cause, Placement { option, guess }: &Placement) -> String {
        let choice = |item| self.terms.members(item, &[*option], "");
        match (cause, guess) {
            (Cause::LastOption(item), _) => {
                format!("{}: {}.", self.terms.has_left(item, 1), choice(item))
            }
            (_, Some(guess)) => {
                let (had, choice) = (
                    self.terms.has_left(guess.item, guess.options),
                    choice(guess.item),
                );
                match guess.options - guess.untried.len() {
                    1 => format!("{had}; trying {choice}."),
                    _ if guess.untried.is_empty() => {
                        format!("{had}; trying the last of them, {choice}.")
                    }
                    _ => format!("{had}; trying the next, {choice}."),
                }
            }
            _ => format!(
                "a nogood leaves no other way: {}.",
                self.terms.fact(*option, true)
            ),
        }
    }

    fn retreat(&self, kind: Retreat) -> String {
        let taken_back = &self.scene.taken_back;
        let placements = counted(taken_back.len(), "placement");
        let mut guesses = taken_back.iter().filter(|each| each.guess.is_some());
        match (kind, guesses.clone().count(), guesses.next()) {
            (Retreat::Restart, ..) => {
                format!("restarting: taking back {placements}, but keeping every nogood learned.")
            }
            (Retreat::Learned, 1, _) => format!("{} Taking back the last guess.", self.nogood()),
            (Retreat::Learned, guesses, _) => format!(
                "{} Jumping back over {} guesses.",
                self.nogood(),
                number(guesses)
            ),
            (Retreat::Plain, _, Some(guess)) if taken_back[0].guess.is_some() => {
                format!(
                    "taking back {placements}, as far as the guess that {}.",
                    self.terms.fact(guess.option, true)
                )
            }
            (Retreat::Plain, ..) => {
                format!("no guess has an option left to try. Taking back {placements}.")
            }
        }
    }

    fn nogood(&self) -> String {
        let facts = self.scene.tally.search.latest_nogood();
        let state = |&(option, is_taken): &(usize, bool)| self.terms.fact(option, is_taken);
        if let [(option, is_taken)] = facts[..] {
            return format!("learned for good that {}.", state(&(option, !is_taken)));
        }
        let more = (facts.len() > MOST_FACTS)
            .then(|| format!("{} more", number(facts.len() - MOST_FACTS)));
        format!(
            "learned a nogood. These cannot all hold: {}.",
            listed(facts.iter().take(MOST_FACTS).map(state).chain(more), "and")
        )
    }
}
