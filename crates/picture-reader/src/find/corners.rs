//! The grid between four corners that a person has placed.

use imageproc::geometric_transformations::Projection;

use super::lines::{Frame, Lines, Tone};
use super::mesh::Mesh;
use super::weights::Weights;
use super::{SIDES, tidy, window};
use crate::point::{Point, mean};
use crate::pyramid::Pyramid;
use crate::{Corners, Lattice};

/// A placed corner matches a grid's corner if it is within this share of the grid's width.
const NEAR: f32 = 0.075;
/// A grid with twice the side is preferred if it has this share of the coarser grid's contrast.
const FINER_CONTRAST: f32 = 0.3;

pub fn grid_at(pyramid: &Pyramid, corners: Corners, side: Option<usize>) -> Option<Lattice> {
    let corners = clockwise(corners)?;
    let sides = Vec::from_iter(
        SIDES
            .into_iter()
            .filter(|&each| side.is_none_or(|side| side == each)),
    );
    let evens = sides
        .iter()
        .map(|&side| even(corners, side))
        .collect::<Option<Vec<_>>>()?;
    let is_meant = |grid: &Lattice| {
        let reach = NEAR * grid.area().sqrt();
        let is_placed = |own: &Point| {
            corners
                .iter()
                .any(|&placed| (placed - *own).length() < reach)
        };
        sides.contains(&grid.side()) && grid.corner_points().iter().all(is_placed)
    };
    let tries = || {
        [Tone::Dark, Tone::Light].into_iter().flat_map(|tone| {
            evens
                .iter()
                .map(move |even| (Lines { pyramid, tone }, even))
        })
    };
    let grown = || {
        tries().find_map(|(lines, even)| {
            let middle = even.side() / 2;
            let mesh = Mesh::grow(
                &lines,
                Frame::of(even, middle, middle),
                &|_, _| true,
                &mut 0,
            );
            Some(window::best(&lines, &mesh, &sides)?.0).filter(is_meant)
        })
    };
    let snapped = || clearest(tries().map(|(lines, even)| snap(&lines, even)).collect());
    let found = super::grids(pyramid).into_iter().find(is_meant);
    Some(found.or_else(grown).or_else(snapped)?.most_upright())
}

/// The corners in clockwise order, if they enclose something.
fn clockwise(corners: Corners) -> Option<[Point; 4]> {
    let mut points = corners.map(|[x, y]| Point::new(x, y));
    let middle = Point::mean(points)?;
    let angle = |point: &Point| (point.y - middle.y).atan2(point.x - middle.x);
    points.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let turn =
        |at: usize| (points[(at + 1) % 4] - points[at]).cross(points[(at + 2) % 4] - points[at]);
    (0..4)
        .all(|at| (1.0..1e9).contains(&turn(at)))
        .then_some(points)
}

/// A flat grid with equal cells, seen in perspective.
fn even(corners: [Point; 4], side: usize) -> Option<Lattice> {
    let end = side as f32;
    let square = [(0.0, 0.0), (end, 0.0), (end, end), (0.0, end)];
    let view = Projection::from_control_points(square, corners.map(|point| (point.x, point.y)))?;
    Some(Lattice::from_fn(side, |row, col| {
        let (x, y) = view * (col as f32, row as f32);
        Point::new(x, y)
    }))
}

/// The grid with the most contrast, unless it is only every other line of another.
fn clearest(mut grids: Vec<(Lattice, f32)>) -> Option<Lattice> {
    grids.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (first, most) = grids.first()?;
    let finer = grids.iter().find(|(grid, contrast)| {
        grid.side() == 2 * first.side() && *contrast > FINER_CONTRAST * most
    });
    Some(finer.map_or(first, |(grid, _)| grid).clone())
}

/// Moves each crossing onto the nearest lines. Also returns the contrast of the grid's fainter
/// lines.
fn snap(lines: &Lines, even: &Lattice) -> (Lattice, f32) {
    let side = even.side();
    let moved = Lattice::from_fn(side, |row, col| {
        tidy::snapped(lines, Frame::of(even, row, col))
    });
    let mut grid = tidy::smoothed(&moved);
    grid.boxes = weights_of(lines, &grid).boxes();
    let contrast = lines.contrast_of(&grid);
    (grid, contrast)
}

fn weights_of(lines: &Lines, grid: &Lattice) -> Weights {
    Weights::new(grid.side(), |way, line| {
        mean((0..grid.side()).map(|along| {
            let [row, col] = [[line, along], [along, line]][way];
            lines.along(Frame::of(grid, row, col), way)
        }))
    })
}
