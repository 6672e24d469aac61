//! The links of f-puzzles and SudokuPad that hold their puzzle: [JSON](board), [packed](lz_string).

mod board;
mod figures;
mod lz_string;
mod values;

use serde_json::Value;

pub(super) use self::board::read as read_board;
use self::lz_string::Failure;
use super::super::addresses::{Data, data_in};
use super::super::found::Place;
use crate::message;
use crate::notation::Alphabet;
use crate::notation::bounds::{MAX_GROWTH, MAX_UNPACKED};
use crate::notation::fault::Fault;

pub(super) fn place_in(link: &str, given: Option<Alphabet>) -> Option<Place> {
    let reading = |json: String| {
        let board: Result<Value, _> = serde_json::from_str(&json);
        read_board(
            &board.map_err(|_| board::damaged(message!("damage-not-json")))?,
            given,
        )
    };
    let outcome = match data_in(link)? {
        Data::Board(data) => unpack(data).and_then(reading),
        Data::Unknown(data) => reading(unpack(data).ok()?),
        Data::Drawing => Err(Fault::LinkToDrawing),
    };
    Some(outcome.map_err(Into::into))
}

fn unpack(data: &str) -> Result<String, Fault> {
    let data = data.split(['?', '&', '#', '=']).next().unwrap_or_default();
    let (packed, _) = form_urlencoded::parse(data.as_bytes())
        .next()
        .unwrap_or_default();
    let limit = MAX_UNPACKED.min(packed.len().saturating_mul(MAX_GROWTH));
    lz_string::unpack(&packed, limit).map_err(|failure| match failure {
        Failure::Damaged => board::damaged(message!("damage-cut-data")),
        Failure::TooLarge => Fault::TooMuchData,
    })
}
