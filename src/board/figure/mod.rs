//! Figures: the lines, dots, shaded cells and outside clues that a puzzle may have.

pub mod cages;
mod fitting;
mod kind;
mod motif;
mod sketch;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

pub(super) use self::fitting::Misfit;
pub use self::kind::{Entry, Kind, Number, Placed};
pub use self::motif::Motif;
pub(super) use self::sketch::Point;
pub use self::sketch::{Label, Sketch, Tint, Trace};
use super::Cell;
use crate::message;
use crate::wording::{Message, Value, Worded, excerpt};

/// A rule that is drawn on the board or beside it, such as a thermometer or a sandwich sum.
///
/// As text it is its kind, its numbers and its cells, with full stops between: `whisper.5.r1c1r1c2`.
///
/// ```
/// use hexadoku::{Cell, Constraint, Figure, Grid, Size, count};
///
/// let thermometer = Figure::new("thermometer", [], (0..4).map(|col| Cell::new(0, col)))?;
/// let constraints = [thermometer, "v.r2c1r3c1".parse()?].map(Constraint::Figure);
/// let puzzle = Grid::empty(Size::Four).with_constraints(constraints)?;
/// assert_eq!(count(&puzzle, 100).solutions, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Figure {
    kind: &'static Kind,
    numbers: Vec<usize>,
    cells: Vec<Cell>,
}

/// Text that is not a [`Figure`], or not the name of a kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub struct FigureTextError(String);

impl Worded for FigureTextError {
    fn wording(&self) -> Message {
        message!("refused-figure-text", text = self.0.as_str())
    }
}

impl Figure {
    /// `kind` is one of [`Self::kinds`]. Numbers are values, which count from 1. The rest is checked
    /// when a grid is given the figure.
    pub fn new(
        kind: &str,
        numbers: impl IntoIterator<Item = usize>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, FigureTextError> {
        let kind = Kind::named(kind).ok_or_else(|| FigureTextError(excerpt(kind)))?;
        Ok(Self::of(kind, numbers, cells))
    }

    #[doc(hidden)]
    pub fn of(
        kind: &'static Kind,
        numbers: impl IntoIterator<Item = usize>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        Self {
            kind,
            numbers: Vec::from_iter(numbers),
            cells: Vec::from_iter(cells),
        }
    }

    /// The name of every kind. A later release may have more.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        Kind::all().map(|kind| kind.name)
    }

    /// The name of its kind, such as `thermometer`.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    #[doc(hidden)]
    pub fn definition(&self) -> &'static Kind {
        self.kind
    }

    /// Its clue, or what tunes its rule. Many kinds have none.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    /// Its cells. A line's are in order, and an outside clue's start beside the clue.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// "the thermometer at r1c1".
    #[doc(hidden)]
    pub fn name(&self) -> Message {
        let [cell, next] = [0, 1].map(|at| Value::from_iter(self.cells.get(at).copied()));
        let (name, numbers) = (
            self.kind.name,
            Value::from_iter(self.numbers.iter().copied()),
        );
        message!("figure-{name}", cell, next, numbers)
    }

    /// Reads figures that have `_`, a comma or white space between them.
    pub(crate) fn read_list(text: &str) -> Result<Vec<Self>, FigureTextError> {
        let words = text.split(|each: char| each.is_whitespace() || "_,".contains(each));
        let words = words.filter(|word| !word.is_empty());
        words.map(str::parse).collect()
    }

    fn key(&self) -> (Option<usize>, &[Cell], &[usize]) {
        let place = Kind::all().position(|kind| std::ptr::eq(kind, self.kind));
        (place, &self.cells, &self.numbers)
    }
}

impl PartialOrd for Figure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Figure {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name)?;
        for number in &self.numbers {
            write!(f, ".{number}")?;
        }
        let cells = match self.kind.entry {
            Entry::Margin | Entry::Diagonal => &self.cells[..self.cells.len().min(2)],
            _ => &self.cells,
        };
        f.write_str(if cells.is_empty() { "" } else { "." })?;
        cells.iter().try_for_each(|cell| write!(f, "{cell}"))
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Figure({self})")
    }
}

impl FromStr for Figure {
    type Err = FigureTextError;

    fn from_str(text: &str) -> Result<Self, FigureTextError> {
        let refusal = || FigureTextError(excerpt(text));
        let mut parts = text.split('.');
        let mut figure = Self::new(parts.next().unwrap_or_default(), [], [])?;
        for part in parts {
            match part.strip_prefix(['r', 'R']) {
                None => figure.numbers.push(part.parse().map_err(|_| refusal())?),
                Some(cells) => {
                    for cell in cells.split(['r', 'R']) {
                        let cell = Cell::from_numbers(cell).ok_or_else(refusal)?;
                        figure.cells.push(cell);
                    }
                }
            }
        }
        Ok(figure)
    }
}
