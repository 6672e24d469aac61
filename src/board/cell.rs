use std::fmt;

/// A place on the board. Code counts rows and columns from 0; people read them from 1, as `r10c12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: usize,
    col: usize,
}

impl Cell {
    /// The cell in this row and column, counted from 0.
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Its row, counted from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// Its column, counted from 0.
    pub fn col(self) -> usize {
        self.col
    }

    /// The cell with a name such as `r10c12`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::from_numbers(name.strip_prefix('r')?)
    }

    /// The cell with a name that lacks its `r`, such as `10c12`.
    pub(super) fn from_numbers(text: &str) -> Option<Self> {
        let (row, col) = text.split_once(['c', 'C'])?;
        let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Self::new(from_zero(row)?, from_zero(col)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "r{}c{}",
            self.row.saturating_add(1),
            self.col.saturating_add(1)
        )
    }
}
