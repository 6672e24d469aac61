//! The grid between four corners that a person has placed.

use imageproc::geometric_transformations::Projection;

use super::lines::{Frame, Lines, Tone};
use super::mesh::Mesh;
use super::weights::Edges;
use super::{SIDES, centring, tidy, window};
use crate::point::Point;
use crate::pyramid::Pyramid;
use crate::{Corners, Lattice};

/// A placed corner matches a grid's corner if it is within this share of the grid's width.
const NEAR: f32 = 0.075;
/// Lines of this [plainness](centring::plainness) settle the side.
const PLAIN: f32 = 0.25;

pub fn grid_at(pyramid: &Pyramid, corners: Corners, side: Option<usize>) -> Option<Lattice> {
    let corners = clockwise(corners)?;
    let evens = candidates(pyramid, corners, side)?;
    let is_meant = |grid: &Lattice| {
        let reach = NEAR * grid.area().sqrt();
        let is_placed = |own: &Point| {
            corners
                .iter()
                .any(|&placed| (placed - *own).length() < reach)
        };
        evens.iter().any(|even| even.side() == grid.side())
            && grid.corner_points().iter().all(is_placed)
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
            let grids = window::grids(&lines, &mesh, &[even.side()]).into_iter();
            grids.map(|(grid, _)| grid).find(is_meant)
        })
    };
    let snapped = || {
        let even = evens.first()?;
        let grids = [Tone::Dark, Tone::Light].map(|tone| snap(&Lines { pyramid, tone }, even));
        Some(grids.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    };
    let found = super::grids(pyramid).into_iter().find(is_meant);
    found.or_else(|| Some(super::finished(pyramid, grown().or_else(snapped)?)))
}

/// An even grid of each side that it may have, the likeliest first.
fn candidates(pyramid: &Pyramid, corners: [Point; 4], side: Option<usize>) -> Option<Vec<Lattice>> {
    let sides = SIDES
        .into_iter()
        .filter(|&each| side.is_none_or(|side| side == each));
    let judged = |side| even(corners, side).map(|even| (centring::plainness(pyramid, &even), even));
    let mut evens = sides.map(judged).collect::<Option<Vec<_>>>()?;
    evens.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Otherwise the paper may be too bent for any even grid to fit.
    if evens.first()?.0 > PLAIN {
        evens.truncate(1);
    }
    Some(evens.into_iter().map(|(_, even)| even).collect())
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

/// Moves each crossing onto the nearest lines. Also returns the contrast of the grid's fainter
/// lines.
fn snap(lines: &Lines, even: &Lattice) -> (Lattice, f32) {
    let side = even.side();
    let moved = Lattice::from_fn(side, |row, col| {
        tidy::snapped(lines, Frame::of(even, row, col))
    });
    let mut grid = tidy::smoothed(&moved);
    grid.boxes = Edges::of(&grid, |frame, way| lines.along(frame, way)).boxes();
    let contrast = lines.contrast_of(&grid);
    (grid, contrast)
}
