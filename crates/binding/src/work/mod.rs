//! The kinds of job: what each is asked, and what it reports.

mod checking;
mod covering;
mod generating;
mod hinting;
mod practising;
mod reading;
mod solving;
mod watching;

use js_sys::{Object, Reflect};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use self::checking::{Checking, RepairView, SumRepairView};
use self::covering::{Covering, ProblemView, Searched};
use self::hinting::{HintRequest, Hinting};
use self::practising::Practising;
use self::reading::{Place, ReadRequest, ReadSummary, TextReading};
use self::solving::{Answer, Batch, Listed, Solving};
use self::watching::{WatchRequest, Watching};
use super::failure::Failure;
use super::order::Order;
use hexadoku::board::{Candidate, Grid, Rules};
use hexadoku::exact_cover::{Counters, Format, Strategy};
use hexadoku::generate::Generator;
use hexadoku::hint::diagram::Diagram;
use hexadoku::hint::{Level, Rater};
use hexadoku::solve::{Counter, Solver, Verdict};
use hexadoku::watch::Frame;

/// The page sends `{ kind: "rate", puzzle }`. Serde's reader for that form adds much code, so
/// [`Request::read`] first rewraps it as `{ rate: { puzzle } }`, which is the form read here.
#[derive(Deserialize, Tsify)]
#[serde(rename = "KeyedRequest", rename_all = "camelCase")]
pub enum Request {
    Solve {
        puzzle: Grid,
        strategy: Strategy,
    },
    Check {
        puzzle: Grid,
    },
    Count {
        grid: Grid,
        limit: u64,
    },
    Batch {
        puzzles: Vec<Listed>,
    },
    Hint {
        ask: HintRequest,
    },
    Rate {
        puzzle: Grid,
    },
    Practise {
        name: String,
        side: usize,
        seed: u64,
    },
    Watch {
        ask: WatchRequest,
    },
    Problem {
        text: String,
        #[tsify(optional)]
        format: Option<Format>,
    },
    /// Counts solutions up to the limit, and lists those numbered from `first` to before `end`.
    Cover {
        searched: Searched,
        first: u64,
        end: u64,
        limit: u64,
    },
    Generate {
        order: Order,
    },
    Read {
        ask: ReadRequest,
    },
}

/// How a job stands. Its kind is that of the request, and cells are given by their index.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Solve {
        outcome: Outcome,
        counters: Counters,
    },
    #[serde(rename_all = "camelCase")]
    Check {
        outcome: Outcome,
        repairs: Vec<RepairView>,
        suspects: Vec<usize>,
        sum_repairs: Vec<SumRepairView>,
        /// The cells of each.
        suspect_cages: Vec<Vec<usize>>,
        rules_are_impossible: bool,
        open: Vec<usize>,
        unique_under: Vec<Rules>,
    },
    Count {
        solutions: u64,
        exact: bool,
    },
    /// The answers found since the last report.
    Batch {
        answers: Vec<Answer>,
    },
    /// The steps found since the last report.
    Hint {
        outcome: Outcome,
        /// The cells that have wrong entries, and those whose true symbols are ruled out.
        mistakes: Vec<usize>,
        struck: Vec<usize>,
        /// The title of the technique that is being tried.
        trying: Option<String>,
        steps: Vec<Diagram>,
    },
    /// The level of the steps so far.
    Rate {
        level: Level,
    },
    /// The position, once it is found.
    Practise {
        puzzle: Option<Grid>,
        removed: Vec<Candidate>,
    },
    Watch {
        frame: Box<Frame>,
    },
    Problem {
        view: ProblemView,
    },
    Cover {
        /// The solutions found since the last report. Each has its options, and those as lines of
        /// DLX1.
        solutions: Vec<(Vec<usize>, String)>,
        count: u64,
        exact: bool,
        counters: Counters,
    },
    /// The puzzle as it stands, and its solution.
    Generate {
        made: Option<(Grid, Grid)>,
        clues: Option<usize>,
        /// The level that is being tried, which may be below the order's if that allows it.
        level: Option<Level>,
        /// Why the job has ended without a puzzle, as a sentence.
        fault: Option<String>,
    },
    /// The next places of the text. Only the first report has the summary.
    Read {
        places: Vec<Place>,
        summary: Option<ReadSummary>,
    },
}

#[derive(Serialize, Tsify)]
pub struct Outcome {
    #[tsify(type = r#""unique" | "multiple" | "none" | "undecided""#)]
    verdict: &'static str,
    solutions: Vec<Grid>,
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

    /// Whether it gets no further until it has reported.
    fn waits_to_report(&self) -> bool {
        false
    }
}

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
type WithKind<T> = T extends unknown ? { [K in keyof T]: { kind: K } & T[K] }[keyof T] : never;
export type Request = WithKind<KeyedRequest>;";

impl Request {
    pub fn read(request: &JsValue) -> Result<Self, Failure> {
        let (kind, keyed) = (Reflect::get(request, &"kind".into()), Object::new());
        Reflect::set(&keyed, &kind.unwrap_throw(), request).unwrap_throw();
        Ok(serde_wasm_bindgen::from_value(keyed.into())?)
    }

    pub fn start(self) -> Result<Box<dyn Work>, Failure> {
        Ok(match self {
            Self::Solve { puzzle, strategy } => {
                Box::new(Solving::new(Solver::new(&puzzle, strategy)))
            }
            Self::Check { puzzle } => Box::new(Checking::new(puzzle)),
            Self::Count { grid, limit } => Box::new(Counter::new(&grid, limit, Strategy::Learning)),
            Self::Batch { puzzles } => Box::new(Batch::new(puzzles)),
            Self::Hint { ask } => Box::new(Hinting::new(ask)),
            Self::Watch { ask } => Box::new(Watching::new(ask)?),
            Self::Problem { text, format } => Box::new(ProblemView::read(&text, format)),
            Self::Cover {
                searched,
                first,
                end,
                limit,
            } => Box::new(Covering::new(&searched, first..end, limit)?),
            Self::Rate { puzzle } => Box::new(Rater::new(&puzzle)),
            Self::Practise { name, side, seed } => Box::new(Practising::new(&name, side, seed)?),
            Self::Read { ask } => Box::new(TextReading::new(ask)),
            Self::Generate { order } => Box::new(Generator::new(order.recipe()?)?),
        })
    }
}
