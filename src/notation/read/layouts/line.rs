//! Lines of tokens, and the sheet that holds them.

use std::ops::Range;

use super::super::sizes::Sizes;
use crate::board::Size;
use crate::notation::ReadError;
use crate::notation::fault::Fault;
use crate::notation::token::Token;

/// How a line sets its cells apart. The rows of a grid agree in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// One character a cell.
    Packed,
    Spaced,
    Delimited,
    Framed,
}

impl Style {
    pub const COUNT: usize = 4;
}

/// What a line appears to be, judged by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Cells,
    /// All blanks, of a kind that also draws ruled lines and spacers, such as `-`.
    Vacant,
    /// One number with a label or a remark, such as `Seed: 530070000`. It may be a row.
    Figure,
    /// Probably a title or a remark.
    Words,
}

/// What has been decided about a line. It is `Open` until some stage claims it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    /// It is part of a raw grid.
    Taken,
    Spacer,
    Heading,
}

/// A stretch of text read as cells, which may yet prove to be something else.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Without its label and remark.
    pub text: &'a str,
    /// The first and last lines of the ledger that it lies on. Only a list runs over several.
    pub numbers: (u32, u32),
    /// Where its tokens start in the [`Sheet`].
    pub start: u32,
    pub len: u32,
    pub style: Style,
    pub look: Look,
    /// How many empty lines, rules and comments come just before it.
    pub gap: u8,
    pub fate: Fate,
}

impl Line<'_> {
    pub fn count(&self) -> usize {
        self.len as usize
    }

    pub fn number(&self) -> usize {
        self.numbers.0 as usize
    }

    pub fn span(&self) -> Range<usize> {
        self.number()..self.numbers.1 as usize + 1
    }

    pub fn shape(&self) -> (u32, Style) {
        (self.len, self.style)
    }

    pub fn refuse(&self, fault: Fault) -> ReadError {
        ReadError::at(self.number(), fault)
    }
}

pub struct Sheet<'a> {
    /// The sizes that this pass looks for.
    pub sizes: Sizes,
    pub lines: Vec<Line<'a>>,
    pub tokens: Vec<Token>,
}

impl Sheet<'_> {
    pub fn tokens(&self, line: &Line) -> &[Token] {
        &self.tokens[line.start as usize..][..line.count()]
    }

    pub fn tokens_at(&self, index: usize) -> &[Token] {
        self.tokens(&self.lines[index])
    }
}

/// The lines of one grid, before an alphabet gives its tokens a meaning. A damaged grid has an
/// error in place of its size.
pub struct RawGrid {
    /// The index of its first line, which orders it among the others.
    pub first: usize,
    /// The indices of its lines.
    pub lines: Vec<usize>,
    pub size: Result<Size, ReadError>,
}

/// Whether the tokens go 0, 1, 2, … or 1, 2, 3, … or A, B, C, …, as the names of columns do.
pub fn counts_up(tokens: &[Token]) -> bool {
    tokens.windows(2).all(|pair| pair[1].follows(pair[0]))
}
