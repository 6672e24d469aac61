//! What lies between each cell and the next: a light or a heavy line, a cage's outline, or a dot.

use std::array::from_fn;

use crate::network::{Network, sigmoid};
use crate::patch::{self, DARK_NOISE, Window};
use crate::point::{mean, quantile};
use crate::pyramid::Pyramid;
use crate::{Lattice, PictureError};

const ROWS: usize = 24;
const COLS: usize = 32;
const REACH: f32 = 0.26;
/// The height of one of its rows, in cells.
const STEP: f32 = 2.0 * REACH / ROWS as f32;
const TOP_EDGE: Window<{ ROWS * COLS }> = Window {
    across: [0.0, 1.0],
    down: [-REACH, REACH],
    cols: COLS,
};
/// So many rows at each end of a profile are paper.
const PAPER_ROWS: usize = 5;

static NETWORK: Network<{ ROWS * COLS }, 3> =
    Network::new(include_bytes!("../networks/edges.onnx"), TOP_EDGE);

/// The side that two cells share.
#[derive(Clone, Debug)]
pub struct Edge {
    /// In row order.
    pub cells: [usize; 2],
    /// For each of them, the log-odds that a cage's outline runs along this side of it.
    pub outlines: [f32; 2],
    /// The chance that a dot or a sign is on it, or that a variant's line crosses it.
    pub marking: f32,
    /// Its line's width in cells, times its contrast from 0 to 1. Blur does not change that.
    pub weight: f32,
    /// The distance, in cells, that its line takes to rise from the paper.
    pub blur: f32,
}

impl Edge {
    /// Whether its cells are side by side.
    pub fn is_upright(&self) -> bool {
        self.cells[1] == self.cells[0] + 1
    }
}

/// Every edge inside the grid.
pub fn read(pyramid: &Pyramid, grid: &Lattice) -> Result<Vec<Edge>, PictureError> {
    let (side, transposed) = (grid.side(), grid.transposed());
    let (mut pairs, mut greys) = (Vec::new(), Vec::new());
    for cell in side..side * side {
        let mirrored = cell % side * side + cell / side;
        pairs.extend([[cell - side, cell], [mirrored - 1, mirrored]]);
        greys.extend([grid, &transposed].map(|grid| TOP_EDGE.cut(pyramid, grid, cell)));
    }
    let logits = NETWORK.run(&Vec::from_iter(greys.iter().map(patch::by_itself)))?;
    let edge = |((cells, greys), [before, after, marking]): ((_, &_), [f32; 3])| {
        let (weight, blur) = weight_and_blur(greys);
        Edge {
            cells,
            outlines: [before, after],
            marking: sigmoid(marking),
            weight,
            blur,
        }
    };
    Ok(pairs
        .into_iter()
        .zip(&greys)
        .zip(logits)
        .map(edge)
        .collect())
}

/// Cages have outlines both ways. A fold in the paper can look like one, but runs only one way.
pub fn have_outlines(edges: &[Edge]) -> bool {
    let outlined = edges
        .iter()
        .filter(|edge| edge.outlines.iter().any(|&odds| odds > 3.0));
    let (upright, level): (Vec<&Edge>, Vec<_>) = outlined.partition(|edge| edge.is_upright());
    upright.len().min(level.len()) >= 2
}

fn weight_and_blur(greys: &[f32; ROWS * COLS]) -> (f32, f32) {
    // These parts of the edge keep clear of large glyphs, and of the lines that cross at its ends.
    let clear = || (3..8).chain(COLS - 8..COLS - 3);
    let profile: [f32; ROWS] =
        from_fn(|row| quantile(clear().map(|col| greys[row * COLS + col]), 0.5));
    let [before, after] =
        [0, ROWS - PAPER_ROWS].map(|start| mean(profile[start..][..PAPER_ROWS].iter().copied()));
    let (darker, lighter) = (before.min(after), before.max(after));
    let middle = &profile[PAPER_ROWS..ROWS - PAPER_ROWS];
    let dark = middle.iter().map(|grey| contrast(darker, grey.min(darker)));
    let light = middle
        .iter()
        .map(|grey| contrast(lighter, grey.max(lighter)));
    let weight = f32::max(dark.sum(), light.sum()) * STEP;

    let range = quantile(profile, 1.0) - quantile(profile, 0.0);
    let steepest = quantile(
        profile.windows(2).map(|pair| (pair[1] - pair[0]).abs()),
        1.0,
    );
    (weight, STEP * range / steepest.max(f32::EPSILON))
}

/// From 0 to 1, whatever the lighting.
fn contrast(one: f32, other: f32) -> f32 {
    (one - other).abs() / (one.max(other) + DARK_NOISE)
}
