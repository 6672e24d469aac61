//! The binding for the page.

use wasm_bindgen::prelude::*;

/// An error's [`Facts`](crate::Facts), which the page puts into words.
#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    #[wasm_bindgen(readonly)]
    pub kind: String,
    #[wasm_bindgen(readonly)]
    pub row: f64,
    #[wasm_bindgen(readonly)]
    pub column: f64,
    #[wasm_bindgen(readonly)]
    pub limit: f64,
}

/// The text of a workbook. It throws a `Refusal`, or for a trap an `Error`.
#[wasm_bindgen(js_name = toText)]
pub fn to_text(bytes: &[u8]) -> Result<String, Refusal> {
    console_error_panic_hook::set_once();
    let text = crate::to_text(bytes).map_err(crate::WorkbookError::facts);
    text.map_err(|facts| Refusal {
        kind: facts.kind.to_owned(),
        row: facts.row as f64,
        column: facts.column as f64,
        limit: facts.limit as f64,
    })
}
