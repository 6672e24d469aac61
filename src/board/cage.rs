//! A killer's cages, and their text.

use std::fmt;

use super::Cell;
use crate::message;
use crate::wording::{Message, Worded, excerpt};

/// Cells that hold different symbols, perhaps with a given sum. Symbols count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cage {
    /// Row by row.
    cells: Vec<Cell>,
    sum: usize,
}

/// Text that is not a list of cages. It holds the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub struct CageTextError(String);

impl Worded for CageTextError {
    fn wording(&self) -> Message {
        message!("refused-cage-text", text = self.0.as_str())
    }
}

impl Cage {
    /// A sum of 0 stands for none: the cage then only forbids repeats.
    pub fn new(sum: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        Self { cells, sum }
    }

    /// Its sum, or 0 if it has none.
    pub fn sum(&self) -> usize {
        self.sum
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Reads cages such as `17:r1c1,r1c2 9:r2c1`. Each is a sum followed by its cells. Letter case
    /// makes no difference, and nor does which of `: = , ; _ +` or white space stands between them.
    pub fn read_list(text: &str) -> Result<Vec<Self>, CageTextError> {
        let mut cages: Vec<(usize, Vec<Cell>)> = Vec::new();
        let words = text.split(|each: char| each.is_whitespace() || ":=,;_+".contains(each));
        for word in words.filter(|word| !word.is_empty()) {
            let refusal = || CageTextError(excerpt(word));
            let mut parts = word.split(['r', 'R']);
            if let Some(sum) = parts.next().filter(|sum| !sum.is_empty()) {
                cages.push((sum.parse().map_err(|_| refusal())?, Vec::new()));
            }
            for part in parts {
                let cell = Cell::from_numbers(part).ok_or_else(refusal)?;
                cages.last_mut().ok_or_else(refusal)?.1.push(cell);
            }
        }
        let cage = |(sum, cells)| Self::new(sum, cells);
        Ok(cages.into_iter().map(cage).collect())
    }
}

/// `17:r1c1,r1c2`, or with `{:#}` `17r1c1r1c2`, which needs no escaping in a link.
impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (colon, comma) = if f.alternate() { ("", "") } else { (":", ",") };
        let cells = Vec::from_iter(self.cells.iter().map(Cell::to_string));
        write!(f, "{}{colon}{}", self.sum, cells.join(comma))
    }
}
