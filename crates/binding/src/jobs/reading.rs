//! Reading a text, and handing its puzzles over a few thousand at a time.

use hexadoku::board::Grid;
use hexadoku::exact_cover::Problem;
use hexadoku::notation::{Alphabet, ReadError, Reading, fill_short_rows};
use hexadoku::reading::{Choices, Contents, PassedOver};
use hexadoku::sliced::pause;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Report;
use super::host::Host;
use crate::text::{ReadPuzzle, Refusal};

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

type Places = Vec<Result<Reading, ReadError>>;

pub async fn read(host: &Host, request: ReadRequest) {
    let is_problem = || Problem::resembles(&request.text);
    let (places, summary) = match request.prefers_problem && is_problem() {
        true => (Vec::new(), ReadSummary::Problem),
        false => match contents(&request) {
            Ok((places, passed_over)) => (places, ReadSummary::Read { passed_over }),
            Err(_) if is_problem() => (Vec::new(), ReadSummary::Problem),
            Err(refused) => (Vec::new(), refused),
        },
    };
    let mut summary = Some(summary);
    let mut places = places.into_iter().map(|place| match place {
        Ok(reading) => Place::Puzzle(reading.into()),
        Err(error) => Place::Damaged(error.into()),
    });
    loop {
        host.send(&Report::Read {
            places: places.by_ref().take(MOST_PLACES_A_REPORT).collect(),
            summary: summary.take(),
        });
        if places.len() == 0 {
            break;
        }
        pause().await;
    }
}

fn contents(request: &ReadRequest) -> Result<(Places, PassedOver), ReadSummary> {
    let choices = Choices {
        alphabet: request.alphabet,
        rules: Vec::new(),
        board: request.rules_of.clone(),
        has_mentioned_rules: request.has_mentioned_rules,
        is_workbook: request.is_workbook == Some(true),
    };
    let contents = Contents::of(&request.text, &choices).map_err(|error| ReadSummary::Refused {
        refusal: error.into(),
        readable: 0,
    })?;
    let readable = contents.places.iter().flatten().count();
    let mut errors = contents.places.iter().filter_map(|it| it.as_ref().err());
    if let Some(error) = errors.next()
        && (!request.keeps_going || readable == 0)
    {
        let mut refusal = Refusal::from(error.clone());
        if let Some(filled) = with_filled_rows(&request.text, &choices) {
            refusal.offer_filled_rows(filled);
        }
        return Err(ReadSummary::Refused { refusal, readable });
    }
    Ok((contents.places, contents.passed_over))
}

/// The text with its short rows filled, if that is all that it needs.
fn with_filled_rows(text: &str, choices: &Choices) -> Option<String> {
    let filled = fill_short_rows(Some(text).filter(|text| text.len() <= LONGEST_FILLED)?)?;
    let places = Contents::of(&filled, choices).ok()?.places;
    places.iter().all(Result::is_ok).then_some(filled)
}
