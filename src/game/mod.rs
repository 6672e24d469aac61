//! A game on the page: moves, and the history that they make.

mod position;
#[cfg(test)]
mod tests;

pub use position::{Kind, Move, Position};

use crate::board::Grid;
use crate::notation::Alphabet;

/// A start and the moves made from it. Undoing replays all but the last, so a move needs no inverse.
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    /// How many of the moves are in force. The rest can be redone.
    made: usize,
    position: Position,
}

impl Game {
    pub fn new(puzzle: Grid, alphabet: Alphabet) -> Self {
        let start = Position::new(puzzle, alphabet);
        Self {
            position: start.clone(),
            start,
            moves: Vec::new(),
            made: 0,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes the move. One that changes nothing, or is not allowed, stays out of the history.
    pub fn play(&mut self, step: Move) {
        let before = self.position.clone();
        self.position.apply(&step);
        if self.position != before {
            self.moves.truncate(self.made);
            self.moves.push(step);
            self.made += 1;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.made > 0
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub fn undo(&mut self) {
        self.made = self.made.saturating_sub(1);
        self.position = self.start.clone();
        self.moves[..self.made]
            .iter()
            .for_each(|step| self.position.apply(step));
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.moves.get(self.made) {
            self.position.apply(step);
            self.made += 1;
        }
    }
}
