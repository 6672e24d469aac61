//! Putting right the crossings of a grid that were found in the wrong place.

use super::lines::{Frame, Lines, Tone};
use super::mesh::{Crossing, Mesh, Spot, spots};
use crate::Lattice;
use crate::point::{Point, quantile};

/// A line has at least this contrast, in levels of grey.
const FAINTEST: f32 = 2.0;
/// A grid that is grown again must keep this share of its lines' contrast.
const LEAST_KEPT: f32 = 0.8;
/// Neither a crease nor a slant puts a border this far out of step, in cells.
const RIM_ASTRAY: f32 = 0.18;

/// A mesh may run on into text or another grid, and come back from there out of step. It may also
/// follow the light fringe that a camera's sharpening puts beside a dark line. So the grid is grown
/// again from its most regular part, no further than its own rim, and the stronger tone is kept.
/// Gives nothing if that loses the lines, as it does from a cell with a crossing that is hidden.
pub fn regrown(lines: &Lines, rough: &Lattice) -> Option<Lattice> {
    let seed = most_regular_cell(rough)?;
    let (side, frame) = (rough.side(), Frame::of(rough, seed[0], seed[1]));
    let extent = seed.map(|line| -(line as i32)..=(side - line) as i32);
    let is_within = |(row, col), _| extent[0].contains(&row) && extent[1].contains(&col);
    let grow = |tone| {
        let lines = Lines { tone, ..*lines };
        let mesh = Mesh::grow(&lines, frame, &is_within, &mut 0);
        let nodes = mesh.filled(&extent).points(&extent)?;
        let grid = smoothed(&Lattice::from_fn(side, |row, col| {
            nodes[row * (side + 1) + col]
        }));
        Some((lines.contrast_of(&grid), grid))
    };
    let grids = [Tone::Dark, Tone::Light].into_iter().filter_map(grow);
    let (contrast, grid) = grids.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (contrast > LEAST_KEPT * lines.contrast_of(rough)).then_some(grid)
}

/// The row and column of the cell that best predicts the crossings around it.
fn most_regular_cell(grid: &Lattice) -> Option<[usize; 2]> {
    let misfit = |[row, col]: [usize; 2]| {
        let frame = Frame::of(grid, row, col);
        let miss = |(down, across): Spot| {
            let seen = grid.node((row as i32 + down) as usize, (col as i32 + across) as usize);
            (seen - frame.place(down as f32, across as f32)).length()
        };
        spots(&[-2..=3, -2..=3]).map(miss).sum::<f32>() / frame.pitch()
    };
    let last = grid.side() as i32 - 3;
    let inner = [2..=last, 2..=last];
    let cells = spots(&inner).map(|(row, col)| [row as usize, col as usize]);
    cells.min_by(|&a, &b| misfit(a).total_cmp(&misfit(b)))
}

/// The crossing beside this place, or else the place itself.
pub fn snapped(lines: &Lines, expected: Frame) -> Point {
    Crossing::near(lines, expected, FAINTEST).map_or(expected.at, |crossing| crossing.frame.at)
}

/// A faint border may be passed over for the text beside it, by too many crossings for
/// [`smoothed`] to notice. So each is moved back if it is far from where the inner lines put it.
pub fn with_even_rim(grid: &Lattice) -> Lattice {
    let (side, tolerance) = (grid.side(), RIM_ASTRAY * grid.pitch());
    Lattice::from_fn(side, |row, col| {
        let inwards = |lines: usize| {
            let line = |line: usize| match line {
                0 => lines,
                _ if line == side => side - lines,
                _ => line,
            };
            grid.node(line(row), line(col))
        };
        let (own, expected) = (grid.node(row, col), inwards(2).towards(inwards(1), 2.0));
        if (own - expected).length() > tolerance {
            expected
        } else {
            own
        }
    })
}

/// Moves back each crossing that is far from where the cells around it put it.
pub fn smoothed(grid: &Lattice) -> Lattice {
    smoothed_to(grid, 0.1)
}

/// The same for each that is further than this share of a cell.
pub fn smoothed_to(grid: &Lattice, share: f32) -> Lattice {
    let (side, tolerance) = (grid.side(), share * grid.pitch());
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
