//! The link that continues a game on another device. It is a link with progress, and `game` adds
//! the game's details as JSON.

use super::{About, Game, GameCopy, Mode, Move, Standing, Timing};
use crate::board::Grid;
use crate::notation::{Alphabet, Link};
use crate::progress::{Progress, ProgressError, sealed};

const VERSION: u8 = 1;

impl GameCopy {
    /// What follows the `#`.
    pub fn link(&self) -> String {
        let (game, position) = (&self.game, self.game.position());
        let is_first_win = || position.standing() == Standing::Won && !game.is_replay();
        let about = About {
            saved_at: 0,
            // Times are kept on each device, so the other one has yet to record this win.
            timing: (self.about.timing).filter(|&it| it != Timing::Counted || !is_first_win()),
            ..self.about_with_lineage()
        };
        // It has no map, so it can always be written.
        let details = sealed::write(VERSION, &serde_json::to_vec(&about).unwrap_or_default());
        let (clues, progress) = (position.clues(), position.progress());
        Link::write_with(clues, game.alphabet(), Some(progress), Some(&details))
    }
}

impl Game {
    /// The game that such a link holds. Its position is part of the setting, so Undo in Play leaves it.
    pub fn handed_over(
        puzzle: Grid,
        alphabet: Alphabet,
        progress: Progress,
        details: &str,
    ) -> Result<(Self, About), ProgressError> {
        progress.check_against(&puzzle)?;
        let (_, json) = sealed::read(details, VERSION)?;
        let is_sound = |about: &About| about.fits(puzzle.size()) && about.lineage.is_some();
        let about = serde_json::from_slice(&json);
        let about = about.ok().filter(is_sound).ok_or(ProgressError::Damaged)?;
        let mut game = Self::new(puzzle.clone(), alphabet);
        game.make(Move::TakeOver { puzzle, progress }, Mode::Edit);
        Ok((game, about))
    }
}
