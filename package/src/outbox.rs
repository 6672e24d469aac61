//! A job's results that are waiting to be reported, and its deadline.

use std::cell::RefCell;

use hexadoku::answer::{Refusal, pause};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds. `std::time` has no clock on wasm.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// `js/job.ts` reads it.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    answers: Vec<Box<RawValue>>,
    notes: Vec<String>,
    refusal: Option<Refusal>,
    is_timed_out: bool,
}

pub struct Outbox {
    deadline: f64,
    report: RefCell<Report>,
}

impl Outbox {
    pub fn new(deadline: f64) -> Self {
        Self {
            deadline,
            report: RefCell::default(),
        }
    }

    pub fn has_time(&self) -> bool {
        self.deadline.is_infinite() || now() < self.deadline
    }

    /// Calls `slice` until it says that it is done. Returns `false` if time runs out first.
    pub async fn work(&self, mut slice: impl FnMut() -> bool) -> bool {
        while !slice() {
            if !self.has_time() {
                return false;
            }
            pause().await;
        }
        true
    }

    pub fn answer(&self, answer: &impl Serialize) {
        let json = to_raw_value(answer).unwrap_throw();
        self.report.borrow_mut().answers.push(json);
    }

    pub fn note(&self, notes: &[String]) {
        self.report.borrow_mut().notes.extend_from_slice(notes);
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.report.borrow_mut().refusal = Some(refusal);
    }

    /// Reports a time-out, for results that have no field of their own to say so.
    pub fn time_out(&self) {
        self.report.borrow_mut().is_timed_out = true;
    }

    pub fn report(&self) -> String {
        serde_json::to_string(&self.report.take()).unwrap_throw()
    }
}
