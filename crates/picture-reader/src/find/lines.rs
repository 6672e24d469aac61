//! Measuring a grid's lines, near where they are expected.

use std::array::from_fn;

use crate::Lattice;
use crate::point::{Point, highest, quantile};
use crate::pyramid::{Level, Pyramid};

/// A line is sampled across its width in steps of this share of a cell.
const STEP: f32 = 1.0 / 28.0;
/// The steps from a line's middle to the paper beside it, for thin, middling and thick lines.
const HALF_WIDTHS: [usize; 3] = [2, 3, 5];
const WIDEST: usize = 5;
/// A line is sought up to so many steps to either side.
const REACH: usize = 8;
const PLACES: usize = 2 * REACH + 1;

/// Whether lines are darker or lighter than the cells between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Dark,
    Light,
}

/// A crossing, and the steps from it to the next ones.
#[derive(Clone, Copy)]
pub struct Frame {
    pub at: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub fn of(grid: &Lattice, row: usize, col: usize) -> Self {
        let (top, left) = (row.min(grid.side() - 1), col.min(grid.side() - 1));
        Self {
            at: grid.node(row, col),
            across: grid.node(row, left + 1) - grid.node(row, left),
            down: grid.node(top + 1, col) - grid.node(top, col),
        }
    }

    /// At a crossing of a row's line (way 0) or a column's (way 1).
    pub fn on_line(grid: &Lattice, way: usize, line: usize, along: usize) -> Self {
        let [row, col] = [[line, along], [along, line]][way];
        Self::of(grid, row, col)
    }

    /// The step along its row (way 0) or its column (way 1), and the step to the next such line.
    pub fn steps(&self, way: usize) -> (Point, Point) {
        [(self.across, self.down), (self.down, self.across)][way]
    }

    pub fn place(&self, rows: f32, cols: f32) -> Point {
        self.at + self.down * rows + self.across * cols
    }

    pub fn middle(&self) -> Point {
        self.place(0.5, 0.5)
    }

    pub fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        self.across.length() / self.down.length()
    }

    pub fn has_pitch_of(&self, other: &Self) -> bool {
        (0.8..1.25).contains(&(self.pitch() / other.pitch()))
    }
}

/// A line through a crossing.
pub struct Sighting {
    /// How far it is from where it was expected, in cells.
    pub offset: f32,
    /// Its contrast on each side of the crossing, in levels of grey.
    pub arms: [f32; 2],
}

pub struct Lines<'a> {
    pub pyramid: &'a Pyramid,
    pub tone: Tone,
}

impl Lines<'_> {
    /// Seeks the line that runs `along` from near a point. `aside` is the step to the next such line.
    pub fn seek(&self, at: Point, along: Point, aside: Point) -> Sighting {
        let arms = [-1.0, 1.0]
            .map(|way| self.contrasts(at + along * (0.1 * way), along * (0.5 * way), aside));
        let scores: [f32; PLACES] = from_fn(|place| {
            let distance = place.abs_diff(REACH) as f32 / REACH as f32;
            // The root lets two faint arms outweigh one dark stroke of a glyph.
            (arms[0][place].sqrt() + arms[1][place].sqrt()) * (1.0 - 0.6 * distance * distance)
        });
        let best = (0..PLACES).fold(REACH, |best, place| {
            if scores[place] > scores[best] {
                place
            } else {
                best
            }
        });
        let near = best.saturating_sub(2)..PLACES.min(best + 3);
        let weights = near.map(|place| {
            (
                place as f32,
                (scores[place] - 0.6 * scores[best]).max(0.0) + 1e-6,
            )
        });
        let middle = weights
            .clone()
            .map(|(place, weight)| place * weight)
            .sum::<f32>()
            / weights.map(|(_, weight)| weight).sum::<f32>();
        Sighting {
            offset: (middle - REACH as f32) * STEP,
            arms: arms.map(|arm| highest_near(&arm, best, 1)),
        }
    }

    /// The contrast of the line between two crossings, in levels of grey.
    pub fn between(&self, from: Point, to: Point, aside: Point) -> f32 {
        highest_near(
            &self.contrasts(from.towards(to, 0.12), (to - from) * 0.76, aside),
            REACH,
            2,
        )
    }

    /// The contrast of the edge that leads from a crossing along its row (way 0) or its column (way
    /// 1).
    pub fn along(&self, frame: Frame, way: usize) -> f32 {
        let (along, aside) = frame.steps(way);
        self.between(frame.at, frame.at + along, aside)
    }

    /// The usual contrast of a grid's fainter lines.
    pub fn contrast_of(&self, grid: &Lattice) -> f32 {
        let side = grid.side();
        let contrasts = (0..side * side).map(|cell| {
            let frame = Frame::of(grid, cell / side, cell % side);
            self.along(frame, 0).min(self.along(frame, 1))
        });
        quantile(contrasts, 0.5)
    }

    /// The contrast of a line along the stretch, at each sideways offset. It is the minimum over
    /// three parts of the stretch, because a glyph's stroke seldom runs through all three.
    fn contrasts(&self, start: Point, stretch: Point, aside: Point) -> [f32; PLACES] {
        let level = self.pyramid.level_for(aside.length(), 18.0);
        let [first, second, third] = [0.0, 1.0, 2.0].map(|part| {
            let points = [0.25, 0.75].map(|share| start + stretch * ((part + share) / 3.0));
            self.ridges(level, points, aside)
        });
        // The line may slant a little.
        from_fn(|place| {
            second[place]
                .min(highest_near(&first, place, 1))
                .min(highest_near(&third, place, 1))
        })
    }

    /// How far each place stands out from the paper on both sides of it.
    fn ridges(&self, level: &Level, points: [Point; 2], aside: Point) -> [f32; PLACES] {
        let sign = if self.tone == Tone::Dark { 0.5 } else { -0.5 };
        let greys: [f32; PLACES + 2 * WIDEST] = from_fn(|at| {
            let shift = aside * ((at as f32 - (REACH + WIDEST) as f32) * STEP);
            sign * (level.at(points[0] + shift) + level.at(points[1] + shift))
        });
        from_fn(|place| {
            let at = place + WIDEST;
            let ridge = |half: usize| (greys[at - half].min(greys[at + half]) - greys[at]).max(0.0);
            HALF_WIDTHS.map(ridge).iter().sum::<f32>() / HALF_WIDTHS.len() as f32
        })
    }
}

fn highest_near(values: &[f32; PLACES], place: usize, within: usize) -> f32 {
    let near = &values[place.saturating_sub(within)..PLACES.min(place + within + 1)];
    highest(near)
}
