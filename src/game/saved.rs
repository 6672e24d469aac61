//! The saved form of a game. `docs/saved-games.md` describes it, and the fixtures in
//! `tests/fixtures` must open in every later version.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Game, Move};
use crate::board::Grid;
use crate::notation::Alphabet;

const VERSION: u32 = 2;
/// The last day that JavaScript's `Date` can hold.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub(crate) version: u32,
    pub(crate) about: About,
    pub(crate) puzzle: Grid,
    pub(crate) alphabet: Alphabet,
    pub(crate) moves: Vec<Move>,
    pub(crate) made: usize,
}

/// What the page keeps beside the moves. None of it is undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub name: String,
    pub mode: Mode,
    /// The time played.
    pub seconds: u32,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    /// It rises by one with each save, so that a tab can tell a newer record from a conflicting
    /// one.
    pub revision: u32,
    /// Rules that came with the puzzle only as words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unapplied_rules: Option<String>,
    /// Whether its time has been added to the player's recorded times, or never will be.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub time_is_settled: bool,
}

/// Edit types clues. Play locks them, and types entries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Edit,
    Play,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("it is damaged")]
    Damaged,
    #[error("it was saved by a newer Hexadoku")]
    Newer,
}

impl Record {
    pub fn new(game: &Game, about: About) -> Self {
        Self {
            version: VERSION,
            about,
            puzzle: game.start.clone(),
            alphabet: game.alphabet,
            moves: game.moves.clone(),
            made: game.made,
        }
    }

    /// `source` is called twice: once to read only the version, and then to read the whole record.
    pub fn open<'de, D: Deserializer<'de>>(
        source: impl Fn() -> D,
    ) -> Result<(Game, About), RecordError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let record = match Versioned::deserialize(source()).map(|record| record.version) {
            // Version 2 only adds to version 1.
            Ok(1..=VERSION) => Self::deserialize(source()).ok(),
            Ok(later) if later > VERSION => return Err(RecordError::Newer),
            _ => None,
        };
        let record = record.filter(Self::is_sound).ok_or(RecordError::Damaged)?;
        let mut game = Game::new(record.puzzle, record.alphabet);
        (game.moves, game.made) = (record.moves, record.made);
        game.position = game.replay(|_| {});
        Ok((game, record.about))
    }

    fn is_sound(&self) -> bool {
        self.made <= self.moves.len()
            && self.about.saved_at <= LATEST_TIME
            && self.moves.iter().all(|change| change.fits(&self.puzzle))
    }
}
