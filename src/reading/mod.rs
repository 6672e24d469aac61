//! From a text to the puzzles that it means.
//!
//! [`notation`](crate::notation) finds what is written. Where that can be understood in two ways,
//! the solver is asked here, because a published puzzle has exactly one solution. The reading under
//! which it does is taken, with a note. If there is none, the doubt is named in a refusal.

mod marks;
mod mentioned;
mod neighbours;
mod placement;

pub use marks::limit_by_marks;

use std::collections::BTreeMap;

use crate::board::{Constraint, Grid};
use crate::exact_cover::Strategy;
use crate::message;
use crate::notation::{
    Alphabet, Ledger, Place, ReadError, Reading, Reason, Says, clean, could_be_puzzle, mentions,
    only, places, survey,
};
use crate::sliced::finish;
use crate::solve::{Solver, Verdict};
use crate::wording::{Message, Value};

/// The search for one reading's verdict gives up after so many slices, which is about a second.
/// It counts work and not time, so that a text reads the same on every machine.
const MOST_SLICES: usize = 10_000;
const MOST_LINES_LISTED: usize = 500;
const LONGEST_LINE_LISTED: usize = 300;

/// What the user has said about a text.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// It overrides recognition for the puzzles of its size.
    pub alphabet: Option<Alphabet>,
    /// Rules that the caller will give every puzzle, in place of its own of the same kinds.
    pub rules: Vec<Constraint>,
    /// An empty grid, whose rules go to the puzzles of its size that say nothing of their own.
    pub board: Option<Grid>,
    /// The answer to whether puzzles have the rules that the text mentions, where that is in doubt.
    pub has_mentioned_rules: Option<bool>,
    /// Whether it is a workbook's text, in which a grid's blank edges may be missing.
    pub is_workbook: bool,
}

/// What a text holds.
pub struct Contents {
    /// There is at least one.
    pub places: Vec<Place>,
    pub passed_over: PassedOver,
    /// The numbers of the lines passed over that could be a puzzle.
    suspects: Vec<usize>,
}

/// The lines that are no part of a puzzle.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PassedOver {
    pub count: usize,
    /// The first of them.
    pub lines: Vec<PassedLine>,
}

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PassedLine {
    /// From 1.
    pub number: usize,
    /// Only its start, if it is long.
    pub text: String,
    pub reason: Reason,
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
    let choices = Choices {
        alphabet,
        ..Choices::default()
    };
    Ok(Contents::of(text, &choices)?.places)
}

/// Reads one puzzle, with its rules, in any notation that the command reads.
///
/// ```
/// let puzzle = hexadoku::parse("My puzzle\n1,,,4\n,4,,\n,,4,\n4,,,1")?;
/// assert_eq!(puzzle.to_string(), "A..D.D....D.D..A");
/// # Ok::<(), hexadoku::notation::ReadError>(())
/// ```
///
/// Pencil marks become limits if the puzzle needs them to have one solution. A text is refused if
/// it has several puzzles, or rules that are only in words.
/// [`notation::read`](crate::notation::read) takes both, and also tells the alphabet.
pub fn parse(text: &str) -> Result<Grid, ReadError> {
    let mut reading = Contents::of(text, &Choices::default())?.only()?;
    finish(limit_by_marks(&mut reading, || true));
    reading.into_grid()
}

impl Contents {
    /// The whole text is refused only if it is past a limit, or has no place.
    pub fn of(text: &str, choices: &Choices) -> Result<Self, ReadError> {
        let mut text = clean(text);
        if choices.is_workbook {
            text = placement::with_whole_grids(&text, choices)?.into();
        }
        let mut ledger = Ledger::new(&text)?;
        let found = survey(&mut ledger, choices.alphabet)?;
        let mentions = mentions(&ledger, &found);
        let mut found = neighbours::join(found, choices);
        mentioned::settle(&mut found, &mentions, choices);
        let mut places = places(found, choices.alphabet)?;
        for reading in places.iter_mut().flatten() {
            let is_open = reading.says == Says::Cells && reading.grid.constraints().is_empty();
            if let Some(board) = choices.board_for(&reading.grid).filter(|_| is_open) {
                reading.grid = reading.grid.with_rules_of(board);
            }
        }

        let first = ledger.passed_over().take(MOST_LINES_LISTED);
        let first = first.map(|(number, text, reason)| PassedLine {
            number,
            text: text.chars().take(LONGEST_LINE_LISTED).collect(),
            reason,
        });
        let suspects = ledger.passed_over().filter(|(_, text, reason)| {
            matches!(reason, Reason::Words | Reason::Comment) && could_be_puzzle(text)
        });
        Ok(Self {
            places,
            passed_over: PassedOver {
                count: ledger.passed_over().count(),
                lines: first.collect(),
            },
            suspects: suspects.map(|(number, ..)| number).collect(),
        })
    }

    /// What a program should tell its user: how doubts were settled, and which lines were passed over
    /// that could be puzzles. Puzzles that were settled alike share a note.
    pub fn notes(&self) -> Vec<Message> {
        let mut groups: BTreeMap<&Message, Vec<usize>> = BTreeMap::new();
        for (number, place) in (1..).zip(&self.places) {
            if let Some(note) = place.as_ref().ok().and_then(|it| it.note_wording.as_ref()) {
                groups.entry(note).or_default().push(number);
            }
        }
        let settled = groups.into_iter().map(|(note, numbers)| {
            message!(
                "reading-of-puzzles",
                numbers = abridged(&numbers),
                note = note.clone()
            )
        });
        let passed_over = (!self.suspects.is_empty())
            .then(|| message!("reading-passed-over", numbers = abridged(&self.suspects)));
        settled.chain(passed_over).collect()
    }

    /// Its one puzzle.
    pub fn only(self) -> Place {
        only(self.places.into_iter().collect::<Result<_, _>>()?)
    }
}

/// "3", or "3, 4, 5, 6, 7 and 20 more".
fn abridged(numbers: &[usize]) -> Value {
    const MOST_NAMED: usize = 5;
    let (named, others) = numbers.split_at(numbers.len().min(MOST_NAMED));
    let more = (!others.is_empty()).then(|| message!("reading-more", count = others.len()));
    let named = named.iter().map(|&number| Value::from(number));
    named.chain(more.map(Value::from)).collect()
}

impl Choices {
    /// The board, if it is a variant of this grid's size.
    fn board_for(&self, grid: &Grid) -> Option<&Grid> {
        let board = self.board.as_ref();
        board.filter(|board| board.size() == grid.size() && !board.constraints().is_empty())
    }

    /// The verdict on a reading, under the rules that it will be given.
    fn verdict(&self, grid: &Grid) -> Verdict {
        let Ok(grid) = grid.with_replaced(&self.rules) else {
            return Verdict::None;
        };
        let mut slices = 0..MOST_SLICES;
        Solver::new(&grid, Strategy::Learning).run_while(|| slices.next().is_some())
    }

    fn is_unique(&self, grid: &Grid) -> bool {
        matches!(self.verdict(grid), Verdict::Unique(_))
    }
}
