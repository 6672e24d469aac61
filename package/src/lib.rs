//! The binding behind the JavaScript package. A call is a job, which `js/job.ts` runs in slices.

#![cfg(target_arch = "wasm32")]
// The package's own script is its only user.
#![allow(missing_docs)]

mod calls;
mod options;
mod outbox;

use std::rc::Rc;

use hexadoku::answer::Sliced;
use wasm_bindgen::prelude::*;

use self::calls::Call;
use self::outbox::{Outbox, now};

#[wasm_bindgen(typescript_custom_section)]
const VERDICT: &str = r#"/** `undecided` means that the time limit came first. */
export type Verdict = "unique" | "multiple" | "none" | "undecided";"#;

#[wasm_bindgen]
pub struct Job {
    work: Sliced,
    outbox: Rc<Outbox>,
}

#[wasm_bindgen]
impl Job {
    /// `options` is JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, text: String, options: String, time_limit: f64) -> Self {
        let outbox = Rc::new(Outbox::new(now() + time_limit));
        let call = Call {
            text,
            options,
            outbox: Rc::clone(&outbox),
        };
        let work = Sliced::new(async move {
            if let Err(refusal) = call.make(&name).await {
                call.outbox.refuse(refusal);
            }
        });
        Self { work, outbox }
    }

    /// Works until about this time on the host's clock, and tells whether the job is done.
    pub fn run(&mut self, until: f64) -> bool {
        self.work.run_while(|| now() < until)
    }

    /// The answers, notes and any refusal since the last report, as JSON.
    pub fn report(&self) -> String {
        self.outbox.report()
    }
}
