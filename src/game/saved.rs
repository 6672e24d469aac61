//! The saved form of a game. `docs/saved-games.md` describes it, and the fixtures in
//! `tests/fixtures` must open in every later version.

use serde::{Deserialize, Deserializer, Serialize};

use super::{About, Game, Move, Progress};
use crate::board::Grid;
use crate::notation::Alphabet;

const VERSION: u32 = 3;
/// The last day that JavaScript's `Date` can hold.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SavedGame {
    pub(crate) version: u32,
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
pub enum RecordError {
    #[error("it is damaged")]
    Damaged,
    #[error("it was saved by a newer Hexadoku")]
    Newer,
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

    /// `source` is called more than once, because the version decides how the rest is read.
    pub fn open<'de, D: Deserializer<'de>>(
        source: impl Fn() -> D,
    ) -> Result<(Game, About), RecordError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let read = || Self::deserialize(source()).ok().filter(Self::is_sound);
        let record = match Versioned::deserialize(source()).map(|record| record.version) {
            // Version 2 only adds to version 1.
            Ok(1 | 2) => read().and_then(|record| record.upgraded(source())),
            Ok(VERSION) => read(),
            Ok(later) if later > VERSION => return Err(RecordError::Newer),
            _ => None,
        };
        let record = record.ok_or(RecordError::Damaged)?;
        let mut game = Game::new(record.puzzle, record.alphabet);
        (game.received, game.edits) = (record.progress, record.edits);
        (game.moves, game.made) = (record.moves, record.made);
        game.position = game.replay(|_, _| {});
        Ok((game, record.about))
    }

    fn is_sound(&self) -> bool {
        let size = self.puzzle.size();
        let mut doubts = self.about.doubts.iter().flatten();
        self.made <= self.moves.len()
            && self.about.saved_at <= LATEST_TIME
            && self.progress.iter().all(|progress| progress.size() == size)
            && self.moves.iter().all(|change| change.fits(&self.puzzle))
            && self.edits.iter().all(|&index| index < self.moves.len())
            && doubts.all(|doubt| doubt.cell < size.cell_count())
    }
}
