//! The one form that programs exchange: a character a cell, `A` for the first symbol, `.` for a
//! blank.

use std::fmt;
use std::str::FromStr;

use super::fault::Fault;
use super::rule_text::{RuleText, RuleTextError};
use super::token::Token;
use super::{Alphabet, ReadError};
use crate::board::{Grid, Regions, Rules, Size, Symbol};
use crate::wording::excerpt;

/// One character a cell, row by row: `A` for the first symbol and `.` for a blank.
///
/// With `{:#}`, and through serde, a variant's grid is followed by its rules, and then by any
/// regions, cages, limits and figures, each after a colon: `A...:diagonal,windoku`, `A...:classic:AABB` or
/// `A...:classic::3r1c1r1c2_4r2c1:r2c2-AC`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // It is written in one piece, because a serialiser escapes each piece that it is given.
        let letter = |symbol: Symbol| char::from(b'A' + symbol.index() as u8);
        let cells = self.cells().iter().map(|cell| cell.map_or('.', letter));
        f.write_str(&String::from_iter(cells))?;
        if f.alternate() && !self.constraints().is_empty() {
            let text = RuleText::of(self.shape());
            let names = match text.names.is_empty() {
                true => Rules::Classic.to_string(),
                false => text.names.join(","),
            };
            let fields = [names, text.regions, text.cages, text.limits, text.figures].join(":");
            write!(f, ":{}", fields.trim_end_matches(':'))?;
        }
        Ok(())
    }
}

impl Grid {
    /// A jigsaw's regions, as one letter a cell.
    #[doc(hidden)]
    pub fn region_letters(&self) -> Option<String> {
        self.shape().regions().map(Regions::to_string)
    }

    /// Its regions, or else its boxes, as a line of letters for each row.
    #[doc(hidden)]
    pub fn region_rows(&self) -> String {
        let mut rows = String::new();
        for cell in 0..self.cells().len() {
            if cell > 0 && cell % self.size().side() == 0 {
                rows.push('\n');
            }
            rows.push(self.region_letter(cell));
        }
        rows
    }

    fn region_letter(&self, cell: usize) -> char {
        char::from(b'A' + self.shape().region_of(cell) as u8)
    }

    /// The same symbols under the rules in `variant`, which is the text after the first colon.
    pub(super) fn under(&self, variant: &str) -> Result<Self, RuleTextError> {
        let mut fields = variant.trim_end().splitn(5, ':');
        let mut next = || fields.next().unwrap_or_default().to_owned();
        let text = RuleText {
            names: RuleText::names_in(&next()),
            regions: next(),
            cages: next(),
            limits: next(),
            figures: next(),
        };
        text.applied_to(self)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self:#})")
    }
}

/// Reads what [`Display`](fmt::Display) writes, and ignores white space. For text as people
/// write it, see [`read`](super::read()).
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (text, variant) = text.split_once(':').unwrap_or((text, "classic"));
        let lexemes = || text.matches(|character: char| !character.is_whitespace());
        let refuse = |fault| ReadError::at(0, fault);
        let found = lexemes().count();
        let size = Size::with_cell_count(found).ok_or_else(|| refuse(Fault::LineLength(found)))?;
        let (alphabet, mut grid) = (Alphabet::letters(size), Grid::empty(size));
        for ((place, lexeme), cell) in grid.cells_mut().iter_mut().zip(lexemes()).zip(size.cells())
        {
            let token = Token::of(lexeme);
            *place = alphabet.symbol(token);
            if place.is_none() && !token.is_blank() {
                return Err(refuse(Fault::UnknownSymbol {
                    text: excerpt(lexeme),
                    cell,
                    alphabet,
                }));
            }
        }
        grid.under(variant)
            .map_err(|error| refuse(Fault::Rules(error)))
    }
}
