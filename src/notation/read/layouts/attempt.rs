//! One reading of a text's lines, for some sizes, as far as the grids that they make.

use super::super::boxes::{self, Grouping};
use super::super::ledger::Ledger;
use super::super::sizes::Sizes;
use super::super::split::{is_bar, is_space, trim, words};
use super::super::{Found, Place, check_count};
use super::line::{Draft, Line, Sheet, Style};
use super::{assemble, margins, recognise, scan};
use crate::board::Size;
use crate::notation::error::Fault;
use crate::notation::{Alphabet, ReadError};

pub struct Attempt<'a> {
    pub sheet: Sheet<'a>,
    pub drafts: Vec<Draft>,
    /// One for each draft.
    pub places: Vec<Place>,
    /// The rows of tables that lack their puzzles.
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
        let drafts = assemble::assemble(&mut sheet, given.map(Alphabet::size));
        check_count(lost.len() + drafts.len())?;
        let mut places = recognise::recognise(&sheet, &drafts, given);
        for (draft, place) in drafts.iter().zip(&mut places) {
            give_boxes(&sheet, draft, place, given);
        }
        Ok(Self {
            sheet,
            drafts,
            places,
            lost,
        })
    }
}

/// Refuses a grid whose frame is another size's, unless its alphabet is given.
fn give_boxes(sheet: &Sheet, draft: &Draft, place: &mut Place, given: Option<Alphabet>) {
    let Ok(reading) = place else { return };
    let (size, alphabet) = (reading.grid.size(), reading.alphabet);
    let (bands, stacks) = frame_of(sheet, draft, size);
    if boxes::apply(&mut reading.grid, bands, stacks).is_err() && given != Some(alphabet) {
        *place = Err(sheet.lines[draft.first].refuse(Fault::DoubtfulSize(size, Some(alphabet))));
    }
}

/// How the grid's rows and its columns are grouped.
pub fn frame_of(sheet: &Sheet, draft: &Draft, size: Size) -> (Grouping, Grouping) {
    if draft.lines.len() == 1 || !boxes::has_choice(size) {
        return (Grouping::Nothing, Grouping::Nothing);
    }
    let is_one_band = |&above: &usize, &row: &usize| row == above + 1 && sheet.lines[row].gap == 0;
    let bands = Vec::from_iter(draft.lines.chunk_by(is_one_band).map(<[_]>::len));
    let rows = draft.lines.iter().map(|&at| groups(&sheet.lines[at], size));
    (Grouping::of(&bands, size), Grouping::of_columns(rows, size))
}

/// How many cells a row has between its bars, or in each of its packed words.
fn groups(line: &Line, size: Size) -> Vec<usize> {
    let parts = trim(line.text)
        .split(is_bar)
        .filter(|part| !part.is_empty());
    let ink = |part: &str| part.chars().filter(|&mark| !is_space(mark)).count();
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
