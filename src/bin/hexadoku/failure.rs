//! What ends a command with exit status 2.

use std::io::{self, Write};

use hexadoku::exact_cover::ProblemError;
use hexadoku::notation::{Alphabet, ReadError};
use hexadoku::recognition::{Advice, PictureError};
use hexadoku::{ConstraintError, RecipeError};
use hexadoku_workbook::WorkbookError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {cause}")]
    Unopenable { name: String, cause: String },
    #[error("{name}: {source}")]
    Misfit {
        name: String,
        source: ConstraintError,
    },
    #[error("{name}: {source}")]
    BadProblem { name: String, source: ProblemError },
    #[error(transparent)]
    BadRecipe(#[from] RecipeError),
    #[error("{name}: {source}{}", source.remedies())]
    Unreadable { name: String, source: Unreadable },
    #[error("--output-alphabet {} is for {} puzzles, and there is none", .0, .0.size())]
    UnusedAlphabet(Alphabet),
    #[error("{0} goes only with {1}")]
    StrayOption(&'static str, &'static str),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub const EXIT_STATUS: u8 = 2;

    pub fn report(&self) {
        let _ = writeln!(io::stderr(), "hexadoku: {self}");
    }
}

/// Why a file, or one puzzle in it, could not be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error("the input {0}")]
    Workbook(#[from] WorkbookError),
    #[error("the picture {0}")]
    Picture(#[from] PictureError),
    #[error(transparent)]
    NoPuzzleSeen(#[from] Advice),
    #[error("the picture has no {} grid, which the alphabet {} is for", .0.size(), .0)]
    OtherSize(Alphabet),
    #[error(
        "the input is a PDF, which only the web page reads; open it there, or save the puzzle's page as a PNG"
    )]
    Pdf,
}

impl Unreadable {
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) => error.line(),
            _ => None,
        }
    }

    fn remedies(&self) -> String {
        let Self::Text(error) = self else {
            return String::new();
        };
        let remedies = error.remedies().into_iter();
        let mut advice =
            String::from_iter(remedies.map(|(alphabet, meaning)| {
                format!("\n  If {meaning}, give --alphabet {alphabet}")
            }));
        if let Some(rules) = error.doubtful_rules() {
            if !rules.is_empty() {
                let names = Vec::from_iter(rules.iter().map(ToString::to_string)).join(",");
                advice += &format!("\n  To apply that anyway, give --rules {names}");
            }
            advice += "\n  To read the grid alone, give --rules classic";
        }
        advice
    }
}
