use std::fmt;

use super::Fault;

/// What the writer should know of how a problem was read. Lines are counted from 1.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    AlsoMatrix,
    CommentAsItem { line: usize },
    NoPrimaryItem { line: usize, count: usize },
    Title { first: usize, last: usize },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AlsoMatrix => {
                f.write_str("read in Knuth's format, though it also looks like a 0/1 matrix")
            }
            Self::CommentAsItem { line } => {
                write!(
                    f,
                    "line {line}: // is read as an item; {}",
                    Fault::LateComment
                )
            }
            Self::NoPrimaryItem { line, count: 1 } => {
                write!(f, "line {line}: passed over an option with no primary item")
            }
            Self::NoPrimaryItem { line, count } => write!(
                f,
                "line {line}: passed over the first of {count} options with no primary item"
            ),
            Self::Title { first, last } if first == last => {
                write!(f, "line {first}: passed over as a title")
            }
            Self::Title { first, last } => {
                write!(f, "lines {first} to {last}: passed over as a title")
            }
        }
    }
}
