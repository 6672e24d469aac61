//! `std::time` has no clock on wasm, so this is the host's.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

pub struct Clock(Performance);

impl Clock {
    /// Works in a window, a worker and Node, which share no global type.
    pub fn new() -> Self {
        let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
        Self(performance.unwrap_throw().unchecked_into())
    }

    pub fn millis(&self) -> f64 {
        self.0.now()
    }
}
