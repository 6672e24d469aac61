//! The text of a jigsaw's regions, for the page to read, draw and paint.

use hexadoku::board::{Grid, RegionText, Regions};
use hexadoku::drawing::LinePaths;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;

#[derive(Serialize, Tsify)]
pub struct RegionSketch {
    /// Each cell's region, for however many cells the text names.
    names: Vec<String>,
    /// The names to paint with.
    palette: Vec<String>,
    /// In units of one cell.
    lines: LinePaths,
}

/// Regions in any layout, as one letter a cell.
#[wasm_bindgen(js_name = readRegions)]
pub fn read_regions(text: &str) -> Result<String, Failure> {
    Ok(text.parse::<Regions>()?.to_string())
}

/// What the text says so far. No text is refused.
#[wasm_bindgen(js_name = sketchRegions)]
pub fn sketch_regions(text: &str, side: usize) -> Result<Ts<RegionSketch>, Failure> {
    let text = RegionText::new(text);
    let names = Vec::from_iter(text.names());
    let sketch = RegionSketch {
        lines: LinePaths::between(side, 1, |cell| names.get(cell)),
        names,
        palette: text.palette(side),
    };
    Ok(sketch.into_ts()?)
}

/// The text with these cells renamed, and all else as it was typed.
#[wasm_bindgen(js_name = paintRegions)]
pub fn paint_regions(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] cells: &[usize],
    name: &str,
) -> String {
    RegionText::new(text).painted(cells, name)
}

/// The puzzle's regions, or else its boxes, as a line of letters for each row.
#[wasm_bindgen(js_name = boxRegions)]
pub fn box_regions(puzzle: &str) -> Result<String, Failure> {
    Ok(puzzle.parse::<Grid>()?.region_rows())
}
