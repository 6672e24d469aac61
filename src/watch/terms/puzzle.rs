//! A puzzle's items and options go by its cells, houses, cages, figures and symbols.

use super::{NamedItem, Terms};
use crate::board::{Candidate, Item, Size, bits};
use crate::exact_cover::Matrix;
use crate::message;
use crate::notation::Alphabet;
use crate::solve::{CageItems, CageSet, FigurePart, Model, Need};
use crate::wording::{Message, Names, Value};

pub struct PuzzleTerms<'a> {
    pub model: &'a Model,
    matrix: &'a Matrix,
    names: Names<'a>,
    items: CageItems<'a>,
}

enum Choice {
    Write(Candidate),
    Set(CageSet),
    Part(FigurePart),
}

impl<'a> PuzzleTerms<'a> {
    pub fn new(model: &'a Model, matrix: &'a Matrix, alphabet: Alphabet) -> Self {
        let shape = model.puzzle.shape();
        Self {
            model,
            matrix,
            names: Names::new(shape, alphabet),
            items: CageItems::of(shape),
        }
    }

    /// It is `None` for a secondary item.
    pub fn need(&self, item: usize) -> Option<Need> {
        let parts = &self.model.figures;
        let of_figure = || parts.items.get(item.checked_sub(parts.first_item)?);
        (self.items.need(item)).or_else(|| of_figure().map(|&figure| Need::Figure(figure)))
    }

    fn choice(&self, option: usize) -> Choice {
        let Model {
            options,
            sets,
            figures,
            ..
        } = self.model;
        match option.checked_sub(options.len()) {
            None => Choice::Write(options[option]),
            Some(later) if later < sets.len() => Choice::Set(sets[later]),
            Some(later) => Choice::Part(figures.options[later - sets.len()]),
        }
    }

    fn part(&self, part: FigurePart) -> Message {
        let Some(own) = part.candidate else {
            return message!("watch-unused-state");
        };
        let (cell, symbol) = (self.names.cell(own.cell), self.names.symbol(own.symbol));
        match part.is_arc {
            true => message!("watch-arc", cell, symbol),
            false => message!("watch-unused-symbol", cell, symbol),
        }
    }
}

impl Terms for PuzzleTerms<'_> {
    fn opening(&self) -> Message {
        message!("watch-puzzle-opening")
    }

    fn label(&self, option: usize) -> Message {
        self.fact(option, true)
    }

    fn fact(&self, option: usize, is_taken: bool) -> Message {
        match self.choice(option) {
            Choice::Write(own) => candidate_fact(own, is_taken, &self.names),
            Choice::Set(set) => message!(
                "watch-set-fact",
                cage = self.names.cage(set.cage),
                set = addition(set),
                taken = is_taken
            ),
            Choice::Part(part) => message!(
                "watch-part-fact",
                figure = self.names.figure(part.figure),
                part = self.part(part),
                taken = is_taken
            ),
        }
    }

    fn member(&self, item: usize, option: usize) -> Value {
        match (self.need(item), self.choice(option)) {
            (Some(Need::Board(Item::Cell(_))), Choice::Write(own)) => self.names.symbol(own.symbol),
            (Some(Need::Figure(_)), Choice::Write(_)) => self.label(option).into(),
            (_, Choice::Part(part)) => self.part(part).into(),
            (_, Choice::Write(own)) => self.names.cell(own.cell),
            (Some(Need::CageSum(_)), Choice::Set(set)) => addition(set).into(),
            (_, Choice::Set(set)) => message!("watch-set", set = addition(set)).into(),
        }
    }

    /// A secondary item is named by its options.
    fn item(&self, item: usize) -> NamedItem {
        if let Some(need) = self.need(item) {
            return NamedItem::of(need, &self.names);
        }
        let matrix = self.matrix;
        let has_item = |&option: &usize| {
            matrix
                .items_of(option as u32)
                .any(|own| own as usize == item)
        };
        let options = (0..matrix.option_count()).filter(has_item);
        let facts = Value::from_iter(options.map(|option| self.label(option)));
        NamedItem::called(message!("watch-at-most-one", facts))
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
        // A figure's arcs are too many to follow.
        let is_small = puzzle.size() == Size::Four && self.model.figures.options.is_empty();
        is_small.then(|| options.collect())
    }
}

/// "r7c3 is K", or that it is not.
pub fn candidate_fact(own: Candidate, is_taken: bool, names: &Names) -> Message {
    let (cell, symbol) = (names.cell(own.cell), names.symbol(own.symbol));
    message!("watch-candidate-fact", cell, symbol, taken = is_taken)
}

/// "8+9".
fn addition(set: CageSet) -> String {
    Vec::from_iter(bits(set.symbols).map(|symbol| (symbol + 1).to_string())).join("+")
}
