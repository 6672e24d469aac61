//! The matrix's items and options, in the words of the puzzle.

use crate::board::{Candidate, Item, Shape, bits};
use crate::notation::Alphabet;
use crate::notation::names::{Names, listed, number};
use crate::solve::{CageItems, CageSet, Model, Need};

pub(super) struct Terms<'a> {
    model: &'a Model,
    names: Names<'a>,
    items: CageItems<'a>,
}

enum Choice {
    Write(Candidate),
    Set(CageSet),
}

impl<'a> Terms<'a> {
    pub fn new(model: &'a Model, alphabet: Alphabet) -> Self {
        let shape = model.puzzle.shape();
        Self {
            model,
            names: Names::new(shape, alphabet),
            items: CageItems::of(shape),
        }
    }

    pub fn shape(&self) -> &'a Shape {
        self.model.puzzle.shape()
    }

    pub fn primary_count(&self) -> usize {
        self.items.end()
    }

    /// It is `None` for a secondary item.
    pub fn need(&self, item: usize) -> Option<Need> {
        self.items.need(item)
    }

    fn choice(&self, option: usize) -> Choice {
        match self.model.candidate(option) {
            Some(candidate) => Choice::Write(candidate),
            None => Choice::Set(self.model.sets[option - self.model.options.len()]),
        }
    }

    /// "r7c3 is K", or "the 17 cage at r1c1 is not 8+9".
    pub fn fact(&self, option: usize, is_taken: bool) -> String {
        let (subject, value) = match self.choice(option) {
            Choice::Write(own) => (self.names.cell(own.cell), self.names.symbol(own.symbol)),
            Choice::Set(set) => (self.names.cage(set.cage), addition(set)),
        };
        format!("{subject} is {}{value}", if is_taken { "" } else { "not " })
    }

    /// Some of an item's options, each by what tells it from the others.
    pub fn members(&self, item: usize, options: &[usize], joint: &str) -> String {
        let member = |&option: &usize| match (self.need(item), self.choice(option)) {
            (Some(Need::Board(item)), Choice::Write(own)) => self.names.members(item, &[own], ""),
            (_, Choice::Write(own)) => self.names.cell(own.cell),
            (Some(Need::CageSum(_)), Choice::Set(set)) => addition(set),
            (_, Choice::Set(set)) => format!("the set {}", addition(set)),
        };
        listed(options.iter().map(member), joint)
    }

    /// "row 7 has two places left for K".
    pub fn has_left(&self, item: usize, count: usize) -> String {
        let names = &self.names;
        match self.need(item) {
            Some(Need::Board(Item::Cell(cell))) => {
                format!("{} has {} left", names.cell(cell), counted(count, "symbol"))
            }
            Some(Need::Board(Item::House { house, symbol })) => format!(
                "{} has {} left for {}",
                names.house(house),
                counted(count, "place"),
                names.symbol(symbol)
            ),
            Some(Need::CageSymbol { cage, symbol }) => format!(
                "{} has {} left to hold {} or do without it",
                names.cage(cage),
                counted(count, "way"),
                names.symbol(symbol)
            ),
            Some(Need::CageSum(cage)) => {
                format!("{} has {} left", names.cage(cage), counted(count, "set"))
            }
            None => format!("an item has {} left", counted(count, "option")),
        }
    }

    /// A column's heading. A secondary item is named by its options.
    pub fn heading(&self, item: usize, options: &[usize]) -> String {
        let names = &self.names;
        match self.need(item) {
            Some(Need::Board(Item::Cell(cell))) => names.cell(cell),
            Some(Need::Board(Item::House { house, symbol })) => {
                format!("{} in {}", names.symbol(symbol), names.house(house))
            }
            Some(Need::CageSymbol { cage, symbol }) => {
                format!("{} in {}", names.symbol(symbol), names.cage(cage))
            }
            Some(Need::CageSum(cage)) => names.cage(cage),
            None => {
                let facts = options.iter().map(|&option| self.fact(option, true));
                format!("at most one of {}", listed(facts, "and"))
            }
        }
    }
}

/// "8+9".
fn addition(set: CageSet) -> String {
    Vec::from_iter(bits(set.symbols).map(|symbol| (symbol + 1).to_string())).join("+")
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    let ending = if count > 1 { "s" } else { "" };
    format!("{} {noun}{ending}", number(count))
}
