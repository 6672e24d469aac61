use std::fmt;

use super::{Cell, Symbol};

/// How many cells a board has along each side. Sizes are ordered by that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 4×4.
    Four,
    /// 6×6, usually with boxes of 2×3.
    Six,
    /// 8×8, usually with boxes of 2×4.
    Eight,
    /// 9×9.
    Nine,
    /// 10×10, usually with boxes of 2×5.
    Ten,
    /// 12×12, usually with boxes of 3×4.
    Twelve,
    /// 16×16.
    #[default]
    Sixteen,
    /// 25×25.
    TwentyFive,
}

/// The rows and columns of a rectangular box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoxSize {
    pub rows: usize,
    pub cols: usize,
}

impl BoxSize {
    /// The side of the board, which has as many cells as a box.
    pub fn side(self) -> usize {
        self.rows * self.cols
    }

    /// The box that holds the cell. Boxes are counted row by row from 0.
    pub fn box_at(self, cell: usize) -> usize {
        let side = self.side();
        cell / side / self.rows * self.rows + cell % side / self.cols
    }
}

impl Size {
    #[doc(hidden)]
    pub const ALL: [Self; 8] = [
        Self::Four,
        Self::Six,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Twelve,
        Self::Sixteen,
        Self::TwentyFive,
    ];

    /// The size that has this many cells in a row, if there is one.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The size that has this many cells in all.
    pub(crate) fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|size| size.cell_count() == count)
    }

    /// The box that is nearest to a square, and no higher than it is wide.
    #[doc(hidden)]
    pub fn usual_box(self) -> BoxSize {
        let rows = match self {
            Self::Four | Self::Six | Self::Eight | Self::Ten => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
            Self::TwentyFive => 5,
        };
        BoxSize {
            rows,
            cols: self.side() / rows,
        }
    }

    /// The number of cells in a row, which is also the number of symbols.
    pub fn side(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Eight => 8,
            Self::Nine => 9,
            Self::Ten => 10,
            Self::Twelve => 12,
            Self::Sixteen => 16,
            Self::TwentyFive => 25,
        }
    }

    #[doc(hidden)]
    pub fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every symbol, in order.
    pub fn symbols(self) -> impl Iterator<Item = Symbol> {
        (0..self.side()).filter_map(Symbol::new)
    }

    #[doc(hidden)]
    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// The cells that share a side with this one.
    pub(crate) fn cells_beside(self, cell: usize) -> impl Iterator<Item = usize> {
        let (side, col) = (self.side(), cell % self.side());
        let beside = [
            cell.checked_sub(side),
            cell.checked_sub(1).filter(|_| col > 0),
            Some(cell + 1).filter(|_| col + 1 < side),
            Some(cell + side).filter(|&below| below < self.cell_count()),
        ];
        beside.into_iter().flatten()
    }

    /// Every two cells that share a side, the earlier one first.
    pub(crate) fn edges(self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.cell_count()).flat_map(move |cell| {
            let later = self.cells_beside(cell).filter(move |&other| other > cell);
            later.map(move |other| [cell, other])
        })
    }

    /// The cell's place when cells are counted row by row, if it is on the board.
    #[doc(hidden)]
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        let side = self.side();
        (cell.row() < side && cell.col() < side).then(|| cell.row() * side + cell.col())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
