use std::fmt;

use crate::MatrixError;
use crate::matrix::{MAX_ITEMS, MAX_NODES};

/// Why text is not a [`Problem`](super::Problem). It reads as "line 7: item x appears twice".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ProblemError {
    line: usize,
    fault: Fault,
}

impl ProblemError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    #[doc(hidden)]
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// Part of the text, cut short and made safe to show: a terminal would obey control characters.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

const LONGEST_QUOTE: usize = 40;

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        let shown = |each: char| match each.is_control() {
            true => each.escape_default().to_string(),
            false => each.to_string(),
        };
        Self(text.chars().take(LONGEST_QUOTE).map(shown).collect())
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the encoding is not UTF-8, so names cannot be told apart; save the file as UTF-8")]
    Encoding,
    #[error("the input ends before any line has named the items")]
    NoItems,
    #[error("item {0} is not among those that line {1} names")]
    UnknownItem(Quoted, usize),
    /// The same, where the line of items starts with `#`.
    #[error(
        "item {0} is not among those that line {1} names; a comment starts with // or |, not with #"
    )]
    UnknownAfterHash(Quoted, usize),
    /// The same, where the line of items has commas or semicolons.
    #[error("item {0} is not among those that line {1} names; only spaces separate names")]
    UnknownAmongCommas(Quoted, usize),
    #[error("item {0} appears twice")]
    RepeatedItem(Quoted),
    #[error("there is a second |")]
    SecondBar,
    #[error("the word {0} cannot be an item: a name has no | or :")]
    BadName(Quoted),
    #[error("the word {0} must be an item, one : and a colour, as in x:red")]
    BadColour(Quoted),
    #[error("item {0} is primary, and only an item after the | can have a colour")]
    ColouredPrimary(Quoted),
    #[error(
        "the word {0} has a bad multiplicity: write 2|a, or a rising range such as 0:3|a, and end above 0"
    )]
    BadMultiplicity(Quoted),
    #[error("item {0} is secondary, and only an item before the | can have a multiplicity")]
    SecondaryMultiplicity(Quoted),
    #[error("a // comment needs a line of its own")]
    LateComment,
    #[error("the input ends before any row of 0s and 1s")]
    NoRows,
    #[error("the entry {0} is neither 0 nor 1")]
    NotABit(Quoted),
    #[error("each row of a matrix needs a line of its own")]
    SeveralRows,
    #[error("an entry is empty, where a 0 or a 1 belongs")]
    EmptyEntry,
    #[error("the row has {found} {}, where the matrix has {columns} {}", if *found == 1 { "entry" } else { "entries" }, if *columns == 1 { "column" } else { "columns" })]
    Width { found: usize, columns: usize },
    #[error("{}", MatrixError::TooLarge)]
    TooLarge { items: usize, nodes: usize },
}

impl Fault {
    pub(super) const TOO_LARGE: Self = Self::TooLarge {
        items: MAX_ITEMS,
        nodes: MAX_NODES,
    };

    pub(super) fn at(self, line: usize) -> ProblemError {
        ProblemError { line, fault: self }
    }
}
