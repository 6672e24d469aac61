//! Cells, cut out as the network takes them. `training/sheets.py` must treat its own alike.

use std::ops::Range;

use crate::Lattice;
use crate::point::quantile;
use crate::pyramid::Pyramid;

pub const PIXELS: usize = 32;
/// A patch is this many cells wide, so that a glyph beside a misplaced line is still whole.
const SPAN: f32 = 1.12;
/// Added to a brightness before dividing by it, so that noise in the dark is not magnified.
const DARK_NOISE: f32 = 24.0;

/// Row by row.
pub type Patch = [f32; PIXELS * PIXELS];

/// Each cell in grey.
pub fn cut(pyramid: &Pyramid, grid: &Lattice) -> Vec<Patch> {
    let level = pyramid.level_for(grid.pitch(), 28.0);
    let place = |pixel: usize| ((pixel as f32 + 0.5) / PIXELS as f32 - 0.5) * SPAN + 0.5;
    let patch = |cell| {
        std::array::from_fn(|at| {
            level.at(grid.within(cell, place(at % PIXELS), place(at / PIXELS)))
        })
    };
    (0..grid.side().pow(2)).map(patch).collect()
}

/// The grey of a cell's background.
pub fn paper_of(patch: &Patch) -> f32 {
    quantile(square(patch, 4..28), 0.5)
}

/// Rescales so that each cell's paper is 0 and the grid's usual ink is 1, whether the ink is dark
/// or light. All cells share one scale, so that pencil, and print from the back of the page, stay
/// faint.
pub fn as_ink(patches: &[Patch]) -> Vec<Patch> {
    let tones = Vec::from_iter(patches.iter().map(Tones::of));
    let is_dark_theme = tones
        .iter()
        .map(|each| each.lighter - each.darker)
        .sum::<f32>()
        > 0.0;
    let inks = Vec::from_iter(tones.iter().map(|each| each.ink(is_dark_theme)));
    // Even the sparsest puzzles have clues in a fifth of their cells.
    let usual = quantile(inks.iter().map(|(_, peak)| *peak), 0.88).max(0.03);
    let scaled = |((patch, tones), (gain, _)): ((&Patch, &Tones), &(f32, f32))| {
        patch.map(|grey| ((grey - tones.paper) * gain / usual).clamp(-1.0, 2.0))
    };
    patches.iter().zip(&tones).zip(&inks).map(scaled).collect()
}

/// A cell's paper, and how far the greys in its middle go each way from that.
struct Tones {
    paper: f32,
    darker: f32,
    lighter: f32,
}

impl Tones {
    fn of(patch: &Patch) -> Self {
        let paper = paper_of(patch);
        Self {
            paper,
            darker: paper - quantile(square(patch, 6..26), 0.021),
            lighter: quantile(square(patch, 6..26), 0.979) - paper,
        }
    }

    /// The factor that turns grey into ink whatever the lighting, and the most ink in the cell.
    fn ink(&self, is_dark_theme: bool) -> (f32, f32) {
        let outweighs = |one: f32, other: f32| one > 2.0 * other + 12.0;
        let is_light = match is_dark_theme {
            true => !outweighs(self.darker, self.lighter),
            false => outweighs(self.lighter, self.darker),
        };
        let (gain, peak) = match is_light {
            true => (1.0 / (self.paper + self.lighter + DARK_NOISE), self.lighter),
            false => (-1.0 / (self.paper + DARK_NOISE), -self.darker),
        };
        (gain, peak * gain)
    }
}

fn square(patch: &Patch, range: Range<usize>) -> impl Iterator<Item = f32> {
    range
        .clone()
        .flat_map(move |row| &patch[row * PIXELS..][range.clone()])
        .copied()
}
