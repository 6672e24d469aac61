use std::fmt;

use super::{Cell, Symbol};

/// How many cells a board has along each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Size {
    /// 4×4.
    Four,
    /// 9×9.
    Nine,
    /// 16×16.
    #[default]
    Sixteen,
    /// 25×25.
    TwentyFive,
}

impl Size {
    pub(crate) const ALL: [Self; 4] = [Self::Four, Self::Nine, Self::Sixteen, Self::TwentyFive];

    /// The size that has this many cells in all.
    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|size| size.cell_count() == count)
    }

    pub(crate) fn box_side(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Nine => 3,
            Self::Sixteen => 4,
            Self::TwentyFive => 5,
        }
    }

    /// The plain rectangular box that holds the cell. Boxes are counted row by row from 0.
    pub(crate) fn box_at(self, cell: usize) -> usize {
        let (cell, box_side) = (self.cell_at(cell), self.box_side());
        cell.row() / box_side * box_side + cell.col() / box_side
    }

    /// The number of cells in a row, which is also the number of symbols.
    pub fn side(self) -> usize {
        self.box_side().pow(2)
    }

    pub(crate) fn cell_count(self) -> usize {
        self.side().pow(2)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every symbol, in order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol> {
        (0..self.side()).filter_map(Symbol::new)
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// The cell's place when cells are counted row by row, if it is on the board.
    pub(crate) fn index_of(self, cell: Cell) -> Option<usize> {
        let side = self.side();
        (cell.row() < side && cell.col() < side).then(|| cell.row() * side + cell.col())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
