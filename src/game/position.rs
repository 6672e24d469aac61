//! What is on the board, and the moves that change it.

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Symbol};
use crate::notation::Alphabet;

/// One undoable change. Cells and symbols are given by their index.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    Open {
        puzzle: Grid,
        alphabet: Alphabet,
    },
    SetAlphabet {
        alphabet: Alphabet,
    },
    Clear,
    SetClue {
        cell: usize,
        symbol: Option<usize>,
    },
    /// Writes a clue, and empties the cell that it was mistakenly typed in, if any.
    Repair {
        cell: usize,
        symbol: usize,
        from: Option<usize>,
    },
    ShowSolution {
        solution: Grid,
    },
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
    alphabet: Alphabet,
    solution: Option<Grid>,
}

impl Position {
    pub(super) fn new(clues: Grid, alphabet: Alphabet) -> Self {
        Self {
            alphabet: alphabet.for_size(clues.size()),
            clues,
            solution: None,
        }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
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
        let size = self.clues.size();
        match *step {
            Move::Open {
                ref puzzle,
                alphabet,
            } => *self = Self::new(puzzle.clone(), alphabet),
            Move::SetAlphabet { alphabet } => self.alphabet = alphabet.for_size(size),
            Move::Clear => *self = Self::new(Grid::empty(size), self.alphabet),
            Move::SetClue { cell, symbol } => self.set_clue(cell, symbol),
            Move::Repair { cell, symbol, from } => {
                from.into_iter().for_each(|from| self.set_clue(from, None));
                self.set_clue(cell, Some(symbol));
            }
            Move::ShowSolution { ref solution } => {
                if *solution != self.clues && solution.solves(&self.clues) {
                    self.solution = Some(solution.clone());
                }
            }
        }
    }

    fn set_clue(&mut self, cell: usize, symbol: Option<usize>) {
        let (cell, symbol) = (
            self.clues.size().cell_at(cell),
            symbol.and_then(Symbol::new),
        );
        // A solution belongs to the clues that it was found for.
        if self.clues.get(cell) != symbol && self.clues.set(cell, symbol).is_ok() {
            self.solution = None;
        }
    }
}
