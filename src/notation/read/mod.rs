//! Text, as people save and paste it, to grids. `docs/formats.md` states the rules.
//!
//! Every line gets a role in a [ledger]. Formats that have a [signature](signatures), such as
//! links, take their lines first. The rest go to the general reader of [layouts], which ends by
//! checking that nothing it passed over is a damaged puzzle.

mod boxes;
mod layouts;
mod ledger;
mod limit;
mod signatures;
mod sizes;
mod split;

pub use ledger::{Ledger, MAX_LINES, Reason};
pub(super) use signatures::{MAX_GROWTH, MAX_UNPACKED};

use super::error::Fault;
use super::{Alphabet, Progress, ReadError};
use crate::board::{Constraint, Grid, SymbolSet};
use crate::ordering::order_by;

/// The most bytes that are read as one text.
pub const MAX_BYTES: usize = 256 << 20;
/// The most puzzles that are read from one text.
pub const MAX_PUZZLES: usize = 500_000;

/// A puzzle, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle's clues, under the rules that its text gives.
    pub grid: Grid,
    /// The alphabet that it was written in.
    pub alphabet: Alphabet,
    /// Whether other alphabets fit too. They would give the same cells other labels.
    pub alphabet_is_assumed: bool,
    /// Its first blank, as written: empty for an empty field or place, `None` if it has none.
    pub blank: Option<String>,
    /// Rules that came with it only as words or drawings. The grid does not have them.
    pub unapplied_rules: Option<String>,
    /// The entries and marks that came with it.
    pub(crate) progress: Option<Progress>,
}

impl Reading {
    /// The grid alone, unless that would leave out some of the rules.
    pub(crate) fn into_grid(self) -> Result<Grid, ReadError> {
        match self.unapplied_rules {
            Some(words) => Err(Fault::RulesInWords(words).into()),
            None => Ok(self.grid),
        }
    }

    /// Whether it came with pencil marks that rule out more than its clues do.
    pub fn marks_rule_out_more(&self) -> bool {
        let progress = self.progress.as_ref();
        progress.is_some_and(|progress| progress.marks_rule_out_more(&self.grid))
    }

    /// The puzzle with each cell limited to what the position leaves it, if its pencil marks rule
    /// out more than its clues do. This suits a puzzle that is set by its candidates.
    pub fn with_marks_as_limits(&self) -> Option<Grid> {
        let progress = self
            .progress
            .as_ref()
            .filter(|_| self.marks_rule_out_more())?;
        limited(&self.grid, &progress.remaining(&self.grid))
    }
}

/// The grid with a limit on each cell for which `left` has fewer candidates than the clues allow.
fn limited(clues: &Grid, left: &[SymbolSet]) -> Option<Grid> {
    let cells = clues.size().cells().zip(left).zip(clues.candidates());
    let narrowed = cells.filter(|&((_, &left), open)| open.without(left).mask() != 0);
    let limits = narrowed.map(|((cell, left), _)| Constraint::Limit {
        cell,
        symbols: left.iter().collect(),
    });
    let constraints = clues.constraints().iter().cloned().chain(limits);
    clues.with_constraints(constraints).ok()
}

/// One puzzle of a text, or the error that stands in for it.
type Place = Result<Reading, ReadError>;

/// A place, and the line on which it starts.
struct Found {
    line: usize,
    place: Place,
}

/// Reads every puzzle in the text, in order. There is at least one, and none is ever skipped.
///
/// An `alphabet` overrides recognition for the puzzles of its size.
pub fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Vec<Reading>, ReadError> {
    read_each(text, alphabet)?.into_iter().collect()
}

/// Like [`read`], but an error holds the place of each damaged puzzle, and the others are read.
///
/// The whole text is refused only if it is past a limit, or has nothing like a puzzle in it.
pub fn read_each(
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Result<Reading, ReadError>>, ReadError> {
    survey(&mut Ledger::new(text)?, alphabet)
}

/// Reads a text that must hold exactly one puzzle.
pub(crate) fn read_only(text: &str, alphabet: Option<Alphabet>) -> Place {
    only(read(text, alphabet)?)
}

fn only(mut readings: Vec<Reading>) -> Place {
    match readings.len() {
        1 => Ok(readings.remove(0)),
        count => Err(Fault::SeveralPuzzles(count).into()),
    }
}

/// Reads the ledger's text, and leaves each line's role there.
pub(crate) fn survey(
    ledger: &mut Ledger,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Place>, ReadError> {
    limit::check(ledger)?;
    let found = signatures::read(ledger, alphabet)?;
    let mut found = layouts::read(ledger, alphabet, found)?;
    signatures::add_links_without_grids(ledger, &mut found);
    places(found, alphabet)
}

/// Reads the text inside a link. Only the general reader is used, so formats cannot nest.
pub(super) fn read_plain(
    text: &str,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Reading>, ReadError> {
    let found = layouts::read(&mut Ledger::new(text)?, alphabet, Vec::new())?;
    places(found, alphabet)?.into_iter().collect()
}

/// Reads the one grid inside a format that has a signature. The alphabet may be for another size.
pub(super) fn read_one(text: &str, alphabet: Option<Alphabet>) -> Place {
    let found = layouts::read(&mut Ledger::new(text)?, alphabet, Vec::new())?;
    only(places(found, None)?.into_iter().collect::<Result<_, _>>()?)
}

fn places(found: Vec<Found>, alphabet: Option<Alphabet>) -> Result<Vec<Place>, ReadError> {
    check_count(found.len())?;
    let is_unused = |given: &Alphabet| {
        let has_other_size = |reading: &Reading| reading.grid.size() != given.size();
        found
            .iter()
            .all(|each| each.place.as_ref().is_ok_and(has_other_size))
    };
    match alphabet.filter(is_unused) {
        _ if found.is_empty() => Err(Fault::NoPuzzle.into()),
        Some(unused) => Err(Fault::UnusedAlphabet(unused).into()),
        None => Ok(found.into_iter().map(|each| each.place).collect()),
    }
}

fn sort(found: &mut [Found]) {
    order_by(found, |each| each.line);
}

fn check_count(puzzles: usize) -> Result<(), Fault> {
    match puzzles > MAX_PUZZLES {
        true => Err(Fault::TooManyPuzzles),
        false => Ok(()),
    }
}
