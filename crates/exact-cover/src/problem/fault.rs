use crate::MatrixError;

/// Why text is not a [`Problem`](super::Problem). It reads as "line 7: item x appears twice".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", self.cause())]
pub struct ProblemError {
    line: usize,
    fault: Fault,
}

impl ProblemError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The message without its line.
    #[doc(hidden)]
    pub fn cause(&self) -> String {
        escaped(&self.fault.to_string())
    }
}

/// A terminal would obey control characters in a name that is quoted.
fn escaped(message: &str) -> String {
    let shown = |each: char| match each.is_control() {
        true => each.escape_default().to_string(),
        false => each.to_string(),
    };
    message.chars().map(shown).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the encoding is not UTF-8, so names cannot be told apart; save the file as UTF-8")]
    Encoding,
    #[error("the input ends before any line has named the items")]
    NoItems,
    #[error("item {name:.40} is not among those that line {items_line} names{advice}")]
    UnknownItem {
        name: String,
        items_line: usize,
        advice: &'static str,
    },
    #[error("item {0:.40} appears twice")]
    RepeatedItem(String),
    #[error("there is a second |")]
    SecondBar,
    #[error("{0:.40} cannot be an item: a name has no | or :, and there are no colours")]
    BadName(String),
    #[error("{0:.40} gives an item a multiplicity, and multiplicities are not supported")]
    Multiplicity(String),
    #[error("a // comment needs a line of its own")]
    LateComment,
    #[error("the input ends before any row of 0s and 1s")]
    NoRows,
    #[error("{0} is neither 0 nor 1")]
    NotABit(char),
    #[error("each row of a matrix needs a line of its own")]
    SeveralRows,
    #[error("an entry is empty, where a 0 or a 1 belongs")]
    EmptyEntry,
    #[error("the row has {found} entries, where the matrix has {columns} columns")]
    Width { found: usize, columns: usize },
    #[error(transparent)]
    Matrix(#[from] MatrixError),
}

impl Fault {
    pub fn at(self, line: usize) -> ProblemError {
        ProblemError { line, fault: self }
    }
}
