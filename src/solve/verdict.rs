use std::fmt;

use crate::board::Grid;
use crate::message;
use crate::notation::{self, Alphabet, Layout};
use crate::wording::{Catalogue, Message};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "typescript",
    tsify(type = r#""unique" | "multiple" | "none" | "undecided""#)
)]
pub enum Verdict {
    /// Exactly one.
    Unique(Grid),
    /// Several, of which these are two. Neither is *the* answer.
    Multiple(Grid, Grid),
    /// None, whether or not any clues clash.
    None,
    /// The search was stopped before it could tell.
    Undecided,
}

impl Verdict {
    /// The solutions that it rests on: none, one or two.
    pub fn solutions(&self) -> impl Iterator<Item = &Grid> {
        let solutions = match self {
            Self::Unique(solution) => [Some(solution), None],
            Self::Multiple(solution, other) => [Some(solution), Some(other)],
            Self::None | Self::Undecided => [None, None],
        };
        solutions.into_iter().flatten()
    }

    /// The answer in the judge's format: the only solution as rows, or else a line that says why
    /// there is none.
    pub fn to_text(&self, alphabet: Alphabet) -> String {
        match self {
            Self::Unique(solution) => notation::write(solution, Layout::Rows, alphabet),
            _ => format!("{self}\n"),
        }
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let name = self.name();
        message!("verdict-{name}")
    }

    /// Its name in JSON: `unique`, `multiple`, `none` or `undecided`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None => "none",
            Self::Undecided => "undecided",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::english().clause(&self.message()))
    }
}
