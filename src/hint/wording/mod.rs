//! Every sentence about a step, as messages in the player's alphabet.

mod arguments;
mod chains;
mod figures;
mod findings;
mod forcing;
mod mentions;
mod patterns;
mod rings;
mod singles;
mod stages;
mod sums;
mod ties;
mod ways;

pub use self::forcing::{ForcingWording, Label};
pub use self::mentions::Mentions;
use super::Step;
use super::notes::Notes;
use super::reason::Reason;
use crate::board::{Candidate, Item};
use crate::message;
use crate::notation::Alphabet;
use crate::wording::{Message, Names, Value};

impl Step {
    /// The whole reason and its conclusion, in English.
    pub fn to_text(&self, alphabet: Alphabet) -> String {
        self.message(alphabet).to_string()
    }

    #[doc(hidden)]
    pub fn message(&self, alphabet: Alphabet) -> Message {
        let wording = Wording::new(self, alphabet);
        let mut passages = wording.numbered_links();
        passages.extend(wording.reasons(&mut Mentions::default()));
        passages.push(wording.conclusion());
        Message::passage(passages)
    }
}

pub(crate) struct Wording<'a> {
    step: &'a Step,
    notes: &'a Notes,
    names: Names<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(step: &'a Step, alphabet: Alphabet) -> Self {
        let alphabet = match step.notes.shape().is_numeric() {
            true => Alphabet::numbers(step.notes.grid().size()),
            false => alphabet,
        };
        Self {
            step,
            notes: &step.notes,
            names: Names::new(step.notes.shape(), alphabet),
        }
    }

    fn numbered_links(&self) -> Vec<Message> {
        let numbered = |label: Label, link| message!("hint-numbered", label = label.text(), link);
        match &self.step.deduction.reason {
            Reason::Chain(links) if !self.step.technique().is_pattern() => (0..links.len())
                .map(|at| numbered(Label(at + 1, None), self.link(links, at, true)))
                .collect(),
            Reason::Forcing(forcing) => {
                let wording = ForcingWording::new(self, forcing);
                (0..forcing.inferences.len())
                    .map(|at| numbered(wording.labels[at], wording.link(at)))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The reason, in one passage or a few. For a chain it is what comes after the numbered links.
    pub fn reasons(&self, mentions: &mut Mentions) -> Vec<Message> {
        let passage = |sentences| vec![Message::passage(sentences)];
        match &self.step.deduction.reason {
            Reason::Single(item) => passage(self.single(*item)),
            Reason::Confined { bases, covers } => vec![self.confined(bases, covers)],
            Reason::Finned {
                bases,
                covers,
                fins,
            } => self.finned(bases, covers, fins),
            Reason::Wing { pivot, wings, .. } => self.wing(*pivot, *wings),
            Reason::Rectangle(rectangle) => self.rectangle(rectangle),
            Reason::Chain(links) if self.step.technique().is_pattern() => self.pattern(links),
            Reason::Chain(_) => vec![self.either_way()],
            Reason::Forcing(_) => Vec::new(),
            Reason::CommonRival(item) => {
                let choices = Vec::from_iter(self.notes.candidates(*item));
                vec![self.ruling_out(self.choice_at(*item), &choices)]
            }
            Reason::Sum(sum, argument) => passage(self.argument(sum, argument, mentions)),
            Reason::Figure(argument) => passage(self.figure(*argument, mentions)),
            Reason::Search { opens } => vec![message!("hint-search", count = *opens)],
        }
    }

    /// The sentence that lists an item's candidates.
    fn choice_at(&self, item: Item) -> Message {
        let members = self.all_members(item);
        match item {
            Item::Cell(cell) => {
                message!(
                    "hint-candidates",
                    cell = self.names.cell(cell),
                    symbols = members
                )
            }
            Item::House { house, symbol } => {
                let (house, symbol) = (self.names.house(house), self.names.symbol(symbol));
                message!("hint-places", house, symbol, cells = members)
            }
        }
    }

    fn all_members(&self, item: Item) -> Value {
        (self.names).members(item, &Vec::from_iter(self.notes.candidates(item)))
    }

    /// For a selector: `row`, `box` and so on.
    fn kind_of(&self, house: usize) -> &'static str {
        self.notes.shape().kind_of(house).name()
    }

    /// A cell and a symbol, as two arguments.
    fn named(&self, Candidate { cell, symbol }: Candidate) -> (Value, Value) {
        (self.names.cell(cell), self.names.symbol(symbol))
    }
}

/// Gathers the members that have the same key, in the order in which the keys first come.
fn grouped<K: PartialEq, M>(all: impl IntoIterator<Item = (K, M)>) -> Vec<(K, Vec<M>)> {
    let mut groups: Vec<(K, Vec<M>)> = Vec::new();
    for (key, member) in all {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, members)) => members.push(member),
            None => groups.push((key, vec![member])),
        }
    }
    groups
}
