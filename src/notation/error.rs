//! Why text was refused.

use std::fmt;

use super::Alphabet;
use super::bounds::{MAX_BYTES, MAX_GROWTH, MAX_LINES, MAX_PUZZLES, MAX_UNPACKED};
use crate::board::{Cell, Rules, Size};

/// Why text could not be read, and where. It reads as "line 7 has 15 cells, not 16".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    fault: Fault,
}

/// Each message continues "line 7 …" or "the input …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("has no puzzle in it")]
    NoPuzzle,
    #[error("is {0}, not text")]
    NotText(String),
    #[error(
        "is in an encoding that cannot be read, such as UTF-16 without a byte-order mark; save it as UTF-8"
    )]
    WideEncoding,
    #[error("is too large: the limit is {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("is too large: the limit is {MAX_LINES} lines")]
    TooManyLines,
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
    #[error("has {0} cells, but a one-line puzzle has {all}", all = sizes(|size| size.cell_count().to_string(), "or"))]
    LineLength(usize),
    #[error("has its cells in uneven groups, so one may be lost and another added")]
    UnevenGroups,
    #[error("starts a grid of {found} {}, not {expected}", if *.found == 1 { "row" } else { "rows" })]
    RowCount { found: usize, expected: usize },
    #[error("repeats the row above, in a grid of {found} rows, not {expected}")]
    RepeatedRow { found: usize, expected: usize },
    #[error("starts {found} rows that do not divide into grids of {side}")]
    Indivisible { found: usize, side: usize },
    #[error("starts a grid of {0}×{0}, but the sizes that can be read are {all}{samurai}", samurai = if [21, 32].contains(.0) { "; overlapping grids, as in a Samurai, are not supported" } else { "" }, all = sizes(|size| size.to_string(), "and"))]
    OtherSize(usize),
    /// The possible size, and an alphabet of that size that fits the grid, if any does.
    #[error("starts what may be a grid of {0}, or a damaged one of another size")]
    DoubtfulSize(Size, Option<Alphabet>),
    #[error("has rules that cannot be used: {0}")]
    Rules(super::rule_text::RuleTextError),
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
    #[error("has a zero at {0}, which is probably meant to be the letter O")]
    ZeroForO(Cell, Alphabet),
    #[error("starts a grid that has X for a blank, but X is a symbol of {0}")]
    XForBlank(Alphabet),
    #[error("has a link with no grid in it, and nothing is fetched; copy the grid from that site")]
    NameOnServer,
    #[error("has a link that holds its puzzle in a form that cannot be read")]
    PackedLink,
    #[error("has a link that cannot be read: {0}")]
    BrokenLink(String),
    #[error("has a link that is cut short; copy all of it")]
    CutLink,
    #[error("has {0:?} among its candidates, which does not fit the grid")]
    UnknownCandidate(String),
    #[error(
        "has {found} characters, but a list of candidates has {expected}, with each candidate in its own place"
    )]
    Candidates { found: usize, expected: usize },
    #[error("has {0} puzzles, where there should be one")]
    SeveralPuzzles(usize),
    #[error("has rules that are only in words, and so cannot be applied: {0:.200}")]
    RulesInWords(String),
    #[error("starts a grid whose candidates are not all of one alphabet")]
    MixedCandidates,
    #[error("starts a section that does not fit the puzzle above it")]
    StraySection,
    #[error("has {0}, a rule that Hexadoku does not support")]
    Unsupported(String),
    /// The format, and what is wrong.
    #[error("has a damaged {0}: {1}")]
    Damaged(&'static str, String),
    #[error("has the cells {0:?} beside a puzzle with rules, and they are no part of that puzzle")]
    GridBesideRules(String),
    #[error(
        "has a random seed for Solo, from which only Solo can make the puzzle; copy its game ID, which has a colon in place of the #"
    )]
    SoloSeed,
    #[error(
        "has a SudokuPad link that holds only a drawing of its puzzle, from which the rules cannot be known; a link that starts with fpuzzles can be read"
    )]
    LinkToDrawing,
    #[error(
        "has a link whose data is too large: the limit is {MAX_UNPACKED} characters unpacked, and {MAX_GROWTH} times the link's length"
    )]
    TooMuchData,
    #[error("starts overlapping grids, as in a Samurai, which Hexadoku does not support")]
    Overlapping,
    #[error(
        "starts a map of cages, which cannot be read; list each cage instead, as in 17:r1c1,r1c2"
    )]
    CageMap,
    #[error("has regions or cages, but there is no grid beside them that they fit")]
    RulesWithoutGrid,
    #[error(
        "has {0:?} in what looks like a puzzle; write each blank as a full stop, and each symbol as a digit or letter"
    )]
    ForeignCharacter(char),
    #[error(
        "has the number {0}, which is a puzzle that a spreadsheet has rounded; format its cell as text, and enter the puzzle again"
    )]
    Rounded(String),
    #[error(
        "has #NAME?, which a spreadsheet makes of a puzzle that starts with a dash; format its cell as text, and enter the puzzle again"
    )]
    TakenForFormula,
    #[error(
        "starts a grid with a blank edge, and the sheet does not show which; put a full stop in its top left and bottom right cells where they are empty"
    )]
    DoubtfulPlacement,
    #[error(transparent)]
    Mentioned(Mentioned),
    /// The fault that was seen, and the line that is not valid text.
    #[error(
        "{0}; the cause may be its encoding, since line {1} is not valid UTF-8, so save it as UTF-8"
    )]
    Encoding(Box<Fault>, usize),
}

/// Words beside a grid speak of rules, and the solver could not settle what they mean.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Mentioned {
    /// The rules' names, and those of them that an option can give.
    #[error("mentions {0}, but under that rule the puzzle does not have exactly one solution")]
    Rules(String, Vec<Rules>),
    #[error("has a link to a {0} puzzle, whose rules cannot be read from it")]
    InLink(&'static str),
    #[error(
        "mentions a killer, but no cages can be read; list them below the grid, as in 17:r1c1,r1c2"
    )]
    Cages,
    #[error(
        "mentions a jigsaw, but no regions can be read; put a map of them below the grid, with a letter for each cell"
    )]
    Regions,
    #[error(
        "mentions limits on its cells, but they cannot be read; write the puzzle as JSON or as a link"
    )]
    Limits,
    #[error(
        "mentions {0}, which Hexadoku does not support, and the grid alone does not have exactly one solution"
    )]
    Unsupported(&'static str),
}

/// Lists all sizes, each as `name` writes it: "4×4, 6×6, … and 25×25".
fn sizes(name: fn(Size) -> String, conjunction: &str) -> String {
    let [others @ .., last] = Size::ALL.map(name);
    format!("{} {conjunction} {last}", others.join(", "))
}

/// Shortens a user's text for quoting in a message.
pub(super) fn quoted(text: &str) -> String {
    text.chars().take(20).collect()
}

impl ReadError {
    /// `line` is counted from 0.
    pub(crate) fn at(line: usize, fault: Fault) -> Self {
        Self {
            line: Some(line + 1),
            fault,
        }
    }

    /// Converts a line number within an excerpt to one in the whole text. The excerpt begins on
    /// line `start`, counted from 0.
    pub(super) fn within(self, start: usize) -> Self {
        Self::at(start + self.line.map_or(0, |line| line - 1), self.fault)
    }

    /// Moves the error to this line, counted from 0.
    pub(super) fn on(self, line: usize) -> Self {
        Self::at(line, self.fault)
    }

    /// The line at fault, counted from 1, unless the fault is with the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message without its subject, as in "has 15 cells, not 16".
    pub(crate) fn cause(&self) -> String {
        self.fault.to_string()
    }

    /// Adds that this line, counted from 0, had bytes that are not text.
    pub(super) fn caused_by_encoding(self, line: usize) -> Self {
        let fault = Fault::Encoding(Box::new(self.fault), line + 1);
        Self { fault, ..self }
    }

    /// Whether there is nothing to mend in the text: the puzzle is missing, of a kind that is not
    /// supported, or only needs its rules chosen.
    #[doc(hidden)]
    pub fn is_unsupported(&self) -> bool {
        use Fault::*;
        matches!(
            self.fault,
            Unsupported(_)
                | Overlapping
                | NameOnServer
                | PackedLink
                | CutLink
                | LinkToDrawing
                | SoloSeed
                | TooMuchData
                | TooManyBytes
                | TooManyLines
                | TooManyPuzzles
                | Rounded(_)
                | TakenForFormula
                | Mentioned(
                    self::Mentioned::Rules(..)
                        | self::Mentioned::InLink(_)
                        | self::Mentioned::Unsupported(_)
                )
        )
    }

    /// Where the text speaks of rules that the puzzle may or may not have: those that could be
    /// applied. The list is empty if the only other choice is to read the grid alone.
    pub fn doubtful_rules(&self) -> Option<&[Rules]> {
        match &self.fault {
            Fault::Mentioned(Mentioned::Rules(_, rules)) => Some(rules),
            Fault::Mentioned(_) => Some(&[]),
            _ => None,
        }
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
            Fault::DoubtfulSize(_, Some(alphabet)) => vec![(alphabet, "it has that size")],
            Fault::ZeroForO(_, alphabet) => vec![(alphabet, "0 is a blank")],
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
