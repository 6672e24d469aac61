//! Runs the networks that `training/train.py` makes.

use std::fmt::Display;
use std::sync::OnceLock;

use rten::{Model, ModelOptions, ValueView, op_registry};

use crate::PictureError;
use crate::patch::Window;

/// A small batch stays in the processor's cache.
const BATCH: usize = 32;
/// Softens the outputs. Real pictures differ from the training data, so the networks are
/// overconfident.
const TEMPERATURE: f32 = 1.2;

/// It takes patches of `INPUTS` pixels, and is loaded when first used.
pub struct Network<const INPUTS: usize, const OUTPUTS: usize> {
    onnx: &'static [u8],
    window: Window<INPUTS>,
    model: OnceLock<Result<Model, PictureError>>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Network<INPUTS, OUTPUTS> {
    pub const fn new(onnx: &'static [u8], window: Window<INPUTS>) -> Self {
        Self {
            onnx,
            window,
            model: OnceLock::new(),
        }
    }

    /// Each patch's logits.
    pub fn run(&self, patches: &[[f32; INPUTS]]) -> Result<Vec<[f32; OUTPUTS]>, PictureError> {
        let model = self.model.get_or_init(|| load(self.onnx));
        let (model, cols) = (model.as_ref().map_err(Clone::clone)?, self.window.cols);
        let mut logits = Vec::with_capacity(patches.len());
        for batch in patches.chunks(BATCH) {
            let shape = [batch.len(), 1, INPUTS / cols, cols];
            let input = ValueView::from_shape(shape, batch.as_flattened()).map_err(failure)?;
            let output = model.run_one(input.into(), None).map_err(failure)?;
            let (_, outputs) = output.into_shape_vec::<f32, 2>().map_err(failure)?;
            let (each, _) = outputs.as_chunks::<OUTPUTS>();
            logits.extend(
                each.iter()
                    .map(|each| each.map(|logit| logit / TEMPERATURE)),
            );
        }
        Ok(logits)
    }
}

fn load(onnx: &'static [u8]) -> Result<Model, PictureError> {
    let mut options = ModelOptions::with_ops(op_registry!(Conv, Flatten, Gemm, MaxPool, Relu));
    // The graphs are as simple as they can be already.
    options.enable_optimization(false);
    options.load_static_slice(onnx).map_err(failure)
}

/// The chances of the first `N` logits.
pub fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|at| (logits[at] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn failure(error: impl Display) -> PictureError {
    PictureError::Network(error.to_string())
}
