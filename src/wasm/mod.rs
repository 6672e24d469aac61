//! The binding for the page. The main thread holds a [game](game::Game), which answers at once;
//! workers run [jobs](job::Job), which take time.

// What the page imports is not part of the crate's API.
#![allow(missing_docs)]

mod clock;
mod declarations;
mod failure;
mod game;
mod items;
mod job;
mod link;
mod order;
mod regions;
mod shapes;
mod text;
mod view;
mod work;

use wasm_bindgen::prelude::*;

/// Without this a panic would reach the console as a bare "unreachable", as a failed bounds check does.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
}
