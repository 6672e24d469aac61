//! How heavy a grid's lines are, which shows its boxes.

use super::{box_sizes, is_square};
use crate::BoxSize;
use crate::point::{mean, quantile};

/// The lines between boxes have at least this many times the contrast of the others.
pub const BOX_CONTRAST: f32 = 1.25;

/// Its methods take a `way`, which is 0 for rows and 1 for columns.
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

    /// The boxes, if heavier lines clearly show them.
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
