//! The boxes that a grid's frame shows, where its size allows more than one shape.

use super::sizes::Sizes;
use crate::board::{BoxSize, Constraint, Grid, Size};

/// How a frame or gaps group a grid's rows, or its columns.
#[derive(Clone, Copy)]
pub enum Grouping {
    Nothing,
    Even(usize),
    /// Groups such as 3, 3 and 2, which suggest a larger grid that has lost some lines.
    Uneven,
}

impl Grouping {
    /// From the number of rows or columns in each group.
    pub fn of(lengths: &[usize], size: Size) -> Self {
        let is_whole = lengths.iter().sum::<usize>() == size.side();
        match lengths {
            _ if !is_whole || lengths.contains(&1) => Self::Nothing,
            [first, rest @ ..] if rest.iter().any(|length| length != first) => match rest.len() {
                1 => Self::Nothing,
                _ => Self::Uneven,
            },
            [length, _, ..] => Self::Even(*length),
            _ => Self::Nothing,
        }
    }

    /// From the cells in each part of each row, if all the rows agree.
    pub fn of_columns(mut rows: impl Iterator<Item = Vec<usize>>, size: Size) -> Self {
        let first = rows.next().unwrap_or_default();
        match Self::of(&first, size) {
            Self::Nothing => Self::Nothing,
            _ if rows.any(|row| row != first) => Self::Nothing,
            grouping => grouping,
        }
    }
}

pub fn has_choice(size: Size) -> bool {
    size == Size::Sixteen || Sizes::OBLONG.contains(size)
}

/// The frame does not fit its grid's size.
pub struct Misfit;

/// Gives the grid the boxes that its frame shows. `bands` groups the rows, and `stacks` the
/// columns.
///
/// A size such as 16×16 nearly always has square boxes, so it gets others only if both groupings
/// agree on them.
pub fn apply(grid: &mut Grid, bands: Grouping, stacks: Grouping) -> Result<(), Misfit> {
    use Grouping::{Even, Nothing};
    let (size, side) = (grid.size(), grid.size().side());
    let (rows, is_certain) = match (bands, stacks) {
        (Even(rows), Even(cols)) if rows * cols == side => (rows, true),
        _ if Sizes::SQUARE.contains(size) => return Ok(()),
        (Nothing, Nothing) => return Ok(()),
        (Even(rows), Nothing) => (rows, false),
        (Nothing, Even(cols)) => (side / cols, false),
        _ => return Err(Misfit),
    };
    let cols = side / rows;
    if (BoxSize { rows, cols }) != size.usual_box() {
        let boxes = [Constraint::Boxes { rows, cols }];
        let shown = grid.with_constraints(boxes).map_err(|_| Misfit)?;
        // Grouping in one direction may be only for legibility, so it must not add clashes.
        if is_certain || shown.clashes().len() <= grid.clashes().len() {
            *grid = shown;
        }
    }
    Ok(())
}
