//! The greys across the edge between two cells, in fine steps.
//!
//! A cage's dashes or a tile's frame may be far stronger than the line beside them. But they come in
//! pairs, one in each cell, so the true line is the axis about which the greys are mirrored.

use std::array::from_fn;

use super::lines::Frame;
use crate::point::{highest, mean, quantile};
use crate::pyramid::Pyramid;

/// The samples are this share of a cell apart.
pub const STEP: f32 = 1.0 / 64.0;
/// An axis is sought up to so many steps to either side.
pub const REACH: usize = 13;
/// Greys are compared up to so many steps from an axis.
const RADIUS: usize = 13;
const MIDDLE: usize = REACH + RADIUS + 1;
/// So many places are averaged in each third of the edge, which joins dots and dashes into lines.
const PLACES: usize = 4;
/// A smaller change of grey in two steps is noise.
const NOISE: f32 = 1.0;
/// Between two fills there may be no line, but only a step in grey. It counts for this much.
const STEP_WORTH: f32 = 0.6;
/// An edge whose best symmetry is this has half a vote.
const PLAIN: f32 = 3.0;

/// A score for each offset, from `-REACH` steps to `REACH`.
pub type Scores = [f32; 2 * REACH + 1];

/// One for each third of the edge.
pub struct Profile([[f32; 2 * MIDDLE + 1]; 3]);

/// The line in the middle of a profile, whether it is darker or lighter than the cells.
pub struct Stroke {
    /// In steps.
    pub width: f32,
    /// In levels of grey.
    pub contrast: f32,
}

impl Profile {
    /// Across the edge that leads from a crossing along its row (way 0) or its column (way 1).
    #[inline(never)]
    pub fn of(pyramid: &Pyramid, frame: Frame, way: usize) -> Self {
        let (along, aside) = frame.steps(way);
        let level = pyramid.level_for(aside.length(), 0.6 / STEP);
        Self(from_fn(|third| {
            let places: [_; PLACES] = from_fn(|at| {
                let share = (third * PLACES + at) as f32 / (3 * PLACES - 1) as f32;
                frame.at + along * (0.12 + 0.76 * share)
            });
            from_fn(|at| {
                let shift = aside * ((at as f32 - MIDDLE as f32) * STEP);
                mean(places.iter().map(|&place| level.at(place + shift)))
            })
        }))
    }

    /// How well the rises on one side of each place match the falls on the other. The best scores
    /// about 1, so that a faint line on every edge outvotes dark marks beside some.
    pub fn symmetry(&self) -> Scores {
        let slopes: [f32; 2 * MIDDLE - 1] = from_fn(|at| {
            // A pencil mark or a sum seldom runs through all three thirds.
            let [first, second, third] = self.0.each_ref().map(|greys| greys[at + 2] - greys[at]);
            let rise = in_common(first, in_common(second, third));
            (rise.abs() - NOISE).max(0.0).sqrt().copysign(rise)
        });
        let scores: Scores = from_fn(|place| {
            let axis = place + RADIUS;
            let mirrored = (1..=RADIUS).map(|away| {
                let nearness = RADIUS as f32 / (RADIUS + away) as f32;
                nearness * in_common(slopes[axis - away], -slopes[axis + away]).abs()
            });
            mirrored.sum::<f32>() + STEP_WORTH * slopes[axis].abs()
        });
        let best = highest(&scores);
        scores.map(|score| score / (best + PLAIN))
    }

    pub fn stroke(&self) -> Stroke {
        let half = |sign: isize| {
            let grey = |away: usize| {
                let at = MIDDLE.wrapping_add_signed(sign * away as isize);
                mean(self.0.iter().map(|greys| greys[at]))
            };
            let paper = quantile((4..18).map(grey), 0.5);
            let depth = grey(0) - paper;
            let share = |away| (grey(away) - paper) / depth;
            let width = (1..RADIUS)
                .find(|&away| share(away) < 0.5)
                .map(|away| away as f32 - (0.5 - share(away)) / (share(away - 1) - share(away)));
            (width.unwrap_or(0.0), depth.abs())
        };
        let (before, after) = (half(-1), half(1));
        Stroke {
            width: before.0 + after.0,
            contrast: before.1.min(after.1),
        }
    }
}

/// The one nearer to zero, or zero if their signs differ.
fn in_common(a: f32, b: f32) -> f32 {
    a.min(b).max(0.0) + a.max(b).min(0.0)
}
