//! The game, and the view of it that the page draws.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Grid, Symbol};
use crate::game::{self, Kind, Move};
use crate::notation::Alphabet;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    puzzle: Grid,
    /// Every symbol on the board, clue or not.
    shown: Grid,
    alphabet: Alphabet,
    /// The alphabets that the board could be shown in.
    alphabets: Vec<Alphabet>,
    /// What applied hints have ruled out: pairs of a cell and a symbol.
    removed: Vec<(usize, usize)>,
    side: usize,
    cells: Vec<CellView>,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Serialize, Tsify)]
pub struct CellView {
    symbol: Option<usize>,
    kind: Kind,
    clashing: bool,
    /// The same for all cells of a box.
    region: usize,
}

#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, alphabet: &str) -> Result<Self, JsError> {
        Ok(Self(game::Game::new(puzzle.parse()?, alphabet.parse()?)))
    }

    pub fn play(&mut self, step: Ts<Move>) -> Result<(), JsError> {
        self.0.play(step.to_rust()?);
        Ok(())
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn view(&self) -> Result<Ts<GameView>, JsError> {
        let position = self.0.position();
        let shown = position.shown();
        let (size, clashes) = (shown.size(), shown.clashes());
        let cell_view = |(cell, symbol): (usize, &Option<Symbol>)| CellView {
            symbol: symbol.map(Symbol::index),
            kind: position.kind(cell),
            clashing: clashes.binary_search(&size.cell_at(cell)).is_ok(),
            region: shown.shape().box_of(cell),
        };
        let view = GameView {
            puzzle: position.clues().clone(),
            shown: shown.clone(),
            alphabet: position.alphabet(),
            alphabets: Alphabet::of_size(size).collect(),
            removed: position
                .removed()
                .iter()
                .enumerate()
                .flat_map(|(cell, symbols)| {
                    symbols.iter().map(move |symbol| (cell, symbol.index()))
                })
                .collect(),
            side: size.side(),
            cells: shown.cells().iter().enumerate().map(cell_view).collect(),
            can_undo: self.0.can_undo(),
            can_redo: self.0.can_redo(),
        };
        Ok(view.into_ts()?)
    }

    /// The cells that share a house with this one.
    #[wasm_bindgen(js_name = cellsSeenBy)]
    pub fn cells_seen_by(&self, cell: usize) -> Vec<usize> {
        let shape = self.0.position().clues().shape();
        match cell < shape.size().cell_count() {
            true => shape.cells_seen_by(cell).collect(),
            false => Vec::new(),
        }
    }
}
