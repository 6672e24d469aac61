//! Rules that came with a puzzle only as words or drawings.

use crate::message;
use crate::wording::{Message, Value};

/// What the grid does not take into account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unapplied {
    /// The setter's own.
    pub words: Option<String>,
    /// Their kinds, as f-puzzles names them.
    pub drawings: Vec<String>,
}

impl Unapplied {
    /// The words, and then a sentence about the drawings.
    pub fn wording(self) -> Option<Message> {
        if self.drawings.is_empty() {
            return self.words.map(|text| message!("verbatim", text));
        }
        let names = (self.drawings.into_iter()).map(|kind| message!("reading-drawing", kind));
        let drawings = message!("reading-drawings", drawings = Value::from_iter(names));
        Some(match self.words {
            Some(words) => message!("reading-words-and-drawings", words, drawings),
            None => drawings,
        })
    }
}
