//! A game on the page: moves, the history that they make, and its saved form.

mod about;
mod catching_up;
mod clock;
mod copies;
mod going_back;
mod handover;
mod migration;
mod moves;
mod name;
mod position;
mod retyping;
mod ruling;
mod saved;
mod standing;
mod stored_english;
#[cfg(test)]
mod tests;

pub use about::{About, Doubt, DoubtReason, Mode, Tally, Timing};
pub use clock::Restarts;
pub use copies::{Comparison, GameCopy, Lineage, Stamp};
pub use moves::Move;
pub use name::{Day, ExampleName, GameName, GivenName, Outlines, RuleName};
pub use position::{Kind, Position};
pub use ruling::RuleEdit;
pub use saved::{RecordError, SavedGame};
pub use standing::Standing;
pub use stored_english::rules_in_kind;

use crate::board::Grid;
use crate::notation::{Alphabet, Link};
use crate::progress::{Progress, ProgressError};

/// A start and the moves made from it. Undoing replays all but the last, so a move needs no inverse.
///
/// The start and the edits are the game's *setting*, which Undo and Redo in Play never pass.
#[derive(Clone)]
pub struct Game {
    start: Grid,
    /// The progress that came with the puzzle, as in a link.
    received: Option<Progress>,
    alphabet: Alphabet,
    moves: Vec<Move>,
    /// The indices of the moves that changed the puzzle in Edit.
    edits: Vec<usize>,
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
            received: None,
            moves: Vec::new(),
            edits: Vec::new(),
            made: 0,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The alphabet that the game is shown in. Rules that count are shown in numbers, and the chosen
    /// alphabet returns if the last of them is removed.
    pub fn alphabet(&self) -> Alphabet {
        match self.is_numeric() {
            true => Alphabet::numbers(self.start.size()),
            false => self.alphabet,
        }
    }

    /// The alphabets that the game could be shown in.
    pub fn alphabets(&self) -> Vec<Alphabet> {
        match self.is_numeric() {
            true => vec![self.alphabet()],
            false => self.alphabet.with_alternatives().collect(),
        }
    }

    pub fn is_numeric(&self) -> bool {
        let shape = self.position.clues().shape();
        !shape.cages().is_empty() || shape.is_numeric()
    }

    pub fn set_alphabet(&mut self, alphabet: Alphabet) {
        self.alphabet = alphabet.for_size(self.start.size());
    }

    /// Makes the move in Play. One that changes nothing, or is not allowed, stays out of the
    /// history and gives `false`.
    pub fn play(&mut self, change: Move) -> bool {
        self.make(change, Mode::Play)
    }

    /// Like [`play`](Self::play), but in Edit a change to the puzzle joins the setting.
    pub fn make(&mut self, change: Move, mode: Mode) -> bool {
        let before = self.position.clone();
        if change.fits(&self.start) {
            self.position.apply(&change);
        }
        let has_changed = self.position != before;
        if has_changed {
            self.forget_undone();
            if mode == Mode::Edit && self.joins_setting(&change, &before) {
                self.edits.push(self.made);
            }
            self.moves.push(change);
            self.made += 1;
        }
        has_changed
    }

    /// Entries that are copied from a picture before play begins count as having come with it.
    fn joins_setting(&self, change: &Move, before: &Position) -> bool {
        let is_start = matches!(change, Move::SetEntries { .. }) && self.edits.len() == self.made;
        is_start || change.is_about_the_puzzle() || before.clues() != self.position.clues()
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    pub fn can_undo(&self, mode: Mode) -> bool {
        self.made > 0 && self.can_retrace(self.made - 1, mode)
    }

    pub fn can_redo(&self, mode: Mode) -> bool {
        self.made < self.moves.len() && self.can_retrace(self.made, mode)
    }

    fn can_retrace(&self, index: usize, mode: Mode) -> bool {
        mode == Mode::Edit || !self.edits.contains(&index)
    }

    /// Tells whether there was a move to undo in that mode.
    pub fn undo(&mut self, mode: Mode) -> bool {
        let is_possible = self.can_undo(mode);
        if is_possible {
            self.made -= 1;
            self.position = self.replay(|_, _| {});
        }
        is_possible
    }

    /// Like [`undo`](Self::undo), but it leaves nothing to redo.
    pub fn take_back(&mut self, mode: Mode) -> bool {
        let is_undone = self.undo(mode);
        if is_undone {
            self.forget_undone();
        }
        is_undone
    }

    /// Tells whether there was a move to redo in that mode.
    pub fn redo(&mut self, mode: Mode) -> bool {
        let is_possible = self.can_redo(mode);
        if is_possible {
            self.position.apply(&self.moves[self.made]);
            self.made += 1;
        }
        is_possible
    }

    fn forget_undone(&mut self) {
        self.moves.truncate(self.made);
        self.edits.retain(|&index| index < self.made);
    }

    /// The fragment of a link to the clues as they are now. It always has the prize cells.
    pub fn link(&self, with_progress: bool) -> String {
        let (all, prize_cells) = (
            self.position.progress(),
            self.position.progress().prize_only(),
        );
        let progress = with_progress.then_some(all).or(prize_cells.as_ref());
        Link::write(self.position.clues(), self.alphabet(), progress)
    }

    /// Sets the progress that came with the puzzle. It is no move, so it cannot be undone.
    pub fn receive(&mut self, progress: Progress) -> Result<(), ProgressError> {
        progress.check_against(&self.start)?;
        self.received = (progress != Progress::none(self.start.size())).then_some(progress);
        self.position = self.replay(|_, _| {});
        Ok(())
    }

    pub fn came_with_progress(&self) -> bool {
        self.received.is_some()
    }

    /// Whether the two had the same puzzle and progress before any move, as games from one link do.
    pub fn begins_like(&self, other: &Self) -> bool {
        self.start == other.start && self.received == other.received
    }

    fn first_position(&self) -> Position {
        let mut position = Position::new(self.start.clone());
        if let Some(progress) = self.received.clone() {
            position.apply(&Move::Restore { progress });
        }
        position
    }

    fn replay(&self, mut after_each: impl FnMut(&Move, &Position)) -> Position {
        let mut position = self.first_position();
        for change in &self.moves[..self.made] {
            position.apply(change);
            after_each(change, &position);
        }
        position
    }
}
