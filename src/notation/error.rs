//! Why text was refused.

use std::sync::LazyLock;

use super::Alphabet;
use super::fault::{Fault, Mentioned};
use crate::board::Rules;
use crate::message;
use crate::wording::{Message, Worded};

/// Why text could not be read, and where. It reads as "line 7 has 15 cells, not 16".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub struct ReadError {
    line: Option<usize>,
    fault: Fault,
}

impl Worded for ReadError {
    fn wording(&self) -> Message {
        let subject = match self.line {
            Some(line) => message!("subject-line", line),
            None => message!("subject-input"),
        };
        self.fault.wording(subject.into())
    }
}

/// What the choice of an alphabet says of an ambiguous text.
#[derive(Clone, Copy)]
enum Meaning {
    SmallPuzzles,
    ZeroIsSymbol,
    ZeroIsBlank,
    Size,
}

impl Meaning {
    const ALL: [Self; 4] = [
        Self::SmallPuzzles,
        Self::ZeroIsSymbol,
        Self::ZeroIsBlank,
        Self::Size,
    ];

    fn wording(self) -> Message {
        match self {
            Self::SmallPuzzles => message!("meaning-small-puzzles"),
            Self::ZeroIsSymbol => message!("meaning-zero-is-symbol"),
            Self::ZeroIsBlank => message!("meaning-zero-is-blank"),
            Self::Size => message!("meaning-size"),
        }
    }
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
    pub(crate) fn cause(&self) -> Message {
        self.fault.wording("".into())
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
                        | self::Mentioned::SeveralBoxes
                        | self::Mentioned::KillerInLink
                        | self::Mentioned::JigsawInLink
                        | self::Mentioned::Figures(_)
                        | self::Mentioned::RulesInWords
                        | self::Mentioned::OverlappingGrids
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
        static ENGLISH: LazyLock<[String; Meaning::ALL.len()]> =
            LazyLock::new(|| Meaning::ALL.map(|meaning| meaning.wording().to_string()));
        let meanings = self.meanings().into_iter();
        meanings
            .map(|(alphabet, meaning)| (alphabet, &*ENGLISH[meaning as usize]))
            .collect()
    }

    /// The same, in no language yet.
    #[doc(hidden)]
    pub fn doubtful_alphabets(&self) -> Vec<(Alphabet, Message)> {
        let meanings = self.meanings().into_iter();
        meanings
            .map(|(alphabet, meaning)| (alphabet, meaning.wording()))
            .collect()
    }

    fn meanings(&self) -> Vec<(Alphabet, Meaning)> {
        match self.fault {
            Fault::RowsOrPuzzles(_, alphabet) => vec![(alphabet, Meaning::SmallPuzzles)],
            Fault::DoubtfulZero {
                as_symbol,
                as_blank,
            } => {
                let as_symbol = as_symbol.map(|alphabet| (alphabet, Meaning::ZeroIsSymbol));
                as_symbol
                    .into_iter()
                    .chain([(as_blank, Meaning::ZeroIsBlank)])
                    .collect()
            }
            Fault::DoubtfulSize(_, Some(alphabet)) => vec![(alphabet, Meaning::Size)],
            Fault::ZeroForO(_, alphabet) => vec![(alphabet, Meaning::ZeroIsBlank)],
            _ => Vec::new(),
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}
