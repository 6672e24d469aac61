//! Reading and writing for the page.

use hexadoku::board::{Grid, Symbol};
use hexadoku::message;
use hexadoku::notation::{self, Alphabet, Layout, ReadError, Reading, Unapplied};
use hexadoku::progress::Progress;
use hexadoku::wording::statements::title_of;
use hexadoku::wording::{Message, Value, Worded};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::input::from_js;
use super::shapes::size_with_side;

/// What a file is, by its first bytes.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FileKind {
    Text,
    Workbook,
    Picture,
    Pdf,
    Other { message: Message },
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadPuzzle {
    grid: Grid,
    alphabet: Alphabet,
    assumed: bool,
    blank: Option<String>,
    side: usize,
    clues: usize,
    cages: usize,
    /// The entries and marks that came with it.
    progress: Option<Progress>,
    /// Which game that progress belongs to, if its link hands one over.
    handover: Option<String>,
    /// Rules that came with it only as words.
    unapplied_rules: Option<String>,
    /// The kinds of its drawings, which may stand for rules.
    drawings: Vec<String>,
    /// How a doubt about its text was settled, as a sentence.
    note: Option<Message>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    message: Message,
    line: Option<usize>,
    remedies: Vec<Remedy>,
    /// Whether the text is as its author meant it, so that editing it would not help.
    is_unsupported: bool,
}

/// A way to read the text again. It changes one thing.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Remedy {
    label: Message,
    alphabet: Option<Alphabet>,
    has_mentioned_rules: Option<bool>,
    text: Option<String>,
}

impl Refusal {
    pub fn without_remedy(error: &impl Worded) -> Self {
        Self {
            message: error.wording(),
            line: None,
            remedies: Vec::new(),
            is_unsupported: false,
        }
    }

    pub fn offer_filled_rows(&mut self, text: String) {
        self.remedies.push(Remedy {
            text: Some(text),
            ..Remedy::labelled(message!("remedy-fill-rows"))
        });
    }
}

impl Remedy {
    fn labelled(label: Message) -> Self {
        Self {
            label,
            alphabet: None,
            has_mentioned_rules: None,
            text: None,
        }
    }
}

impl From<Reading> for ReadPuzzle {
    fn from(reading: Reading) -> Self {
        let Unapplied { words, drawings } = reading.unapplied();
        Self {
            side: reading.grid.size().side(),
            clues: reading.grid.filled().count(),
            cages: reading.grid.shape().cages().len(),
            unapplied_rules: words,
            drawings,
            grid: reading.grid,
            alphabet: reading.alphabet,
            assumed: reading.alphabet_is_assumed,
            blank: reading.blank,
            progress: reading.progress,
            handover: reading.handover,
            note: reading.note_wording,
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let remedy = |(alphabet, meaning)| Remedy {
            alphabet: Some(alphabet),
            ..Remedy::labelled(message!("remedy-alphabet", alphabet, meaning))
        };
        let mut remedies = Vec::from_iter(error.doubtful_alphabets().into_iter().map(remedy));
        if let Some(rules) = error.doubtful_rules() {
            let titles = Value::from_iter(rules.iter().copied().map(title_of));
            let choices = [
                (true, message!("remedy-rules", titles)),
                (false, message!("remedy-grid-alone")),
            ];
            let choices = choices.into_iter().skip(usize::from(rules.is_empty()));
            remedies.extend(choices.map(|(has_them, label)| Remedy {
                has_mentioned_rules: Some(has_them),
                ..Remedy::labelled(label)
            }));
        }
        Self {
            message: error.wording(),
            line: error.line(),
            remedies,
            is_unsupported: error.is_unsupported(),
        }
    }
}

/// How many of a file's first bytes `fileKind` needs.
#[wasm_bindgen(js_name = tellingBytes)]
pub fn telling_bytes() -> usize {
    notation::TELLING_BYTES
}

#[wasm_bindgen(js_name = fileKind)]
pub fn file_kind(start: &[u8]) -> Result<Ts<FileKind>, Failure> {
    let kind = match notation::expect_text(start) {
        Ok(()) => FileKind::Text,
        Err(_) if notation::may_be_workbook(start) => FileKind::Workbook,
        Err(_) if infer::is_image(start) => FileKind::Picture,
        Err(_) if infer::archive::is_pdf(start) => FileKind::Pdf,
        Err(error) => FileKind::Other {
            message: error.wording(),
        },
    };
    Ok(kind.into_ts()?)
}

#[wasm_bindgen(js_name = maxBytes)]
pub fn max_bytes() -> usize {
    notation::MAX_BYTES
}

#[wasm_bindgen(js_name = writeGrid)]
pub fn write_grid(grid: &str, layout: Ts<Layout>, alphabet: &str) -> Result<String, Failure> {
    Ok(notation::write(
        &grid.parse()?,
        from_js(layout)?,
        alphabet.parse()?,
    ))
}

#[wasm_bindgen(js_name = allAlphabets)]
pub fn all_alphabets() -> Vec<String> {
    Alphabet::all()
        .map(|alphabet| alphabet.to_string())
        .collect()
}

/// How the alphabet writes each symbol.
#[wasm_bindgen(js_name = symbolLabels)]
pub fn symbol_labels(alphabet: &str) -> Result<Vec<String>, Failure> {
    Ok(alphabet.parse::<Alphabet>()?.labels())
}

/// `chosen` is the player's earlier choices, latest first. Unknown names are ignored.
#[wasm_bindgen(js_name = preferredAlphabet, unchecked_return_type = "Alphabet")]
pub fn preferred_alphabet(side: usize, chosen: Vec<String>) -> Result<String, Failure> {
    let chosen = Vec::from_iter(chosen.iter().filter_map(|name| name.parse().ok()));
    Ok(Alphabet::preferred(size_with_side(side)?, &chosen).to_string())
}

/// What a game's `unappliedRules` and `drawings` say together.
#[wasm_bindgen(js_name = unappliedWording)]
pub fn unapplied_wording(
    words: Option<String>,
    drawings: Vec<String>,
) -> Result<Option<Ts<Message>>, Failure> {
    Ok(Unapplied { words, drawings }
        .wording()
        .map(|own| own.into_ts())
        .transpose()?)
}

/// The index of each cell's symbol.
#[wasm_bindgen(js_name = symbolsOf, unchecked_return_type = "(number | undefined)[]")]
pub fn symbols_of(grid: &str) -> Result<JsValue, Failure> {
    let grid: Grid = grid.parse()?;
    let symbols: Vec<_> = grid
        .cells()
        .iter()
        .map(|cell| cell.map(Symbol::index))
        .collect();
    Ok(serde_wasm_bindgen::to_value(&symbols)?)
}
