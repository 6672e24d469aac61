//! What ends a command with exit status 2.

use std::io;

use hexadoku::exact_cover::ProblemError;
use hexadoku::notation::{Alphabet, ReadError};
use hexadoku::recognition::{Advice, PictureError};
use hexadoku::wording::{Message, Worded};
use hexadoku::{ConstraintError, RecipeError, message};
use hexadoku_workbook::WorkbookError;

use crate::notes::{advise, note, remark};

#[derive(Debug)]
pub enum Failure {
    Unopenable {
        name: String,
        cause: String,
    },
    Misfit {
        name: String,
        source: ConstraintError,
    },
    BadProblem {
        name: String,
        source: ProblemError,
    },
    BadRecipe(RecipeError),
    Unreadable {
        name: String,
        source: Unreadable,
    },
    UnusedAlphabet(Alphabet),
    StrayJson,
    /// An option, and the one that it needs.
    StrayOption(&'static str, &'static str),
    Output(io::Error),
}

impl Failure {
    pub const EXIT_STATUS: u8 = 2;

    pub fn report(&self) {
        match self {
            Self::Unopenable { name, cause } => {
                note(name, &message!("verbatim", text = cause.as_str()))
            }
            Self::Misfit { name, source } => note(name, &source.wording()),
            Self::BadProblem { name, source } => note(name, &source.wording()),
            Self::BadRecipe(source) => remark(&source.wording()),
            Self::Unreadable { name, source } => {
                note(name, &source.wording());
                source.remedies().iter().for_each(advise);
            }
            &Self::UnusedAlphabet(alphabet) => {
                remark(&message!(
                    "command-unused-alphabet",
                    alphabet,
                    size = alphabet.size()
                ));
            }
            Self::StrayJson => remark(&message!("command-stray-json")),
            &Self::StrayOption(option, needed) => {
                remark(&message!("command-stray-option", option, needed))
            }
            Self::Output(error) => {
                remark(&message!("command-cannot-write", cause = error.to_string()))
            }
        }
    }
}

impl From<RecipeError> for Failure {
    fn from(error: RecipeError) -> Self {
        Self::BadRecipe(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Why a file, or one puzzle in it, could not be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.in_english())]
pub enum Unreadable {
    Text(#[from] ReadError),
    Workbook(#[from] WorkbookError),
    Picture(#[from] PictureError),
    NoPuzzleSeen(#[from] Advice),
    OtherSize(Alphabet),
    Pdf,
}

impl Worded for Unreadable {
    fn wording(&self) -> Message {
        match self {
            Self::Text(error) => error.wording(),
            Self::Workbook(error) => error.wording(),
            Self::Picture(error) => error.wording(),
            Self::NoPuzzleSeen(advice) => advice.wording(),
            &Self::OtherSize(alphabet) => {
                message!("command-other-size", alphabet, size = alphabet.size())
            }
            Self::Pdf => message!("command-pdf"),
        }
    }
}

impl Unreadable {
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) => error.line(),
            _ => None,
        }
    }

    fn remedies(&self) -> Vec<Message> {
        let Self::Text(error) = self else {
            return Vec::new();
        };
        let give = |(alphabet, meaning)| message!("command-give-alphabet", alphabet, meaning);
        let mut advice = Vec::from_iter(error.doubtful_alphabets().into_iter().map(give));
        if let Some(rules) = error.doubtful_rules() {
            if !rules.is_empty() {
                let names = Vec::from_iter(rules.iter().map(ToString::to_string));
                advice.push(message!("command-give-rules", rules = names.join(",")));
            }
            advice.push(message!("command-give-classic"));
        }
        advice
    }
}
