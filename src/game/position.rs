//! What is on the board, and the moves that change it.

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Symbol};

/// One undoable change. Cells and symbols are given by their index.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    Open { puzzle: Grid },
    Clear,
    SetClue { cell: usize, symbol: Option<usize> },
    ShowSolution { solution: Grid },
}

/// Where a cell's symbol came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Blank,
    Clue,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    solution: Option<Grid>,
}

impl Position {
    pub(super) fn new(clues: Grid) -> Self {
        Self {
            clues,
            solution: None,
        }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Every symbol that the board shows.
    pub fn shown(&self) -> &Grid {
        self.solution.as_ref().unwrap_or(&self.clues)
    }

    pub fn kind(&self, cell: usize) -> Kind {
        match (self.clues.cells()[cell], &self.solution) {
            (Some(_), _) => Kind::Clue,
            (None, Some(_)) => Kind::Solved,
            (None, None) => Kind::Blank,
        }
    }

    pub(super) fn apply(&mut self, step: &Move) {
        match step {
            Move::Open { puzzle } => *self = Self::new(puzzle.clone()),
            Move::Clear => *self = Self::new(Grid::empty(self.clues.size())),
            Move::SetClue { cell, symbol } => {
                let (cell, symbol) = (
                    self.clues.size().cell_at(*cell),
                    symbol.and_then(Symbol::new),
                );
                // A solution belongs to the clues that it was found for.
                if self.clues.get(cell) != symbol && self.clues.set(cell, symbol).is_ok() {
                    self.solution = None;
                }
            }
            Move::ShowSolution { solution } => {
                if *solution != self.clues && solution.solves(&self.clues) {
                    self.solution = Some(solution.clone());
                }
            }
        }
    }
}
