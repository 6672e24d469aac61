//! The links of f-puzzles and SudokuPad that hold their puzzle: [JSON](board), [packed](lz_string).

mod board;
mod lz_string;

use serde_json::Value;

pub(super) use self::board::read as read_board;
use self::lz_string::Failure;
use super::super::Place;
use crate::notation::Alphabet;
use crate::notation::error::Fault;

/// The most characters that a link's data may unpack to. A full 25×25 has a tenth as many.
pub const MAX_UNPACKED: usize = 1 << 20;
/// Nor may it grow more than this many times, so that a file of such links is read in linear time.
pub const MAX_GROWTH: usize = 100;

/// An ID of this length is packed data. The names of puzzles on SudokuPad's server are shorter.
const DATA_SIZED: usize = 40;
/// How `{"` is packed.
pub(super) const START: &str = "N4I";

/// The kind of data in a link. The text runs from the start of the data to the end of the link.
enum Data<'a> {
    Board(&'a str),
    /// Another site's `load=`, which may be anything.
    Unknown(&'a str),
    Drawing,
}

/// Whether the word is a link with such data, or the data alone.
pub(super) fn has_data(word: &str) -> bool {
    matches!(data_in(word), Some(Data::Board(_) | Data::Drawing))
}

pub(super) fn place_in(link: &str, given: Option<Alphabet>) -> Option<Place> {
    let reading = |json: String| {
        let board: Result<Value, _> = serde_json::from_str(&json);
        read_board(
            &board.map_err(|_| board::damaged("its data is not JSON"))?,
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

fn data_in(link: &str) -> Option<Data<'_>> {
    if let Some((address, data)) = link.split_once("load=") {
        return Some(match address.contains("f-puzzles") {
            true => Data::Board(data),
            false => Data::Unknown(data),
        });
    }
    let starts = link.match_indices(['/', '=']).map(|(at, _)| at + 1);
    [0].into_iter().chain(starts).find_map(|at| {
        let (address, id) = link.split_at(at);
        let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
        let is_data = |data: &&str| {
            let is_pad = || {
                ["sudokupad", "crackingthecryptic"]
                    .iter()
                    .any(|host| address.contains(host))
            };
            data.starts_with(START) || data.len() >= DATA_SIZED && at < 2 * DATA_SIZED && is_pad()
        };
        let bare = Some(id).filter(|id| at == 0 && id.len() >= DATA_SIZED);
        let board = after(&["fpuzzles", "fpuz"]).or(bare).filter(is_data);
        let drawing = after(&["scl", "ctc"]).filter(is_data);
        board.map(Data::Board).or(drawing.map(|_| Data::Drawing))
    })
}

fn unpack(data: &str) -> Result<String, Fault> {
    let data = data.split(['?', '&', '#', '=']).next().unwrap_or_default();
    let (packed, _) = form_urlencoded::parse(data.as_bytes())
        .next()
        .unwrap_or_default();
    let limit = MAX_UNPACKED.min(packed.len().saturating_mul(MAX_GROWTH));
    lz_string::unpack(&packed, limit).map_err(|failure| match failure {
        Failure::Damaged => board::damaged("its data is cut short or altered"),
        Failure::TooLarge => Fault::TooMuchData,
    })
}
