//! The network that reads one cell. `training/train.py` makes it.

use std::fmt::Display;
use std::sync::LazyLock;

use rten::{Model, ModelOptions, ValueView, op_registry};

use crate::patch::{PIXELS, Patch};
use crate::{Glyph, PictureError};

const KINDS: usize = 4;
/// A small batch stays in the processor's cache.
const BATCH: usize = 32;
/// Softens the outputs. Real pictures differ from the training data, so the network is
/// overconfident.
const TEMPERATURE: f32 = 1.2;

static MODEL: LazyLock<Result<Model, PictureError>> = LazyLock::new(|| {
    let operators = op_registry!(Conv, Flatten, Gemm, MaxPool, Relu);
    let weights = include_bytes!("../network.onnx");
    // The graph is as simple as it can be already.
    let mut options = ModelOptions::with_ops(operators);
    options
        .enable_optimization(false)
        .load_static_slice(weights)
        .map_err(failure)
});

/// What one cell may hold. The four kinds add up to 1, and so do the glyphs.
#[derive(Clone, Debug)]
pub struct Likelihoods {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    /// A printed glyph.
    pub print: f32,
    /// A handwritten one.
    pub hand: f32,
    /// A printed glyph on its side or upside down.
    pub turned: f32,
    glyphs: [f32; Glyph::COUNT],
}

impl Likelihoods {
    /// If the cell holds a glyph, how likely it is to be this one.
    pub fn of(&self, glyph: Glyph) -> f32 {
        self.glyphs[glyph.0]
    }

    pub(crate) fn likeliest_glyph(&self) -> Option<usize> {
        (0..Glyph::COUNT).max_by(|&a, &b| self.glyphs[a].total_cmp(&self.glyphs[b]))
    }

    /// Multiplies the odds of print against handwriting.
    pub(crate) fn favour_print(&mut self, factor: f32) {
        let (either, print) = (self.print + self.hand, self.print * factor);
        let scale = either / (print + self.hand);
        (self.print, self.hand) = (print * scale, self.hand * scale);
    }

    fn from_outputs(outputs: &[f32]) -> Self {
        let [blank, print, hand, turned] = softmax(&outputs[..KINDS]);
        let glyphs = softmax(&outputs[KINDS..]);
        Self {
            blank,
            print,
            hand,
            turned,
            glyphs,
        }
    }
}

pub fn read(patches: &[Patch]) -> Result<Vec<Likelihoods>, PictureError> {
    let model = MODEL.as_ref().map_err(Clone::clone)?;
    let mut cells = Vec::with_capacity(patches.len());
    for batch in patches.chunks(BATCH) {
        let shape = [batch.len(), 1, PIXELS, PIXELS];
        let input = ValueView::from_shape(shape, batch.as_flattened()).map_err(failure)?;
        let output = model.run_one(input.into(), None).map_err(failure)?;
        let (_, outputs) = output.into_shape_vec::<f32, 2>().map_err(failure)?;
        cells.extend(
            outputs
                .chunks_exact(KINDS + Glyph::COUNT)
                .map(Likelihoods::from_outputs),
        );
    }
    Ok(cells)
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|at| ((logits[at] - highest) / TEMPERATURE).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

fn failure(error: impl Display) -> PictureError {
    PictureError::Network(error.to_string())
}
