//! Drawings for the page.

use hexadoku::board::SymbolSet;
use hexadoku::drawing::{self, Drawing, MarkLayout, MarkedCell, Typeface};
use hexadoku::game::Game;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::input::from_js;
use super::shapes::size_with_side;

/// What a drawing has beside its board. `Drawing` explains each field.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Framing {
    title: String,
    rules: String,
    millimetres: usize,
    /// Its glyphs and its font.
    #[tsify(optional)]
    typeface: Option<(String, String)>,
}

impl Framing {
    pub fn draw(self, game: &Game) -> String {
        let position = game.position();
        let typeface = self
            .typeface
            .map(|(glyphs, font)| Typeface { glyphs, font });
        let drawing = Drawing {
            clues: position.clues(),
            shown: &position.shown(),
            jottings: position.jottings(),
            alphabet: game.alphabet(),
            title: &self.title,
            rules: &self.rules,
            millimetres: self.millimetres,
            typeface: typeface.as_ref(),
        };
        drawing.svg()
    }
}

/// An SVG path just inside the edge of these cells, in hundredths of a cell. They are in rising order.
#[wasm_bindgen]
pub fn outline(cells: &[usize], cols: usize) -> String {
    drawing::outline(cells, cols, &|_| 0)
}

/// A cell whose marks are to be laid out. `MarkedCell` explains each field.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellMarks {
    side: f64,
    lengths: Vec<usize>,
    centre: u32,
    apart: u32,
    is_ringed: bool,
    is_caged: bool,
    has_sum: bool,
}

/// Where each mark goes.
#[wasm_bindgen(js_name = layOutMarks)]
pub fn lay_out_marks(cell: Ts<CellMarks>) -> Result<Ts<MarkLayout>, Failure> {
    let cell = from_js(cell)?;
    let all = SymbolSet::all(size_with_side(cell.lengths.len())?);
    let marked = MarkedCell {
        side: cell.side,
        lengths: &cell.lengths,
        centre: all.without_mask(!cell.centre),
        apart: all.without_mask(!cell.apart),
        is_ringed: cell.is_ringed,
        is_caged: cell.is_caged,
        has_sum: cell.has_sum,
    };
    Ok(marked.lay_out().into_ts()?)
}
