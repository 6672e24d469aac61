//! What is on the board, and the moves that change it.

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Symbol, SymbolSet};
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
    SetEntry {
        cell: usize,
        symbol: Option<usize>,
    },
    /// Takes over what some hints found: pairs of a cell and a symbol.
    Deduce {
        place: Vec<(usize, usize)>,
        remove: Vec<(usize, usize)>,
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
    Entry,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    alphabet: Alphabet,
    /// The clues, and the player's entries in other cells.
    played: Grid,
    /// By cell: the candidates that applied hints have removed.
    removed: Vec<SymbolSet>,
    solution: Option<Grid>,
}

impl Position {
    pub(super) fn new(clues: Grid, alphabet: Alphabet) -> Self {
        Self {
            alphabet: alphabet.for_size(clues.size()),
            played: clues.clone(),
            removed: vec![SymbolSet::default(); clues.cells().len()],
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
        self.solution.as_ref().unwrap_or(&self.played)
    }

    pub fn removed(&self) -> &[SymbolSet] {
        &self.removed
    }

    pub fn kind(&self, cell: usize) -> Kind {
        match self.shown().cells()[cell] {
            None => Kind::Blank,
            Some(_) if self.clues.cells()[cell].is_some() => Kind::Clue,
            shown if shown == self.played.cells()[cell] => Kind::Entry,
            Some(_) => Kind::Solved,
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
            Move::SetEntry { cell, symbol } => self.set_entry(cell, symbol),
            Move::Deduce {
                ref place,
                ref remove,
            } => {
                place
                    .iter()
                    .for_each(|&(cell, symbol)| self.set_entry(cell, Some(symbol)));
                for &(cell, symbol) in remove {
                    if let (Some(removed), Some(symbol)) =
                        (self.removed.get_mut(cell), Symbol::new(symbol))
                    {
                        removed.insert(symbol);
                    }
                }
            }
            Move::ShowSolution { ref solution } => {
                if *solution != self.played && solution.solves(&self.clues) {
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
        if self.clues.get(cell) != symbol && self.clues.set(cell, symbol).is_ok() {
            // What was deduced or solved belongs to the clues that it came from.
            self.removed.fill(SymbolSet::default());
            self.solution = None;
        }
        if self.played.get(cell) != symbol && self.played.set(cell, symbol).is_ok() {
            self.solution = None;
        }
    }

    fn set_entry(&mut self, cell: usize, symbol: Option<usize>) {
        let (cell, symbol) = (
            self.clues.size().cell_at(cell),
            symbol.and_then(Symbol::new),
        );
        let is_free = self.clues.get(cell).is_none();
        if is_free && self.shown().get(cell) != symbol && self.played.set(cell, symbol).is_ok() {
            self.solution = None;
        }
    }
}
