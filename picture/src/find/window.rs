//! The square of a mesh that is a Sudoku. A mesh may run on into text or a table, or lack a border.

use super::lines::Lines;
use super::mesh::{Mesh, spots};
use super::tidy;
use crate::Lattice;
use crate::point::{Point, quantile};

/// A window with this score is a grid, and no other seed in it needs trying.
pub const CONVINCING: f32 = 0.93;
/// One with this score cannot be bettered, so no other mesh needs to grow into it.
pub const FLAWLESS: f32 = 1.04;
/// The share of its inner edges that a grid must show, and that each of its outermost rows must.
const LEAST_SHOWN: f32 = 0.6;
const LEAST_SHOWN_AT_RIM: f32 = 0.45;
/// The lines between boxes have at least this many times the contrast of the others.
const BOX_CONTRAST: f32 = 1.25;
/// Spots beyond the mesh are measured too, for a grid with no border has no crossings there.
const MARGIN: i32 = 2;

/// The grid of one of these sides, and its score, which is about 1 at best.
pub fn best(lines: &Lines, mesh: &Mesh, sides: &[usize]) -> Option<(Lattice, f32)> {
    let sides = sides
        .iter()
        .filter(|&&side| 2 * mesh.len() > (side - 1).pow(2));
    sides.clone().next()?;
    let survey = Survey::of(lines, mesh)?;
    let windows = sides.flat_map(|&side| {
        let [rows, cols] = survey.nodes_along.map(|nodes| nodes.saturating_sub(side));
        (0..rows * cols).map(move |at| Window {
            start: [at / cols, at % cols],
            side,
        })
    });
    let scored = windows.filter_map(|window| Some((window, survey.score(window)?)));
    let worth = |&(window, score): &(Window, f32)| score + 0.01 * window.side as f32;
    let (window, score) = scored.max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
    let rough = Lattice::from_fn(window.side, |row, col| {
        survey.node(window.start[0] + row, window.start[1] + col)
    });
    let mut grid = tidy::regrown(lines.pyramid, &rough).unwrap_or(rough);
    grid.has_boxes = survey.box_contrast(window) > BOX_CONTRAST;
    Some((grid, score))
}

#[derive(Clone, Copy)]
struct Window {
    /// Its first row and column.
    start: [usize; 2],
    side: usize,
}

/// The contrast of every edge between two crossings.
struct Survey {
    nodes: Vec<Point>,
    /// How many rows and columns of crossings there are.
    nodes_along: [usize; 2],
    /// By the way that the lines are counted (rows or columns), the line, and the cell along it.
    edges: [Vec<Vec<f32>>; 2],
    /// An edge with this contrast is plainly there.
    plain: f32,
}

impl Survey {
    fn of(lines: &Lines, mesh: &Mesh) -> Option<Self> {
        let extent = mesh
            .extent()
            .map(|range| range.start() - MARGIN..=range.end() + MARGIN);
        let filled = mesh.filled(&extent);
        let frames = spots(&extent)
            .map(|spot| filled.get(spot).copied())
            .collect::<Option<Vec<_>>>()?;
        let are_seen = Vec::from_iter(spots(&extent).map(|spot| mesh.get(spot).is_some()));
        let nodes_along = extent.map(Iterator::count);

        let mut seen = Vec::new();
        let edges = [0, 1].map(|way| {
            let index = |line: usize, along: usize| {
                [line * nodes_along[1] + along, along * nodes_along[1] + line][way]
            };
            let mut edge = |line, along| {
                let (from, to) = (index(line, along), index(line, along + 1));
                let aside = [frames[from].down, frames[from].across][way];
                let contrast = lines.between(frames[from].at, frames[to].at, aside);
                seen.extend(Some(contrast).filter(|_| are_seen[from] && are_seen[to]));
                contrast
            };
            Vec::from_iter((0..nodes_along[way]).map(|line| {
                Vec::from_iter((0..nodes_along[1 - way] - 1).map(|along| edge(line, along)))
            }))
        });
        Some(Self {
            nodes: frames.iter().map(|frame| frame.at).collect(),
            nodes_along,
            edges,
            plain: (0.3 * quantile(seen, 0.6)).max(1.5),
        })
    }

    fn node(&self, row: usize, col: usize) -> Point {
        self.nodes[row * self.nodes_along[1] + col]
    }

    fn score(&self, window: Window) -> Option<f32> {
        let Window { start, side } = window;
        let (mut shown, mut runs_on) = (0.0, false);
        for way in 0..2 {
            // The edges that cross one row, or one column, of cells.
            let band = |at: usize| {
                let inner = &self.edges[1 - way][start[1 - way] + 1..][..side - 1];
                mean(
                    inner
                        .iter()
                        .map(|line| line.get(at).map_or(0.0, |&edge| self.presence(edge))),
                )
            };
            let (first, last) = (start[way], start[way] + side - 1);
            if band(first).min(band(last)) < LEAST_SHOWN_AT_RIM {
                return None;
            }
            let is_full = |at: usize| band(at) > 0.8;
            runs_on |= first > 1 && is_full(first - 1) && is_full(first - 2)
                || is_full(last + 1) && is_full(last + 2);
            shown += mean((first..=last).map(band)) / 2.0;
        }
        let box_contrast = self.box_contrast(window);
        // Part of a larger grid is no grid, unless its boxes say so, as in a spreadsheet.
        if shown < LEAST_SHOWN || runs_on && box_contrast < BOX_CONTRAST {
            return None;
        }
        let borders = (0..4).map(|at| {
            mean(
                self.line(window, at / 2, at % 2 * side)
                    .map(|edge| self.presence(edge)),
            )
        });
        Some(0.85 * shown + 0.05 * mean(borders) + 0.25 * box_contrast.clamp(0.5, 2.0).ln())
    }

    /// The contrast of the faintest line between boxes, over that of the usual line within one.
    fn box_contrast(&self, window: Window) -> f32 {
        let box_side = window.side.isqrt();
        let ratio = |way| {
            let contrast = |line| mean(self.line(window, way, line)) + 0.5;
            let lines = |are_between: bool| {
                (1..window.side)
                    .filter(move |line| (line % box_side == 0) == are_between)
                    .map(contrast)
            };
            quantile(lines(true), 0.0) / quantile(lines(false), 0.5)
        };
        ratio(0).min(ratio(1))
    }

    fn line(&self, window: Window, way: usize, line: usize) -> impl Iterator<Item = f32> {
        self.edges[way][window.start[way] + line][window.start[1 - way]..][..window.side]
            .iter()
            .copied()
    }

    fn presence(&self, contrast: f32) -> f32 {
        (1.25 * contrast / self.plain - 0.25).clamp(0.0, 1.0)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
