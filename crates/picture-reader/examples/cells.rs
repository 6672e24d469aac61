//! Cuts out the cells of a picture's largest grid, for `training/photographs.py`.
//!
//! For each cell it writes little-endian floats: the likeliest digit, and then the patch.

use std::error::Error;
use std::io::Write;

use hexadoku_picture::{Glyph, Picture};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: cells PICTURE")?;
    let picture = Picture::decode(&std::fs::read(path)?)?;
    let mut bytes = Vec::new();
    if let Some(grid) = picture.grids().first() {
        let sight = picture.look_at(grid)?;
        for (cell, patch) in sight.cells.iter().zip(&sight.patches) {
            let likelihood =
                |digit: &u8| Glyph::of(&digit.to_string()).map_or(0.0, |glyph| cell.of(glyph));
            let digit = (1..=9).max_by(|a, b| likelihood(a).total_cmp(&likelihood(b)));
            let floats = digit.map(f32::from).into_iter().chain(*patch);
            bytes.extend(floats.flat_map(f32::to_le_bytes));
        }
    }
    Ok(std::io::stdout().write_all(&bytes)?)
}
