//! Drawings for the page.

use hexadoku::drawing::{self, Drawing, Typeface};
use hexadoku::game::Game;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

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
