//! Reading and writing for the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, Symbol};
use crate::notation::{self, Alphabet, Layout, ReadError, Reading};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadResult {
    Read { puzzles: Vec<Puzzle> },
    Refused { refusal: Refusal },
}

#[derive(Serialize, Tsify)]
pub struct Puzzle {
    grid: Grid,
    alphabet: Alphabet,
    assumed: bool,
    blank: Option<String>,
    side: usize,
    clues: usize,
}

#[derive(Serialize, Tsify)]
pub struct Refusal {
    message: String,
    line: Option<usize>,
    /// Alphabets that would settle a doubt, each with what it means.
    #[tsify(type = "[Alphabet, string][]")]
    remedies: Vec<(Alphabet, &'static str)>,
}

impl From<Reading> for Puzzle {
    fn from(reading: Reading) -> Self {
        Self {
            side: reading.grid.size().side(),
            clues: reading.grid.filled().count(),
            grid: reading.grid,
            alphabet: reading.alphabet,
            assumed: reading.alphabet_is_assumed,
            blank: reading.blank,
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.to_string(),
            line: error.line(),
            remedies: error.remedies(),
        }
    }
}

#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(text: &str, alphabet: Option<String>) -> Result<Ts<ReadResult>, JsError> {
    let alphabet = alphabet.map(|name| name.parse()).transpose()?;
    let result = match notation::read(text, alphabet) {
        Ok(readings) => ReadResult::Read {
            puzzles: readings.into_iter().map(Puzzle::from).collect(),
        },
        Err(error) => ReadResult::Refused {
            refusal: error.into(),
        },
    };
    Ok(result.into_ts()?)
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    notation::MAX_BYTES
}

#[wasm_bindgen(js_name = writeGrid)]
pub fn write_grid(grid: &str, layout: Ts<Layout>, alphabet: &str) -> Result<String, JsError> {
    Ok(notation::write(
        &grid.parse()?,
        layout.to_rust()?,
        alphabet.parse()?,
    ))
}

#[wasm_bindgen(js_name = allAlphabets)]
pub fn all_alphabets() -> Vec<String> {
    Alphabet::all()
        .map(|alphabet| alphabet.to_string())
        .collect()
}

/// How the alphabet writes each symbol.
#[wasm_bindgen(js_name = symbolLabels)]
pub fn symbol_labels(alphabet: &str) -> Result<Vec<String>, JsError> {
    let alphabet: Alphabet = alphabet.parse()?;
    Ok(alphabet
        .size()
        .symbols()
        .map(|symbol| alphabet.label(symbol).to_string())
        .collect())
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
