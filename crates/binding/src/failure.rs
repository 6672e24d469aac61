//! What the binding throws.

use hexadoku::wording::prose::sentence;
use wasm_bindgen::{JsError, JsValue};

/// Becomes an `Error` whose message is a whole sentence, which the page can show as it is.
pub struct Failure(String);

impl Failure {
    pub fn new(message: &dyn std::fmt::Display) -> Self {
        Self(sentence(message))
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(&error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        JsError::new(&failure.0).into()
    }
}
