//! All that a player has added to the clues, and its text for links and saved games.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::{Grid, Size, Symbol, SymbolSet};
use crate::message;
use crate::wording::{Message, Worded};

/// How many colours the player has. They are numbered from 1, and 0 is none.
pub const COLOURS: usize = 4;
/// How many numbers a jotting is packed as.
const FIELDS: usize = 7 + COLOURS;

/// What the player has added to one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Jotting {
    pub entry: Option<Symbol>,
    /// The pencil marks, covered or not.
    pub marks: SymbolSet,
    /// The marks that are hidden while an entry rules them out. They are not deleted, so erasing a
    /// wrong entry brings them back.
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

/// The cells where one field of the jottings is not 0, each with its value.
type Sparse = Vec<(usize, u32)>;

impl Jotting {
    fn pack(&self) -> [u32; FIELDS] {
        let [first, second, third, fourth] = self.coloured_marks;
        [
            self.entry.map_or(0, |symbol| symbol.index() as u32 + 1),
            self.marks.mask(),
            self.covered.mask(),
            self.removed.mask(),
            self.is_prize.into(),
            self.is_list.into(),
            self.colour.into(),
            first.mask(),
            second.mask(),
            third.mask(),
            fourth.mask(),
        ]
    }

    fn unpack(fields: [u32; FIELDS], size: Size) -> Option<Self> {
        let [
            entry,
            marks,
            covered,
            removed,
            prize,
            list,
            colour,
            coloured @ ..,
        ] = fields;
        let entry = match entry.checked_sub(1) {
            Some(index) => Some(size.symbols().nth(index as usize)?),
            None => None,
        };
        let marks = SymbolSet::from_mask(marks, size)?;
        let (mut coloured_marks, mut plain) = ([SymbolSet::default(); COLOURS], marks);
        for (set, mask) in coloured_marks.iter_mut().zip(coloured) {
            *set = SymbolSet::from_mask(mask, size)?.within(plain);
            plain = plain.without(*set);
        }
        Some(Self {
            entry,
            marks,
            covered: SymbolSet::from_mask(covered, size)?,
            removed: SymbolSet::from_mask(removed, size)?,
            is_prize: prize != 0,
            is_list: list != 0,
            colour: (colour <= COLOURS as u32).then_some(colour as u8)?,
            coloured_marks,
        })
    }
}

impl Progress {
    /// One field of every jotting. Fields from `FIELDS` up are the bookmark's, stored as the XOR
    /// with the current value, so that unchanged cells take no room: marks of `0b0110` now and
    /// `0b0111` at the bookmark are stored as `0b0001`.
    fn field(&self, field: usize) -> Sparse {
        let mut values = Sparse::new();
        for (cell, jotting) in self.cells.iter().enumerate() {
            let mut value = jotting.pack()[field % FIELDS];
            if let Some(bookmark) = self.bookmark.as_ref().filter(|_| field >= FIELDS) {
                value ^= bookmark[cell].pack()[field % FIELDS];
            }
            if value != 0 {
                values.push((cell, value));
            }
        }
        values
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = FIELDS * if self.bookmark.is_some() { 2 } else { 1 };
        let mut bytes = postcard::to_allocvec(&self.cells.len()).map_err(|_| fmt::Error)?;
        for field in 0..fields {
            let more = postcard::to_allocvec(&self.field(field)).map_err(|_| fmt::Error)?;
            bytes.extend_from_slice(&more);
        }
        bytes.extend(checksum(&bytes));
        write!(f, "2-{}", URL_SAFE_NO_PAD.encode(bytes))
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        let (version, body) = text.split_once('-').ok_or(ProgressError::Damaged)?;
        let fields = match version {
            // It lacks the lists, the colours and the bookmark.
            "1" => 5,
            "2" => FIELDS,
            _ if version.parse::<u8>().is_ok_and(|number| number > 2) => {
                return Err(ProgressError::Newer);
            }
            _ => return Err(ProgressError::Damaged),
        };
        unpack(body, fields).ok_or(ProgressError::Damaged)
    }
}

fn unpack(body: &str, fields: usize) -> Option<Progress> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, _) = bytes
        .split_last_chunk()
        .filter(|(bytes, sum)| checksum(bytes) == **sum)?;
    let (cell_count, mut bytes) = postcard::take_from_bytes(bytes).ok()?;
    let mut progress = Progress::none(Size::with_cell_count(cell_count)?);
    bytes = read_over(&mut progress.cells, progress.size, bytes, fields)?;
    if fields == FIELDS && !bytes.is_empty() {
        let bookmark = progress.bookmark.insert(progress.cells.clone());
        bytes = read_over(bookmark, progress.size, bytes, fields)?;
    }
    bytes.is_empty().then_some(progress)
}

/// Reads `fields` sparse lists, XORs each into its field of the jottings, and returns the remaining
/// bytes. This sets the fields of empty jottings, and turns a copy of the cells into the bookmark.
fn read_over<'a>(
    jottings: &mut [Jotting],
    size: Size,
    mut bytes: &'a [u8],
    fields: usize,
) -> Option<&'a [u8]> {
    let mut cells = Vec::from_iter(jottings.iter().map(Jotting::pack));
    for field in 0..fields {
        let values: Sparse;
        (values, bytes) = postcard::take_from_bytes(bytes).ok()?;
        for (cell, value) in values {
            cells.get_mut(cell)?[field] ^= value;
        }
    }
    for (jotting, fields) in jottings.iter_mut().zip(cells) {
        *jotting = Jotting::unpack(fields, size)?;
    }
    Some(bytes)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(bytes).to_be_bytes()
}
