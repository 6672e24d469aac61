//! The game, for the page to play, save and draw.

use hexadoku::board::{Grid, Symbol};
use hexadoku::drawing::CaptionRules;
use hexadoku::game::{self, About, Mode, Move, Restarts, RuleEdit, SavedGame};
use hexadoku::notation::write_pencil_marks;
use hexadoku::wording::Message;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::drawing::Framing;
use super::failure::Failure;
use super::input::from_js;
use super::view::GameView;

#[wasm_bindgen]
pub struct Game(pub(crate) game::Game);

/// A saved game, opened.
#[wasm_bindgen]
pub struct Opened(pub(crate) game::Game, pub(crate) About);

#[wasm_bindgen]
impl Opened {
    /// Throws an error that tells the player why it cannot be opened.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "unknown")] record: JsValue,
    ) -> Result<Self, Failure> {
        let record = serde_wasm_bindgen::from_value(record).unwrap_or_default();
        let (game, about) = SavedGame::open(record)?;
        Ok(Self(game, about))
    }

    pub fn about(&self) -> Result<Ts<About>, Failure> {
        Ok(self.1.into_ts()?)
    }

    #[wasm_bindgen(js_name = intoGame)]
    pub fn into_game(self) -> Game {
        Game(self.0)
    }
}

/// The rules of a best time that version 2 stored in English, if it wrote these words.
#[wasm_bindgen(js_name = rulesInKind, unchecked_return_type = "RuleName[] | undefined")]
pub fn rules_in_kind(kind: &str) -> Result<JsValue, Failure> {
    Ok(serde_wasm_bindgen::to_value(&game::rules_in_kind(kind))?)
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, alphabet: &str) -> Result<Self, Failure> {
        Ok(Self(game::Game::new(puzzle.parse()?, alphabet.parse()?)))
    }

    pub fn record(&self, about: Ts<About>) -> Result<Ts<SavedGame>, Failure> {
        Ok(SavedGame::new(&self.0, from_js(about)?).into_ts()?)
    }

    pub fn view(&self) -> Result<Ts<GameView>, Failure> {
        Ok(GameView::new(&self.0).into_ts()?)
    }

    /// What a drawing of the board as it stands should say of its rules, if anything.
    #[wasm_bindgen(js_name = captionRules)]
    pub fn caption_rules(
        &self,
        #[wasm_bindgen(js_name = statesMainRule)] states_main_rule: bool,
        #[wasm_bindgen(js_name = unappliedRules)] unapplied_rules: Option<String>,
    ) -> Result<Option<Ts<Message>>, Failure> {
        let rules = CaptionRules {
            states_main_rule,
            unapplied_rules: unapplied_rules.as_deref(),
        };
        let position = self.0.position();
        let wording = rules.wording(position.clues(), &position.shown(), self.0.alphabet());
        Ok(wording.map(|it| it.into_ts()).transpose()?)
    }

    /// The board as it stands, as SVG.
    pub fn draw(&self, framing: Ts<Framing>) -> Result<String, Failure> {
        Ok(from_js(framing)?.draw(&self.0))
    }

    /// The clues as they are now.
    pub fn puzzle(&self) -> String {
        format!("{:#}", self.0.position().clues())
    }

    #[wasm_bindgen(js_name = setAlphabet)]
    pub fn set_alphabet(&mut self, alphabet: &str) -> Result<(), Failure> {
        self.0.set_alphabet(alphabet.parse()?);
        Ok(())
    }

    /// Tells whether the move changed anything.
    pub fn play(&mut self, change: Ts<Move>) -> Result<bool, Failure> {
        Ok(self.0.play(from_js(change)?))
    }

    /// Like `play`, but in Edit a change to the puzzle joins the game's setting.
    pub fn make(&mut self, change: Ts<Move>, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.make(from_js(change)?, from_js(mode)?))
    }

    /// The move that makes this edit to the rules as they are now.
    #[wasm_bindgen(js_name = wayTo)]
    pub fn way_to(&self, edit: Ts<RuleEdit>) -> Result<Ts<Move>, Failure> {
        Ok(from_js(edit)?.on(self.0.position().clues()).into_ts()?)
    }

    /// The clues under the rules that the move would leave. It throws an error that tells the
    /// player why the move is not allowed.
    #[wasm_bindgen(js_name = rulesAfter)]
    pub fn rules_after(&self, change: Ts<Move>) -> Result<String, Failure> {
        Ok(format!("{:#}", self.0.rules_after(&from_js(change)?)?))
    }

    #[wasm_bindgen(js_name = canUndo)]
    pub fn can_undo(&self, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.can_undo(from_js(mode)?))
    }

    #[wasm_bindgen(js_name = canRedo)]
    pub fn can_redo(&self, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.can_redo(from_js(mode)?))
    }

    /// Tells whether there was a move to undo in that mode.
    pub fn undo(&mut self, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.undo(from_js(mode)?))
    }

    /// Like `undo`, but it leaves nothing to redo.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.take_back(from_js(mode)?))
    }

    /// Tells whether there was a move to redo in that mode.
    pub fn redo(&mut self, mode: Ts<Mode>) -> Result<bool, Failure> {
        Ok(self.0.redo(from_js(mode)?))
    }

    pub fn restarts(&self) -> Result<Ts<Restarts>, Failure> {
        Ok(self.0.restarts().into_ts()?)
    }

    /// Whether the game was won, and then taken up again.
    #[wasm_bindgen(js_name = isReplay)]
    pub fn is_replay(&self) -> bool {
        self.0.is_replay()
    }

    pub fn progress(&self) -> String {
        self.0.position().progress().to_string()
    }

    /// The fragment of a link to the clues and prize cells as they are now, without its `#`.
    pub fn link(&self, #[wasm_bindgen(js_name = withProgress)] with_progress: bool) -> String {
        self.0.link(with_progress)
    }

    /// The position as a pencil-mark grid. A solution that is on show is left out.
    #[wasm_bindgen(js_name = pencilMarks)]
    pub fn pencil_marks(&self, alphabet: &str) -> Result<String, Failure> {
        let position = self.0.position();
        Ok(write_pencil_marks(
            position.clues(),
            position.progress(),
            alphabet.parse()?,
        ))
    }

    /// A new game in which each clue keeps its label under another alphabet, if it has them all.
    /// `strays` are cells, each with a label that this game's alphabet lacks.
    pub fn retyped(
        &self,
        alphabet: &str,
        #[wasm_bindgen(unchecked_param_type = "[number, string][]")] strays: JsValue,
    ) -> Result<Option<Game>, Failure> {
        let strays: Vec<(usize, String)> = serde_wasm_bindgen::from_value(strays)?;
        Ok(self.0.retyped(alphabet.parse()?, &strays).map(Self))
    }

    /// Sets the progress that came with the puzzle, or throws an error that says what is wrong with it.
    pub fn receive(&mut self, progress: &str) -> Result<(), Failure> {
        Ok(self.0.receive(progress.parse()?)?)
    }

    #[wasm_bindgen(js_name = beginsLike)]
    pub fn begins_like(&self, other: &Self) -> bool {
        self.0.begins_like(&other.0)
    }

    pub fn mistakes(&self, solution: &str) -> Result<Vec<usize>, Failure> {
        let solution: Grid = solution.parse()?;
        Ok(self.0.position().mistakes(&solution).collect())
    }

    #[wasm_bindgen(js_name = wayBack)]
    pub fn way_back(&self, solution: &str) -> Result<Ts<Move>, Failure> {
        Ok(self.0.way_back(&solution.parse()?).into_ts()?)
    }

    #[wasm_bindgen(js_name = wayToUnstrike)]
    pub fn way_to_unstrike(&self, solution: &str) -> Result<Ts<Move>, Failure> {
        Ok(self.0.way_to_unstrike(&solution.parse()?).into_ts()?)
    }

    /// The move that takes over a later picture's entries, apart from those in `unclear` cells.
    #[wasm_bindgen(js_name = wayToCatchUp)]
    pub fn way_to_catch_up(
        &self,
        seen: &str,
        #[wasm_bindgen(unchecked_param_type = "number[]")] unclear: &[usize],
        tidies: bool,
    ) -> Result<Ts<Move>, Failure> {
        let change = self.0.way_to_catch_up(&seen.parse()?, unclear, tidies);
        Ok(change.into_ts()?)
    }

    #[wasm_bindgen(js_name = wayToStart)]
    pub fn way_to_start(&self, seconds: u32) -> Result<Ts<Move>, Failure> {
        Ok(self.0.way_to_start(seconds).into_ts()?)
    }

    #[wasm_bindgen(js_name = wayToClues)]
    pub fn way_to_clues(&self, seconds: u32) -> Result<Ts<Move>, Failure> {
        Ok(self.0.way_to_clues(seconds).into_ts()?)
    }

    #[wasm_bindgen(js_name = isAtStart)]
    pub fn is_at_start(&self) -> bool {
        self.0.is_at_start()
    }

    #[wasm_bindgen(js_name = wayToLimits)]
    pub fn way_to_limits(&self) -> Result<Ts<Move>, Failure> {
        Ok(self.0.way_to_limits().into_ts()?)
    }

    /// The blank cells that could still take the symbol.
    pub fn places(&self, symbol: usize) -> Vec<usize> {
        Symbol::new(symbol).map_or_else(Vec::new, |symbol| self.0.position().places(symbol))
    }

    /// This cell, and those that share a house, a bond or a cage with it. Some are given twice.
    #[wasm_bindgen(js_name = cellsSeenBy)]
    pub fn cells_seen_by(&self, cell: usize) -> Vec<usize> {
        let shape = self.0.position().clues().shape();
        match cell < shape.size().cell_count() {
            true => shape
                .peers_of(cell)
                .map(|peer| peer.cell)
                .chain([cell])
                .collect(),
            false => Vec::new(),
        }
    }
}
