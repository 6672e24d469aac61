//! What one cell's text says, before any alphabet gives it a meaning.

use std::fmt;

/// Every way to write a blank, but for `0`. The first is an empty field or place.
const BLANKS: [&str; 13] = [
    "", ".", "-", "*", "_", "?", "·", "–", "-1", "null", "None", "NaN", "nan",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// By its place in [`BLANKS`].
    Blank(u8),
    Number(u8),
    /// Counted from 0 for `A`.
    Letter(u8),
    Stray,
}

impl Mark {
    pub const EMPTY: Self = Self::Blank(0);
    pub const ZERO: Self = Self::Number(0);

    pub fn of(token: &str) -> Self {
        match *token.as_bytes() {
            [digit @ b'0'..=b'9'] => Self::Number(digit - b'0'),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                Self::Number((tens - b'0') * 10 + units - b'0')
            }
            [letter] if letter.is_ascii_alphabetic() => {
                Self::Letter(letter.to_ascii_uppercase() - b'A')
            }
            // A table with empty cells often has its numbers written as decimals.
            [b'0'..=b'9', b'.', b'0'] | [b'1'..=b'9', b'0'..=b'9', b'.', b'0'] => {
                Self::of(&token[..token.len() - 2])
            }
            // Beside two-digit numbers, blanks are often doubled.
            [first, second] if first == second => Self::of(&token[1..]).only_if_blank(),
            _ => match BLANKS.iter().position(|&blank| blank == token) {
                Some(index) => Self::Blank(index as u8),
                None => Self::Stray,
            },
        }
    }

    fn only_if_blank(self) -> Self {
        if self.is_blank() { self } else { Self::Stray }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether a line of nothing but this mark might be a rule or a spacer instead of a row.
    pub fn also_rules_lines(self) -> bool {
        matches!(self, Self::Blank(index) if !matches!(BLANKS[usize::from(index)], "." | "?" | "-1"))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Blank(index) => f.write_str(BLANKS[usize::from(index)]),
            Self::Number(number) => number.fmt(f),
            Self::Letter(index) => char::from(b'A' + index).fmt(f),
            Self::Stray => char::REPLACEMENT_CHARACTER.fmt(f),
        }
    }
}
