//! What ends a command with exit status 2.

use std::io::{self, Write};

use hexadoku::exact_cover::ProblemError;
use hexadoku::notation::{Alphabet, ReadError};
use hexadoku::{GridError, RecipeError};
use hexadoku_workbook::WorkbookError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {cause}")]
    Unopenable { name: String, cause: String },
    #[error("{name}: {source}")]
    Misfit { name: String, source: GridError },
    #[error("{name}: {source}")]
    BadProblem { name: String, source: ProblemError },
    #[error("{name}: the input {source}")]
    BadWorkbook { name: String, source: WorkbookError },
    #[error(transparent)]
    BadRecipe(#[from] RecipeError),
    #[error("{name}: {source}{}", remedies(source))]
    Unreadable { name: String, source: ReadError },
    #[error("--output-alphabet {} is for {} puzzles, and there is none", .0, .0.size())]
    UnusedAlphabet(Alphabet),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub const EXIT_STATUS: u8 = 2;

    pub fn report(&self) {
        let _ = writeln!(io::stderr(), "hexadoku: {self}");
    }
}

fn remedies(error: &ReadError) -> String {
    let remedies = error.remedies().into_iter();
    remedies
        .map(|(alphabet, meaning)| format!("\n  If {meaning}, give --alphabet {alphabet}"))
        .collect()
}
