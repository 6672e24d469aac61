//! The library as a WebAssembly module, for the page and the JavaScript package. Whatever takes
//! time is a [job](jobs::job::Job). The rest answers at once, and serves the page's main thread.

mod copies;
mod drawing;
mod failure;
mod figures;
mod game;
mod input;
mod items;
mod jobs;
mod link;
mod mix;
mod regions;
mod shapes;
mod text;
mod view;

/// A panic is only a trap to JavaScript, so its message and place are written to the console.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
