//! An error with its message, line and cause as separate fields, for programs to use.

use std::fmt::Display;

use serde::Serialize;

use crate::exact_cover::ProblemError;
use crate::notation::ReadError;

#[derive(Debug, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    line: Option<usize>,
    cause: String,
}

impl Refusal {
    /// For a fault that is on no line.
    pub fn new(cause: impl Display) -> Self {
        Self {
            message: cause.to_string(),
            line: None,
            cause: cause.to_string(),
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let mut message = error.to_string();
        for (alphabet, meaning) in error.remedies() {
            message += &format!("; if {meaning}, give the alphabet {alphabet}");
        }
        if let Some(rules) = error.doubtful_rules() {
            if !rules.is_empty() {
                let names = Vec::from_iter(rules.iter().map(ToString::to_string)).join(", ");
                message += &format!("; to apply that anyway, give the rules {names}");
            }
            message += "; to read the grid alone, give the rules classic";
        }
        Self {
            message,
            line: error.line(),
            cause: error.cause(),
        }
    }
}

impl From<ProblemError> for Refusal {
    fn from(error: ProblemError) -> Self {
        Self {
            message: error.to_string(),
            line: Some(error.line()),
            cause: error.cause(),
        }
    }
}
