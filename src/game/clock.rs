//! What a game's history says about its time.

use serde::Serialize;

use super::{Game, Move, Standing};

/// The restarts that are in force. Undoing one gives its time back, and redoing it takes it again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Restarts {
    /// The time that they have taken off the clock.
    pub seconds: u32,
    /// How many of them did not record that time.
    pub untimed: usize,
}

impl Game {
    pub fn restarts(&self) -> Restarts {
        let mut restarts = Restarts::default();
        for change in &self.moves[..self.made] {
            if let Move::StartAgain { seconds, .. } = change {
                restarts.seconds = restarts.seconds.saturating_add(seconds.unwrap_or(0));
                restarts.untimed += usize::from(seconds.is_none());
            }
        }
        restarts
    }

    /// Whether the game was won, and then taken up again by a move that is in force.
    pub fn is_replay(&self) -> bool {
        let (mut was_won, mut is_replay) = (false, false);
        self.replay(|_, position| match position.standing() {
            Standing::Won => was_won = true,
            Standing::Shown => {}
            Standing::Fresh | Standing::UnderWay => is_replay = was_won,
        });
        is_replay
    }
}
