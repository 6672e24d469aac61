//! The few cells that a magazine shades, to ask for their symbols.

use crate::point::quantile;

/// A shaded cell's paper differs from its neighbours' by at least this share.
const LEAST_SHADE: f32 = 0.06;

/// The shaded cells, given the grey of each cell's paper. There are none unless the others are plain.
pub fn shaded(papers: &[f32], side: usize) -> Vec<usize> {
    let near = |line: usize| line.saturating_sub(2)..side.min(line + 3);
    let shades = Vec::from_iter(papers.iter().enumerate().map(|(cell, paper)| {
        let around = near(cell / side).flat_map(|row| &papers[row * side..][near(cell % side)]);
        let usual = quantile(around.copied(), 0.5);
        (usual - paper) / usual.max(1.0)
    }));
    let unevenness = quantile(shades.iter().map(|shade| shade.abs()), 0.85);
    let least = LEAST_SHADE.max(3.0 * unevenness);
    let cells = Vec::from_iter((0..papers.len()).filter(|&cell| shades[cell] > least));
    // The edge of a shadow leaves cells on its other side that seem lit, and some between.
    let others = shades
        .iter()
        .filter(|&&shade| shade <= least && shade.abs() > 0.7 * least);
    match cells.len() <= side && others.count() <= cells.len() / 3 {
        true => cells,
        false => Vec::new(),
    }
}
