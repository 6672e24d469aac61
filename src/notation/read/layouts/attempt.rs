//! One pass over a text that looks for certain sizes, from its lines to its grids.

use super::super::boxes::{self, Grouping};
use super::super::found::{Found, Place, check_count};
use super::super::ledger::Ledger;
use super::super::sizes::Sizes;
use super::super::split::{is_bar, is_space, trim, words};
use super::line::{Line, RawGrid, Sheet, Style};
use super::{assemble, margins, recognise, scan};
use crate::board::Size;
use crate::notation::fault::Fault;
use crate::notation::{Alphabet, ReadError};

pub struct Attempt<'a> {
    pub sheet: Sheet<'a>,
    pub raw_grids: Vec<RawGrid>,
    /// One for each raw grid.
    pub places: Vec<Place>,
    /// An error for each row of a table that has a solution but no puzzle.
    pub lost: Vec<Found>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        ledger: &mut Ledger<'a>,
        sizes: Sizes,
        given: Option<Alphabet>,
    ) -> Result<Self, ReadError> {
        let mut lost = Vec::new();
        let mut sheet = scan::scan(ledger, sizes, &mut lost);
        margins::trim(&mut sheet);
        let raw_grids = assemble::assemble(&mut sheet, given.map(Alphabet::size));
        check_count(lost.len() + raw_grids.len())?;
        let mut places = recognise::recognise(&sheet, &raw_grids, given);
        for (raw_grid, place) in raw_grids.iter().zip(&mut places) {
            give_boxes(&sheet, raw_grid, place, given);
        }
        Ok(Self {
            sheet,
            raw_grids,
            places,
            lost,
        })
    }
}

/// Gives the grid the boxes that its frame shows. A frame that does not fit the size is an error,
/// unless the user gave the alphabet.
fn give_boxes(sheet: &Sheet, raw_grid: &RawGrid, place: &mut Place, given: Option<Alphabet>) {
    let Ok(reading) = place else { return };
    let (size, alphabet) = (reading.grid.size(), reading.alphabet);
    let (bands, stacks) = frame_of(sheet, raw_grid, size);
    if boxes::apply(&mut reading.grid, bands, stacks).is_err() && given != Some(alphabet) {
        *place = Err(sheet.lines[raw_grid.first].refuse(Fault::DoubtfulSize(size, Some(alphabet))));
    }
}

/// How the grid's rows and its columns are grouped.
pub fn frame_of(sheet: &Sheet, raw_grid: &RawGrid, size: Size) -> (Grouping, Grouping) {
    if raw_grid.lines.len() == 1 || !boxes::has_choice(size) {
        return (Grouping::Nothing, Grouping::Nothing);
    }
    let is_one_band = |&above: &usize, &row: &usize| row == above + 1 && sheet.lines[row].gap == 0;
    let bands = Vec::from_iter(raw_grid.lines.chunk_by(is_one_band).map(<[_]>::len));
    let rows = raw_grid
        .lines
        .iter()
        .map(|&at| groups(&sheet.lines[at], size));
    (Grouping::of(&bands, size), Grouping::of_columns(rows, size))
}

/// How many cells a row has between its bars, or in each of its packed words.
fn groups(line: &Line, size: Size) -> Vec<usize> {
    let parts = trim(line.text)
        .split(is_bar)
        .filter(|part| !part.is_empty());
    let ink = |part: &str| {
        part.chars()
            .filter(|&character| !is_space(character))
            .count()
    };
    match line.style {
        Style::Framed => {
            let count = parts.count().max(1);
            vec![size.side() / count; count]
        }
        Style::Packed if line.text.contains(is_bar) => parts.map(ink).collect(),
        Style::Packed => words(line.text).map(ink).collect(),
        Style::Spaced => parts.map(|part| words(part).count()).collect(),
        Style::Delimited => Vec::new(),
    }
}
