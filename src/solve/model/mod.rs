//! A Sudoku as an exact-cover problem.
//!
//! There is an item for each cell ("it is filled"), and then one for each house and symbol ("it
//! has that symbol"). An option writes one symbol in one cell, and covers the cell's item and one
//! for each of its houses. An empty 16×16 so has 1,024 items and 4,096 options. A clue leaves
//! only its own option for its cell, and takes its symbol from the blanks in its houses. Its
//! items are covered before the search starts.
//!
//! Bonds and cages add [extras]. Cages with sums have two encodings, a [plain] and a [quick] one.
//! The quick encoding also has items for any houses that the rules only imply. [Figures](figures) differ
//! between the two as well.

mod extras;
mod figures;
mod plain;
mod quick;

use self::extras::Extras;
pub use self::figures::{FigurePart, FigureParts};
pub use self::plain::{CageItems, CageSet, Need};
use crate::board::{Candidate, Grid, Item, Shape, Symbol, SymbolSet};
use crate::exact_cover::{Matrix, Pace, Search, Strategy};

const WELL_FORMED: &str = "a shape's items are distinct, and its sets and arcs are limited";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Plain,
    Quick,
}

/// What the options of a puzzle's matrix mean.
#[derive(Clone, Debug)]
pub struct Model {
    pub puzzle: Grid,
    /// By option: the candidate that it writes. Any later options are for cages and figures.
    pub options: Vec<Candidate>,
    /// Those later options, in the plain encoding.
    pub sets: Vec<CageSet>,
    pub figures: FigureParts,
    encoding: Encoding,
}

impl Model {
    pub fn options_among(candidates: &[SymbolSet]) -> Vec<Candidate> {
        let cells = candidates.iter().enumerate();
        cells
            .flat_map(|(cell, symbols)| {
                symbols
                    .iter()
                    .map(move |symbol| Candidate::new(cell, symbol))
            })
            .collect()
    }

    pub fn build(puzzle: &Grid, options: Vec<Candidate>, encoding: Encoding) -> (Self, Matrix) {
        let (shape, mut sets) = (puzzle.shape(), Vec::new());
        let implied_houses = match encoding {
            Encoding::Plain => &[],
            Encoding::Quick => shape.implied_houses(),
        };
        let mut parts = FigureParts::default();
        let is_only_houses = match encoding {
            Encoding::Plain => shape.is_only_houses(),
            Encoding::Quick => shape.is_only_houses_and_figures() && implied_houses.is_empty(),
        };
        let mut matrix = if is_only_houses {
            matrix_of_houses(shape, &options)
        } else {
            let mut extras = Extras::new(shape, &options);
            match encoding {
                Encoding::Plain => {
                    sets = plain::add_cages(shape, &mut extras);
                    parts = figures::add_plain(shape, &mut extras);
                }
                Encoding::Quick => quick::add_cages(shape, &mut extras),
            }
            for house in implied_houses {
                extras.require_each_symbol(house);
            }
            let without_sums = shape.cages().iter().filter(|cage| cage.sum.is_none());
            without_sums.for_each(|cage| extras.forbid_repeats(cage));
            extras.add_bonds(shape);
            matrix_with(&extras, shape, &options)
        };
        // Clues that clash stay for the search to refute.
        let clues = options
            .iter()
            .enumerate()
            .filter(|(_, each)| puzzle.cells()[each.cell].is_some());
        clues.for_each(|(option, _)| matrix.settle_if_unrivalled(option));
        let puzzle = puzzle.clone();
        (
            Self {
                puzzle,
                options,
                sets,
                figures: parts,
                encoding,
            },
            matrix,
        )
    }

    /// The matrix that is easiest to explain. Nothing is sifted first, so the search does all the
    /// work.
    pub fn plain(puzzle: &Grid) -> (Self, Matrix) {
        Self::build(
            puzzle,
            Self::options_among(&puzzle.candidates()),
            Encoding::Plain,
        )
    }

    pub fn search(&self, matrix: Matrix, strategy: Strategy) -> Search {
        let pace = match self.puzzle.shape().has_sums() {
            true => Pace::STEADY,
            false if self.encoding == Encoding::Quick && is_loose(&self.puzzle) => Pace::ORDERLY,
            false => Pace::BRISK,
        };
        if self.encoding == Encoding::Quick && !self.puzzle.shape().conditions().is_empty() {
            let side = figures::side_constraints(&self.puzzle, &self.options);
            return Search::with_side_constraints(matrix, side);
        }
        Search::at_pace(matrix, strategy, pace)
    }

    /// What the option writes, unless it is for a cage or a figure.
    pub fn candidate(&self, option: usize) -> Option<Candidate> {
        self.options.get(option).copied()
    }

    /// The puzzle with these options written in.
    pub fn grid(&self, options: &[usize]) -> Grid {
        let mut grid = self.puzzle.clone();
        for Candidate { cell, symbol } in
            options.iter().filter_map(|&option| self.candidate(option))
        {
            grid.cells_mut()[cell] = Symbol::new(symbol);
        }
        grid
    }
}

/// Whether it has bonds and hardly any clues. Such a grid has very many solutions or none, and yet
/// one can be hard to find.
pub fn is_loose(puzzle: &Grid) -> bool {
    !puzzle.shape().bonds().is_empty() && puzzle.filled().count() < puzzle.size().side()
}

fn matrix_of_houses(shape: &Shape, options: &[Candidate]) -> Matrix {
    let mut matrix = Matrix::new(Item::count(shape)).expect(WELL_FORMED);
    matrix.reserve(options.len(), 4 * options.len());
    let mut items = Vec::new();
    for &candidate in options {
        items.clear();
        push_usual_items(&mut items, shape, candidate, |_| true);
        matrix.add_option(&items).expect(WELL_FORMED);
    }
    matrix.set_pairings(shape.pairings());
    matrix
}

fn matrix_with(extras: &Extras, shape: &Shape, options: &[Candidate]) -> Matrix {
    let ((primary, secondary), added) = (extras.item_counts(), extras.items_by_option());
    let mut matrix = Matrix::with_secondary(primary, secondary).expect(WELL_FORMED);
    let added_nodes: usize = added.iter().map(Vec::len).sum();
    matrix.reserve(options.len(), 4 * options.len() + added_nodes);
    let mut items = Vec::new();
    for option in 0..options.len().max(added.len()) {
        items.clear();
        if let Some(&candidate) = options.get(option) {
            push_usual_items(&mut items, shape, candidate, |house| {
                !extras.is_replaced(house)
            });
        }
        items.extend(added.get(option).into_iter().flatten());
        matrix.add_option(&items).expect(WELL_FORMED);
    }
    // A pairing holds only among items whose options are the usual ones.
    let is_usual = |&item: &u32| match Item::at(item as usize, shape.size()) {
        Item::House { house, .. } => !extras.is_replaced(house),
        Item::Cell(_) => true,
    };
    let pairings = shape.pairings();
    let kept = pairings
        .iter()
        .filter(|groups| groups.iter().flatten().all(is_usual));
    matrix.set_pairings(kept.cloned().collect());
    matrix
}

fn push_usual_items(
    items: &mut Vec<usize>,
    shape: &Shape,
    Candidate { cell, symbol }: Candidate,
    is_wanted: impl Fn(usize) -> bool,
) {
    let side = shape.size().side();
    items.push(cell);
    for &house in shape.houses_of(cell) {
        if is_wanted(house) {
            items.push(Item::House { house, symbol }.index_at(side));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Size};

    #[test]
    fn an_empty_16x16_has_1024_items_and_4096_options() {
        let empty = Grid::empty(Size::Sixteen);
        let (_, matrix) = Model::build(
            &empty,
            Model::options_among(&empty.candidates()),
            Encoding::Quick,
        );
        assert_eq!((matrix.item_count(), matrix.option_count()), (1024, 4096));
    }

    #[test]
    fn a_clue_leaves_only_its_own_option_for_its_cell() {
        let (mut puzzle, symbol) = (Grid::empty(Size::Sixteen), Symbol::new(5).unwrap());
        puzzle.set(Cell::new(0, 3), Some(symbol)).unwrap();
        let (model, _) = Model::build(
            &puzzle,
            Model::options_among(&puzzle.candidates()),
            Encoding::Quick,
        );
        let in_cell: Vec<_> = model.options.iter().filter(|each| each.cell == 3).collect();
        assert_eq!(in_cell, [&Candidate::new(3, symbol)]);
    }
}
