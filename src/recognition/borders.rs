//! From the edges between cells to cages or regions. A picture may show borders in three ways, and
//! each gives every edge the log-odds that it is one.

use std::collections::BTreeMap;

use hexadoku_picture::{Edge, Sight, Style, quantile};

use super::DoubtfulCell;
use super::split::Split;
use crate::game::DoubtReason;

/// No edge is surer than this, so that the others can outvote it.
pub const SUREST: f32 = 6.0;
/// An edge is flagged if its log-odds for what was decided are below this.
const SURE: f32 = 1.0;
/// A heavy line has at least this many times the weight of a light one.
const HEAVIER: f32 = 1.3;
/// Added to each weight, so that noise does not count where there is no line at all.
const FAINTEST: f32 = 0.004;
/// Papers that differ by less than this have the same colour, however clean the picture.
const LEAST_STEP: f32 = 0.012;

/// Cells in row order.
pub type Group = Vec<usize>;

#[derive(Clone)]
pub struct Borders<'a> {
    edges: &'a [Edge],
    cell_count: usize,
    /// For each edge.
    pub odds: Vec<f32>,
}

impl<'a> Borders<'a> {
    fn new(sight: &'a Sight, odds: impl Fn(&Edge) -> f32) -> Self {
        let odds = sight
            .edges
            .iter()
            .map(|edge| odds(edge).clamp(-SUREST, SUREST));
        Self {
            edges: &sight.edges,
            cell_count: sight.cells.len(),
            odds: odds.collect(),
        }
    }

    pub fn outlined(sight: &'a Sight) -> Self {
        Self::new(sight, |edge| edge.outlines[0].max(edge.outlines[1]))
    }

    /// There are none unless the lines have two weights.
    pub fn heavy(sight: &'a Sight) -> Option<Self> {
        let weight = |edge: &Edge| (edge.weight + FAINTEST).ln();
        let Split { threshold, gap, .. } = Split::of(sight.edges.iter().map(weight))?;
        let odds = |edge: &Edge| 2.0 * SUREST * (weight(edge) - threshold) / gap;
        (gap > HEAVIER.ln()).then(|| Self::new(sight, odds))
    }

    /// Where the paper changes at all, where its hue does, and where its hue does by much.
    pub fn coloured(sight: &'a Sight) -> [Self; 3] {
        let kinds = [(false, 1.0), (true, 1.0), (true, 2.5)];
        kinds.map(|(is_by_hue, factor)| {
            let step = if is_by_hue {
                Style::hue_step
            } else {
                Style::paper_step
            };
            let step = |edge: &Edge| {
                let [one, other] = edge.cells.map(|cell| &sight.styles[cell]);
                step(one, other)
            };
            // Even in a killer, a fifth of the edges are inside a cage.
            let least = factor * (LEAST_STEP + 3.0 * quantile(sight.edges.iter().map(step), 0.15));
            Self::new(sight, |edge| SUREST * (step(edge) / least).max(0.01).log2())
        })
    }

    /// A border wherever either has one.
    pub fn or(&self, other: &Self) -> Self {
        let odds = self.odds.iter().zip(&other.odds).map(|(a, b)| a.max(*b));
        Self {
            odds: odds.collect(),
            ..*self
        }
    }

    /// The edges that are more likely borders than not.
    pub fn drawn(&self) -> impl Iterator<Item = &Edge> {
        let each = self.edges.iter().zip(&self.odds);
        each.filter_map(|(edge, &odds)| (odds > 0.0).then_some(edge))
    }

    /// For each of those, how many there are on its line of the grid.
    pub fn with_line_lengths(&self) -> impl Iterator<Item = (&Edge, usize)> {
        let side = self.cell_count.isqrt();
        let line = move |edge: &Edge| match edge.is_upright() {
            true => edge.cells[0] % side,
            false => side + edge.cells[0] / side,
        };
        let mut lengths = vec![0; 2 * side];
        self.drawn().for_each(|edge| lengths[line(edge)] += 1);
        self.drawn().map(move |edge| (edge, lengths[line(edge)]))
    }

    /// The numbers of the edges, those likeliest to be misread first. A border never ends in the open,
    /// so they are those at such an end, and then the weakest.
    pub fn suspects(&self) -> Vec<usize> {
        let side = self.cell_count.isqrt();
        // A crossing is numbered by the cell below it and to its right. None is on the grid's rim.
        let ends = |edge: &Edge| {
            let next = edge.cells[1];
            let ends = [next, next + if edge.is_upright() { side } else { 1 }];
            let is_inner =
                move |end: &usize| (side..side * side).contains(end) && !end.is_multiple_of(side);
            ends.into_iter().filter(is_inner)
        };
        let mut borders_at = vec![0; self.cell_count];
        self.drawn()
            .flat_map(ends)
            .for_each(|end| borders_at[end] += 1);
        let trust = |&edge: &usize| {
            let open_ends = ends(&self.edges[edge]).filter(|&end| borders_at[end] == 1);
            self.odds[edge].abs() - SUREST * open_ends.count() as f32
        };
        let mut suspects = Vec::from_iter(0..self.edges.len());
        suspects.sort_by(|a, b| trust(a).total_cmp(&trust(b)));
        suspects
    }

    /// Greedy edge contraction. Joining two groups costs the odds of the edges between them, and
    /// `extra`. The cheapest join is made for as long as its cost is below 0.
    pub fn groups(&self, extra: impl Fn(&[usize], &[usize]) -> f32) -> Vec<Group> {
        let mut groups = Vec::from_iter((0..self.cell_count).map(|cell| vec![cell]));
        let pairs = self.edges.iter().map(|edge| edge.cells);
        let mut between = BTreeMap::from_iter(pairs.zip(self.odds.iter().copied()));
        loop {
            let costs = between
                .iter()
                .map(|(&[a, b], odds)| ([a, b], odds + extra(&groups[a], &groups[b])));
            let Some(([kept, joined], ..0.0)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) else {
                break;
            };
            let cells = std::mem::take(&mut groups[joined]);
            groups[kept].extend(cells);
            groups[kept].sort_unstable();
            let moved = Vec::from_iter(between.extract_if(.., |pair, _| pair.contains(&joined)));
            for ([a, b], odds) in moved {
                let other = a + b - joined;
                if other != kept {
                    *between
                        .entry([other.min(kept), other.max(kept)])
                        .or_default() += odds;
                }
            }
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// The edges that do not clearly agree with these groups.
    pub fn doubts(&self, groups: &[Group]) -> Vec<DoubtfulCell> {
        let numbers = numbers(groups);
        let doubt = |(edge, &odds): (&Edge, &f32)| {
            let [cell, next] = edge.cells;
            let support = if numbers[cell] == numbers[next] {
                -odds
            } else {
                odds
            };
            let reason = match edge.is_upright() {
                true => DoubtReason::BorderRight,
                false => DoubtReason::BorderBelow,
            };
            (support < SURE).then_some(DoubtfulCell { cell, reason })
        };
        self.edges
            .iter()
            .zip(&self.odds)
            .filter_map(doubt)
            .collect()
    }
}

/// The number of each cell's group.
pub fn numbers(groups: &[Group]) -> Vec<usize> {
    let mut numbers = vec![0; groups.iter().map(Vec::len).sum()];
    for (number, group) in groups.iter().enumerate() {
        group.iter().for_each(|&cell| numbers[cell] = number);
    }
    numbers
}
