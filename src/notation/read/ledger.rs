//! A text's lines, and what became of each.

use std::ops::Range;

use crate::notation::bounds::{MAX_BYTES, MAX_LINES};
use crate::notation::fault::Fault;

/// Why a line was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// A line that is marked as one, such as by `#`.
    Comment,
    /// A title, a log, or anything else that is not made of cells.
    Words,
    /// A line of dashes or empty fields that no grid needs as a row.
    Spacer,
    /// The names of a grid's columns.
    Heading,
    /// The answer to a puzzle beside it.
    Solution,
    /// A part of a sectioned file that holds no cells, such as its colours.
    Section,
}

/// What a line was used for. If it has several roles, the one that is declared last wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Nothing but white space, brackets or a frame's rule.
    Layout,
    PassedOver(Reason),
    /// Part of a puzzle, sound or damaged.
    Puzzle,
}

/// Lines are numbered from 0 here, and have no line ends.
pub struct Ledger<'a> {
    pub(super) text: &'a str,
    pub(super) lines: Vec<&'a str>,
    pub(super) roles: Vec<Role>,
    /// The lines that may have words beside any cells, in order. Most rows have none.
    pub(super) lines_with_words: Vec<usize>,
}

impl<'a> Ledger<'a> {
    pub fn new(text: &'a str) -> Result<Self, crate::notation::ReadError> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooManyBytes.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        let (mut lines, mut start) = (Vec::new(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            // The line feed of a CRLF lies before `start`.
            if end >= start {
                lines.push(&text[start..end]);
                start = end + 1 + usize::from(text.as_bytes()[end..].starts_with(b"\r\n"));
            }
            if lines.len() > MAX_LINES {
                return Err(Fault::TooManyLines.into());
            }
        }
        lines.extend(Some(&text[start..]).filter(|last| !last.is_empty()));
        Ok(Self {
            text,
            roles: vec![Role::Layout; lines.len()],
            lines,
            lines_with_words: Vec::new(),
        })
    }

    /// Each line that was passed over: its number from 1, its text and the reason.
    pub fn passed_over(&self) -> impl Iterator<Item = (usize, &'a str, Reason)> {
        self.roles
            .iter()
            .enumerate()
            .filter_map(|(line, role)| match role {
                Role::PassedOver(reason) => Some((line + 1, self.lines[line], *reason)),
                _ => None,
            })
    }

    pub(super) fn role(&self, line: usize) -> Role {
        self.roles[line]
    }

    pub(super) fn assign(&mut self, lines: Range<usize>, role: Role) {
        for own in &mut self.roles[lines] {
            *own = role.max(*own);
        }
    }

    /// Where a part of the text starts, in bytes.
    pub(super) fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The lines that a part of the text lies on. It starts no earlier than line `from`.
    pub(super) fn span(&self, part: &str, from: usize) -> Range<usize> {
        let starting_by = |from: usize, offset: usize| {
            let later = self.lines[from + 1..].iter();
            from + later
                .take_while(|line| self.offset_of(line) <= offset)
                .count()
        };
        let first = starting_by(from, self.offset_of(part));
        first..starting_by(first, self.offset_of(part) + part.len()) + 1
    }

    /// The text of these lines, with the line ends between them.
    pub(super) fn joined(&self, lines: Range<usize>) -> &'a str {
        match self.lines[lines] {
            [] => "",
            [only] => only,
            [first, .., last] => {
                &self.text[self.offset_of(first)..self.offset_of(last) + last.len()]
            }
        }
    }
}
