//! How plainly each edge of a mesh is drawn.

use super::lines::Lines;
use super::mesh::{Mesh, spots};
use crate::point::{Point, quantile};

/// Spots beyond the mesh are measured too, for a grid with no border has no crossings there.
const MARGIN: i32 = 2;

/// The contrast of every edge between two crossings.
pub struct Survey {
    nodes: Vec<Point>,
    /// How many rows and columns of crossings there are.
    pub nodes_along: [usize; 2],
    /// Indexed by way (0 for rows, 1 for columns), then by line, then by the cell along that line.
    pub edges: [Vec<Vec<f32>>; 2],
    /// An edge with this contrast is plainly there.
    plain: f32,
}

impl Survey {
    pub fn of(lines: &Lines, mesh: &Mesh) -> Option<Self> {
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
        // Most of a jigsaw's edges may be heavy, and its light ones must count too.
        let [light, usual] = [0.25, 0.5].map(|share| quantile(seen.iter().copied(), share));
        Some(Self {
            nodes: frames.iter().map(|frame| frame.at).collect(),
            nodes_along,
            edges,
            plain: (0.3 * usual).min(0.7 * light).max(1.5),
        })
    }

    pub fn node(&self, row: usize, col: usize) -> Point {
        self.nodes[row * self.nodes_along[1] + col]
    }

    /// From 0 for an edge that is not there, to 1 for one that is plain.
    pub fn presence(&self, contrast: f32) -> f32 {
        (1.25 * contrast / self.plain - 0.25).clamp(0.0, 1.0)
    }
}
