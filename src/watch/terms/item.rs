//! What can be said of one item. Each kind of item has its own messages.

use crate::board::Item;
use crate::message;
use crate::solve::Need;
use crate::wording::{Message, Names, Value};

pub struct NamedItem {
    kind: &'static str,
    /// Its cell, house, cage or figure, or else its name.
    place: Value,
    symbol: Option<Value>,
}

impl NamedItem {
    pub fn of(need: Need, names: &Names) -> Self {
        let (kind, place, symbol) = match need {
            Need::Board(Item::Cell(cell)) => ("cell", names.cell(cell), None),
            Need::Board(Item::House { house, symbol }) => {
                ("house", names.house(house).into(), Some(symbol))
            }
            Need::CageSymbol { cage, symbol } => ("cage", names.cage(cage).into(), Some(symbol)),
            Need::CageSum(cage) => ("sum", names.cage(cage).into(), None),
            Need::Figure(figure) => ("figure", names.figure(figure), None),
        };
        let symbol = symbol.map(|symbol| names.symbol(symbol));
        Self {
            kind,
            place,
            symbol,
        }
    }

    pub(super) fn called(name: impl Into<Value>) -> Self {
        Self {
            kind: "named",
            place: name.into(),
            symbol: None,
        }
    }

    /// Its short name: "K in row 7".
    pub fn heading(self) -> Value {
        match self.symbol {
            Some(symbol) => message!("watch-symbol-in", symbol, place = self.place).into(),
            None => self.place,
        }
    }

    /// "Row 7 has two places left for K."
    pub fn has_left(self, count: usize) -> Message {
        let (kind, place, symbol) = self.parts();
        message!("watch-left-{kind}", place, symbol, count)
    }

    /// "Row 7 has one place left for K: r7c3."
    pub fn has_only(self, choice: Value) -> Message {
        let (kind, place, symbol) = self.parts();
        message!("watch-only-{kind}", place, symbol, choice)
    }

    /// "The item “row 7 has K”." It is only for the items of cells, houses and cages.
    pub fn meaning(self) -> Message {
        let (kind, place, symbol) = self.parts();
        message!("watch-meaning-{kind}", place, symbol)
    }

    fn parts(self) -> (&'static str, Value, Value) {
        let symbol = self.symbol.unwrap_or_else(|| "".into());
        (self.kind, self.place, symbol)
    }
}
