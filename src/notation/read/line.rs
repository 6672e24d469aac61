//! Lines of marks, and the text that they point into.

use std::ops::Range;

use crate::board::Size;
use crate::notation::ReadError;
use crate::notation::error::Fault;
use crate::notation::mark::Mark;

/// Cells that only a whole puzzle, or a damaged one, has on one line.
pub const LONG: usize = 70;

/// How a line sets its cells apart. The rows of a grid agree in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One character a cell.
    Packed,
    Spaced,
    Delimited,
    Framed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Cells,
    /// All blank, in a mark that also serves for rules and spacers.
    Vacant,
    /// Probably a title or a remark.
    Words,
}

/// A stretch of text read as cells, which may yet prove to be something else.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its first stray mark if it has one, and otherwise all of it.
    pub text: &'a str,
    /// Where its marks start in the [`Sheet`].
    pub start: u32,
    pub len: u32,
    pub style: Style,
    pub look: Look,
    /// Whether an empty line, a rule or a comment comes before it.
    pub after_gap: bool,
}

impl Line<'_> {
    pub fn count(&self) -> usize {
        self.len as usize
    }

    pub fn range(&self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    pub fn is_shaped_like(&self, other: &Self) -> bool {
        (self.style, self.len) == (other.style, other.len)
    }
}

pub struct Sheet<'a> {
    pub text: &'a str,
    pub marks: Vec<Mark>,
}

impl Sheet<'_> {
    pub fn marks(&self, line: &Line) -> &[Mark] {
        &self.marks[line.range()]
    }

    pub fn blanks(&self, line: &Line) -> usize {
        self.marks(line)
            .iter()
            .filter(|mark| mark.is_blank())
            .count()
    }

    pub fn refuse(&self, line: &Line, fault: Fault) -> ReadError {
        self.refuse_at(line.text, fault)
    }

    /// Blames a part of the text. Lines are only numbered here, when there is something to report.
    pub fn refuse_at(&self, part: &str, fault: Fault) -> ReadError {
        let before = &self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        ReadError::at(breaks + 1, fault)
    }
}

/// The numbers of cells that a line may have, in increasing order, with the size that each means.
/// Sixteen may also be a whole 4×4.
pub fn sound_counts() -> impl DoubleEndedIterator<Item = (usize, Size)> {
    let rows = Size::ALL.map(|size| (size.side(), size));
    let wholes = Size::ALL.map(|size| (size.cell_count(), size));
    rows.into_iter().chain(wholes.into_iter().skip(1))
}

pub fn is_sound(count: usize) -> bool {
    sound_counts().any(|(sound, _)| sound == count)
}

pub fn nearest_sound(count: usize) -> (usize, Size) {
    sound_counts()
        .min_by_key(|(sound, _)| sound.abs_diff(count))
        .unwrap_or((16, Size::Sixteen))
}
