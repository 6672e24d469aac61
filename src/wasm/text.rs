//! Reading and writing for the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, Symbol};
use crate::notation;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reading {
    Read { puzzles: Vec<Grid> },
    Refused { message: String },
}

#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(text: &str) -> Result<Ts<Reading>, JsError> {
    let reading = match notation::read(text) {
        Ok(puzzles) => Reading::Read { puzzles },
        Err(error) => Reading::Refused {
            message: error.to_string(),
        },
    };
    Ok(reading.into_ts()?)
}

/// How each symbol of the puzzle's size is written.
#[wasm_bindgen(js_name = symbolLabels, unchecked_return_type = "string[]")]
pub fn symbol_labels(puzzle: &str) -> Result<JsValue, JsError> {
    let size = puzzle.parse::<Grid>()?.size();
    let labels: Vec<char> = size.symbols().map(notation::letter).collect();
    Ok(serde_wasm_bindgen::to_value(&labels)?)
}

/// The index of each cell's symbol.
#[wasm_bindgen(js_name = symbolsOf, unchecked_return_type = "(number | undefined)[]")]
pub fn symbols_of(grid: &str) -> Result<JsValue, JsError> {
    let grid: Grid = grid.parse()?;
    let symbols: Vec<_> = grid
        .cells()
        .iter()
        .map(|cell| cell.map(Symbol::index))
        .collect();
    Ok(serde_wasm_bindgen::to_value(&symbols)?)
}
