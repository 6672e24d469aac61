//! Putting right the crossings of a grid that were found in the wrong place.

use super::lines::{Frame, Lines};
use super::mesh::{Crossing, Mesh};
use crate::Lattice;
use crate::point::{Point, quantile};

/// A line has at least this contrast, in levels of grey.
const FAINTEST: f32 = 2.0;
/// A crossing of the rim is astray if it is this many cells from where the inner ones put it.
const ASTRAY: f32 = 0.2;

/// A mesh may run on into text or another grid, and come back to the rim from there, out of step.
pub fn rim_from_within(lines: &Lines, grid: &Lattice) -> Lattice {
    let inner = 1..grid.side();
    let spots = inner
        .clone()
        .flat_map(|row| inner.clone().map(move |col| (row, col)));
    let within = Mesh::from_iter(
        spots.map(|(row, col)| ((row as i32, col as i32), Frame::of(grid, row, col))),
    );
    Lattice::from_fn(grid.side(), |row, col| {
        let (own, spot) = (grid.node(row, col), (row as i32, col as i32));
        match within
            .get(spot)
            .is_none()
            .then(|| within.expected(spot))
            .flatten()
        {
            Some((expected, _)) if (own - expected.at).length() > ASTRAY * expected.pitch() => {
                snapped(lines, expected)
            }
            _ => own,
        }
    })
}

/// The crossing beside this place, or else the place itself.
pub fn snapped(lines: &Lines, expected: Frame) -> Point {
    Crossing::near(lines, expected, FAINTEST).map_or(expected.at, |crossing| crossing.frame.at)
}

/// Moves back each crossing that is far from where the cells around it put it.
pub fn smoothed(grid: &Lattice) -> Lattice {
    let (side, tolerance) = (grid.side(), 0.1 * grid.pitch());
    Lattice::from_fn(side, |row, col| {
        let near = |line: usize| {
            (line.saturating_sub(2)..=side.min(line + 2)).filter(move |&other| other != line)
        };
        // Each is the fourth corner of a parallelogram.
        let guesses = Vec::from_iter(near(row).flat_map(|other_row| {
            near(col).map(move |other_col| {
                grid.node(row, other_col) + grid.node(other_row, col)
                    - grid.node(other_row, other_col)
            })
        }));
        let median = |part: fn(&Point) -> f32| quantile(guesses.iter().map(part), 0.5);
        let (own, usual) = (
            grid.node(row, col),
            Point::new(median(|point| point.x), median(|point| point.y)),
        );
        if (own - usual).length() > tolerance {
            usual
        } else {
            own
        }
    })
}
