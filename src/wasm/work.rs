//! The kinds of job: what each is asked, and what it reports.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Cell, Grid};
use crate::exact_cover::{Counters, Strategy};
use crate::notation::Alphabet;
use crate::solve::{Checker, Counter, Solver, Verdict};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    Solve { puzzle: Grid, strategy: Strategy },
    Check { puzzle: Grid, alphabet: Alphabet },
    Count { grid: Grid, limit: u64 },
    Batch { puzzles: Vec<Listed> },
}

#[derive(Deserialize, Tsify)]
pub struct Listed {
    grid: Grid,
    alphabet: Alphabet,
}

/// How a job stands. Its kind is that of the request, and cells are given by their index.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Solve {
        outcome: Outcome,
        counters: Counters,
    },
    Check {
        outcome: Outcome,
        repairs: Vec<RepairView>,
        suspects: Vec<usize>,
        open: Vec<usize>,
    },
    Count {
        solutions: u64,
        exact: bool,
    },
    /// The answers found since the last report.
    Batch {
        answers: Vec<Answer>,
    },
}

#[derive(Serialize, Tsify)]
pub struct Outcome {
    #[tsify(type = r#""unique" | "multiple" | "none" | "undecided""#)]
    verdict: &'static str,
    solutions: Vec<Grid>,
}

#[derive(Serialize, Tsify)]
pub struct RepairView {
    cell: usize,
    symbol: usize,
    from: Option<usize>,
    unique: bool,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    #[tsify(type = r#"Outcome["verdict"]"#)]
    verdict: &'static str,
    /// In the judge's format.
    text: String,
}

impl From<&Verdict> for Outcome {
    fn from(verdict: &Verdict) -> Self {
        Self {
            verdict: verdict.name(),
            solutions: verdict.solutions().cloned().collect(),
        }
    }
}

pub trait Work {
    /// Works until done, which gives `true`, or until `go_on` returns false.
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool;

    fn report(&mut self) -> Report;
}

impl Request {
    pub fn start(self) -> Box<dyn Work> {
        match self {
            Self::Solve { puzzle, strategy } => Box::new(Solving {
                solver: Solver::new(&puzzle, strategy),
                verdict: Verdict::Undecided,
            }),
            Self::Check { puzzle, alphabet } => Box::new(Checking {
                checker: Checker::new(&puzzle),
                puzzle,
                alphabet,
            }),
            Self::Count { grid, limit } => Box::new(Counter::new(&grid, limit, Strategy::Learning)),
            Self::Batch { puzzles } => Box::new(Batch {
                waiting: puzzles.into_iter(),
                solver: None,
                answers: Vec::new(),
            }),
        }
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
            outcome: (&self.verdict).into(),
            counters: self.solver.counters(),
        }
    }
}

struct Checking {
    checker: Checker,
    puzzle: Grid,
    alphabet: Alphabet,
}

impl Work for Checking {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        self.checker.run_while(go_on)
    }

    fn report(&mut self) -> Report {
        let diagnosis = self.checker.diagnosis();
        let index = |cell: Cell| cell.row() * self.puzzle.size().side() + cell.col();
        let repairs = diagnosis.repairs.iter().map(|repair| RepairView {
            cell: index(repair.cell),
            symbol: repair.symbol.index(),
            from: repair.from.map(index),
            unique: repair.is_unique,
            text: repair.to_text(&self.puzzle, self.alphabet),
        });
        Report::Check {
            outcome: (&diagnosis.verdict).into(),
            repairs: repairs.collect(),
            suspects: diagnosis.suspects.iter().copied().map(index).collect(),
            open: diagnosis.open.iter().copied().map(index).collect(),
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

struct Batch {
    waiting: std::vec::IntoIter<Listed>,
    /// At work on the first of the waiting puzzles.
    solver: Option<Solver>,
    answers: Vec<Answer>,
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
