//! Work that the worker does in slices.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::Clock;
use super::failure::Failure;
use super::work::{Report, Request, Work};

#[wasm_bindgen]
pub struct Job {
    work: Box<dyn Work>,
    clock: Clock,
    millis: f64,
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Request")] request: &JsValue,
    ) -> Result<Self, Failure> {
        let (request, clock) = (Request::read(request)?, Clock::new());
        let start = clock.millis();
        let work = request.start()?;
        Ok(Self {
            work,
            millis: clock.millis() - start,
            clock,
        })
    }

    /// Works for about this long, and tells whether the job is done.
    pub fn run(&mut self, millis: f64) -> bool {
        let start = self.clock.millis();
        let done = self
            .work
            .run_while(&mut || self.clock.millis() - start < millis);
        self.millis += self.clock.millis() - start;
        done
    }

    /// The time worked so far, without the pauses.
    pub fn millis(&self) -> f64 {
        self.millis
    }

    /// Whether it gets no further until it has reported.
    #[wasm_bindgen(js_name = waitsToReport)]
    pub fn waits_to_report(&self) -> bool {
        self.work.waits_to_report()
    }

    pub fn report(&mut self) -> Result<Ts<Report>, Failure> {
        Ok(self.work.report().into_ts()?)
    }
}
