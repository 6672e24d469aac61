//! A jigsaw's regions, and their text.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::shape::Frames;
use super::{RegionText, Size};
use crate::message;
use crate::wording::{Message, Value, Worded};

/// The regions of a jigsaw puzzle, which take the place of its boxes.
///
/// As text, each cell has its region's letter or digit, row by row, or its number with something
/// between the numbers. Letter case, white space and punctuation make no difference.
///
/// ```
/// use hexadoku::{Constraint, Grid, Regions, Verdict, solve};
///
/// let regions: Regions = "aaab cabb ccdb cddd".parse()?;
/// let clues: Grid = "ABC. B... .... ....".parse()?;
/// let puzzle = clues.with_constraints([Constraint::Regions(regions)])?;
/// assert!(matches!(solve(&puzzle), Verdict::Unique(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Regions {
    size: Size,
    /// By cell. Regions are numbered in the order of their first cells.
    numbers: Arc<[u8]>,
    /// Kept here, so that puzzles with these regions share their houses.
    frames: Arc<Frames>,
}

/// Why text is not [`Regions`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.in_english())]
pub enum RegionsError {
    /// The text names the regions of this many cells, which no board has.
    CellCount(usize),
    /// These regions, by name, have these numbers of cells, which are wrong for this size.
    WrongSizes(Vec<(String, usize)>, Size),
}

impl Worded for RegionsError {
    fn wording(&self) -> Message {
        match *self {
            Self::CellCount(count) => {
                let counts = Value::from_iter(Size::ALL.map(Size::cell_count));
                message!("refused-regions-cells", count, counts)
            }
            Self::WrongSizes(ref regions, size) => wrong_sizes(regions, size),
        }
    }
}

fn wrong_sizes(regions: &[(String, usize)], size: Size) -> Message {
    const MOST_NAMED: usize = 4;
    let named = regions.iter().take(MOST_NAMED);
    let named = named
        .map(|&(ref name, cells)| message!("refused-region", name = format!("{name:.8}"), cells));
    let (more, regions) = (regions.len() > MOST_NAMED, Value::from_iter(named));
    message!("refused-region-sizes", regions, more, cells = size.side())
}

impl Regions {
    /// The size of board that they are for.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(super) fn number_at(&self, cell: usize) -> usize {
        self.numbers[cell].into()
    }

    pub(super) fn frames(&self) -> &Frames {
        &self.frames
    }
}

impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

impl Eq for Regions {}

/// A letter a cell, from `A`, in the order in which the regions begin.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut numbers = self.numbers.iter();
        numbers.try_for_each(|number| f.write_char(char::from(b'A' + number)))
    }
}

impl FromStr for Regions {
    type Err = RegionsError;

    fn from_str(text: &str) -> Result<Self, RegionsError> {
        let text = RegionText::new(text);
        let count = text.cell_count();
        let size = Size::with_cell_count(count).ok_or(RegionsError::CellCount(count))?;

        let mut regions: Vec<(String, usize)> = Vec::new();
        let mut number_of = |name: String| {
            let number = regions.iter().position(|(known, _)| *known == name);
            let number = number.unwrap_or_else(|| {
                regions.push((name, 0));
                regions.len() - 1
            });
            regions[number].1 += 1;
            number as u8
        };
        let numbers = text.names().map(&mut number_of).collect();
        regions.retain(|&(_, cells)| cells != size.side());
        if !regions.is_empty() {
            return Err(RegionsError::WrongSizes(regions, size));
        }
        Ok(Self {
            size,
            numbers,
            frames: Arc::default(),
        })
    }
}
