//! Grids that share boxes with another, as in a samurai.

use super::lines::{Frame, Lines, Tone};
use super::mesh::Mesh;
use super::window;
use crate::Lattice;
use crate::pyramid::Pyramid;

/// A line that goes on beyond the border has at least this share of its contrast within.
const GOES_ON: f32 = 0.3;

pub fn is_overlapped(pyramid: &Pyramid, grid: &Lattice) -> bool {
    let middle = grid.side() / 2;
    grid.boxes.is_some_and(|boxes| {
        [Tone::Dark, Tone::Light].into_iter().any(|tone| {
            let lines = Lines { pyramid, tone };
            runs_on(&lines, grid) && {
                let seed = Frame::of(grid, middle, middle);
                let mesh = Mesh::grow(&lines, seed, &|_, _| true, &mut 0);
                window::is_overlapped(&lines, &mesh, grid.middle(), boxes)
            }
        })
    })
}

/// Whether two lines that lie side by side go on beyond a border. Few grids get past this test.
fn runs_on(lines: &Lines, grid: &Lattice) -> bool {
    let side = grid.side();
    let goes_on = |way, line, (along, beyond): (usize, f32)| {
        let inside = Frame::on_line(grid, way, line, along);
        let at = inside.at + inside.steps(way).0 * beyond;
        lines.along(Frame { at, ..inside }, way) > (GOES_ON * lines.along(inside, way)).max(1.5)
    };
    let ends = [(0, -1.0), (side - 1, 1.0)];
    (0..2).any(|way| {
        ends.iter().any(|&end| {
            (1..side - 1).any(|line| goes_on(way, line, end) && goes_on(way, line + 1, end))
        })
    })
}
