//! The checks that a figure's cells and numbers must pass, and their canonical form.

use super::{Entry, Figure, Number, Placed};
use crate::board::condition::MOST_ARCS;
use crate::board::constraint::Fault;
use crate::board::{Cell, ConstraintError, Size};
use crate::message;
use crate::wording::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    OffTheBoard(Cell, Size),
    Cells,
    NumberCount,
    Number(usize, Size),
    /// Its kind's own check fails.
    Needs,
    TooLarge,
}

impl Misfit {
    pub fn wording(&self, figure: &Figure) -> Message {
        let (kind, figure) = (figure.kind, figure.name());
        match *self {
            Self::OffTheBoard(cell, size) => message!("refused-figure-cell", figure, cell, size),
            Self::Cells => {
                let entry = <&str>::from(kind.entry);
                message!("refused-figure-cells", figure, entry)
            }
            Self::NumberCount => {
                let most = *kind.number.count().end();
                message!("refused-figure-numbers", figure, most)
            }
            Self::Number(number, size) => {
                let (least, most) = kind.number.range(size.side()).into_inner();
                message!("refused-figure-number", figure, number, least, most)
            }
            Self::Needs => {
                let name = kind.name;
                message!("needs-{name}", figure)
            }
            Self::TooLarge => message!("refused-figure-size", figure, limit = MOST_ARCS),
        }
    }
}

impl Figure {
    /// The same figure with all its cells, in their canonical order, and its usual number if it
    /// was given none.
    pub(crate) fn fitted(&self, size: Size) -> Result<Self, Misfit> {
        if let Some(&cell) = (self.cells.iter()).find(|&&cell| size.index_of(cell).is_none()) {
            return Err(Misfit::OffTheBoard(cell, size));
        }
        let (number, mut numbers) = (self.kind.number, self.numbers.clone());
        if numbers.is_empty() {
            numbers.extend(number.usual(size.side()));
        }
        numbers.sort_unstable();
        let cells = self.fitted_cells(size).ok_or(Misfit::Cells)?;
        if !number.count().contains(&numbers.len()) {
            return Err(Misfit::NumberCount);
        }
        match (numbers.iter()).find(|each| !number.range(size.side()).contains(each)) {
            Some(&stray) => Err(Misfit::Number(stray, size)),
            None => Ok(Self::of(self.kind, numbers, cells)),
        }
    }

    #[doc(hidden)]
    pub fn fitted_or_refused(self, size: Size) -> Result<Self, ConstraintError> {
        (self.fitted(size)).map_err(|why| Fault::Figure(self, why).into())
    }

    fn fitted_cells(&self, size: Size) -> Option<Vec<Cell>> {
        let mut cells = self.cells.clone();
        let is_sound = match self.kind.entry {
            Entry::Line => {
                cells.dedup();
                (2..=2 * size.cell_count()).contains(&cells.len())
            }
            Entry::Edge => matches!(cells[..], [one, other] if is_straight(step(one, other))),
            Entry::Corner => return around_corner(&cells),
            Entry::Cell => cells.len() == 1,
            Entry::Cells => {
                cells.sort_unstable();
                !cells.is_empty() && cells.windows(2).all(|pair| pair[0] != pair[1])
            }
            Entry::Margin => {
                cells = ray(&cells, size, is_straight)?;
                true
            }
            Entry::Diagonal => {
                let is_at_end = |line| line == 0 || line + 1 == size.side();
                return match cells[..] {
                    [only] if is_at_end(only.row()) && is_at_end(only.col()) => Some(cells),
                    _ => ray(&cells, size, is_slanted),
                };
            }
            Entry::Switch => cells.is_empty(),
        };
        if !self.kind.is_directed && cells.last() < cells.first() {
            cells.reverse();
        }
        is_sound.then_some(cells)
    }

    /// It must have been [fitted](Self::fitted).
    pub(in crate::board) fn placed(&self, size: Size) -> Placed {
        let cells = self.cells.iter().filter_map(|&cell| size.index_of(cell));
        Placed {
            kind: self.kind,
            cells: cells.collect(),
            numbers: self.numbers.iter().map(|&number| number as i32).collect(),
            side: size.side(),
        }
    }

    /// Each figure that differs from this one in one number, and that might have been meant.
    pub(crate) fn with_other_numbers(&self, size: Size) -> Vec<Self> {
        let most = match (self.kind.number, self.kind.entry) {
            (Number::Clue, _) => size.side() * self.cells.len(),
            (Number::Symbols, _) | (Number::Setting(_), Entry::Edge) => size.side(),
            _ => return Vec::new(),
        };
        let mut all = Vec::new();
        for place in 0..self.numbers.len() {
            for number in 0..=most {
                let mut other = self.clone();
                other.numbers[place] = number;
                let other = other.fitted(size).ok();
                all.extend(other.filter(|other| other != self && !all.contains(other)));
            }
        }
        all
    }
}

/// Rows down and columns to the right.
fn step(from: Cell, to: Cell) -> [isize; 2] {
    [
        to.row() as isize - from.row() as isize,
        to.col() as isize - from.col() as isize,
    ]
}

fn is_straight([down, right]: [isize; 2]) -> bool {
    down.abs() + right.abs() == 1
}

fn is_slanted([down, right]: [isize; 2]) -> bool {
    (down * right).abs() == 1
}

fn around_corner(cells: &[Cell]) -> Option<Vec<Cell>> {
    let rows = cells.iter().map(|cell| cell.row());
    let cols = cells.iter().map(|cell| cell.col());
    let first = Cell::new(rows.clone().min()?, cols.clone().min()?);
    let four = (0..4).map(|at| Cell::new(first.row() + at / 2, first.col() + at % 2));
    (step(first, Cell::new(rows.max()?, cols.max()?)) == [1, 1]).then(|| four.collect())
}

/// The cells from edge to edge, if these are the first of them.
fn ray(cells: &[Cell], size: Size, is_allowed: fn([isize; 2]) -> bool) -> Option<Vec<Cell>> {
    let &[first, second] = cells.first_chunk()?;
    let [down, right] = Some(step(first, second)).filter(|&step| is_allowed(step))?;
    let after = |cell: Cell, steps: isize| {
        let row = cell.row().checked_add_signed(steps * down)?;
        let next = Cell::new(row, cell.col().checked_add_signed(steps * right)?);
        size.index_of(next).map(|_| next)
    };
    let all = Vec::from_iter(std::iter::successors(Some(first), |&cell| after(cell, 1)));
    (after(first, -1).is_none() && all.starts_with(cells)).then_some(all)
}
