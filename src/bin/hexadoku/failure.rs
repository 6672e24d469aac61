//! What ends a command with exit status 2.

use std::io;

use hexadoku::notation::{Alphabet, ReadError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {source}")]
    Unopenable { name: String, source: io::Error },
    #[error("{name}: {source}{}", remedies(source))]
    Unreadable { name: String, source: ReadError },
    #[error("--output-alphabet {} is for {} puzzles, and there is none", .0, .0.size())]
    UnusedAlphabet(Alphabet),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

fn remedies(error: &ReadError) -> String {
    let remedies = error.remedies().into_iter();
    remedies
        .map(|(alphabet, meaning)| format!("\n  If {meaning}, give --alphabet {alphabet}"))
        .collect()
}
