//! A Sudoku as an exact-cover problem.
//!
//! There is an item for each cell ("it is filled"), and then one for each house and symbol ("it
//! has that symbol"). An option writes one symbol in one cell, and covers the cell's item and one
//! for each of its houses. An empty 16×16 so has 1,024 items and 4,096 options. A clue leaves
//! only its own option for its cell, and takes its symbol from the blanks in its houses. Its
//! items are covered before the search starts.

mod cages;
mod extras;

use self::extras::Extras;
use crate::board::{Grid, Item, Shape, Symbol, SymbolSet};
use crate::exact_cover::Matrix;

/// What the options of a puzzle's matrix mean.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub puzzle: Grid,
    /// By option: its cell and symbol. Any options after these are for the cages.
    pub options: Vec<(usize, Symbol)>,
}

impl Model {
    pub fn options_among(candidates: &[SymbolSet]) -> Vec<(usize, Symbol)> {
        let cells = candidates.iter().enumerate();
        cells
            .flat_map(|(cell, symbols)| symbols.iter().map(move |symbol| (cell, symbol)))
            .collect()
    }

    pub fn build(puzzle: &Grid, options: Vec<(usize, Symbol)>) -> (Self, Matrix) {
        const WELL_FORMED: &str = "a shape's items are few and distinct";
        let shape = puzzle.shape();
        let first_extra = house_item(shape, shape.houses().len(), 0);
        let (mut primary, mut secondary, mut extra_items) = (0, 0, Vec::new());
        if !shape.is_only_houses() {
            let mut extras = Extras::new(shape, &options);
            for cage in shape.cages() {
                match cage.sum {
                    Some(_) => drop(cages::add_plain(cage, &mut extras)),
                    None => extras.forbid_repeats(cage),
                }
            }
            extras.add_bonds(shape);
            (primary, secondary) = extras.item_counts();
            extra_items = extras.by_option(first_extra);
        }
        let mut matrix =
            Matrix::with_secondary(first_extra + primary, secondary).expect(WELL_FORMED);
        matrix.reserve(options.len(), 4 * options.len());
        let (mut items, mut extra_items) = (Vec::new(), extra_items.into_iter());
        for &(cell, symbol) in &options {
            let houses = shape.houses_of(cell).iter();
            items.clear();
            items.push(cell);
            items.extend(houses.map(|&house| house_item(shape, house, symbol.index())));
            items.extend(extra_items.next().unwrap_or_default());
            matrix.add_option(&items).expect(WELL_FORMED);
        }
        for items in extra_items {
            matrix.add_option(&items).expect(WELL_FORMED);
        }
        // Clues that clash stay for the search to refute.
        let clues = options
            .iter()
            .enumerate()
            .filter(|(_, (cell, _))| puzzle.cells()[*cell].is_some());
        clues.for_each(|(option, _)| matrix.settle_if_unrivalled(option));
        matrix.set_pairings(shape.pairings());
        (
            Self {
                puzzle: puzzle.clone(),
                options,
            },
            matrix,
        )
    }

    /// The puzzle with these options written in.
    pub fn grid(&self, options: &[usize]) -> Grid {
        let mut grid = self.puzzle.clone();
        for &(cell, symbol) in options
            .iter()
            .filter_map(|&option| self.options.get(option))
        {
            grid.cells_mut()[cell] = Some(symbol);
        }
        grid
    }
}

fn house_item(shape: &Shape, house: usize, symbol: usize) -> usize {
    Item::House { house, symbol }.index(shape.size())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Size};

    #[test]
    fn an_empty_16x16_has_1024_items_and_4096_options() {
        let empty = Grid::empty(Size::Sixteen);
        let (_, matrix) = Model::build(&empty, Model::options_among(&empty.candidates()));
        assert_eq!((matrix.item_count(), matrix.option_count()), (1024, 4096));
    }

    #[test]
    fn a_clue_leaves_only_its_own_option_for_its_cell() {
        let (mut puzzle, symbol) = (Grid::empty(Size::Sixteen), Symbol::new(5).unwrap());
        puzzle.set(Cell::new(0, 3), Some(symbol)).unwrap();
        let (model, _) = Model::build(&puzzle, Model::options_among(&puzzle.candidates()));
        let in_cell: Vec<_> = model
            .options
            .iter()
            .filter(|(cell, _)| *cell == 3)
            .collect();
        assert_eq!(in_cell, [&(3, symbol)]);
    }
}
