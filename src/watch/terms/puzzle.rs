//! A puzzle's items and options go by its cells, houses, cages and symbols.

use super::{Terms, counted};
use crate::board::{Candidate, Item, Size, bits};
use crate::exact_cover::Matrix;
use crate::notation::Alphabet;
use crate::solve::{CageItems, CageSet, Model, Need};
use crate::wording::old_names::{Names, listed};

pub struct PuzzleTerms<'a> {
    pub model: &'a Model,
    names: Names<'a>,
    items: CageItems<'a>,
}

enum Choice {
    Write(Candidate),
    Set(CageSet),
}

impl<'a> PuzzleTerms<'a> {
    pub fn new(model: &'a Model, alphabet: Alphabet) -> Self {
        let shape = model.puzzle.shape();
        Self {
            model,
            names: Names::new(shape, alphabet),
            items: CageItems::of(shape),
        }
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
}

impl Terms for PuzzleTerms<'_> {
    fn opening(&self) -> &'static str {
        "the Sudoku is an exact cover, and the clues have covered their items."
    }

    fn label(&self, option: usize) -> String {
        self.fact(option, true)
    }

    fn fact(&self, option: usize, is_taken: bool) -> String {
        let (subject, value) = match self.choice(option) {
            Choice::Write(own) => (self.names.cell(own.cell), self.names.symbol(own.symbol)),
            Choice::Set(set) => (self.names.cage(set.cage), addition(set)),
        };
        format!("{subject} is {}{value}", if is_taken { "" } else { "not " })
    }

    fn members(&self, item: usize, options: &[usize], joint: &str) -> String {
        let member = |&option: &usize| match (self.need(item), self.choice(option)) {
            (Some(Need::Board(item)), Choice::Write(own)) => self.names.members(item, &[own], ""),
            (_, Choice::Write(own)) => self.names.cell(own.cell),
            (Some(Need::CageSum(_)), Choice::Set(set)) => addition(set),
            (_, Choice::Set(set)) => format!("the set {}", addition(set)),
        };
        listed(options.iter().map(member), joint)
    }

    fn has_left(&self, item: usize, count: usize) -> String {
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

    /// A secondary item is named by its options.
    fn heading(&self, item: usize, matrix: &Matrix) -> String {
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
                let has_item = |&option: &usize| {
                    matrix
                        .items_of(option as u32)
                        .any(|own| own as usize == item)
                };
                let facts = (0..matrix.option_count())
                    .filter(has_item)
                    .map(|option| self.label(option));
                format!("at most one of {}", listed(facts, "and"))
            }
        }
    }

    fn cell_of(&self, option: usize) -> Option<usize> {
        Some(self.model.candidate(option)?.cell)
    }

    /// Only a 4×4 is drawn. The clues' options are left out, as their items are covered from the
    /// start, unless clues clash and the search must find that out.
    fn drawn_options(&self, matrix: &Matrix) -> Option<Vec<usize>> {
        let puzzle = &self.model.puzzle;
        let is_given = |option| {
            self.cell_of(option)
                .is_some_and(|cell| puzzle.cells()[cell].is_some())
                && puzzle.clashes().is_empty()
        };
        let options = (0..matrix.option_count()).filter(|&option| !is_given(option));
        (puzzle.size() == Size::Four).then(|| options.collect())
    }
}

/// "8+9".
fn addition(set: CageSet) -> String {
    Vec::from_iter(bits(set.symbols).map(|symbol| (symbol + 1).to_string())).join("+")
}
