//! Reading links for the page.

use hexadoku::notation::Alphabet;
use hexadoku::notation::{Link, LinkError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::text::{ReadPuzzle, Refusal};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LinkResult {
    None,
    Read {
        puzzles: Vec<ReadPuzzle>,
        text: String,
    },
    /// It has the link's text and alphabet only if mending the text would mend the link.
    Refused {
        refusal: Refusal,
        text: Option<String>,
        alphabet: Option<Alphabet>,
    },
}

impl From<Link> for LinkResult {
    fn from(link: Link) -> Self {
        Self::Read {
            puzzles: link.puzzles.into_iter().map(ReadPuzzle::from).collect(),
            text: link.text,
        }
    }
}

impl From<LinkError> for LinkResult {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::PlainText {
                error,
                text,
                alphabet,
            } => Self::Refused {
                refusal: error.into(),
                text: Some(text),
                alphabet,
            },
            other => Self::Refused {
                refusal: Refusal::without_remedy(&other),
                text: None,
                alphabet: None,
            },
        }
    }
}

/// `fragment` is without its `#`.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<Ts<LinkResult>, Failure> {
    let result = match Link::read(fragment) {
        Ok(link) => link.map_or(LinkResult::None, LinkResult::from),
        Err(error) => error.into(),
    };
    Ok(result.into_ts()?)
}
