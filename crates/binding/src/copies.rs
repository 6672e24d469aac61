//! A game's copies on other devices.

use hexadoku::game::{self, About, Comparison, GameCopy};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::game::{Game, Opened};
use super::input::from_js;

/// A game as it stands, with its id and details.
#[wasm_bindgen]
pub struct Snapshot(GameCopy);

#[wasm_bindgen]
impl Snapshot {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, game: &Game, about: Ts<About>) -> Result<Self, Failure> {
        Ok(Self(GameCopy::new(id, game.0.clone(), from_js(about)?)))
    }

    /// The fragment of a link that continues it on another device, without its `#`.
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// How `theirs` stands to it.
    pub fn compare(&self, theirs: &Self) -> Result<Ts<Comparison>, Failure> {
        Ok(self.0.compare(&theirs.0).into_ts()?)
    }

    /// It, with all that `theirs` adds.
    pub fn merged(&self, theirs: &Self) -> Opened {
        let (game, about) = self.0.merged(&theirs.0);
        Opened(game, about)
    }

    /// Its details, for keeping it here as a further copy with this number.
    pub fn adopted(&self, copy: u32) -> Result<Ts<About>, Failure> {
        Ok(self.0.adopted(copy).into_ts()?)
    }
}

/// The game that a link hands over. Throws an error that tells the player why it cannot be opened.
#[wasm_bindgen(js_name = handedOver)]
pub fn handed_over(
    puzzle: &str,
    alphabet: &str,
    progress: &str,
    handover: &str,
) -> Result<Opened, Failure> {
    let (puzzle, alphabet) = (puzzle.parse()?, alphabet.parse()?);
    let (game, about) = game::Game::handed_over(puzzle, alphabet, progress.parse()?, handover)?;
    Ok(Opened(game, about))
}
