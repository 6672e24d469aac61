//! Progress as text, for links and saved games. `docs/saved-games.md` has the format.
//!
//! Each jotting is packed as numbers, and only those that are not 0 are written. To make more of
//! them 0, a number is XORed with what it is likely to be: the bookmark's with the position's, and
//! in a link the position's with what its puzzle implies.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{COLOURS, Jotting, Progress, ProgressError, sealed};
use crate::board::{Grid, Size, Symbol, SymbolSet};

const VERSION: u8 = 3;
const FIELDS: usize = 8 + COLOURS;
/// How many of the fields each version has.
const FIELDS_BY_VERSION: [usize; VERSION as usize] = [5, FIELDS - 1, FIELDS];
const ENTRY: usize = 0;
const MARKS: usize = 1;
const COVERED: usize = 2;
const IS_LIST: usize = 5;
const CORNER_MARKS: usize = FIELDS - 1;

type Packed = [u32; FIELDS];
/// The cells where one field is not 0, each with its value.
type Sparse = Vec<(usize, u32)>;

/// What the text leaves out, because its puzzle implies it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Implied {
    Nothing,
    /// Each mark that a symbol on the board rules out is covered.
    Covering,
    /// That, and each cell without a clue has a list of all its candidates.
    Lists,
    /// The same, where the lists were filled in after the entries, which then cover all that lies
    /// under them.
    LateLists,
}

impl Progress {
    /// A shorter text than `to_string` gives, which can only be read beside the same clues.
    pub(crate) fn write_beside(&self, clues: &Grid) -> String {
        let texts = [Implied::Covering, Implied::Lists, Implied::LateLists].map(|implied| {
            let mut cells = packed(&self.cells);
            toggle_covering(&mut cells, clues, implied);
            toggle_lists(&mut cells, clues, implied);
            self.write(implied, &cells)
        });
        (texts.into_iter().min_by_key(String::len)).unwrap_or_default()
    }

    /// Reads either kind of text.
    pub(crate) fn read_beside(text: &str, clues: &Grid) -> Result<Self, ProgressError> {
        let progress = read(text, Some(clues))?;
        progress.check_against(clues).map(|()| progress)
    }

    fn write(&self, implied: Implied, cells: &[Packed]) -> String {
        let mut lists = Vec::from_iter(sparse(cells));
        if let Some(bookmark) = &self.bookmark {
            lists.extend(sparse(&xor(packed(bookmark), &packed(&self.cells))));
        }
        let header = postcard::to_allocvec(&(cells.len(), implied));
        let bytes = (lists.iter()).fold(header, |bytes, list| postcard::to_extend(list, bytes?));
        // Numbers can always be written to a vector.
        sealed::write(VERSION, &bytes.unwrap_or_default())
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Implied::Nothing, &packed(&self.cells)))
    }
}

impl FromStr for Progress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        read(text, None)
    }
}

fn read(text: &str, clues: Option<&Grid>) -> Result<Progress, ProgressError> {
    let (version, bytes) = sealed::read(text, VERSION)?;
    let mut parts = Parts::read(version, &bytes).ok_or(ProgressError::Damaged)?;
    if parts.implied != Implied::Nothing {
        let clues = clues.filter(|clues| clues.size() == parts.size);
        let clues = clues.ok_or(ProgressError::OtherPuzzle)?;
        toggle_lists(&mut parts.cells, clues, parts.implied);
        toggle_covering(&mut parts.cells, clues, parts.implied);
    }
    parts.into_progress().ok_or(ProgressError::Damaged)
}

/// A text's numbers, as they are written.
struct Parts {
    size: Size,
    implied: Implied,
    cells: Vec<Packed>,
    bookmark: Option<Vec<Packed>>,
}

impl Parts {
    fn read(version: u8, mut bytes: &[u8]) -> Option<Self> {
        let size = Size::with_cell_count(take(&mut bytes)?)?;
        let implied = match version {
            1 | 2 => Implied::Nothing,
            _ => take(&mut bytes)?,
        };
        let fields = FIELDS_BY_VERSION[usize::from(version) - 1];
        let cells = take_cells(&mut bytes, size, fields)?;
        let bookmark = match bytes.is_empty() {
            true => None,
            false => Some(take_cells(&mut bytes, size, fields)?),
        };
        bytes.is_empty().then_some(Self {
            size,
            implied,
            cells,
            bookmark,
        })
    }

    fn into_progress(self) -> Option<Progress> {
        let unpacked = |cells: &[Packed]| -> Option<Box<[Jotting]>> {
            let each = |&fields| Jotting::unpack(fields, self.size);
            cells.iter().map(each).collect()
        };
        Some(Progress {
            size: self.size,
            cells: unpacked(&self.cells)?,
            bookmark: match self.bookmark {
                Some(changes) => Some(unpacked(&xor(changes, &self.cells))?),
                None => None,
            },
        })
    }
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}

fn take_cells(bytes: &mut &[u8], size: Size, fields: usize) -> Option<Vec<Packed>> {
    let mut cells = vec![Packed::default(); size.cell_count()];
    for field in 0..fields {
        for (cell, value) in take::<Sparse>(bytes)? {
            cells.get_mut(cell)?[field] = value;
        }
    }
    Some(cells)
}

fn sparse(cells: &[Packed]) -> impl Iterator<Item = Sparse> {
    (0..FIELDS).map(|field| {
        let values = cells.iter().map(|fields| fields[field]).enumerate();
        values.filter(|&(_, value)| value != 0).collect()
    })
}

fn xor(mut cells: Vec<Packed>, others: &[Packed]) -> Vec<Packed> {
    let pairs = cells
        .as_flattened_mut()
        .iter_mut()
        .zip(others.as_flattened());
    pairs.for_each(|(value, other)| *value ^= other);
    cells
}

/// XORs the covered marks with those that the clues and entries rule out.
fn toggle_covering(cells: &mut [Packed], clues: &Grid, implied: Implied) {
    let mut played = clues.clone();
    for (symbol, fields) in played.cells_mut().iter_mut().zip(&*cells) {
        *symbol = symbol.or(entry(fields[ENTRY], clues.size()).flatten());
    }
    let (candidates, beside) = (played.candidates(), played.allowed_beside_others());
    for (cell, fields) in cells.iter_mut().enumerate() {
        let shown = match implied {
            Implied::LateLists => candidates[cell],
            _ => candidates[cell].with(beside[cell]),
        };
        fields[COVERED] ^= (fields[MARKS] | fields[CORNER_MARKS]) & !shown.mask();
    }
}

/// XORs the marks with the lists that the clues give.
fn toggle_lists(cells: &mut [Packed], clues: &Grid, implied: Implied) {
    for (cell, candidates) in clues.candidates().into_iter().enumerate() {
        if implied != Implied::Covering && clues.cells()[cell].is_none() {
            cells[cell][MARKS] ^= candidates.mask();
            cells[cell][IS_LIST] ^= 1;
        }
    }
}

fn packed(jottings: &[Jotting]) -> Vec<Packed> {
    jottings.iter().map(Jotting::pack).collect()
}

/// The entry that a number stands for, or `None` if it stands for nothing at this size.
fn entry(number: u32, size: Size) -> Option<Option<Symbol>> {
    match number.checked_sub(1) {
        Some(index) => size.symbols().nth(index as usize).map(Some),
        None => Some(None),
    }
}

impl Jotting {
    fn pack(&self) -> Packed {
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
            self.corner_marks.mask(),
        ]
    }

    fn unpack(fields: Packed, size: Size) -> Option<Self> {
        let [
            number,
            marks,
            covered,
            removed,
            prize,
            list,
            colour,
            coloured @ ..,
            corner,
        ] = fields;
        let set = |mask| SymbolSet::from_mask(mask, size);
        let (marks, corner_marks) = (set(marks)?, set(corner)?);
        let (mut coloured_marks, mut plain) = ([SymbolSet::default(); COLOURS], marks);
        for (of_colour, mask) in coloured_marks.iter_mut().zip(coloured) {
            *of_colour = set(mask)?.within(plain);
            plain = plain.without(*of_colour);
        }
        Some(Self {
            entry: entry(number, size)?,
            marks,
            corner_marks,
            covered: set(covered)?.within(marks.with(corner_marks)),
            removed: set(removed)?,
            is_prize: prize != 0,
            is_list: list != 0,
            colour: (colour <= COLOURS as u32).then_some(colour as u8)?,
            coloured_marks,
        })
    }
}
