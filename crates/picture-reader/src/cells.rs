//! What each cell may hold.

use crate::network::{Network, sigmoid, softmax};
use crate::patch::{self, CELL, PIXELS, Patch};
use crate::{Glyph, PictureError};

const KINDS: usize = 4;
const OUTPUTS: usize = KINDS + Glyph::COUNT + 3;
/// A page with this share of its cells plainly handwritten is as the network expects.
const USUAL_HANDWRITING: f32 = 0.06;

static NETWORK: Network<{ PIXELS * PIXELS }, OUTPUTS> =
    Network::new(include_bytes!("../networks/cells.onnx"), CELL);

/// What one cell may hold. Blank, print and handwriting add up to 1, and so do the glyphs.
#[derive(Clone, Debug)]
pub struct Likelihoods {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    /// A printed glyph.
    pub print: f32,
    /// A handwritten one.
    pub hand: f32,
    /// A printed glyph on its side or upside down, until the grid is known to be upright.
    pub(crate) turned: f32,
    /// Whatever it holds: a line from its top left corner to its bottom right.
    pub falling_line: f32,
    /// One from its bottom left to its top right.
    pub rising_line: f32,
    /// Any other line or shape of the kind that variants have.
    pub marking: f32,
    glyphs: [f32; Glyph::COUNT],
}

impl Likelihoods {
    const EMPTY: Self = Self {
        blank: 1.0,
        print: 0.0,
        hand: 0.0,
        turned: 0.0,
        falling_line: 0.0,
        rising_line: 0.0,
        marking: 0.0,
        glyphs: [0.0; Glyph::COUNT],
    };

    /// If the cell holds a glyph, how likely it is to be this one.
    pub fn of(&self, glyph: Glyph) -> f32 {
        self.glyphs[glyph.0]
    }

    /// If it holds a glyph.
    pub fn likeliest_glyph(&self) -> Glyph {
        let glyphs = (0..Glyph::COUNT).map(Glyph);
        let likeliest = glyphs.max_by(|&a, &b| self.of(a).total_cmp(&self.of(b)));
        likeliest.unwrap_or(Glyph(0))
    }

    /// In an upright grid, what looks turned is print too, such as a 6 or a 9.
    pub(crate) fn take_as_upright(&mut self) {
        self.print += std::mem::take(&mut self.turned);
    }

    /// Multiplies the chances of blank, print and handwriting, which then add up to 1 again.
    pub(crate) fn reweigh(&mut self, [blank, print, hand]: [f32; 3]) {
        let weights = [blank * self.blank, print * self.print, hand * self.hand];
        let total: f32 = weights.iter().sum();
        [self.blank, self.print, self.hand] = weights.map(|weight| weight / total);
    }

    /// Multiplies the odds of print against handwriting.
    pub(crate) fn favour_print(&mut self, factor: f32) {
        let (either, print) = (self.print + self.hand, self.print * factor);
        let scale = either / (print + self.hand).max(f32::MIN_POSITIVE);
        (self.print, self.hand) = (print * scale, self.hand * scale);
    }

    fn new(logits: [f32; OUTPUTS]) -> Self {
        let [blank, print, hand, turned] = softmax(&logits);
        let [.., falling_line, rising_line, marking] = logits;
        Self {
            blank,
            print,
            hand,
            turned,
            falling_line: sigmoid(falling_line),
            rising_line: sigmoid(rising_line),
            marking: sigmoid(marking),
            glyphs: softmax(&logits[KINDS..]),
        }
    }
}

/// Many cells are plainly empty, and the network's time is saved on those.
pub fn read(patches: &[Patch]) -> Result<Vec<Likelihoods>, PictureError> {
    let inked = Vec::from_iter((0..patches.len()).filter(|&cell| !patch::is_empty(&patches[cell])));
    let logits = NETWORK.run(&Vec::from_iter(inked.iter().map(|&cell| patches[cell])))?;
    let mut cells = vec![Likelihoods::EMPTY; patches.len()];
    for (cell, logits) in inked.into_iter().zip(logits) {
        cells[cell] = Likelihoods::new(logits);
    }
    Ok(cells)
}

/// The network expects handwriting in many cells. On a page with little or none, it is less likely.
pub fn weigh_handwriting(cells: &mut [Likelihoods]) {
    let written = cells.iter().filter(|cell| cell.hand > 0.95).count() as f32;
    let factor = ((written + 0.3) / (USUAL_HANDWRITING * cells.len() as f32)).min(1.0);
    cells
        .iter_mut()
        .for_each(|cell| cell.reweigh([1.0, 1.0, factor]));
}
