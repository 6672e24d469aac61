//! The saved form of a game. `docs/saved-games.md` describes it, and the fixtures in
//! `tests/fixtures` must open in every later version.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{About, Game, Move, Progress, migration};
use crate::board::Grid;
use crate::message;
use crate::notation::Alphabet;
use crate::wording::{Message, Worded};

const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SavedGame {
    pub(crate) version: u64,
    pub(crate) about: About,
    pub(crate) puzzle: Grid,
    pub(crate) alphabet: Alphabet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<Progress>,
    pub(crate) moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) edits: Vec<usize>,
    pub(crate) made: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub enum RecordError {
    Damaged,
    Newer,
}

impl Worded for RecordError {
    fn wording(&self) -> Message {
        match self {
            Self::Damaged => message!("refused-damaged-game"),
            Self::Newer => message!("refused-newer-game"),
        }
    }
}

impl SavedGame {
    pub fn new(game: &Game, about: About) -> Self {
        Self {
            version: VERSION,
            about,
            puzzle: game.start.clone(),
            alphabet: game.alphabet,
            progress: game.received.clone(),
            moves: game.moves.clone(),
            edits: game.edits.clone(),
            made: game.made,
        }
    }

    pub fn open(record: Value) -> Result<(Game, About), RecordError> {
        let record = match record["version"].as_u64() {
            Some(1 | 2) => migration::upgraded(record),
            Some(VERSION) => Self::read(record),
            Some(later) if later > VERSION => return Err(RecordError::Newer),
            _ => None,
        };
        let record = record.ok_or(RecordError::Damaged)?;
        let mut game = Game::new(record.puzzle, record.alphabet);
        (game.received, game.edits) = (record.progress, record.edits);
        (game.moves, game.made) = (record.moves, record.made);
        game.position = game.replay(|_, _| {});
        Ok((game, record.about))
    }

    /// Gives `None` for a damaged record.
    pub(super) fn read(record: Value) -> Option<Self> {
        Self::deserialize(record).ok().filter(Self::is_sound)
    }

    fn is_sound(&self) -> bool {
        let size = self.puzzle.size();
        self.made <= self.moves.len()
            && self.about.fits(size)
            && self.progress.iter().all(|progress| progress.size() == size)
            && self.moves.iter().all(|change| change.fits(&self.puzzle))
            && self.edits.iter().all(|&index| index < self.moves.len())
    }
}
