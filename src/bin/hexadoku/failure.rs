//! What ends a command with exit status 2.

use std::io;

use hexadoku::notation::ReadError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{name}: {source}")]
    Unopenable { name: String, source: io::Error },
    #[error("{name}: {source}")]
    Unreadable { name: String, source: ReadError },
    #[error("{name}: there is no puzzle in it")]
    NoPuzzle { name: String },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}
