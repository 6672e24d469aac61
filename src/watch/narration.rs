//! A sentence for each step, act and tick.

use super::Grain;
use super::links::CloseUp;
use super::moment::Moment;
use super::scene::{Happening, Placement, Retreat};
use super::terms::{Terms, counted};
use crate::exact_cover::Cause;
use crate::exact_cover::trace::Act;
use crate::wording::old_names::{capitalised, listed, number};

/// A nogood may have dozens of facts, and a sentence names this many.
const MOST_FACTS: usize = 3;

pub(super) struct Narrator<'a> {
    pub moment: &'a Moment<'a>,
    pub terms: &'a dyn Terms,
}

impl Narrator<'_> {
    pub fn sentence(&self) -> String {
        capitalised(match (self.moment.link(), self.moment.ticks.last()) {
            (Some(node), Some(tick)) => self.link(node, tick.act.unlinks()),
            (_, Some(tick)) => self.act(tick.act),
            _ => self.step(),
        })
    }

    fn step(&self) -> String {
        let (scene, by_steps) = (self.moment.scene, self.moment.grain == Grain::Placement);
        match (scene.latest, scene.placed.last()) {
            (Happening::Placed(cause), Some(placement)) if by_steps => self.placement(cause, placement),
            (Happening::Placed(_), _) => "the placement is complete. The search goes on with the items that are left.".to_owned(),
            (Happening::Start, _) => format!("{} Press Step or Run to begin.", self.terms.opening()),
            (Happening::DeadEnd(Some(item)), _) => format!("dead end: {}.", self.terms.has_left(item, 0)),
            (Happening::DeadEnd(None), _) => "dead end: a nogood is broken, or some items have too few options between them.".to_owned(),
            (Happening::Retreated(kind), _) => self.retreat(kind),
            (Happening::Found, _) if scene.solutions == 1 => "no item is left to cover: a solution. The search goes on, to see if there is another.".to_owned(),
            (Happening::Found, _) => format!("no item is left to cover: solution {}.", scene.solutions),
            (Happening::End, _) => match scene.solutions {
                0 => "every branch failed.",
                1 => "no branch is left to try, so this solution is the only one.",
                _ if scene.is_exhausted() => "no branch is left to try. This is the last solution that was found.",
                _ => "two solutions were found, so neither is the answer. The second is on the board.",
            }
            .to_owned(),
        }
    }

    fn act(&self, act: Act) -> String {
        let Moment {
            scene, happening, ..
        } = *self.moment;
        let matrix = scene.search.matrix();
        let heading = |item: u32| self.terms.heading(item as usize, matrix);
        let label = |option: u32| self.terms.label(option as usize);
        let count = |item: u32| matrix.options_of(item).count();
        let (lead, name, rest) = match act {
            Act::Place(option) => match (happening, scene.placed.last()) {
                (Happening::Placed(cause), Some(placement)) => {
                    return self.placement(cause, placement);
                }
                _ => ("placing", label(option), "."),
            },
            Act::Choose(item) => {
                return format!(
                    "choosing an item: {}.",
                    self.terms.has_left(item as usize, count(item))
                );
            }
            Act::Cover(item) | Act::CoverOther(item) if count(item) == 0 => (
                "covering",
                heading(item),
                ": it leaves the list of items. It has no option left to remove.",
            ),
            Act::Cover(item) | Act::CoverOther(item) => (
                "covering",
                heading(item),
                ": it leaves the list of items, and its options leave every other item.",
            ),
            Act::Uncover(item) | Act::UncoverOther(item) => (
                "uncovering",
                heading(item),
                ": all that covering it removed comes back, in reverse order.",
            ),
            Act::TakeBack(option) => ("taking back", label(option), "."),
            Act::SetAside(option) => (
                "covering the items of",
                label(option),
                ": they leave the list of items.",
            ),
            Act::PutBack(option) => ("uncovering the items of", label(option), "."),
            Act::Drop(option) => (
                "ruling out",
                label(option),
                ": it leaves each of its items.",
            ),
            Act::Restore(option) => ("restoring", label(option), " to each of its items."),
        };
        format!("{lead} “{name}”{rest}")
    }

    fn link(&self, node: u32, unlinks: bool) -> String {
        let matrix = self.moment.scene.search.matrix();
        let item = matrix.item_of(node);
        let CloseUp { own, .. } = CloseUp::of(node, matrix, self.terms);
        if node == item && item as usize >= matrix.primary_count() {
            return format!(
                "item “{own}” is secondary: it is in no list of items, so its header points only to itself."
            );
        }
        let list = match node == item {
            true => "the list of items".to_owned(),
            false => format!("item “{}”", self.terms.heading(item as usize, matrix)),
        };
        match unlinks {
            true => format!(
                "unlinking “{own}” from {list}. Its neighbours now point past it, but it keeps its own pointers."
            ),
            false => format!(
                "relinking “{own}” into {list}. Its own pointers find its neighbours, which point to it again."
            ),
        }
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
        let taken_back = &self.moment.scene.taken_back;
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
                    "taking back {placements}, as far as the guess “{}”.",
                    self.terms.label(guess.option)
                )
            }
            (Retreat::Plain, ..) => {
                format!("no guess has an option left to try. Taking back {placements}.")
            }
        }
    }

    fn nogood(&self) -> String {
        let facts = self.moment.scene.search.latest_nogood();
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
