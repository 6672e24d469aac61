//! Solving, counting and solving many.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Report, Work};
use hexadoku::board::Grid;
use hexadoku::exact_cover::Strategy;
use hexadoku::notation::Alphabet;
use hexadoku::solve::{Counter, Solver, Verdict};

#[derive(Deserialize, Tsify)]
pub struct Listed {
    grid: Grid,
    alphabet: Alphabet,
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    #[tsify(type = r#"Outcome["verdict"]"#)]
    verdict: &'static str,
    /// In the judge's format.
    text: String,
}

pub struct Solving {
    solver: Solver,
    verdict: Verdict,
}

impl Solving {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            verdict: Verdict::Undecided,
        }
    }
}

impl Work for Solving {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        self.verdict = self.solver.run_while(go_on);
        self.verdict != Verdict::Undecided
    }

    fn report(&mut self) -> Report {
        Report::Solve {
            outcome: (&self.verdict).into(),
            counters: self.solver.counters(),
        }
    }
}

impl Work for Counter {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        Counter::run_while(self, go_on)
    }

    fn report(&mut self) -> Report {
        Report::Count {
            solutions: self.count().solutions,
            exact: self.count().is_exact,
        }
    }
}

pub struct Batch {
    waiting: std::vec::IntoIter<Listed>,
    /// At work on the first of the waiting puzzles.
    solver: Option<Solver>,
    answers: Vec<Answer>,
}

impl Batch {
    pub fn new(puzzles: Vec<Listed>) -> Self {
        Self {
            waiting: puzzles.into_iter(),
            solver: None,
            answers: Vec::new(),
        }
    }
}

impl Work for Batch {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        while let Some(Listed { grid, alphabet }) = self.waiting.as_slice().first() {
            if !go_on() {
                return false;
            }
            let solver = self
                .solver
                .get_or_insert_with(|| Solver::new(grid, Strategy::Learning));
            let verdict = solver.run_while(&mut *go_on);
            if verdict != Verdict::Undecided {
                self.answers.push(Answer {
                    verdict: verdict.name(),
                    text: verdict.to_text(*alphabet),
                });
                self.solver = None;
                self.waiting.next();
            }
        }
        true
    }

    fn report(&mut self) -> Report {
        Report::Batch {
            answers: std::mem::take(&mut self.answers),
        }
    }
}
