//! The moves that return to an earlier position. They leave the puzzle as it is now.

use super::{Game, Move, Position, Progress};
use crate::board::Grid;

impl Game {
    /// The move back to the latest position that had no mistake. It goes no further back than the
    /// start, or a position from another copy, and takes out any mistakes that came with that.
    pub fn way_back(&self, solution: &Grid) -> Move {
        let latest = self.start_or_later(|change, position| {
            matches!(change, Move::TakeOver { .. }) || position.mistakes(solution).next().is_none()
        });
        let mut position = self.position.clone();
        position.apply(&Move::Restore {
            progress: self.position.progress_back_at(latest),
        });
        let cells = Vec::from_iter(
            position
                .mistakes(solution)
                .filter(|&cell| position.jottings()[cell].entry.is_some()),
        );
        position.apply(&Move::Erase { cells });
        Move::Restore {
            progress: unstruck(&position, solution),
        }
    }

    /// The move back to the start, which takes `seconds` off the clock.
    pub fn way_to_start(&self, seconds: u32) -> Move {
        Move::StartAgain {
            progress: self.progress_at_start(),
            seconds: Some(seconds),
        }
    }

    /// Like [`way_to_start`](Self::way_to_start), but it also clears the progress that came with
    /// the puzzle. The game then starts there.
    pub fn way_to_clues(&self, seconds: u32) -> Move {
        let bare = Position::new(self.start.clone());
        Move::StartAgain {
            progress: self.position.progress_back_at(bare),
            seconds: Some(seconds),
        }
    }

    /// Whether starting again would change nothing.
    pub fn is_at_start(&self) -> bool {
        !self.position.shows_solution() && *self.position.progress() == self.progress_at_start()
    }

    /// The move that restores all the candidates of each blank whose true symbol is ruled out.
    /// Restoring only that symbol would give it away.
    pub fn way_to_unstrike(&self, solution: &Grid) -> Move {
        Move::Restore {
            progress: unstruck(&self.position, solution),
        }
    }

    fn progress_at_start(&self) -> Progress {
        self.position
            .progress_back_at(self.start_or_later(|_, _| false))
    }

    /// The latest position that is wanted, or else the one after the latest restart, or else the one
    /// in which play began.
    fn start_or_later(&self, is_wanted: impl Fn(&Move, &Position) -> bool) -> Position {
        let (mut latest, mut index) = (self.first_position(), 0);
        // Play began on the device that handed the game over.
        let has_begun = matches!(self.moves.first(), Some(Move::TakeOver { .. }));
        self.replay(|change, position| {
            let is_before_play = !has_begun && self.edits.get(index) == Some(&index);
            if is_before_play
                || matches!(change, Move::StartAgain { .. })
                || is_wanted(change, position)
            {
                latest.clone_from(position);
            }
            index += 1;
        });
        latest
    }
}

fn unstruck(position: &Position, solution: &Grid) -> Progress {
    let mut progress = position.progress().clone();
    let candidates = position.clues().candidates();
    for cell in position.mistakes(solution) {
        let jotting = &mut progress.cells[cell];
        if jotting.entry.is_none() {
            jotting.removed = Default::default();
            if jotting.is_list {
                jotting.add_covered(candidates[cell]);
            }
        }
    }
    progress
}
