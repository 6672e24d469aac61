//! What the readers find: puzzles, and the errors that stand in for damaged ones.

use crate::board::{Constraint, Grid, SymbolSet};
use crate::notation::Unapplied;
use crate::notation::fault::Fault;
use crate::notation::{Alphabet, MAX_PUZZLES, ReadError};
use crate::progress::Progress;
use crate::wording::{Catalogue, Message};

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
    /// The parts of `unapplied_rules`, if there are drawings among them.
    pub(crate) with_drawings: Option<Unapplied>,
    /// What `note` has in English.
    #[doc(hidden)]
    pub note_wording: Option<Message>,
    /// The entries and marks that came with it.
    #[doc(hidden)]
    pub progress: Option<Progress>,
    /// Which game that progress belongs to, if its link hands one over from another device.
    #[doc(hidden)]
    pub handover: Option<String>,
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
            with_drawings: None,
            note_wording: None,
            progress: None,
            handover: None,
            says: Says::Cells,
        }
    }

    pub(super) fn set_unapplied_rules(&mut self, words: &str) {
        // A terminal would obey control characters.
        let is_control = |character: char| character.is_control() && character != '\n';
        let words = words.replace("\r\n", "\n").replace(is_control, " ");
        self.unapplied_rules = Some(words).filter(|words| !words.is_empty());
    }

    /// Adds a sentence about drawings to the setter's words.
    pub(super) fn add_unapplied_drawings(&mut self, drawings: Vec<String>) {
        let words = self.unapplied_rules.take();
        self.with_drawings = Some(Unapplied { words, drawings });
        self.unapplied_rules = self.unapplied().wording().map(|own| own.to_string());
    }

    /// Its `unapplied_rules`, in no language yet but the setter's.
    #[doc(hidden)]
    pub fn unapplied(&self) -> Unapplied {
        self.with_drawings.clone().unwrap_or_else(|| Unapplied {
            words: self.unapplied_rules.clone(),
            drawings: Vec::new(),
        })
    }

    pub(crate) fn set_note(&mut self, note: Message) {
        self.note = Some(Catalogue::english().clause(&note));
        self.note_wording = Some(note);
    }

    /// The grid alone, unless that would leave out some of the rules.
    pub(crate) fn into_grid(self) -> Result<Grid, ReadError> {
        match self.unapplied_rules {
            Some(words) => Err(Fault::RulesInWords(words).into()),
            None => Ok(self.grid),
        }
    }

    /// The entries that came with it, without the clues, if there are any.
    pub fn entries(&self) -> Option<Grid> {
        let mut entries = self.progress.as_ref()?.over(&self.grid);
        for (cell, _) in self.grid.filled() {
            entries.cells_mut()[cell] = None;
        }
        Some(entries).filter(|entries| entries.filled().next().is_some())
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
pub(super) fn limited(clues: &Grid, left: &[SymbolSet]) -> Option<Grid> {
    let cells = clues.size().cells().zip(left).zip(clues.candidates());
    let narrowed = cells.filter(|&((_, &left), open)| open.without(left).mask() != 0);
    let limits = narrowed.map(|((cell, left), _)| Constraint::Limit {
        cell,
        symbols: left.iter().collect(),
    });
    clues.with_added(limits)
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

pub(super) fn sort(found: &mut [Found]) {
    found.sort_by_key(|each| each.line);
}

pub(super) fn check_count(puzzles: usize) -> Result<(), Fault> {
    match puzzles > MAX_PUZZLES {
        true => Err(Fault::TooManyPuzzles),
        false => Ok(()),
    }
}
