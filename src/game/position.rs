//! What is on the board, and what each move does to it.

use serde::Serialize;

use super::{Move, Progress};
use crate::board::{Grid, Symbol, SymbolSet};
use crate::notation::Jotting;

/// Where a cell's symbol came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// No entry shares its cell with a clue.
    progress: Progress,
    /// It lies over the entries, until one of them or a clue changes.
    solution: Option<Grid>,
}

impl Position {
    pub(super) fn new(clues: Grid) -> Self {
        Self {
            progress: Progress::none(clues.size()),
            clues,
            solution: None,
        }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn jottings(&self) -> &[Jotting] {
        &self.progress.cells
    }

    /// Every symbol that the board shows.
    pub fn shown(&self) -> Grid {
        self.solution.clone().unwrap_or_else(|| self.played())
    }

    pub(super) fn shows_solution(&self) -> bool {
        self.solution.is_some()
    }

    fn played(&self) -> Grid {
        self.progress.over(&self.clues)
    }

    pub fn kind(&self, cell: usize) -> Kind {
        let entry = self.jottings()[cell].entry;
        match &self.solution {
            _ if self.clues.cells()[cell].is_some() => Kind::Clue,
            Some(solution) if solution.cells()[cell] != entry => Kind::Solved,
            _ if entry.is_some() => Kind::Entry,
            _ => Kind::Blank,
        }
    }

    /// The cells whose entries differ from the solution.
    pub fn mistakes<'a>(&'a self, solution: &'a Grid) -> impl Iterator<Item = usize> {
        let pairs = self.jottings().iter().zip(solution.cells()).enumerate();
        pairs
            .filter(|(_, (jotting, right))| jotting.entry.is_some() && jotting.entry != **right)
            .map(|(cell, _)| cell)
    }

    /// The blank cells where neither a rule nor an applied hint rules the symbol out.
    pub fn places(&self, symbol: Symbol) -> Vec<usize> {
        let candidates = self.shown().candidates().into_iter().enumerate();
        candidates
            .filter(|&(cell, left)| {
                self.kind(cell) == Kind::Blank
                    && left.without(self.jottings()[cell].removed).contains(symbol)
            })
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The move must [fit](Move::fits).
    pub(super) fn apply(&mut self, step: &Move) {
        match *step {
            Move::SetClues { ref cells, symbol } => {
                cells.iter().for_each(|&cell| self.set_clue(cell, symbol));
            }
            Move::SetRules { .. }
            | Move::SetVariant { .. }
            | Move::SetCage { .. }
            | Move::RemoveCages { .. }
            | Move::AddLimits { .. } => match step.ruled(&self.clues) {
                Ok(puzzle) => self.set_puzzle(puzzle),
                Err(_) => return,
            },
            Move::Repair { cell, symbol, from } => {
                from.into_iter().for_each(|from| self.set_clue(from, None));
                self.set_clue(cell, Some(symbol));
            }
            Move::Enter {
                ref cells,
                symbol,
                tidies,
            } => {
                cells
                    .iter()
                    .for_each(|&cell| self.enter(cell, symbol, tidies));
            }
            Move::Mark { ref cells, symbol } => return self.mark(cells, symbol),
            Move::Erase { ref cells } => self.erase(cells),
            Move::FillMarks => self.fill_marks(),
            Move::Prize { ref cells } => {
                let is_prize = !cells.iter().all(|&cell| self.jottings()[cell].is_prize);
                cells
                    .iter()
                    .for_each(|&cell| self.progress.cells[cell].is_prize = is_prize);
            }
            Move::Deduce {
                ref place,
                ref remove,
                tidies,
            } => {
                place
                    .iter()
                    .for_each(|&(cell, symbol)| self.enter(cell, symbol, tidies));
                remove
                    .iter()
                    .for_each(|&(cell, symbol)| self.rule_out(cell, symbol));
            }
            Move::ShowSolution { ref solution } => {
                if *solution != self.played() && solution.solves(&self.clues) {
                    self.solution = Some(solution.clone());
                }
            }
            Move::Restore { ref progress } => self.restore(progress),
        }
        let candidates = self.played().candidates();
        for (jotting, candidates) in self.progress.cells.iter_mut().zip(candidates) {
            jotting.covered = jotting.covered.without(candidates);
        }
    }

    fn set_clue(&mut self, cell: usize, symbol: Option<usize>) {
        if self.progress.cells[cell].entry.take().is_some() {
            self.solution = None;
        }
        self.set_puzzle(self.clues.with(cell, symbol.and_then(Symbol::new)));
    }

    /// What was deduced or solved belongs to the puzzle that it came from.
    fn set_puzzle(&mut self, puzzle: Grid) {
        if puzzle != self.clues {
            (self.clues, self.solution) = (puzzle, None);
            for jotting in &mut self.progress.cells {
                jotting.removed = SymbolSet::default();
            }
        }
    }

    fn enter(&mut self, cell: usize, symbol: usize, tidies: bool) {
        let Some(symbol) = Symbol::new(symbol) else {
            return;
        };
        let solved = self.solution.as_ref().map(|grid| grid.cells()[cell]);
        let shown = solved.unwrap_or(self.jottings()[cell].entry);
        if self.kind(cell) == Kind::Clue || shown == Some(symbol) {
            return;
        }
        self.progress.cells[cell].entry = Some(symbol);
        self.solution = None;
        if tidies {
            self.progress.cells[cell].covered.insert(symbol);
            let (shape, all) = (self.clues.shape(), SymbolSet::all(self.clues.size()));
            for peer in shape.peers_of(cell) {
                let excluded = all.without(all.without_mask(peer.excluded_by(symbol.index())));
                let covered = &mut self.progress.cells[peer.cell].covered;
                excluded.iter().for_each(|symbol| covered.insert(symbol));
            }
        }
    }

    fn mark(&mut self, cells: &[usize], symbol: usize) {
        let Some(symbol) = Symbol::new(symbol) else {
            return;
        };
        let blanks = Vec::from_iter(cells.iter().filter(|&&cell| self.kind(cell) == Kind::Blank));
        let has_it = |&&cell: &&usize| self.jottings()[cell].visible_marks().contains(symbol);
        let all_have_it = blanks.iter().all(has_it);
        for &cell in blanks {
            let jotting = &mut self.progress.cells[cell];
            jotting.covered.remove(symbol);
            match all_have_it {
                true => jotting.marks.remove(symbol),
                false => jotting.marks.insert(symbol),
            }
        }
    }

    fn erase(&mut self, cells: &[usize]) {
        let is_written = |&cell: &usize| matches!(self.kind(cell), Kind::Entry | Kind::Solved);
        if cells.iter().any(is_written) {
            self.solution = None;
            cells
                .iter()
                .for_each(|&cell| self.progress.cells[cell].entry = None);
        } else {
            for &cell in cells {
                self.progress.cells[cell].marks = SymbolSet::default();
            }
        }
    }

    /// It goes by the clues alone, and covers what the entries rule out: they may be wrong.
    fn fill_marks(&mut self) {
        let candidates = self.clues.candidates();
        let cells = self.progress.cells.iter_mut().zip(self.clues.cells());
        for ((jotting, clue), candidates) in cells.zip(candidates) {
            if clue.is_none() {
                jotting.marks = candidates.without(jotting.removed);
                jotting.covered = jotting.marks;
            }
        }
    }

    fn rule_out(&mut self, cell: usize, symbol: usize) {
        if let Some(symbol) = Symbol::new(symbol) {
            self.progress.cells[cell].removed.insert(symbol);
            self.progress.cells[cell].marks.remove(symbol);
        }
    }

    fn restore(&mut self, progress: &Progress) {
        self.progress = progress.clone();
        self.solution = None;
        for (cell, _) in self.clues.filled() {
            self.progress.cells[cell].entry = None;
        }
    }
}
