//! What is on the board, and what each move does to it.

use serde::Serialize;

use super::{Move, Progress};
use crate::board::{Candidate, Grid, Symbol, SymbolSet};
use crate::progress::Jotting;

/// Where a cell's symbol came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// The solver's solution, if it is on show. It hides the entries until one of them or a clue
    /// changes.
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

    /// The cells that have a wrong entry, or are blank and have their true symbol ruled out.
    pub fn mistakes<'a>(&'a self, solution: &'a Grid) -> impl Iterator<Item = usize> {
        let is_wrong = |jotting: &Jotting, right: Symbol| match jotting.entry {
            Some(entry) => entry != right,
            None => !jotting.spares(SymbolSet::only(right)).contains(right),
        };
        let pairs = self.jottings().iter().zip(solution.cells()).enumerate();
        pairs
            .filter(move |(_, (jotting, right))| {
                right.is_some_and(|right| is_wrong(jotting, right))
            })
            .map(|(cell, _)| cell)
    }

    /// By cell: what neither a rule, an applied hint nor a struck mark rules out of a blank.
    pub fn candidates(&self) -> Vec<SymbolSet> {
        let mut candidates = self.shown().candidates();
        for (cell, left) in candidates.iter_mut().enumerate() {
            *left = match self.kind(cell) {
                Kind::Blank => self.jottings()[cell].spares(*left),
                _ => SymbolSet::default(),
            };
        }
        candidates
    }

    /// What hints must take as gone: all that applied hints have
    /// removed, and the candidates of blank cells that the player has struck from a list.
    pub fn ruled_out(&self) -> Vec<Candidate> {
        let mut ruled_out = Vec::new();
        for (cell, left) in self.shown().candidates().into_iter().enumerate() {
            let jotting = &self.jottings()[cell];
            let mut gone = jotting.removed;
            if self.kind(cell) == Kind::Blank {
                let struck = left.without(jotting.spares(left));
                struck.iter().for_each(|symbol| gone.insert(symbol));
            }
            ruled_out.extend(gone.iter().map(|symbol| Candidate::new(cell, symbol)));
        }
        ruled_out
    }

    /// The cells that have the symbol among their [candidates](Self::candidates).
    pub fn places(&self, symbol: Symbol) -> Vec<usize> {
        let candidates = self.candidates().into_iter().enumerate();
        candidates
            .filter(|(_, left)| left.contains(symbol))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether the cell shows an entry that was made after the bookmark was set.
    pub fn is_on_trial(&self, cell: usize) -> bool {
        let is_new = |then: &[Jotting]| then[cell].entry != self.jottings()[cell].entry;
        self.kind(cell) == Kind::Entry && self.progress.bookmark.as_deref().is_some_and(is_new)
    }

    /// The move must [fit](Move::fits).
    pub(super) fn apply(&mut self, change: &Move) {
        match *change {
            Move::SetClues { ref cells, symbol } => {
                cells.iter().for_each(|&cell| self.set_clue(cell, symbol));
            }
            Move::SetEntries { ref cells, symbol } => {
                cells.iter().for_each(|&cell| self.set_entry(cell, symbol));
            }
            Move::CatchUp {
                ref place,
                ref erase,
                tidies,
            } => {
                self.solution = None;
                for &cell in erase {
                    self.progress.cells[cell].entry = None;
                }
                place
                    .iter()
                    .for_each(|each| self.enter(each.cell, each.symbol, tidies));
            }
            Move::ChangeRules { .. } => match change.ruled(&self.clues) {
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
            Move::CornerMark { ref cells, symbol } => self.mark_corners(cells, symbol),
            Move::Colour {
                ref cells,
                symbol,
                colour,
            } => return self.colour(cells, symbol, colour),
            Move::SetBookmark => return self.progress.bookmark = Some(self.progress.cells.clone()),
            Move::ReturnToBookmark => self.return_to_bookmark(),
            Move::RemoveBookmark => return self.progress.bookmark = None,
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
                    .for_each(|each| self.enter(each.cell, each.symbol, tidies));
                remove.iter().for_each(|&each| self.rule_out(each));
            }
            Move::ShowSolution { ref solution } => {
                let solution = solution.with_rules_of(&self.clues);
                if solution != self.played() && solution.solves(&self.clues) {
                    self.solution = Some(solution);
                }
            }
            Move::Restore { ref progress } | Move::StartAgain { ref progress, .. } => {
                self.restore(progress)
            }
            Move::TakeOver {
                ref puzzle,
                ref progress,
            } => {
                self.clues = puzzle.clone();
                self.restore(progress);
            }
        }
        // Uncover the pencil marks that no entry rules out any more. Those that are gone have neither
        // cover nor colour.
        let (candidates, all) = (
            self.played().candidates(),
            SymbolSet::all(self.clues.size()),
        );
        for (jotting, candidates) in self.progress.cells.iter_mut().zip(candidates) {
            jotting.covered = jotting
                .covered
                .within(jotting.all_marks())
                .without(candidates);
            uncolour(jotting, all.without(jotting.marks));
        }
    }

    fn set_clue(&mut self, cell: usize, symbol: Option<usize>) {
        if self.progress.cells[cell].entry.take().is_some() {
            self.solution = None;
        }
        self.set_puzzle(self.clues.with(cell, symbol.and_then(Symbol::new)));
    }

    fn set_entry(&mut self, cell: usize, symbol: Option<usize>) {
        self.set_clue(cell, None);
        self.progress.cells[cell].entry = symbol.and_then(Symbol::new);
        self.solution = None;
    }

    /// A new puzzle voids what was derived from the old one: the hints' removals and the shown
    /// solution. Pencil marks stay, but no longer count as lists.
    fn set_puzzle(&mut self, puzzle: Grid) {
        if puzzle != self.clues {
            (self.clues, self.solution) = (puzzle, None);
            let Progress {
                cells, bookmark, ..
            } = &mut self.progress;
            for jottings in [cells, bookmark.as_deref_mut().unwrap_or_default()] {
                for jotting in jottings {
                    (jotting.removed, jotting.is_list) = (SymbolSet::default(), false);
                }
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
            let peers = shape.peers_of(cell);
            let peers = peers.map(|peer| (peer.cell, peer.excluded_by(symbol.index())));
            let related = shape.exclusions(Candidate::new(cell, symbol));
            for (other, mask) in peers.chain(related.map(|it| (it.cell, it.symbols))) {
                let excluded = all.without(all.without_mask(mask));
                let covered = &mut self.progress.cells[other].covered;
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
            if all_have_it {
                jotting.marks.remove(symbol);
                uncolour(jotting, SymbolSet::only(symbol));
            } else {
                jotting.marks.insert(symbol);
                jotting.removed.remove(symbol);
            }
        }
    }

    fn mark_corners(&mut self, cells: &[usize], symbol: Option<usize>) {
        let blanks = Vec::from_iter(cells.iter().filter(|&&cell| self.kind(cell) == Kind::Blank));
        let shown = |&&cell: &&usize| self.jottings()[cell].visible_corner_marks();
        let added = symbol
            .and_then(Symbol::new)
            .filter(|&symbol| !blanks.iter().map(shown).all(|marks| marks.contains(symbol)));
        let named = symbol.and_then(Symbol::new).map(SymbolSet::only);
        for &cell in blanks {
            let jotting = &mut self.progress.cells[cell];
            if let Some(symbol) = added {
                jotting.corner_marks.insert(symbol);
                jotting.covered.remove(symbol);
            } else {
                let gone = named.unwrap_or(jotting.visible_corner_marks());
                jotting.corner_marks = jotting.corner_marks.without(gone);
            }
        }
    }

    fn colour(&mut self, cells: &[usize], symbol: Option<usize>, colour: usize) {
        let symbol = symbol.and_then(Symbol::new);
        // A cell that does not show the mark has no colour to change.
        let colour_in = |position: &Self, cell: usize| {
            let jotting = &position.jottings()[cell];
            let Some(symbol) = symbol else {
                return Some(jotting.colour.into());
            };
            let is_shown =
                position.kind(cell) == Kind::Blank && jotting.visible_marks().contains(symbol);
            is_shown.then(|| jotting.colour_of_mark(symbol))
        };
        let all_have_it = cells
            .iter()
            .all(|&cell| colour_in(self, cell).is_none_or(|has| has == colour));
        for &cell in cells {
            let is_target = colour_in(self, cell).is_some();
            let jotting = &mut self.progress.cells[cell];
            match symbol {
                _ if colour == 0 => (jotting.colour, jotting.coloured_marks) = Default::default(),
                None => jotting.colour = if all_have_it { 0 } else { colour as u8 },
                Some(symbol) if is_target => {
                    uncolour(jotting, SymbolSet::only(symbol));
                    if !all_have_it {
                        jotting.coloured_marks[colour - 1].insert(symbol);
                    }
                }
                Some(_) => {}
            }
        }
    }

    fn return_to_bookmark(&mut self) {
        let mut progress = self.progress.clone();
        if let Some(bookmark) = &self.progress.bookmark {
            progress.cells = bookmark.clone();
            self.restore(&self.with_own_prizes(progress));
        }
    }

    /// An earlier position's progress, adapted to this position's puzzle.
    pub(super) fn progress_back_at(&self, mut earlier: Self) -> Progress {
        earlier.set_puzzle(self.clues.clone());
        earlier.apply(&Move::Restore {
            progress: self.with_own_prizes(earlier.progress.clone()),
        });
        earlier.progress
    }

    /// Prize cells are part of the puzzle, so going back leaves them as they are now.
    fn with_own_prizes(&self, mut progress: Progress) -> Progress {
        for (then, now) in progress.cells.iter_mut().zip(self.jottings()) {
            then.is_prize = now.is_prize;
        }
        progress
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
                let jotting = &mut self.progress.cells[cell];
                (jotting.marks, jotting.is_list) = (SymbolSet::default(), false);
            }
        }
    }

    /// The pencil marks come from the clues alone, since an entry may be wrong. Those that an entry
    /// rules out are only covered, so they return if it is erased.
    fn fill_marks(&mut self) {
        let candidates = self.clues.candidates();
        let cells = self.progress.cells.iter_mut().zip(self.clues.cells());
        for ((jotting, clue), candidates) in cells.zip(candidates) {
            if clue.is_none() {
                jotting.marks = candidates.without(jotting.removed);
                (jotting.covered, jotting.is_list) = (jotting.covered.with(jotting.marks), true);
            }
        }
    }

    fn rule_out(&mut self, Candidate { cell, symbol }: Candidate) {
        if let Some(symbol) = Symbol::new(symbol) {
            let jotting = &mut self.progress.cells[cell];
            jotting.removed.insert(symbol);
            jotting.marks.remove(symbol);
            jotting.corner_marks.remove(symbol);
        }
    }

    fn restore(&mut self, progress: &Progress) {
        self.progress = progress.clone();
        self.solution = None;
        for (cell, _) in self.clues.filled() {
            let jotting = &mut self.progress.cells[cell];
            (jotting.entry, jotting.is_list) = (None, false);
        }
    }
}

fn uncolour(jotting: &mut Jotting, marks: SymbolSet) {
    for coloured in &mut jotting.coloured_marks {
        *coloured = coloured.without(marks);
    }
}
