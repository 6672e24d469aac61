//! Pieces of a grid, cut out and scaled as the networks take them. `training/patches.py` must treat
//! its own alike.

use std::ops::Range;

use crate::Lattice;
use crate::point::quantile;
use crate::pyramid::Pyramid;

pub const PIXELS: usize = 32;
/// It is wider than a cell, so that a glyph beside a misplaced line is still whole.
pub const CELL: Window<{ PIXELS * PIXELS }> = Window {
    across: [-0.06, 1.06],
    down: [-0.06, 1.06],
    cols: PIXELS,
};
/// Added to a brightness before dividing by it, so that noise in the dark is not magnified.
pub const DARK_NOISE: f32 = 24.0;

/// A cell, row by row.
pub type Patch = [f32; PIXELS * PIXELS];

/// A rectangle of `N` pixels, in a cell whose own corners are at 0 and 1.
#[derive(Clone, Copy)]
pub struct Window<const N: usize> {
    pub across: [f32; 2],
    pub down: [f32; 2],
    pub cols: usize,
}

impl<const N: usize> Window<N> {
    /// Its greys, row by row.
    #[inline(never)]
    pub fn cut(&self, pyramid: &Pyramid, grid: &Lattice, cell: usize) -> [f32; N] {
        let ([left, right], [top, bottom]) = (self.across, self.down);
        let (width, height) = (
            (right - left) / self.cols as f32,
            (bottom - top) / (N / self.cols) as f32,
        );
        let level = pyramid.level_for(grid.pitch(), 0.98 / height);
        let mut greys = [0.0; N];
        for (row, greys) in greys.chunks_mut(self.cols).enumerate() {
            let start = grid.within(cell, left + width / 2.0, top + (row as f32 + 0.5) * height);
            let step =
                grid.within(cell, left + 1.5 * width, top + (row as f32 + 0.5) * height) - start;
            for (col, grey) in greys.iter_mut().enumerate() {
                *grey = level.at(start + step * col as f32);
            }
        }
        greys
    }

    pub fn cut_all(&self, pyramid: &Pyramid, grid: &Lattice) -> Vec<[f32; N]> {
        let cells = 0..grid.side().pow(2);
        cells.map(|cell| self.cut(pyramid, grid, cell)).collect()
    }

    /// The same pixels, over less of the cell's middle.
    pub fn zoomed(self, factor: f32) -> Self {
        let [across, down] =
            [self.across, self.down].map(|ends| ends.map(|end| 0.5 + (end - 0.5) / factor));
        Self {
            across,
            down,
            ..self
        }
    }

    /// By so many cells to the right, and down.
    pub fn moved(self, [right, down]: [f32; 2]) -> Self {
        Self {
            across: self.across.map(|end| end + right),
            down: self.down.map(|end| end + down),
            ..self
        }
    }
}

/// Rescales so that the paper is 0 and the strongest ink nearly 1, whether that is dark or light.
pub fn by_itself<const N: usize>(greys: &[f32; N]) -> [f32; N] {
    let paper = quantile(*greys, 0.5);
    let dark = paper - greys.iter().copied().fold(paper, f32::min);
    let light = greys.iter().copied().fold(paper, f32::max) - paper;
    let gain = match light > dark {
        true => 1.0 / (light + DARK_NOISE),
        false => -1.0 / (dark + DARK_NOISE),
    };
    greys.map(|grey| (grey - paper) * gain)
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
    // A classic puzzle has clues in a fifth of its cells or more. A killer may have none.
    let usual = quantile(inks.iter().map(|(_, peak)| *peak), 0.88).max(0.1);
    let scaled = |((patch, tones), (gain, _)): ((&Patch, &Tones), &(f32, f32))| {
        patch.map(|grey| ((grey - tones.paper) * gain / usual).clamp(-1.0, 2.0))
    };
    patches.iter().zip(&tones).zip(&inks).map(scaled).collect()
}

/// Whether nearly all cells have ink in the same places, well inside their edges, as framed tiles do.
pub fn have_frames(patches: &[Patch]) -> bool {
    let sample = || patches.iter().step_by(patches.len() / 25 + 1);
    let shared: Patch = std::array::from_fn(|at| quantile(sample().map(|patch| patch[at]), 0.2));
    quantile(square(&shared, 6..26), 0.95) > 0.2 && quantile(square(&shared, 10..22), 0.95) < 0.1
}

/// Whether a patch of ink has none inside its cell's lines, not even pencil or a pale shape.
pub fn is_empty(patch: &Patch) -> bool {
    square(patch, 5..27).filter(|ink| ink.abs() > 0.08).count() < 5
}

/// The height of what is in the middle of a patch of ink, in cells if it is not enlarged.
pub fn glyph_height(patch: &Patch) -> Option<f32> {
    let is_inked = |row: &usize| patch[row * PIXELS..][11..21].iter().any(|&ink| ink > 0.4);
    let (first, last) = ((7..25).find(is_inked)?, (7..25).rfind(is_inked)?);
    Some((last + 1 - first) as f32 * (CELL.down[1] - CELL.down[0]) / PIXELS as f32)
}

/// That of the taller glyphs, if there are enough to tell.
pub fn usual_height(patches: &[Patch]) -> Option<f32> {
    let heights = Vec::from_iter(patches.iter().filter_map(glyph_height));
    (6 * heights.len() > patches.len()).then(|| quantile(heights, 0.8))
}

/// So many of the patches of ink, spread over the fifth that have the most.
pub fn most_inked(mut patches: Vec<Patch>, count: usize) -> Vec<Patch> {
    patches.sort_by_cached_key(|patch| -square(patch, 8..24).sum::<f32>() as i32);
    let every = (patches.len() / 5 / count).max(1);
    patches.into_iter().step_by(every).take(count).collect()
}

/// As [`Lattice::turned`] would show it.
pub fn turned(patch: &Patch) -> Patch {
    std::array::from_fn(|at| patch[at % PIXELS * PIXELS + PIXELS - 1 - at / PIXELS])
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
