//! How cells, houses, symbols and lists of them are named.

use crate::board::{Candidate, HouseKind, Item, Shape, Symbol};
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

    pub fn cell(&self, cell: usize) -> String {
        self.shape.size().cell_at(cell).to_string()
    }

    pub fn symbol(&self, symbol: usize) -> String {
        Symbol::new(symbol)
            .map(|symbol| self.alphabet.label(symbol).to_string())
            .unwrap_or_default()
    }

    pub fn house(&self, house: usize) -> String {
        let shape = self.shape;
        match shape.kind_of(house) {
            HouseKind::Diagonal => self.diagonal(house).to_owned(),
            kind => format!("{} {}", kind.name(), shape.number_of(house)),
        }
    }

    fn diagonal(&self, house: usize) -> &'static str {
        let mut kinds = self.shape.kinds().iter();
        let is_alone = kinds.any(|(_, run)| *run == (house..house + 1));
        match self.shape.houses()[house].contains(&0) {
            _ if is_alone => "the diagonal",
            true => "the falling diagonal",
            false => "the rising diagonal",
        }
    }

    /// Houses of one kind, in order: "boxes 1 and 2", or "rows 1 to 5".
    pub fn houses(&self, houses: &[usize]) -> String {
        let numbers = houses.iter().map(|&house| self.shape.number_of(house));
        match *houses {
            [house] => self.house(house),
            [first, _, _, .., last] if last - first + 1 == houses.len() => {
                let [from, to] = [first, last].map(|house| self.shape.number_of(house));
                format!("{} {from} to {to}", self.plural(first))
            }
            [first, ..] => {
                let numbers = listed(numbers.map(|number| number.to_string()), "and");
                format!("{} {numbers}", self.plural(first))
            }
            [] => String::new(),
        }
    }

    fn plural(&self, house: usize) -> String {
        match self.shape.kind_of(house) {
            HouseKind::Box => "boxes".to_owned(),
            kind => format!("{}s", kind.name()),
        }
    }

    /// "the 17 cage at r1c1".
    pub fn cage(&self, cage: usize) -> String {
        let cage = &self.shape.cages()[cage];
        let sum = cage.sum.map_or(String::new(), |sum| format!("{sum} "));
        format!("the {sum}cage at {}", self.cell(cage.cells[0]))
    }

    /// "r1c2 is A".
    pub fn is(&self, candidate: Candidate) -> String {
        format!(
            "{} is {}",
            self.cell(candidate.cell),
            self.symbol(candidate.symbol)
        )
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>, joint: &str) -> String {
        listed(cells.into_iter().map(|cell| self.cell(cell)), joint)
    }

    pub fn symbols(&self, symbols: impl IntoIterator<Item = usize>, joint: &str) -> String {
        listed(symbols.into_iter().map(|symbol| self.symbol(symbol)), joint)
    }

    /// The items' cells, or their houses, which are of one kind: "rows 2 and 7".
    pub fn items(&self, items: &[Item]) -> String {
        let shape = self.shape;
        let names = listed(
            items.iter().map(|item| match *item {
                Item::Cell(cell) => self.cell(cell),
                Item::House { house, .. } => shape.number_of(house).to_string(),
            }),
            "and",
        );
        match *items {
            [Item::House { house, .. }] => self.house(house),
            [Item::House { house, .. }, ..] => format!("{} {names}", self.plural(house)),
            _ => names,
        }
    }

    pub fn symbols_of(&self, items: &[Item]) -> String {
        let symbols = items.iter().filter_map(|item| match *item {
            Item::House { symbol, .. } => Some(symbol),
            Item::Cell(_) => None,
        });
        self.symbols(symbols, "and")
    }

    /// "the K of row 3".
    pub fn symbol_in(&self, item: Item) -> String {
        format!(
            "the {} of {}",
            self.symbols_of(&[item]),
            self.items(&[item])
        )
    }

    /// Candidates of an item: a cell's by their symbols, and a house's by their cells.
    pub fn members(&self, item: Item, candidates: &[Candidate], joint: &str) -> String {
        match item {
            Item::Cell(_) => self.symbols(candidates.iter().map(|each| each.symbol), joint),
            Item::House { .. } => self.cells(candidates.iter().map(|each| each.cell), joint),
        }
    }
}

pub fn listed(names: impl Iterator<Item = String>, joint: &str) -> String {
    match &Vec::from_iter(names)[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {joint} {last}", most.join(", ")),
        few => few.concat(),
    }
}

/// Small counts are words, so that they are not taken for symbols.
pub fn number(count: usize) -> String {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    WORDS
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// Capitalises the first word, unless it is a cell's name such as `r1c2`.
pub fn capitalised(mut sentence: String) -> String {
    if sentence
        .as_bytes()
        .get(1)
        .is_some_and(u8::is_ascii_alphabetic)
    {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}
