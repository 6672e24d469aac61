use super::letter;
use crate::board::Size;

/// Why text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} {fault}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a line. Its message continues "line 7 …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A character is neither a symbol nor a blank.
    #[error("has {0:?}, which is not a blank or a letter from A to {last}", last = last_letter(*.1))]
    UnknownSymbol(char, Size),
    /// A row has this many cells, not 16.
    #[error("has {0} cells, not 16")]
    RowLength(usize),
    /// A line has this many cells, which is neither a row nor a whole puzzle.
    #[error("has {0} cells, but a row has 16, and a one-line puzzle has 16, 81, 256 or 625")]
    LineLength(usize),
    /// The grid that starts here has this many rows, not 16.
    #[error("starts a grid of {0} rows, not 16")]
    RowCount(usize),
}

fn last_letter(size: Size) -> char {
    size.symbols().last().map_or('A', letter)
}
