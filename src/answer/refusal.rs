//! An error with its message, line and cause as separate fields, for programs to use.

use std::fmt::Display;

use serde::Serialize;

use crate::exact_cover::ProblemError;
use crate::message;
use crate::notation::ReadError;
use crate::wording::{Catalogue, Message, Worded};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_english())]
pub struct Refusal {
    wording: Message,
    line: Option<usize>,
    /// The same without its line.
    cause: Box<Message>,
    /// The options that would settle a doubt.
    advice: Vec<Message>,
}

/// A refusal in one language.
#[derive(Serialize)]
pub struct Refused {
    message: String,
    line: Option<usize>,
    cause: String,
}

impl Refusal {
    /// For a programmer's mistake, which is told in English only.
    pub fn new(mistake: impl Display) -> Self {
        message!("verbatim", text = mistake.to_string()).into()
    }

    /// For a fault that is on no line.
    pub fn of(error: impl Worded) -> Self {
        error.wording().into()
    }

    pub fn worded_by(&self, catalogue: &Catalogue) -> Refused {
        let sentences = [&self.wording].into_iter().chain(&self.advice).cloned();
        Refused {
            message: catalogue.clause(&Message::passage(sentences)),
            line: self.line,
            cause: catalogue.clause(&self.cause).trim_start().to_owned(),
        }
    }
}

impl Worded for Refusal {
    fn wording(&self) -> Message {
        self.wording.clone()
    }
}

impl From<Message> for Refusal {
    fn from(wording: Message) -> Self {
        Self {
            cause: wording.clone().into(),
            wording,
            line: None,
            advice: Vec::new(),
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let give = |(alphabet, meaning)| message!("give-alphabet", alphabet, meaning);
        let mut advice = Vec::from_iter(error.doubtful_alphabets().into_iter().map(give));
        if let Some(rules) = error.doubtful_rules() {
            if !rules.is_empty() {
                let names = Vec::from_iter(rules.iter().map(ToString::to_string));
                advice.push(message!("give-rules", rules = names.join(", ")));
            }
            advice.push(message!("give-classic"));
        }
        Self {
            wording: error.wording(),
            line: error.line(),
            cause: error.cause().into(),
            advice,
        }
    }
}

impl From<ProblemError> for Refusal {
    fn from(error: ProblemError) -> Self {
        Self {
            wording: error.wording(),
            line: Some(error.line()),
            cause: Box::new(error.fault().into()),
            advice: Vec::new(),
        }
    }
}
