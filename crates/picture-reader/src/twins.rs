//! Print repeats itself exactly, and handwriting does not. The network sees one cell at a time, and
//! so cannot use that.

use std::array::from_fn;

use crate::patch::{PIXELS, Patch};
use crate::point::quantile;
use crate::{Glyph, Likelihoods};

/// Glyphs are compared over this square in the middle of a patch, which keeps clear of the lines.
const SIDE: usize = 20;
const MARGIN: usize = (PIXELS - SIDE) / 2;
/// One glyph is moved over the other by up to so many pixels.
const REACH: usize = 2;
/// Added to each distance, because the twins of a screenshot may not differ at all.
const NOISE: f32 = 0.002;
/// It takes this many printed twins to estimate how much twins usually differ.
const FEWEST_TWINS: usize = 8;
/// At this multiple of the usual distance, print and handwriting are equally likely.
const EVEN_DISTANCE: f32 = 4.0;
/// Bounds on the factor for the odds of print, because a crease can spoil a twin, and handwriting
/// can be regular.
const LEAST_FACTOR: f32 = 0.1;
const GREATEST_FACTOR: f32 = 30.0;

/// Weighs print against handwriting in each cell, by how near it is to another of the same glyph.
pub fn weigh(cells: &mut [Likelihoods], patches: &[Patch]) {
    let inked = cells.iter().zip(patches).enumerate().filter_map(Inked::of);
    let inked = Vec::from_iter(inked);
    let nearest = Vec::from_iter(inked.iter().filter_map(|own| {
        let distances = own
            .alike(&inked)
            .map(|other| distance(&own.patch, &other.patch));
        Some((own, distances.min_by(f32::total_cmp)? + NOISE))
    }));
    let printed = nearest.iter().filter(|(own, _)| own.is_print);
    if printed.clone().count() < FEWEST_TWINS {
        return;
    }
    let usual = quantile(printed.map(|&(_, distance)| distance), 0.5);
    for (own, distance) in nearest {
        // A symbol may be printed only once, and its having no twin then says nothing.
        let has_model = own.alike(&inked).any(|other| other.is_print);
        let least = if has_model { LEAST_FACTOR } else { 1.0 };
        let factor = (EVEN_DISTANCE * usual / distance).powi(3);
        cells[own.cell].favour_print(factor.clamp(least, GREATEST_FACTOR));
    }
}

/// A cell that holds a glyph.
struct Inked {
    cell: usize,
    glyph: Glyph,
    is_print: bool,
    patch: Patch,
}

impl Inked {
    fn of((cell, (looks, patch)): (usize, (&Likelihoods, &Patch))) -> Option<Self> {
        (looks.print + looks.hand > 0.5).then(|| Self {
            cell,
            glyph: looks.likeliest_glyph(),
            is_print: looks.print > 0.9,
            patch: softened(patch),
        })
    }

    fn alike<'a>(&self, all: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        all.iter()
            .filter(|other| other.cell != self.cell && other.glyph == self.glyph)
    }
}

/// Blurred a little, so that a shift of less than a pixel matters little.
fn softened(patch: &Patch) -> Patch {
    let blur = |patch: &Patch, step: usize| {
        from_fn(|at| {
            let [before, after] = [at.saturating_sub(step), (at + step).min(patch.len() - 1)];
            (patch[before] + patch[at] + patch[after]) / 3.0
        })
    };
    blur(&blur(patch, 1), PIXELS)
}

/// The squared difference at the best shift, as a share of the ink. It is 0 for equal glyphs.
fn distance(own: &Patch, other: &Patch) -> f32 {
    let starts = || MARGIN - REACH..=MARGIN + REACH;
    let from = |(top, left): (usize, usize)| {
        let (mut difference, mut ink) = (0.0, f32::EPSILON);
        for row in 0..SIDE {
            let own = &own[(MARGIN + row) * PIXELS + MARGIN..][..SIDE];
            for (a, b) in own.iter().zip(&other[(top + row) * PIXELS + left..]) {
                difference += (a - b) * (a - b);
                ink += a * a + b * b;
            }
        }
        difference / ink
    };
    starts()
        .flat_map(|top| starts().map(move |left| (top, left)))
        .map(from)
        .fold(f32::MAX, f32::min)
}
