//! Work that the worker does in slices.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::Clock;
use crate::board::Grid;
use crate::exact_cover::{Counters, Strategy};
use crate::solve::{Solver, Verdict};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    Solve { puzzle: Grid, strategy: Strategy },
}

/// How a job stands. Its kind is that of the request.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Solve {
        #[tsify(type = r#""unique" | "multiple" | "none" | "undecided""#)]
        verdict: &'static str,
        solutions: Vec<Grid>,
        counters: Counters,
    },
}

trait Work {
    /// Works until done, which gives `true`, or until `go_on` returns false.
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool;

    fn report(&mut self) -> Report;
}

#[wasm_bindgen]
pub struct Job {
    work: Box<dyn Work>,
    clock: Clock,
    millis: f64,
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<Request>) -> Result<Self, JsValue> {
        let (request, clock) = (request.to_rust().map_err(JsError::from)?, Clock::new()?);
        let start = clock.millis();
        let work: Box<dyn Work> = match request {
            Request::Solve { puzzle, strategy } => Box::new(Solving {
                solver: Solver::new(&puzzle, strategy),
                verdict: Verdict::Undecided,
            }),
        };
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

    pub fn report(&mut self) -> Result<Ts<Report>, JsError> {
        Ok(self.work.report().into_ts()?)
    }
}

struct Solving {
    solver: Solver,
    verdict: Verdict,
}

impl Work for Solving {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        self.verdict = self.solver.run_while(go_on);
        self.verdict != Verdict::Undecided
    }

    fn report(&mut self) -> Report {
        Report::Solve {
            verdict: self.verdict.name(),
            solutions: self.verdict.solutions().cloned().collect(),
            counters: self.solver.counters(),
        }
    }
}
