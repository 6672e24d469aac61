//! Values that come from JavaScript.

use serde::de::{DeserializeOwned, Error};
use serde_json::Value;
use tsify::{Ts, Tsify};

/// Reads it as the JSON that it stands for, just as a saved game or a file is read.
pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> serde_json::Result<T> {
    let json: Value = serde_wasm_bindgen::from_value(value.js_value()).map_err(Error::custom)?;
    T::deserialize(json)
}
