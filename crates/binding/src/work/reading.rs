//! Reading a text, and handing its puzzles over a few thousand at a time.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::super::text::{ReadPuzzle, Refusal};
use super::{Report, Work};
use hexadoku::board::Grid;
use hexadoku::exact_cover::Problem;
use hexadoku::notation::{Alphabet, ReadError, Reading, Reason, fill_short_rows};
use hexadoku::reading::{Choices, Contents};

/// More in one report would stall the page as it takes them in.
const MOST_PLACES_A_REPORT: usize = 2000;
/// A longer text is not read a second time, to see whether filling its rows would mend it.
const LONGEST_FILLED: usize = 1 << 20;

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
    /// An empty grid, whose rules go to the puzzles of its size that say nothing of their own.
    #[tsify(optional)]
    rules_of: Option<Grid>,
    /// The player's answer to whether the puzzles have the rules that the text mentions.
    #[tsify(optional)]
    has_mentioned_rules: Option<bool>,
    #[tsify(optional)]
    is_workbook: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Place {
    Puzzle(ReadPuzzle),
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
    places: std::vec::IntoIter<Result<Reading, ReadError>>,
    summary: Option<ReadSummary>,
}

impl TextReading {
    pub fn new(request: ReadRequest) -> Self {
        Self {
            request: Some(request),
            places: Vec::new().into_iter(),
            summary: None,
        }
    }

    fn read(&mut self, request: &ReadRequest) -> Result<ReadSummary, ReadError> {
        let choices = Choices {
            alphabet: request.alphabet,
            rules: Vec::new(),
            board: request.rules_of.clone(),
            has_mentioned_rules: request.has_mentioned_rules,
            is_workbook: request.is_workbook == Some(true),
        };
        let contents = Contents::of(&request.text, &choices)?;
        let readable = contents.places.iter().flatten().count();
        if let Some(error) = contents
            .places
            .iter()
            .find_map(|place| place.as_ref().err())
            && (!request.keeps_going || readable == 0)
        {
            let mut refusal = Refusal::from(error.clone());
            if let Some(filled) = with_filled_rows(&request.text, &choices) {
                refusal.offer_filled_rows(filled);
            }
            return Ok(ReadSummary::Refused { refusal, readable });
        }
        self.places = contents.places.into_iter();
        let lines = contents.passed_over.into_iter().map(|line| PassedLine {
            number: line.number,
            text: line.text,
            reason: line.reason,
        });
        let passed_over = PassedOver {
            count: contents.passed_over_count,
            lines: lines.collect(),
        };
        Ok(ReadSummary::Read { passed_over })
    }
}

/// The text with its short rows filled, if that is all that it needs.
fn with_filled_rows(text: &str, choices: &Choices) -> Option<String> {
    let filled = fill_short_rows(Some(text).filter(|text| text.len() <= LONGEST_FILLED)?)?;
    let places = Contents::of(&filled, choices).ok()?.places;
    places.iter().all(Result::is_ok).then_some(filled)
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
            Ok(reading) => Place::Puzzle(reading.into()),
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
