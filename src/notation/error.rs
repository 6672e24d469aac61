//! Why text was refused.

use std::fmt;

use super::{Alphabet, MAX_BYTES, MAX_PUZZLES};
use crate::board::Cell;

/// Why text could not be read, and where. It reads as "line 7 has 15 cells, not 16".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    fault: Fault,
}

/// Each message continues "line 7 …" or "the input …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("has no puzzle in it")]
    NoPuzzle,
    #[error("is too large: the limit is {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("is too large: the limit is {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("has no {} puzzle, which the alphabet {} is for", .0.size(), .0)]
    UnusedAlphabet(Alphabet),
    #[error("has {text:?} at {cell}, which is neither a blank nor in the alphabet {alphabet}")]
    UnknownSymbol {
        text: String,
        cell: Cell,
        alphabet: Alphabet,
    },
    #[error("has {found} {}, not {expected}", if *.found == 1 { "cell" } else { "cells" })]
    RowLength { found: usize, expected: usize },
    #[error("has {0} cells, but a one-line puzzle has 16, 81, 256 or 625")]
    LineLength(usize),
    #[error("starts a grid of {found} {}, not {expected}", if *.found == 1 { "row" } else { "rows" })]
    RowCount { found: usize, expected: usize },
    #[error("has neither rules nor regions that fit after its colon")]
    UnknownVariant,
    #[error("is inside a grid, but is not written like its other rows")]
    NotARow,
    #[error("has a solution, but no puzzle beside it")]
    AnswerAlone,
    #[error("does not line up with its frame, so its empty places cannot be counted")]
    OutOfFrame,
    #[error("starts {0} lines that could be a 16×16 with rows missing, or a 4×4 each")]
    RowsOrPuzzles(usize, Alphabet),
    #[error("starts a grid in which 0 could be a symbol or a blank")]
    DoubtfulZero {
        as_symbol: Option<Alphabet>,
        as_blank: Alphabet,
    },
}

impl ReadError {
    pub(super) fn at(line: usize, fault: Fault) -> Self {
        Self {
            line: Some(line),
            fault,
        }
    }

    /// The line at fault, counted from 1, unless the fault is with the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Where the text is ambiguous: the alphabets that would settle it, each with what it means.
    pub fn remedies(&self) -> Vec<(Alphabet, &'static str)> {
        match self.fault {
            Fault::RowsOrPuzzles(_, alphabet) => vec![(alphabet, "each line is a 4×4")],
            Fault::DoubtfulZero {
                as_symbol,
                as_blank,
            } => {
                let as_symbol = as_symbol.map(|alphabet| (alphabet, "0 is a symbol"));
                as_symbol
                    .into_iter()
                    .chain([(as_blank, "0 is a blank")])
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line} {}", self.fault),
            None => write!(f, "the input {}", self.fault),
        }
    }
}
