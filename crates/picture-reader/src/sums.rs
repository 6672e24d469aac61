//! The small number that a cage has in a cell's top left corner.

use crate::network::{Network, sigmoid, softmax};
use crate::patch::{self, Window};
use crate::pyramid::Pyramid;
use crate::{Lattice, PictureError};

const CORNER: Window<{ 32 * 40 }> = Window {
    across: [-0.06, 0.62],
    down: [-0.07, 0.45],
    cols: 40,
};

static NETWORK: Network<{ 32 * 40 }, 25> =
    Network::new(include_bytes!("../networks/sums.onnx"), CORNER);

/// What one cell's corner may hold.
#[derive(Clone, Debug)]
pub struct Corner {
    /// The log-odds that it has a sum.
    pub presence: f32,
    hundreds: [f32; 4],
    tens: [f32; 10],
    ones: [f32; 10],
}

impl Corner {
    /// The chance that it has a sum, given other evidence as log-odds.
    pub fn chance(&self, evidence: f32) -> f32 {
        sigmoid(self.presence + evidence)
    }

    /// If it has a sum, how likely it is to be this one.
    pub fn of(&self, sum: usize) -> f32 {
        let hundreds = self.hundreds.get(sum / 100).unwrap_or(&0.0);
        hundreds * self.tens[sum / 10 % 10] * self.ones[sum % 10]
    }
}

pub fn read(
    pyramid: &Pyramid,
    grid: &Lattice,
    cells: impl Iterator<Item = usize>,
) -> Result<Vec<Corner>, PictureError> {
    let patches = cells.map(|cell| patch::by_itself(&CORNER.cut(pyramid, grid, cell)));
    let corner = |logits: [f32; 25]| Corner {
        presence: logits[0],
        hundreds: softmax(&logits[1..]),
        tens: softmax(&logits[5..]),
        ones: softmax(&logits[15..]),
    };
    let logits = NETWORK.run(&Vec::from_iter(patches))?;
    Ok(logits.into_iter().map(corner).collect())
}

/// Whether the first few cells have sums, as a killer's do. That is quicker than reading all.
pub fn are_in_sample(pyramid: &Pyramid, grid: &Lattice) -> Result<bool, PictureError> {
    let corners = read(pyramid, grid, 0..20)?;
    Ok(corners
        .iter()
        .filter(|corner| corner.presence > 2.0)
        .count()
        > 3)
}
