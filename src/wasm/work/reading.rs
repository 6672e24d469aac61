//! Reading a text, and handing its puzzles over a few thousand at a time.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::super::text::{Puzzle, Refusal};
use super::{Report, Work};
use crate::board::Grid;
use crate::exact_cover::Problem;
use crate::notation::{self, Alphabet, Ledger, ReadError, Reading, Reason};

/// More in one report would stall the page as it takes them in.
const MOST_PLACES_A_REPORT: usize = 2000;
const MOST_LINES_SHOWN: usize = 500;
const LONGEST_LINE_SHOWN: usize = 300;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadRequest {
    text: String,
    #[tsify(optional)]
    alphabet: Option<Alphabet>,
    /// Whether a damaged puzzle is reported in its place in the list. Otherwise the whole text is
    /// refused.
    keeps_going: bool,
    /// Whether text that could be a puzzle or an exact-cover problem is the latter.
    #[serde(default)]
    prefers_problem: bool,
    /// An empty grid, whose rules go to the puzzles of its size that have none of their own.
    #[tsify(optional)]
    rules_of: Option<Grid>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Place {
    Puzzle(Puzzle),
    Damaged(Refusal),
}

/// All that a reading finds but its puzzles.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadSummary {
    Read {
        #[serde(rename = "passedOver")]
        passed_over: PassedOver,
    },
    /// `readable` puzzles could be opened without the damaged ones.
    Refused { refusal: Refusal, readable: usize },
    /// It is meant as an exact-cover problem.
    Problem,
}

#[derive(Serialize, Tsify)]
pub struct PassedOver {
    count: usize,
    /// The first of them.
    lines: Vec<PassedLine>,
}

#[derive(Serialize, Tsify)]
pub struct PassedLine {
    number: usize,
    text: String,
    reason: Reason,
}

pub struct TextReading {
    /// The first call of `run_while` takes it, and reads the whole text.
    request: Option<ReadRequest>,
    rules_of: Option<Grid>,
    places: std::vec::IntoIter<Result<Reading, ReadError>>,
    summary: Option<ReadSummary>,
}

impl TextReading {
    pub fn new(mut request: ReadRequest) -> Self {
        Self {
            rules_of: request.rules_of.take(),
            request: Some(request),
            places: Vec::new().into_iter(),
            summary: None,
        }
    }

    fn read(&mut self, request: &ReadRequest) -> Result<ReadSummary, ReadError> {
        let mut ledger = Ledger::new(&request.text)?;
        let places = notation::survey(&mut ledger, request.alphabet)?;
        let readable = places.iter().flatten().count();
        if let Some(error) = places.iter().find_map(|place| place.as_ref().err())
            && (!request.keeps_going || readable == 0)
        {
            let refusal = error.clone().into();
            return Ok(ReadSummary::Refused { refusal, readable });
        }
        self.places = places.into_iter();
        let lines = ledger
            .passed_over()
            .take(MOST_LINES_SHOWN)
            .map(|(number, text, reason)| PassedLine {
                number,
                text: text.chars().take(LONGEST_LINE_SHOWN).collect(),
                reason,
            });
        let passed_over = PassedOver {
            count: ledger.passed_over().count(),
            lines: lines.collect(),
        };
        Ok(ReadSummary::Read { passed_over })
    }
}

impl Work for TextReading {
    fn run_while(&mut self, _: &mut dyn FnMut() -> bool) -> bool {
        if let Some(request) = self.request.take() {
            let refused = |error: ReadError| ReadSummary::Refused {
                refusal: error.into(),
                readable: 0,
            };
            let is_problem = || Problem::resembles(&request.text);
            self.summary = Some(match request.prefers_problem && is_problem() {
                true => ReadSummary::Problem,
                false => match self.read(&request).unwrap_or_else(refused) {
                    ReadSummary::Refused { .. } if is_problem() => ReadSummary::Problem,
                    summary => summary,
                },
            });
        }
        self.places.len() <= MOST_PLACES_A_REPORT
    }

    fn report(&mut self) -> Report {
        let view = |place: Result<Reading, ReadError>| match place {
            Ok(mut reading) => {
                let is_plain = |empty: &&Grid| reading.grid.emptied() == Grid::empty(empty.size());
                if let Some(mut grid) = self.rules_of.as_ref().filter(is_plain).cloned() {
                    grid.cells_mut().copy_from_slice(reading.grid.cells());
                    reading.grid = grid;
                }
                Place::Puzzle(reading.into())
            }
            Err(error) => Place::Damaged(error.into()),
        };
        Report::Read {
            places: self
                .places
                .by_ref()
                .take(MOST_PLACES_A_REPORT)
                .map(view)
                .collect(),
            summary: self.summary.take(),
        }
    }

    fn waits_to_report(&self) -> bool {
        true
    }
}
