//! All that a player has added to the clues, and its text for links and saved games.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::serde_as_text;
use crate::board::{Grid, Size, Symbol, SymbolSet};

const VERSION: &str = "1";

/// What the player has added to one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jotting {
    pub entry: Option<Symbol>,
    /// The pencil marks, covered or not.
    pub marks: SymbolSet,
    /// The marks that are out of sight for as long as an entry rules them out. Covering them,
    /// not deleting them, is why a wrong entry costs none.
    pub covered: SymbolSet,
    /// The candidates that applied hints have removed.
    pub removed: SymbolSet,
    pub is_prize: bool,
}

impl Jotting {
    pub fn visible_marks(&self) -> SymbolSet {
        self.marks.without(self.covered)
    }
}

/// A jotting for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    size: Size,
    pub(crate) cells: Box<[Jotting]>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgressError {
    #[error("its progress is cut short or altered")]
    Damaged,
    #[error("its progress was written by a newer Hexadoku")]
    Newer,
    #[error("its progress belongs to another puzzle")]
    OtherPuzzle,
}

impl Progress {
    pub(crate) fn none(size: Size) -> Self {
        let cells = vec![Jotting::default(); size.cell_count()].into();
        Self { size, cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn if_any(self) -> Option<Self> {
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

    /// What each cell can still hold. Pencil marks narrow that only where most blanks have them,
    /// for a few are jottings, and no full lists.
    pub(crate) fn remaining(&self, clues: &Grid) -> Vec<SymbolSet> {
        let played = self.over(clues);
        let blanks = self
            .cells
            .iter()
            .zip(played.cells())
            .filter(|(_, symbol)| symbol.is_none());
        let has_marks = |jotting: &Jotting| jotting.visible_marks().mask() != 0;
        let are_lists = 2 * blanks
            .clone()
            .filter(|(jotting, _)| has_marks(jotting))
            .count()
            > blanks.count();
        let cells = played
            .candidates()
            .into_iter()
            .zip(played.cells())
            .zip(&self.cells);
        let narrowed = cells.map(|((left, symbol), jotting)| match symbol {
            Some(_) => left,
            None if are_lists && has_marks(jotting) => left
                .without(left.without(jotting.marks))
                .without(jotting.removed),
            None => left.without(jotting.removed),
        });
        narrowed.collect()
    }

    pub(crate) fn marks_rule_out_more(&self, clues: &Grid) -> bool {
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

/// The number of cells, and for each field of a jotting the cells where it is not 0.
type Packed = (usize, [Vec<(usize, u32)>; 5]);

impl Jotting {
    fn pack(&self) -> [u32; 5] {
        [
            self.entry.map_or(0, |symbol| symbol.index() as u32 + 1),
            self.marks.mask(),
            self.covered.mask(),
            self.removed.mask(),
            self.is_prize.into(),
        ]
    }

    fn unpack([entry, marks, covered, removed, prize]: [u32; 5], size: Size) -> Option<Self> {
        let entry = match entry.checked_sub(1) {
            Some(index) => Some(size.symbols().nth(index as usize)?),
            None => None,
        };
        Some(Self {
            entry,
            marks: SymbolSet::from_mask(marks, size)?,
            covered: SymbolSet::from_mask(covered, size)?,
            removed: SymbolSet::from_mask(removed, size)?,
            is_prize: prize != 0,
        })
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = std::array::from_fn(|field| {
            let values = self.cells.iter().map(|jotting| jotting.pack()[field]);
            Vec::from_iter(values.enumerate().filter(|&(_, value)| value != 0))
        });
        let packed: Packed = (self.cells.len(), fields);
        let mut bytes = postcard::to_allocvec(&packed).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        write!(f, "{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes))
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        match text.split_once('-') {
            Some((VERSION, body)) => unpack(body).ok_or(ProgressError::Damaged),
            Some((version, _)) if version.parse::<u8>().is_ok_and(|number| number > 1) => {
                Err(ProgressError::Newer)
            }
            _ => Err(ProgressError::Damaged),
        }
    }
}

fn unpack(body: &str) -> Option<Progress> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, _) = bytes
        .split_last_chunk()
        .filter(|(bytes, sum)| checksum(bytes) == **sum)?;
    let (cell_count, fields): Packed = postcard::from_bytes(bytes).ok()?;
    let size = Size::with_cell_count(cell_count)?;
    let mut cells = vec![[0; 5]; cell_count];
    for (field, values) in fields.into_iter().enumerate() {
        for (cell, value) in values {
            cells.get_mut(cell)?[field] = value;
        }
    }
    let cells = cells.into_iter().map(|cell| Jotting::unpack(cell, size));
    Some(Progress {
        size,
        cells: cells.collect::<Option<_>>()?,
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(bytes).to_be_bytes()
}

serde_as_text!(Progress);
