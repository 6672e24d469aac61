//! What the binding throws.

use hexadoku::answer::Refusal;
use hexadoku::board::{ConstraintError, FigureTextError, RegionsError};
use hexadoku::game::RecordError;
use hexadoku::notation::{ReadError, UnknownAlphabet};
use hexadoku::progress::ProgressError;
use hexadoku::wording::{Message, Worded};
use js_sys::{Error, Reflect};
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// Becomes an `Error`. If it is for the player, it has a `wording`, which the page puts into words.
pub enum Failure {
    ForPlayer(Message),
    ForProgrammer(String),
}

impl Failure {
    pub fn new(mistake: &dyn std::fmt::Display) -> Self {
        Self::ForProgrammer(mistake.to_string())
    }
}

/// A blanket conversion from each kind of error would overlap the other.
macro_rules! convert {
    ($convert:expr; $($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                $convert(&error)
            }
        }
    )*};
}

convert!(
    |error: &dyn Worded| Self::ForPlayer(error.wording());
    ConstraintError, FigureTextError, ProgressError, ReadError, RecordError, Refusal, RegionsError, UnknownAlphabet
);
convert!(Self::new; serde_json::Error, serde_wasm_bindgen::Error, tsify::Error);

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::ForPlayer(wording) => with_wording(Error::new(&wording.to_string()), &wording),
            Failure::ForProgrammer(mistake) => Error::new(&mistake).into(),
        }
    }
}

pub fn with_wording(error: Error, wording: &Message) -> JsValue {
    if let Ok(wording) = wording.into_ts() {
        // A new error takes any property.
        let _ = Reflect::set(&error, &"wording".into(), &wording.js_value());
    }
    error.into()
}
