//! How heavy a grid's lines are, which shows its boxes.

use super::lines::Frame;
use super::{box_sizes, is_square};
use crate::point::{mean, quantile};
use crate::{BoxSize, Lattice};

/// The lines between boxes have at least this many times the contrast of the others.
const BOX_CONTRAST: f32 = 1.25;

/// In a jigsaw, at least this share of the edges between boxes are light, and as many others are
/// heavy.
const LEAST_ASTRAY: f32 = 0.12;
/// Single edges are told apart only if the heavy ones have so many times the weight of the light.
const JIGSAW_CONTRAST: f32 = 2.0;
/// Shadow leaves a heavy line at least this share of its weight.
const FAINTEST_PART: f32 = 0.25;

/// A measure of every edge of a grid. A `way` is 0 for rows and 1 for columns.
pub struct Edges<T = f32>([Vec<Vec<T>>; 2]);

impl<T> Edges<T> {
    /// From each edge's way, its line, and its cell along that line.
    pub fn new(side: usize, measure: impl Fn(usize, usize, usize) -> T) -> Self {
        let line = |way, line| Vec::from_iter((0..side).map(|along| measure(way, line, along)));
        Self([0, 1].map(|way| (0..=side).map(|at| line(way, at)).collect()))
    }

    /// From each edge's first crossing and its way.
    pub fn of(grid: &Lattice, measure: impl Fn(Frame, usize) -> T) -> Self {
        Self::new(grid.side(), |way, line, along| {
            measure(Frame::on_line(grid, way, line, along), way)
        })
    }

    pub fn map(&self, weight: impl Fn(&T) -> f32) -> Edges {
        Edges::new(self.side(), |way, line, along| {
            weight(&self.0[way][line][along])
        })
    }

    pub fn side(&self) -> usize {
        self.0[0].len() - 1
    }

    /// The way and number of each line but the borders.
    pub fn inner_lines(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..2).flat_map(|way| (1..self.side()).map(move |line| (way, line)))
    }

    pub fn line(&self, way: usize, line: usize) -> &[T] {
        &self.0[way][line]
    }
}

impl Edges {
    /// The boxes, if heavier lines clearly show them.
    pub fn boxes(&self) -> Option<BoxSize> {
        self.weights()
            .boxes()
            .filter(|&boxes| !self.strays_from(boxes))
    }

    /// Whether it is a corner of a 9×9 or a 16×16. A jigsaw's heavy lines stop part way.
    pub fn has_square_boxes(&self) -> bool {
        let (side, weights) = (self.side(), self.weights());
        let heavy = BOX_CONTRAST * quantile(self.inner(|_, _| true), 0.4);
        let is_heavy = |way, line| {
            let [low, high] =
                [0.2, 0.8].map(|share| quantile(self.line(way, line).iter().copied(), share));
            weights.is_heavy(way, line) && low > heavy.max(FAINTEST_PART * high)
        };
        let has_steps = |way, step| {
            let lines = || (step..side).step_by(step);
            lines().all(|line| is_heavy(way, line))
                || lines().all(|line| is_heavy(way, side - line))
        };
        [3, 4]
            .into_iter()
            .any(|step| has_steps(0, step) && has_steps(1, step))
    }

    /// Whether the heavy edges leave the boxes' lines in places. A jigsaw's regions are often near
    /// enough to boxes to make those lines the heaviest.
    fn strays_from(&self, boxes: BoxSize) -> bool {
        let edges = |are_between| self.of_boxes(boxes, are_between);
        let [light, heavy] = self.light_and_heavy(boxes);
        let weight = |edge: f32| (edge - light) / (heavy - light);
        let missing = edges(true).filter(|&edge| weight(edge) < 0.2).count();
        let astray = edges(false).filter(|&edge| weight(edge) > 0.7).count();
        heavy > JIGSAW_CONTRAST * light
            && missing.min(astray) as f32 > LEAST_ASTRAY * edges(true).count() as f32
    }

    /// The usual weight of an edge within these boxes, and of one between them.
    pub fn light_and_heavy(&self, boxes: BoxSize) -> [f32; 2] {
        [(false, 0.3), (true, 0.7)]
            .map(|(are_between, share)| quantile(self.of_boxes(boxes, are_between), share))
    }

    /// The edges between these boxes, or else those within them.
    fn of_boxes(&self, boxes: BoxSize, are_between: bool) -> impl Iterator<Item = f32> {
        self.inner(move |way, line| (line % boxes[way] == 0) == are_between)
    }

    fn weights(&self) -> Weights {
        Weights::new(self.side(), |way, line| {
            mean(self.line(way, line).iter().copied())
        })
    }

    /// The edges of the chosen lines, which are never the borders.
    fn inner(&self, is_chosen: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = f32> {
        self.inner_lines()
            .filter(move |&(way, line)| is_chosen(way, line))
            .flat_map(|(way, line)| self.line(way, line).iter().copied())
    }
}

/// The weight of each whole line. Its methods take a `way`, which is 0 for rows and 1 for columns.
pub struct Weights {
    side: usize,
    lines: [Vec<f32>; 2],
}

impl Weights {
    /// From the contrast of each line, by its way and its number.
    pub fn new(side: usize, contrast: impl Fn(usize, usize) -> f32) -> Self {
        let lines = [0, 1].map(|way| (0..=side).map(|line| contrast(way, line) + 0.5).collect());
        Self { side, lines }
    }

    /// The boxes whose lines are clearly the heavier.
    pub fn boxes(&self) -> Option<BoxSize> {
        let (boxes, contrast) = self.likeliest_boxes()?;
        // Thin lines may alternate in weight, and then four boxes of a 16×16 look like an 8×8. So
        // oblong boxes need lines of similar weight.
        let are_alike = |way| {
            let [least, most] = [0.0, 1.0].map(|share| quantile(self.ratios(way, boxes), share));
            least - 1.0 > 0.2 * (most - 1.0)
        };
        (contrast > BOX_CONTRAST && (is_square(self.side) || (0..2).all(are_alike)))
            .then_some(boxes)
    }

    /// The best-fitting boxes, and the contrast of their faintest border relative to the lines
    /// inside.
    pub fn likeliest_boxes(&self) -> Option<(BoxSize, f32)> {
        let least = |boxes| quantile((0..2).flat_map(|way| self.ratios(way, boxes)), 0.0);
        box_sizes(self.side)
            .map(|boxes| (boxes, least(boxes)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn is_heavy(&self, way: usize, line: usize) -> bool {
        self.prominence(way, line) > BOX_CONTRAST
    }

    /// The contrast of each line between boxes, divided by the median of those inside boxes. For
    /// oblong boxes it is divided by that of the adjacent lines instead: their shape decides the
    /// rules, so a shadow must not hide them.
    fn ratios(&self, way: usize, boxes: BoxSize) -> impl Iterator<Item = f32> {
        let within = (1..self.side).filter(|line| line % boxes[way] != 0);
        let usual = quantile(within.map(|line| self.lines[way][line]), 0.5);
        let ratio = move |line: usize| match is_square(self.side) {
            true => self.lines[way][line] / usual,
            false => self.prominence(way, line),
        };
        (boxes[way]..self.side).step_by(boxes[way]).map(ratio)
    }

    /// A line's contrast, divided by the mean of the lines beside it.
    fn prominence(&self, way: usize, line: usize) -> f32 {
        let others = [line.wrapping_sub(1), line + 1].into_iter();
        self.lines[way][line] / mean(others.filter_map(|other| self.lines[way].get(other).copied()))
    }
}
