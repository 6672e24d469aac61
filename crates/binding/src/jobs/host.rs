//! What a job needs of whoever runs it: the time, and somewhere to put its reports.

use std::cell::{Cell, OnceCell, RefCell};

use hexadoku::answer::Refusal;
use hexadoku::sliced::pause;
use hexadoku::wording::{Catalogue, Message};
use serde_json::value::{RawValue, to_raw_value};
use wasm_bindgen::prelude::*;

use super::Report;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds. `std::time` has no clock on wasm.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[derive(Default)]
pub struct Host {
    deadline: f64,
    /// The tag and the catalogue of a language other than English.
    language: Option<(String, String)>,
    catalogue: OnceCell<Catalogue>,
    slice_end: Cell<f64>,
    wants_progress: Cell<bool>,
    pub is_timed_out: Cell<bool>,
    pub report: RefCell<Option<Box<RawValue>>>,
    pub notes: RefCell<Vec<Message>>,
    pub refusal: RefCell<Option<Refusal>>,
}

impl Host {
    pub fn new(time_limit: Option<f64>, language: Option<(String, String)>) -> Self {
        Self {
            deadline: now() + time_limit.unwrap_or(f64::INFINITY),
            language,
            ..Self::default()
        }
    }

    /// For what the package gives as words. The page takes messages, and words them itself.
    pub fn catalogue(&self) -> &Catalogue {
        let Some((tag, source)) = &self.language else {
            return Catalogue::english();
        };
        (self.catalogue).get_or_init(|| Catalogue::parse(tag, source.clone()).unwrap_throw())
    }

    pub fn begin_slice(&self, end: f64, wants_progress: bool) {
        self.slice_end.set(end.min(self.deadline));
        self.wants_progress.set(wants_progress);
    }

    /// Whether the slice has time left.
    pub fn has_turn(&self) -> bool {
        now() < self.slice_end.get()
    }

    /// Whether the job has time left.
    pub fn has_time(&self) -> bool {
        now() < self.deadline
    }

    /// The slice ends at the next pause, so that no report can replace this one.
    pub fn send(&self, report: &Report) {
        self.report
            .replace(Some(to_raw_value(report).unwrap_throw()));
    }

    /// Waits for the next slice and gives `true`, unless the work is done or out of time.
    pub async fn waits(&self, is_done: bool) -> bool {
        self.is_timed_out.set(!is_done && !self.has_time());
        let goes_on = !is_done && !self.is_timed_out.get();
        if goes_on {
            pause().await;
        }
        goes_on
    }

    /// Like [`waits`](Self::waits), with a report at the end, and before then if one is wanted.
    /// While the slice has time left, it does not wait.
    pub async fn goes_on<'a>(&self, is_done: bool, report: impl FnOnce() -> Report<'a>) -> bool {
        if !is_done && self.has_turn() {
            return true;
        }
        if self.wants_progress.get() && !is_done && self.has_time() {
            self.send(&report());
            pause().await;
            return true;
        }
        let goes_on = self.waits(is_done).await;
        if !goes_on {
            self.send(&report());
        }
        goes_on
    }
}
