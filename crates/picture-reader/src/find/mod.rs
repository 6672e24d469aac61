//! Finding grids by growing them from single cells.
//!
//! An outline would be spoilt by anything that touches the grid or cuts off a corner. Here one clean
//! cell is enough: it is a [seed](seeds), a [mesh] of crossings grows from it along the [lines], and
//! the grid is the [window] on that mesh which has the most lines. Its crossings are then
//! [centred](centring) on the true lines.
//!
//! A screenshot may have no cell that is ringed by lines, so [upright] grids are sought first, in
//! another way.

mod centring;
mod corners;
mod lines;
mod mesh;
mod overlap;
mod profile;
mod seeds;
mod survey;
mod tidy;
mod upright;
mod weights;
mod window;

pub use corners::grid_at;

use crate::pyramid::Pyramid;
use crate::{BoxSize, Lattice};
use lines::{Frame, Lines, Tone};
use mesh::Mesh;
use window::{CONVINCING, FLAWLESS, HIGHEST};

pub const SIDES: [usize; 7] = [6, 8, 9, 10, 12, 16, 25];
/// Seeds are sought at the levels whose sides, on average, have so many pixels.
const SEEDING_SIDES: std::ops::Range<f32> = 200.0..1300.0;
/// Squared paper or cloth could keep meshes growing for long. This bounds the crossings measured.
const MOST_WORK: usize = 60_000;

/// The boxes that a grid of this side may have: square ones if it can, or else any that fit.
fn box_sizes(side: usize) -> impl Iterator<Item = BoxSize> {
    let all = (2..side).map(move |rows| [rows, side / rows]);
    all.filter(move |&[rows, cols]| rows * cols == side && (rows == cols || !is_square(side)))
}

fn is_square(side: usize) -> bool {
    side.isqrt().pow(2) == side
}

pub fn grids(pyramid: &Pyramid) -> Vec<Lattice> {
    let levels = pyramid.levels().iter().filter(|level| {
        let side = (level.grey.len() as f32).sqrt();
        SEEDING_SIDES.contains(&side) || level.scale == 1.0 && side < SEEDING_SIDES.start
    });
    let upright = upright::grids(pyramid).into_iter();
    let mut found = Vec::from_iter(upright.map(|grid| (grid, HIGHEST)));
    let mut work = 0;
    for level in levels.rev() {
        for tone in [Tone::Dark, Tone::Light] {
            let lines = Lines { pyramid, tone };
            let mut grown = Vec::<Mesh>::new();
            for seed in seeds::in_level(level, tone) {
                let is_taken = |place, least| {
                    found
                        .iter()
                        .any(|(grid, score)| *score > least && grid.contains(place))
                };
                // A mesh may have gone astray, so a second seed in it gets its chance.
                let tries = grown.iter().filter(|mesh| mesh.covers(&seed)).count();
                if work > MOST_WORK || tries > 1 || is_taken(seed.middle(), CONVINCING) {
                    continue;
                }
                let is_free = |_, place| !is_taken(place, FLAWLESS);
                let mut grow = |seed| Mesh::grow(&lines, seed, &is_free, &mut work);
                let mesh = grow(seed);
                let sides: &[usize] = if seeds::is_long(&seed) { &[] } else { &SIDES };
                match window::grids(&lines, &mesh, sides) {
                    grids if grids.is_empty() => found.extend(from_boxes(&lines, &mesh, grow)),
                    grids => found.extend(grids),
                }
                grown.extend(Some(mesh).filter(Mesh::has_grown));
            }
        }
    }
    let grids = distinct(found).into_iter();
    grids
        .filter(|grid| !is_cut_short(pyramid, grid))
        .map(|grid| finished(pyramid, grid))
        .collect()
}

/// Whether all of an outer row or column is more than half outside the picture.
fn is_cut_short(pyramid: &Pyramid, grid: &Lattice) -> bool {
    let side = grid.side();
    let is_outside = |way, line| {
        (0..side).all(|along| !pyramid.contains(Frame::on_line(grid, way, line, along).middle()))
    };
    (0..2).any(|way| is_outside(way, 0) || is_outside(way, side - 1))
}

fn finished(pyramid: &Pyramid, rough: Lattice) -> Lattice {
    let mut grid = centring::centred(pyramid, rough.most_upright());
    grid.is_overlapped = overlap::is_overlapped(pyramid, &grid);
    grid
}

/// Finds a grid from a mesh of whole boxes. A seed is a whole box when the lines between cells are
/// too faint to enclose one cell.
fn from_boxes(
    lines: &Lines,
    boxes: &Mesh,
    mut grow: impl FnMut(Frame) -> Mesh,
) -> Option<(Lattice, f32)> {
    let [at, right, below, _] = boxes.points(&[0..=1, 0..=1])?.try_into().ok()?;
    let sides = SIDES.into_iter().filter(|&side| boxes.len() > side.max(9));
    let grids = sides.flat_map(box_sizes).filter_map(|[rows, cols]| {
        let across = (right - at) * (1.0 / cols as f32);
        let down = (below - at) * (1.0 / rows as f32);
        let cell = Frame { at, across, down };
        // Oblong boxes would be costly to try everywhere, so they must give nearly square cells.
        if seeds::is_long(&cell) || rows != cols && !(0.8..1.25).contains(&cell.aspect()) {
            return None;
        }
        let mesh = grow(cell);
        let best = window::grids(lines, &mesh, &[rows * cols])
            .into_iter()
            .next();
        best.filter(|(grid, _)| grid.boxes.is_some())
    });
    grids.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Of grids that overlap, keeps the best by score and area. The result is sorted largest first.
fn distinct(mut found: Vec<(Lattice, f32)>) -> Vec<Lattice> {
    let worth = |(grid, score): &(Lattice, f32)| score * grid.area().powf(0.25);
    found.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    let mut grids = Vec::<Lattice>::new();
    for (grid, _) in found {
        if !grids
            .iter()
            .any(|other| other.reaches_into(&grid) || grid.reaches_into(other))
        {
            grids.push(grid);
        }
    }
    grids.sort_by(|a, b| b.area().total_cmp(&a.area()));
    grids
}
