//! The binding for the page.

use wasm_bindgen::prelude::*;

/// The text of a workbook, or else a refusal as a whole sentence. A trap is thrown as an `Error`,
/// so the refusal is thrown as a string, to tell the two apart.
#[wasm_bindgen(js_name = toText)]
pub fn to_text(bytes: &[u8]) -> Result<String, String> {
    console_error_panic_hook::set_once();
    crate::to_text(bytes).map_err(|error| format!("The file {error}."))
}
