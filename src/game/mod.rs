//! A game on the page: moves, the history that they make, and its saved form.

mod move_fields;
mod moves;
mod position;
mod retyping;
mod ruling;
mod saved;
mod standing;
#[cfg(test)]
mod tests;

pub use moves::Move;
pub use position::{Kind, Position};
pub use saved::{About, Mode, Record};
pub use standing::Standing;

use crate::board::Grid;
use crate::notation::Alphabet;
pub use crate::notation::link::{Link, LinkError};
pub use crate::notation::progress::{Progress, ProgressError};

/// A start and the moves made from it. Undoing replays all but the last, so a move needs no inverse.
pub struct Game {
    start: Grid,
    alphabet: Alphabet,
    moves: Vec<Move>,
    /// How many of the moves are in force. The rest can be redone.
    made: usize,
    position: Position,
}

impl Game {
    pub fn new(puzzle: Grid, alphabet: Alphabet) -> Self {
        Self {
            alphabet: alphabet.for_size(puzzle.size()),
            position: Position::new(puzzle.clone()),
            start: puzzle,
            moves: Vec::new(),
            made: 0,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The alphabet that the game is shown in. A killer is shown in numbers, and the chosen
    /// alphabet returns if its last cage is removed.
    pub fn alphabet(&self) -> Alphabet {
        match self.is_killer() {
            true => Alphabet::numbers(self.start.size()),
            false => self.alphabet,
        }
    }

    /// The alphabets that the game could be shown in.
    pub fn alphabets(&self) -> Vec<Alphabet> {
        match self.is_killer() {
            true => vec![self.alphabet()],
            false => self.alphabet.with_alternatives().collect(),
        }
    }

    fn is_killer(&self) -> bool {
        !self.position.clues().shape().cages().is_empty()
    }

    pub fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.alphabet = alphabet.for_size(self.start.size());
    }

    /// Makes the move. One that changes nothing, or is not allowed, stays out of the history
    /// and gives `false`.
    pub fn play(&mut self, change: Move) -> bool {
        let before = self.position.clone();
        if change.fits(&self.start) {
            self.position.apply(&change);
        }
        let has_changed = self.position != before;
        if has_changed {
            self.moves.truncate(self.made);
            self.moves.push(change);
            self.made += 1;
        }
        has_changed
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub fn undo(&mut self) {
        self.made = self.made.saturating_sub(1);
        self.position = self.replay(|_| {});
    }

    /// Undoes the last move, and leaves nothing to redo.
    pub fn take_back(&mut self) {
        self.undo();
        self.moves.truncate(self.made);
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.moves.get(self.made) {
            self.position.apply(change);
            self.made += 1;
        }
    }

    /// The fragment of a link to the clues as they are now.
    pub fn link(&self, with_progress: bool) -> String {
        let progress = with_progress.then(|| self.position.progress());
        Link::write(self.position.clues(), self.alphabet(), progress)
    }

    /// Replaces the progress with a link's, as one move.
    pub fn receive(&mut self, progress: Progress) -> Result<(), ProgressError> {
        progress.check_against(&self.start)?;
        self.play(Move::Restore { progress });
        Ok(())
    }

    /// Whether the two have the same start and first move, as games from one link have.
    pub fn begins_like(&self, other: &Self) -> bool {
        self.start == other.start && self.moves.first() == other.moves.first()
    }

    /// The move back to the latest position that had no mistake.
    pub fn way_back(&self, solution: &Grid) -> Move {
        let mut progress = Progress::none(self.start.size());
        self.replay(|position| {
            if position.mistakes(solution).next().is_none() {
                progress.clone_from(position.progress());
            }
        });
        self.way_to(progress)
    }

    /// The move back to the bare clues.
    pub fn way_to_start(&self) -> Move {
        self.way_to(Progress::none(self.start.size()))
    }

    /// The move that restores all the candidates of each blank whose true symbol is ruled out.
    /// Restoring only that symbol would give it away.
    pub fn way_to_unstrike(&self, solution: &Grid) -> Move {
        let mut progress = self.position.progress().clone();
        let candidates = self.position.clues().candidates();
        for cell in self.position.mistakes(solution) {
            let jotting = &mut progress.cells[cell];
            if jotting.entry.is_none() {
                jotting.removed = Default::default();
                if jotting.is_list {
                    jotting.add_covered(candidates[cell]);
                }
            }
        }
        Move::Restore { progress }
    }

    fn way_to(&self, progress: Progress) -> Move {
        let progress = self.position.with_own_prizes(progress);
        Move::Restore { progress }
    }

    fn replay(&self, mut after_each: impl FnMut(&Position)) -> Position {
        let mut position = Position::new(self.start.clone());
        for change in &self.moves[..self.made] {
            position.apply(change);
            after_each(&position);
        }
        position
    }
}
