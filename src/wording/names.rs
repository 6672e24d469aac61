//! Cells, houses and symbols as the arguments of messages.

use super::{Message, Value};
use crate::board::{Candidate, Figure, HouseKind, Item, Shape, Symbol};
use crate::message;
use crate::notation::Alphabet;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    shape: &'a Shape,
    alphabet: Alphabet,
}

impl<'a> Names<'a> {
    pub fn new(shape: &'a Shape, alphabet: Alphabet) -> Self {
        Self {
            shape,
            alphabet: alphabet.for_size(shape.size()),
        }
    }

    pub fn cell(&self, cell: usize) -> Value {
        self.shape.size().cell_at(cell).into()
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Value {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn cells_of(&self, candidates: &[Candidate]) -> Value {
        self.cells(candidates.iter().map(|each| each.cell))
    }

    pub fn label(&self, symbol: usize) -> String {
        let label = |symbol| self.alphabet.label(symbol).to_string();
        Symbol::new(symbol).map(label).unwrap_or_default()
    }

    pub fn symbol(&self, symbol: usize) -> Value {
        self.label(symbol).into()
    }

    pub fn symbols(&self, symbols: impl IntoIterator<Item = usize>) -> Value {
        symbols.into_iter().map(|each| self.symbol(each)).collect()
    }

    /// The symbols that these items of houses are for.
    pub fn symbols_of(&self, items: &[Item]) -> Value {
        self.symbols(items.iter().filter_map(|item| match *item {
            Item::House { symbol, .. } => Some(symbol),
            Item::Cell(_) => None,
        }))
    }

    /// "row 3", or "the rising diagonal".
    pub fn house(&self, house: usize) -> Message {
        let (shape, number) = (self.shape, self.shape.number_of(house));
        let is_alone = || (shape.kinds().iter()).any(|(_, run)| *run == (house..house + 1));
        match shape.kind_of(house) {
            HouseKind::Row => message!("house-row", number),
            HouseKind::Column => message!("house-column", number),
            HouseKind::Box => message!("house-box", number),
            HouseKind::Region => message!("house-region", number),
            HouseKind::Window => message!("house-window", number),
            HouseKind::Group => message!("house-group", number),
            HouseKind::Extra => message!("house-extra", number),
            HouseKind::Diagonal if is_alone() => message!("house-diagonal"),
            HouseKind::Diagonal if shape.houses()[house].contains(&0) => {
                message!("house-falling-diagonal")
            }
            HouseKind::Diagonal => message!("house-rising-diagonal"),
        }
    }

    /// One house or more, of one kind and in order: "boxes 1 and 2", or "rows 1 to 5".
    pub fn houses(&self, houses: &[usize]) -> Message {
        let number = |house: usize| self.shape.number_of(house);
        let numbers = match *houses {
            [house] => return self.house(house),
            [first, _, _, .., last] if last == first + houses.len() - 1 => {
                message!("number-range", first = number(first), last = number(last)).into()
            }
            _ => Value::from_iter(houses.iter().map(|&house| number(house))),
        };
        let kind = self.shape.kind_of(houses[0]).name();
        message!("houses", kind, numbers)
    }

    /// "the 17 cage at r1c1".
    pub fn cage(&self, cage: usize) -> Message {
        let cage = &self.shape.cages()[cage];
        let cell = self.cell(cage.cells[0]);
        match cage.sum {
            Some(sum) => message!("cage-with-sum", sum, cell),
            None => message!("cage-without-sum", cell),
        }
    }

    /// "the thermometer at r1c1".
    pub fn figure(&self, figure: usize) -> Value {
        Value::from_iter(self.shape.listed_figures().nth(figure).map(Figure::name))
    }

    /// The items' cells, or their houses, which are of one kind: "rows 2 and 7".
    pub fn items(&self, items: &[Item]) -> Value {
        let places = items.iter().map(|item| match *item {
            Item::Cell(place) | Item::House { house: place, .. } => place,
        });
        match items.first() {
            Some(Item::House { .. }) => self.houses(&Vec::from_iter(places)).into(),
            _ => self.cells(places),
        }
    }

    /// Candidates of an item: a cell's by their symbols, and a house's by their cells.
    pub fn members(&self, item: Item, candidates: &[Candidate]) -> Value {
        match item {
            Item::Cell(_) => self.symbols(candidates.iter().map(|each| each.symbol)),
            Item::House { .. } => self.cells_of(candidates),
        }
    }
}
