use std::sync::Arc;

use super::{Cell, Regions, Rules, Shape, Size, Symbol, SymbolSet};

/// Why a grid could not be changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The cell is off the board.
    #[error("a {1} grid has no cell {0}")]
    NoSuchCell(Cell, Size),
    /// The symbol belongs to a larger board.
    #[error("a {1} grid has no symbol number {number}", number = .0.index() + 1)]
    NoSuchSymbol(Symbol, Size),
    /// The regions are for a board of the first size, and the grid has the second.
    #[error("the regions are for a {0} grid, but this one is {1}")]
    OtherSize(Size, Size),
}

/// A board whose cells each hold a symbol or are blank. Its symbols may clash.
///
/// As text it is one line: see its [`FromStr`](std::str::FromStr) and
/// [`Display`](std::fmt::Display).
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    shape: Arc<Shape>,
    cells: Box<[Option<Symbol>]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(size: Size) -> Self {
        Self {
            shape: Shape::with_boxes(size, Rules::Classic),
            cells: vec![None; size.cell_count()].into(),
        }
    }

    /// The same symbols under these rules, with square boxes.
    pub fn with_rules(&self, rules: Rules) -> Self {
        self.in_shape(Shape::with_boxes(self.size(), rules))
    }

    /// The same symbols under these rules, with a jigsaw's regions in place of the boxes.
    pub fn with_regions(&self, regions: &Regions, rules: Rules) -> Result<Self, GridError> {
        match regions.size() == self.size() {
            true => Ok(self.in_shape(regions.shape(rules))),
            false => Err(GridError::OtherSize(regions.size(), self.size())),
        }
    }

    fn in_shape(&self, shape: Arc<Shape>) -> Self {
        Self {
            shape,
            cells: self.cells.clone(),
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// The symbol in a cell, or `None` if the cell is blank or off the board.
    pub fn get(&self, cell: Cell) -> Option<Symbol> {
        self.cells[self.size().index_of(cell)?]
    }

    /// Writes a symbol in a cell, or blanks it.
    pub fn set(&mut self, cell: Cell, symbol: Option<Symbol>) -> Result<(), GridError> {
        let size = self.size();
        let index = size
            .index_of(cell)
            .ok_or(GridError::NoSuchCell(cell, size))?;
        if let Some(symbol) = symbol.filter(|symbol| symbol.index() >= size.side()) {
            return Err(GridError::NoSuchSymbol(symbol, size));
        }
        self.cells[index] = symbol;
        Ok(())
    }

    /// The cells that share a house with another of the same symbol, row by row.
    pub fn clashes(&self) -> Vec<Cell> {
        let mut clashing = Vec::new();
        for house in self.shape.houses() {
            let (mut seen, mut repeated) = (SymbolSet::default(), SymbolSet::default());
            for symbol in house.iter().filter_map(|&cell| self.cells[cell]) {
                if seen.contains(symbol) {
                    repeated.insert(symbol);
                }
                seen.insert(symbol);
            }
            let clashes =
                |&&cell: &&usize| self.cells[cell].is_some_and(|symbol| repeated.contains(symbol));
            clashing.extend(
                house
                    .iter()
                    .filter(clashes)
                    .map(|&cell| self.size().cell_at(cell)),
            );
        }
        clashing.sort_unstable();
        clashing.dedup();
        clashing
    }

    /// Whether this grid is full, has no clash, and keeps the puzzle's clues.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let keeps = |(own, clue): (&Option<Symbol>, &Option<Symbol>)| {
            own.is_some() && clue.is_none_or(|_| own == clue)
        };
        self.shape == puzzle.shape
            && self.cells.iter().zip(&puzzle.cells).all(keeps)
            && self.clashes().is_empty()
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The cells' contents, row by row.
    pub(crate) fn cells(&self) -> &[Option<Symbol>] {
        &self.cells
    }

    /// The cells that hold a symbol, with it.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, Symbol)> {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(cell, symbol)| Some((cell, (*symbol)?)))
    }

    /// The same shape with every cell blank.
    pub(crate) fn emptied(&self) -> Self {
        Self::empty(self.size()).in_shape(Arc::clone(&self.shape))
    }

    /// Whether under a fifth of the cells hold a symbol. No puzzle with one solution is known
    /// to have so few clues under the classic rules, so such a grid is probably still being typed.
    pub(crate) fn has_few_clues(&self) -> bool {
        self.filled().count() * 5 < self.cells.len()
    }

    /// A copy with one cell changed.
    pub(crate) fn with(&self, cell: usize, symbol: Option<Symbol>) -> Self {
        let mut grid = self.clone();
        grid.cells[cell] = symbol;
        grid
    }

    /// The caller keeps to the symbols of this size.
    pub(crate) fn cells_mut(&mut self) -> &mut [Option<Symbol>] {
        &mut self.cells
    }

    /// For each cell, its own symbol, or if it is blank those that none of its houses has.
    pub(crate) fn candidates(&self) -> Vec<SymbolSet> {
        let mut present = vec![SymbolSet::default(); self.shape.houses().len()];
        for (house, cells) in self.shape.houses().iter().enumerate() {
            for symbol in cells.iter().filter_map(|&cell| self.cells[cell]) {
                present[house].insert(symbol);
            }
        }
        let all = SymbolSet::all(self.size());
        let missing_around = |cell| {
            let houses = self.shape.houses_of(cell).iter();
            houses.fold(all, |left, &house| left.without(present[house]))
        };
        let cells = self.cells.iter().enumerate();
        cells
            .map(|(cell, symbol)| symbol.map_or_else(|| missing_around(cell), SymbolSet::only))
            .collect()
    }
}
