//! Rescuing clues that were typed under the wrong alphabet.

use super::{Game, Mode, Move, Standing};
use crate::notation::Alphabet;

impl Game {
    /// The game that the same keys would have made under `alphabet`: each clue keeps its label, not
    /// its symbol. `strays` are the cells where a label was typed that this game's alphabet lacks.
    ///
    /// It is `None` if `alphabet` lacks a label, or if the game is more than clues typed into an
    /// empty grid.
    pub fn retyped(&self, alphabet: Alphabet, strays: &[(usize, String)]) -> Option<Self> {
        let clues = self.position.clues();
        if alphabet.size() != clues.size()
            || self.start.filled().next().is_some()
            || self.position.standing() != Standing::Fresh
        {
            return None;
        }
        let own_label = |symbol| self.alphabet().label(symbol).to_string();
        let mut labels = Vec::from_iter(clues.cells().iter().map(|clue| clue.map(own_label)));
        for (cell, label) in strays {
            let is_blank = label == "0" && alphabet.symbol_labelled(label).is_none();
            *labels.get_mut(*cell)? = (!is_blank).then(|| label.clone());
        }

        let mut game = Self::new(clues.emptied(), alphabet);
        let is_prize = |&cell: &usize| self.position.jottings()[cell].is_prize;
        let cells = (0..labels.len()).filter(is_prize).collect();
        game.make(Move::Prize { cells }, Mode::Edit);
        for (cell, label) in labels.iter().enumerate() {
            if let Some(label) = label {
                let clue = Move::SetClues {
                    cells: vec![cell],
                    symbol: Some(alphabet.symbol_labelled(label)?.index()),
                };
                game.make(clue, Mode::Edit);
            }
        }
        Some(game)
    }
}
