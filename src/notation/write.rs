//! Grids to text.

use std::fmt::{self, Write};

use super::letters::{BLANK, letter};
use crate::board::{Grid, Symbol};

fn mark(cell: &Option<Symbol>) -> char {
    cell.map_or(BLANK, letter)
}

/// The grid as rows of letters, each ended by a line feed.
pub fn rows(grid: &Grid) -> String {
    let rows = grid.cells().chunks(grid.size().side());
    rows.flat_map(|row| row.iter().map(mark).chain(['\n']))
        .collect()
}

/// One character a cell, row by row: `A` for the first symbol and `.` for a blank.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells()
            .iter()
            .try_for_each(|cell| f.write_char(mark(cell)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
