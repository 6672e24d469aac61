//! Text, as people save and paste it, to grids. `docs/formats.md` states the rules.
//!
//! Every line gets a role in a [ledger]. Formats that have a [signature](signatures), such as
//! links, take their lines first. The rest go to the general reader of [layouts], which ends by
//! checking that nothing it passed over is a damaged puzzle. What only the solver can decide is left
//! to [`crate::reading`].

mod boxes;
mod causes;
mod layouts;
mod ledger;
mod limit;
mod mentions;
mod overlapping;
mod short_rows;
mod signatures;
mod sizes;
mod split;

pub use causes::could_be_puzzle;
pub use ledger::{Ledger, MAX_LINES, Reason};
pub use mentions::{MOST_TOPICS, Mention, Topic, mentions};
pub use short_rows::fill_short_rows;
pub(super) use signatures::{MAX_GROWTH, MAX_UNPACKED};

use super::clean::clean;
use super::error::Fault;
use super::{Alphabet, ReadError};
use crate::board::{Constraint, Grid, SymbolSet};
use crate::progress::Progress;

/// The most bytes that are read as one text.
pub const MAX_BYTES: usize = 256 << 20;
/// The most puzzles that are read from one text.
pub const MAX_PUZZLES: usize = 500_000;

/// How many times over a text may be wrapped in a JSON string or in a link.
const DEEPEST: usize = 3;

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
    /// How its text was understood, where the solver had to choose between readings.
    pub note: Option<String>,
    /// The entries and marks that came with it.
    #[doc(hidden)]
    pub progress: Option<Progress>,
    pub(crate) says: Says,
}

/// How much of a puzzle a piece of text gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Says {
    /// Its cells. Its rules may stand somewhere beside them.
    Cells,
    /// All of it, even if its rules are the classic ones.
    Puzzle,
    /// Rules without clues, which are a puzzle of their own or belong to the grid beside them.
    Rules,
    /// A region map or a list of cages, which is meant for the grid beside it.
    Aside,
    /// One puzzle on several lines, or else these.
    OneOr(Vec<Found>),
}

impl Reading {
    #[doc(hidden)]
    pub fn new(grid: Grid, alphabet: Alphabet) -> Self {
        Self {
            grid,
            alphabet,
            alphabet_is_assumed: false,
            blank: None,
            unapplied_rules: None,
            note: None,
            progress: None,
            says: Says::Cells,
        }
    }

    fn set_unapplied_rules(&mut self, words: &str) {
        // A terminal would obey control characters.
        let is_control = |character: char| character.is_control() && character != '\n';
        let words = words.replace("\r\n", "\n").replace(is_control, " ");
        self.unapplied_rules = Some(words).filter(|words| !words.is_empty());
    }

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
pub(crate) type Place = Result<Reading, ReadError>;

/// A place, and the line on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub line: usize,
    pub place: Place,
}

pub(crate) fn only(mut readings: Vec<Reading>) -> Place {
    match readings.len() {
        1 => Ok(readings.remove(0)),
        count => Err(Fault::SeveralPuzzles(count).into()),
    }
}

/// Finds at least one place in the ledger's text, and leaves each line's role there.
pub(crate) fn survey(
    ledger: &mut Ledger,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Found>, ReadError> {
    limit::check(ledger)?;
    let found = signatures::read(ledger, alphabet)?;
    let mut found = layouts::read(ledger, alphabet, found)?;
    for each in &mut found {
        signatures::recognise_map(&mut each.place);
    }
    signatures::add_links_without_grids(ledger, &mut found);
    causes::name(ledger, &mut found);
    if found.iter().any(|each| each.place.is_err()) {
        overlapping::refuse(ledger, &mut found);
    }
    check_count(found.len())?;
    match found.is_empty() {
        true => Err(causes::with_encoding(
            Fault::NoPuzzle.into(),
            ledger,
            MAX_LINES,
        )),
        false => Ok(found),
    }
}

/// Reads a text that stands in a JSON string or in a link, and may be in any format.
fn read_inner(text: &str, alphabet: Option<Alphabet>, depth: usize) -> Vec<Place> {
    let text = clean(text);
    let ledger = Ledger::new(&text).ok().filter(|_| depth <= DEEPEST);
    let found = ledger.and_then(|ledger| survey(&mut Ledger { depth, ..ledger }, alphabet).ok());
    let mut places = Vec::from_iter(found.into_iter().flatten().map(|each| each.place));
    // One string is no list, so its lines are one puzzle.
    for reading in places.iter_mut().flatten() {
        if let Says::OneOr(_) = reading.says {
            reading.says = Says::Puzzle;
        }
    }
    places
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
pub(crate) fn read_one(text: &str, alphabet: Option<Alphabet>) -> Place {
    let found = layouts::read(&mut Ledger::new(text)?, alphabet, Vec::new())?;
    only(places(found, None)?.into_iter().collect::<Result<_, _>>()?)
}

pub(crate) fn places(
    found: Vec<Found>,
    alphabet: Option<Alphabet>,
) -> Result<Vec<Place>, ReadError> {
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
    found.sort_by_key(|each| each.line);
}

fn check_count(puzzles: usize) -> Result<(), Fault> {
    match puzzles > MAX_PUZZLES {
        true => Err(Fault::TooManyPuzzles),
        false => Ok(()),
    }
}
