//! How far a game has come.

use serde::Serialize;

use super::Position;
use crate::board::SymbolSet;
use crate::progress::Jotting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// Nothing but clues and prize cells, which are part of the puzzle.
    Fresh,
    /// It has an entry, a pencil mark, a colour, or a candidate that a hint has removed.
    UnderWay,
    /// The player's entries complete it.
    Won,
    /// The solver's solution lies on the board.
    Shown,
}

impl Position {
    pub fn standing(&self) -> Standing {
        if self.shows_solution() {
            Standing::Shown
        } else if self.entry_count() > 0 && self.shown().solves(self.clues()) {
            Standing::Won
        } else if self.jottings().iter().any(shows_play) {
            Standing::UnderWay
        } else {
            Standing::Fresh
        }
    }

    /// Entries that lie under the solver's solution count too.
    pub fn entry_count(&self) -> usize {
        let entries = self.jottings().iter().filter_map(|jotting| jotting.entry);
        entries.count()
    }
}

fn shows_play(jotting: &Jotting) -> bool {
    let nothing = SymbolSet::default();
    jotting.entry.is_some()
        || jotting.colour != 0
        || jotting.is_list
        || jotting.all_marks() != nothing
        || jotting.removed != nothing
}
