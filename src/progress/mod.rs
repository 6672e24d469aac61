//! All that a player has added to the clues.

pub(crate) mod sealed;
mod text;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::{Grid, Size, Symbol, SymbolSet};
use crate::message;
use crate::wording::{Message, Worded};

/// How many colours the player has. They are numbered from 1, and 0 is none.
pub const COLOURS: usize = 4;

/// What the player has added to one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jotting {
    pub entry: Option<Symbol>,
    /// The pencil marks that say "this cell is one of these", covered or not.
    pub marks: SymbolSet,
    /// Those that say "this symbol goes in one of these cells". They never rule anything out.
    pub corner_marks: SymbolSet,
    /// The marks of either kind that are hidden while an entry rules them out. They are not deleted,
    /// so erasing a wrong entry brings them back.
    pub covered: SymbolSet,
    /// The candidates that applied hints have removed.
    pub removed: SymbolSet,
    pub is_prize: bool,
    /// Whether the marks began as all the candidates, so that a missing one has been struck out.
    pub is_list: bool,
    pub colour: u8,
    /// The marks of each colour. A mark has at most one colour.
    pub coloured_marks: [SymbolSet; COLOURS],
}

impl Jotting {
    pub fn visible_marks(&self) -> SymbolSet {
        self.marks.without(self.covered)
    }

    pub fn visible_corner_marks(&self) -> SymbolSet {
        self.corner_marks.without(self.covered)
    }

    pub(crate) fn all_marks(&self) -> SymbolSet {
        self.marks.with(self.corner_marks)
    }

    /// Those of the candidates that neither a hint nor the player has ruled out.
    pub fn spares(&self, candidates: SymbolSet) -> SymbolSet {
        match self.is_list {
            true => candidates.within(self.marks),
            false => candidates,
        }
        .without(self.removed)
    }

    pub fn colour_of_mark(&self, symbol: Symbol) -> usize {
        let has_it = |marks: &SymbolSet| marks.contains(symbol);
        let place = self.coloured_marks.iter().position(has_it);
        place.map_or(0, |place| place + 1)
    }

    /// Adds those of these marks that the cell lacks, as covered. They show once no entry rules
    /// them out.
    pub(crate) fn add_covered(&mut self, marks: SymbolSet) {
        for symbol in marks.without(self.marks).iter() {
            self.marks.insert(symbol);
            self.covered.insert(symbol);
        }
    }
}

/// A jotting for each cell.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Progress {
    size: Size,
    pub(crate) cells: Box<[Jotting]>,
    /// The jottings as they were when the player set the bookmark.
    pub bookmark: Option<Box<[Jotting]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub enum ProgressError {
    Damaged,
    Newer,
    OtherPuzzle,
}

impl Worded for ProgressError {
    fn wording(&self) -> Message {
        match self {
            Self::Damaged => message!("refused-damaged-progress"),
            Self::Newer => message!("refused-newer-progress"),
            Self::OtherPuzzle => message!("refused-other-progress"),
        }
    }
}

impl Progress {
    pub(crate) fn none(size: Size) -> Self {
        let cells = vec![Jotting::default(); size.cell_count()].into();
        Self {
            size,
            cells,
            bookmark: None,
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The prize cells and nothing else, or `None` if there are none.
    pub(crate) fn prize_only(&self) -> Option<Self> {
        let mut prizes = Self::none(self.size);
        for (bare, jotting) in prizes.cells.iter_mut().zip(&self.cells) {
            bare.is_prize = jotting.is_prize;
        }
        (prizes != Self::none(self.size)).then_some(prizes)
    }

    /// Adapts a position that another program saved, or gives `None` if it has no entries or marks.
    ///
    /// If most blanks have marks, each cell's marks become a list. The candidates that entries rule
    /// out are added to it as covered marks, as if the game had been played here.
    pub(super) fn imported(mut self, clues: &Grid) -> Option<Self> {
        let played = self.over(clues);
        if self.is_mostly_marked(&played) {
            let (before, after) = (clues.candidates(), played.candidates());
            for (cell, jotting) in self.cells.iter_mut().enumerate() {
                jotting.is_list = played.cells()[cell].is_none() && jotting.marks.mask() != 0;
                if jotting.is_list {
                    jotting.add_covered(before[cell].without(after[cell]));
                }
            }
        }
        let has_any = self
            .cells
            .iter()
            .any(|jotting| *jotting != Jotting::default());
        has_any.then_some(self)
    }

    /// The clues with the entries.
    pub(crate) fn over(&self, clues: &Grid) -> Grid {
        let mut played = clues.clone();
        for (cell, jotting) in played.cells_mut().iter_mut().zip(&self.cells) {
            *cell = cell.or(jotting.entry);
        }
        played
    }

    /// Whether most blanks have marks, which suggests full lists of candidates and not odd notes.
    fn is_mostly_marked(&self, played: &Grid) -> bool {
        let (mut blanks, mut marked) = (0, 0);
        for (jotting, symbol) in self.cells.iter().zip(played.cells()) {
            blanks += usize::from(symbol.is_none());
            marked += usize::from(symbol.is_none() && jotting.visible_marks().mask() != 0);
        }
        2 * marked > blanks
    }

    /// Each cell's remaining candidates. Its marks narrow them only if they are a list, or if most
    /// blanks have marks.
    pub(crate) fn remaining(&self, clues: &Grid) -> Vec<SymbolSet> {
        let played = self.over(clues);
        let are_lists = self.is_mostly_marked(&played);
        let mut remaining = played.candidates();
        for (cell, jotting) in self.cells.iter().enumerate() {
            if played.cells()[cell].is_none() {
                let is_list = (are_lists || jotting.is_list) && jotting.visible_marks().mask() != 0;
                remaining[cell] = Jotting {
                    is_list,
                    ..*jotting
                }
                .spares(remaining[cell]);
            }
        }
        remaining
    }

    pub fn marks_rule_out_more(&self, clues: &Grid) -> bool {
        self.remaining(clues) != self.over(clues).candidates()
    }

    /// It must have the puzzle's size, and no entry in a clue's cell.
    pub(crate) fn check_against(&self, puzzle: &Grid) -> Result<(), ProgressError> {
        let has_entry = |(cell, _): (usize, Symbol)| self.cells[cell].entry.is_some();
        match self.size != puzzle.size() || puzzle.filled().any(has_entry) {
            true => Err(ProgressError::OtherPuzzle),
            false => Ok(()),
        }
    }
}
