//! What is said of each step, act and tick.

use super::Grain;
use super::links::CloseUp;
use super::moment::Moment;
use super::scene::{Happening, Placement, Retreat};
use super::terms::{Terms, abridged};
use crate::exact_cover::Cause;
use crate::exact_cover::inspect::Inference;
use crate::exact_cover::trace::Act;
use crate::message;
use crate::wording::{Message, Value};

/// A nogood may have dozens of facts, and a sentence names this many.
const MOST_FACTS: usize = 3;

pub(super) struct Narrator<'a> {
    pub moment: &'a Moment<'a>,
    pub terms: &'a dyn Terms,
}

impl Narrator<'_> {
    pub fn sentence(&self) -> Message {
        match (self.moment.link(), self.moment.ticks.last()) {
            (Some(node), Some(tick)) => self.link(node, tick.act.unlinks()),
            (_, Some(tick)) => self.act(tick.act),
            _ => self.step(),
        }
    }

    fn step(&self) -> Message {
        let (scene, by_steps) = (self.moment.scene, self.moment.grain == Grain::Placement);
        match (scene.latest, scene.placed.last()) {
            (Happening::Placed(cause), Some(placement)) if by_steps => {
                self.placement(cause, placement)
            }
            (Happening::Placed(_), _) => message!("watch-placement-complete"),
            (Happening::Start, _) => {
                Message::passage([self.terms.opening(), message!("watch-how-to-begin")])
            }
            (Happening::DeadEnd(Some(item)), _) => Message::passage(
                [
                    message!("watch-dead-end"),
                    match self.is_multiple(item) {
                        true => message!("watch-too-few", item = self.heading(item)),
                        false => self.terms.item(item).has_left(0),
                    },
                ]
                .into_iter()
                .chain(self.inferences(item, &scene.placed)),
            ),
            (Happening::Closed(item), _) => message!("watch-closed", item = self.heading(item)),
            (Happening::DeadEnd(None), _) => message!("watch-dead-end-of-no-item"),
            (Happening::Retreated(kind), _) => self.retreat(kind),
            (Happening::Found, _) => message!("watch-found", number = scene.solutions),
            (Happening::End, _) => match scene.solutions {
                0 => message!("watch-ended-with-none"),
                1 => message!("watch-ended-with-one"),
                _ if scene.is_exhausted() => message!("watch-ended-with-all"),
                _ => message!("watch-ended-at-second"),
            },
        }
    }

    fn act(&self, act: Act) -> Message {
        let Moment {
            scene, happening, ..
        } = *self.moment;
        let label = |option: u32| self.terms.label(option as usize);
        let count = |item: u32| scene.search.matrix().options_of(item).count();
        match act {
            Act::Place(option) => match (happening, scene.placed.last()) {
                (Happening::Placed(cause), Some(placement)) => self.placement(cause, placement),
                _ => message!("watch-placing", option = label(option)),
            },
            Act::Choose(item) => Message::passage([
                message!("watch-choosing"),
                self.terms.item(item as usize).has_left(count(item)),
            ]),
            Act::Purify { item, colour } => {
                let colour = self.terms.colour(colour);
                message!(
                    "watch-purifying",
                    item = self.heading(item as usize),
                    colour
                )
            }
            Act::Unpurify(item) => {
                message!("watch-unpurifying", item = self.heading(item as usize))
            }
            Act::Withdraw(option) => message!("watch-withdrawing", option = label(option)),
            Act::Cover(item) | Act::CoverOther(item) => message!(
                "watch-covering",
                item = self.heading(item as usize),
                count = count(item)
            ),
            Act::Uncover(item) | Act::UncoverOther(item) => {
                message!("watch-uncovering", item = self.heading(item as usize))
            }
            Act::TakeBack(option) => message!("watch-taking-back", option = label(option)),
            Act::SetAside(option) => message!("watch-covering-items", option = label(option)),
            Act::PutBack(option) => message!("watch-uncovering-items", option = label(option)),
            Act::Drop(option) => message!("watch-ruling-out", option = label(option)),
            Act::Restore(option) => message!("watch-restoring", option = label(option)),
        }
    }

    fn link(&self, at: u32, unlinks: bool) -> Message {
        let matrix = self.moment.scene.search.matrix();
        let item = self.heading(matrix.item_of(at) as usize);
        let CloseUp { own, is_alone, .. } = CloseUp::of(at, matrix, self.terms);
        match (matrix.item_of(at) == at, unlinks) {
            _ if is_alone => message!("watch-secondary-header", item),
            (true, true) => message!("watch-unlinking-header", item),
            (true, false) => message!("watch-relinking-header", item),
            (false, true) => message!("watch-unlinking-node", option = own, item),
            (false, false) => message!("watch-relinking-node", option = own, item),
        }
    }

    fn placement(&self, cause: Cause, Placement { option, guess }: &Placement) -> Message {
        let terms = self.terms;
        match (cause, guess) {
            (Cause::LastOption(item), _) if self.is_multiple(item) => {
                let choice = terms.member(item, *option);
                message!("watch-needs-all", item = self.heading(item), choice)
            }
            (Cause::LastOption(item), _) => {
                let only = terms.item(item).has_only(terms.member(item, *option));
                let placed = &self.moment.scene.placed;
                let inferences = self.inferences(item, &placed[..placed.len() - 1]);
                Message::passage([only].into_iter().chain(inferences))
            }
            (_, Some(guess)) => {
                let choice = terms.member(guess.item, *option);
                let attempt = match guess.untried.len() + usize::from(guess.may_close) {
                    later if later + 1 == guess.degree => message!("watch-trying-first", choice),
                    0 => message!("watch-trying-last", choice),
                    _ => message!("watch-trying-next", choice),
                };
                let left = match self.is_multiple(guess.item) {
                    true => message!(
                        "watch-ways",
                        item = self.heading(guess.item),
                        count = guess.degree
                    ),
                    false => terms.item(guess.item).has_left(guess.degree),
                };
                Message::passage([left, attempt])
            }
            _ => message!("watch-forced-by-nogood", fact = terms.fact(*option, true)),
        }
    }

    fn heading(&self, item: usize) -> Value {
        self.terms.item(item).heading()
    }

    fn is_multiple(&self, item: usize) -> bool {
        self.moment.scene.search.matrix().multiplicity(item as u32) != (1, 1)
    }

    /// Why the item lacks the options that no placement accounts for, and that a watcher would
    /// therefore take to be open.
    fn inferences(&self, item: usize, placed: &[Placement]) -> Vec<Message> {
        let (search, terms) = (&self.moment.scene.search, self.terms);
        let matrix = search.matrix();
        let is_unexplained = |option: u32| {
            matrix.items_of(option).any(|own| own as usize == item)
                && !(placed.iter()).any(|each| matrix.are_rivals(each.option as u32, option))
        };
        let inferred = Vec::from_iter((0..matrix.option_count()).filter_map(|option| {
            let inference = search.inference(option)?;
            is_unexplained(option as u32).then_some((option, inference))
        }));
        let kinds = [
            (Inference::Intersection, "intersection"),
            (Inference::Pair, "pair"),
            (Inference::Learned, "learning"),
        ];
        let sentence = |(wanted, kind)| {
            let own = inferred.iter().filter(|each| each.1 == wanted);
            let options = Vec::from_iter(own.map(|each| each.0));
            (!options.is_empty()).then(|| {
                message!(
                    "watch-out-by-{kind}",
                    options = terms.members(item, &options)
                )
            })
        };
        kinds.into_iter().filter_map(sentence).collect()
    }

    fn retreat(&self, kind: Retreat) -> Message {
        let taken_back = &self.moment.scene.taken_back;
        let count = taken_back.len();
        match (kind, taken_back.first()) {
            (Retreat::Restart, _) => message!("watch-restarting", count),
            (Retreat::Learned, _) => {
                let guesses = taken_back.iter().filter(|each| each.guess.is_some());
                let jump = message!("watch-jumping-back", count = guesses.count());
                Message::passage([self.nogood(), jump])
            }
            (Retreat::Plain, Some(first)) if first.guess.is_some() => {
                let option = self.terms.label(first.option);
                message!("watch-back-to-guess", count, option)
            }
            (Retreat::Plain, _) => message!("watch-back-to-start", count),
        }
    }

    fn nogood(&self) -> Message {
        let facts = self.moment.scene.search.latest_nogood();
        let state = |&(option, is_taken): &(usize, bool)| self.terms.fact(option, is_taken);
        match facts[..] {
            [(option, is_taken)] => {
                message!("watch-learned-fact", fact = state(&(option, !is_taken)))
            }
            _ => message!(
                "watch-learned-nogood",
                facts = abridged(facts.iter().map(state), MOST_FACTS)
            ),
        }
    }
}
