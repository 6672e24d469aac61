//! Wings and chains, with a passage for each of their parts.

use super::{Wording, ties};
use crate::board::{Candidate, Item, bits};
use crate::hint::Technique;
use crate::hint::link::{Basis, End, Link};
use crate::hint::reason::Wing;
use crate::message;
use crate::wording::{Message, Value};

impl Wording<'_> {
    pub(super) fn wing(&self, pivot: Item, wings: [Wing; 2]) -> Vec<Message> {
        let [one, other] = wings.map(|wing| {
            let ((cell, symbol), (other, lost)) = (self.named(wing.choice), self.named(wing.lost));
            let forced = self.names.symbol(wing.forced.symbol);
            let sentence = message!("hint-wing", cell, symbol, other, lost, forced);
            self.with_ties(sentence, [(wing.lost, wing.choice)])
        });
        vec![self.choice_at(pivot), one, other, self.either_way()]
    }

    /// A chain of two links that has a name of its own.
    pub(super) fn pattern(&self, links: &[Link]) -> Vec<Message> {
        let (shape, names) = (self.notes.shape(), &self.names);
        let symbol = names.symbol(links[0].from.first(shape).symbol);
        let [one, other] = [0, 1].map(|at| names.items(&links[at].premises(shape)));
        let lead = match self.step.technique() {
            Technique::AlsXz => {
                let [these, those] =
                    [0, 1].map(|at| names.symbols(bits(links[at].symbols(self.notes))));
                message!("hint-two-sets", one, other, these, those)
            }
            Technique::EmptyRectangle => message!("hint-empty-rectangle", symbol, one, other),
            _ => {
                let joint = Value::from_iter(self.joint(links).map(|house| names.house(house)));
                message!("hint-two-pairs", symbol, one, other, joint)
            }
        };
        let [first, second] = [0, 1].map(|at| self.link(links, at, false));
        vec![lead, first, second, self.either_way()]
    }

    /// The house in which the two pairs of a skyscraper or a kite meet.
    pub fn joint(&self, links: &[Link]) -> Option<usize> {
        let is_line = match self.step.technique() {
            Technique::Skyscraper => true,
            Technique::TwoStringKite => false,
            _ => return None,
        };
        let shape = self.notes.shape();
        links[0].to.houses(shape).find(|&house| {
            shape.kind_of(house).is_line() == is_line
                && links[1].from.houses(shape).any(|own| own == house)
        })
    }

    /// If the links are numbered, it cites the one before.
    pub fn link(&self, links: &[Link], at: usize, is_numbered: bool) -> Message {
        let (from, names) = (self.members_of(links[at].from), &self.names);
        let (cells, symbol) = (names.cells_of(&from), names.symbol(from[0].symbol));
        let forced = self.forced(links[at]);
        let Some(before) = at.checked_sub(1) else {
            return Message::passage([message!("hint-suppose-not", cells, symbol), forced]);
        };
        let cited = Value::from_iter(is_numbered.then_some(at));
        let denial = message!("hint-then-not", cells, symbol, links = cited);
        let ties = self.ties(ties::pairs(&from, &self.members_of(links[before].to)));
        Message::passage([denial, forced].into_iter().chain(ties))
    }

    /// What is left once the link's start is ruled out.
    fn forced(&self, link: Link) -> Message {
        let (shape, names, to) = (self.notes.shape(), &self.names, self.members_of(link.to));
        let (cells, symbol) = (names.cells_of(&to), names.symbol(to[0].symbol));
        match link.basis {
            Basis::Item(Item::Cell(_)) => message!("hint-leaves-symbol", cell = cells, symbol),
            Basis::Item(Item::House { house, .. }) => {
                message!(
                    "hint-leaves-places",
                    cells,
                    symbol,
                    house = names.house(house)
                )
            }
            Basis::AlmostLocked { .. } => {
                let left = link.symbols(self.notes) & !(1 << link.from.first(shape).symbol);
                let (set, symbols) = (
                    names.items(&link.premises(shape)),
                    names.symbols(bits(left)),
                );
                message!("hint-leaves-set", set, symbols, cells, symbol)
            }
        }
    }

    fn members_of(&self, end: End) -> Vec<Candidate> {
        end.candidates(self.notes.shape()).collect()
    }

    /// That one of the reason's alternatives is true, and how that bears on the removals.
    pub(super) fn either_way(&self) -> Message {
        let ends = self.step.deduction.reason.alternatives(self.notes.shape());
        self.ruling_out(
            message!("hint-either-way", choices = self.choices(&ends)),
            &ends,
        )
    }
}
