//! The colours and the weight of what a cell holds. The networks see only grey.

use std::array::from_fn;
use std::ops::Range;

use image::RgbImage;

use crate::patch::DARK_NOISE;
use crate::point::{mean, quantile};
use crate::{Lattice, Likelihoods};

/// The middle of a cell is sampled at so many places each way, over this share of its width.
const SAMPLES: usize = 32;
const SPAN: f32 = 0.72;
/// Its ink is measured at these rows and columns, which keep clear of a cage's outline and sum.
const MIDDLE: Range<usize> = 7..25;
/// The share of those that are taken to be pure ink.
const INK_SHARE: f32 = 0.03;
/// It takes this many cells to learn what print or handwriting looks like on a page.
const FEWEST_MODELS: usize = 6;
/// The most that style changes the log-odds of print against handwriting.
const MOST_EVIDENCE: f32 = 4.0;
/// The middle of a cell is bare if its strength is so much below that of the usual ink.
const BARE: f32 = 3.0;

type Measure = fn(&Style) -> f32;

/// How one cell looks, whatever its glyph.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The logarithms of its paper's red, green and blue, so that a difference between two cells
    /// does not depend on the light.
    pub paper: [f32; 3],
    /// How red its ink is, and how blue. Both are 0 for black, grey or white.
    pub tint: [f32; 2],
    /// The logarithm of how far its ink stands out from its paper.
    pub strength: f32,
    /// The logarithm of its strokes' width.
    pub weight: f32,
}

impl Style {
    #[inline(never)]
    pub(crate) fn of(colours: &RgbImage, grid: &Lattice, cell: usize) -> Self {
        let place = |at: usize| 0.5 + SPAN * ((at as f32 + 0.5) / SAMPLES as f32 - 0.5);
        let pixels: [[f32; 3]; SAMPLES * SAMPLES] = from_fn(|at| {
            let point = grid.within(cell, place(at % SAMPLES), place(at / SAMPLES));
            let x = (point.x as u32).min(colours.width() - 1);
            colours[(x, (point.y as u32).min(colours.height() - 1))]
                .0
                .map(f32::from)
        });
        let some = || pixels.iter().step_by(5);
        let paper: [f32; 3] = from_fn(|channel| quantile(some().map(|pixel| pixel[channel]), 0.5));
        let inks = pixels.map(|pixel| distance(pixel, paper));
        let middle = || MIDDLE.flat_map(|row| MIDDLE.map(move |col| row * SAMPLES + col));
        let peak = quantile(middle().map(|at| inks[at]), 1.0 - INK_SHARE);
        let purest = || middle().filter(|&at| inks[at] >= peak);
        let ink: [f32; 3] = from_fn(|channel| mean(purest().map(|at| pixels[at][channel])));

        let [paper_grey, ink_grey] = [paper, ink].map(|colour| mean(colour.into_iter()));
        let [red, green, blue] = ink.map(|value| value / (paper_grey.max(ink_grey) + DARK_NOISE));
        let white = if ink_grey < paper_grey {
            paper_grey
        } else {
            255.0
        };
        Self {
            paper: paper.map(|value| (value + 2.0 * DARK_NOISE).ln()),
            tint: [red - green, blue - (red + green) / 2.0],
            strength: (((paper_grey - ink_grey).abs() + 1.0) / (white + DARK_NOISE)).ln(),
            weight: stroke_width(
                &inks.map(|ink| (1.4 * ink / peak.max(1.0) - 0.2).clamp(0.0, 1.0)),
            )
            .ln(),
        }
    }

    /// How different the two cells' papers are.
    pub fn paper_step(&self, other: &Self) -> f32 {
        distance(self.paper, other.paper)
    }

    /// The same, but for their brightness, which a shadow changes.
    pub fn hue_step(&self, other: &Self) -> f32 {
        let hue = |paper: [f32; 3]| paper.map(|value| value - mean(paper.into_iter()));
        distance(hue(self.paper), hue(other.paper))
    }
}

fn distance(one: [f32; 3], other: [f32; 3]) -> f32 {
    let squares = (0..3).map(|channel| (one[channel] - other[channel]).powi(2));
    mean(squares).sqrt()
}

/// Twice the ink's area, divided by the length of its outline.
fn stroke_width(ink: &[f32; SAMPLES * SAMPLES]) -> f32 {
    let slope = |at: usize| {
        let [across, down] = [1, SAMPLES].map(|step| ink[at + step] - ink[at]);
        (across * across + down * down).sqrt()
    };
    let outline: f32 = (0..ink.len() - SAMPLES).map(slope).sum();
    (2.0 * ink.iter().sum::<f32>() + 1.0) / (outline + 1.0)
}

/// Weighs print against handwriting in each cell. A page has one ink and usually one pen, which are
/// learned from the cells that leave no doubt.
pub fn weigh(cells: &mut [Likelihoods], styles: &[Style]) {
    let models = |kind: fn(&Likelihoods) -> f32| {
        let sure = cells
            .iter()
            .zip(styles)
            .filter(|(cell, _)| kind(cell) > 0.9);
        Vec::from_iter(sure.map(|(_, style)| *style))
    };
    let (printed, written) = (models(|cell| cell.print), models(|cell| cell.hand));
    if printed.len().min(written.len()) < FEWEST_MODELS {
        return;
    }
    let mut evidence = vec![0.0; cells.len()];
    let features: [(Measure, f32); 4] = [
        (|style| style.tint[0], 0.02),
        (|style| style.tint[1], 0.02),
        (|style| style.strength, 0.06),
        (|style| style.weight, 0.06),
    ];
    for (feature, least_spread) in features {
        let [print, hand] = [&printed, &written].map(|models| {
            let usual = quantile(models.iter().map(feature), 0.5);
            let spread = mean(models.iter().map(|style| (feature(style) - usual).abs()));
            (usual, spread.max(least_spread))
        });
        // Laplace distributions with one spread, so that a cell unlike both says little.
        let spread = print.1.max(hand.1);
        for (evidence, value) in evidence.iter_mut().zip(styles.iter().map(feature)) {
            *evidence += ((value - hand.0).abs() - (value - print.0).abs()) / spread;
        }
    }
    for (cell, evidence) in cells.iter_mut().zip(evidence) {
        cell.favour_print(f32::exp(evidence.clamp(-MOST_EVIDENCE, MOST_EVIDENCE)));
    }
}

/// A glyph that leaves its cell's middle bare is probably a pencil mark.
pub fn weigh_marks(cells: &mut [Likelihoods], styles: &[Style]) {
    let usual = quantile(styles.iter().map(|style| style.strength), 0.88);
    for (cell, style) in cells.iter_mut().zip(styles) {
        if style.strength < usual - BARE {
            cell.reweigh([30.0, 1.0, 1.0]);
        }
    }
}
