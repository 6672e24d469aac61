//! The kinds of job: what each is asked, and what it reports.

#[cfg(not(module = "extras"))]
mod checking;
#[cfg(not(module = "core"))]
mod generating;
#[cfg(not(module = "core"))]
mod hinting;
#[cfg(not(module = "extras"))]
mod solving;
#[cfg(not(module = "core"))]
mod watching;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

#[cfg(not(module = "extras"))]
use self::checking::{Checking, RepairView};
#[cfg(not(module = "core"))]
use self::hinting::{HintRequest, Hinting, Rating};
#[cfg(not(module = "extras"))]
use self::solving::{Answer, Batch, Listed, Solving};
#[cfg(not(module = "core"))]
use self::watching::{WatchRequest, Watching};
use super::order::Order;
use crate::board::{Grid, Rules};
use crate::exact_cover::{Counters, Strategy};
use crate::generate::Generator;
use crate::hint::picture::Picture;
use crate::hint::{Explainer, Level};
use crate::notation::Alphabet;
use crate::solve::{Counter, Solver, Verdict};
use crate::watch::Frame;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    #[cfg(not(module = "extras"))]
    Solve {
        puzzle: Grid,
        strategy: Strategy,
        /// Whether the search must do all the work, so that its counters compare with another's.
        #[serde(default, rename = "countsAll")]
        counts_all: bool,
    },
    #[cfg(not(module = "extras"))]
    Check { puzzle: Grid, alphabet: Alphabet },
    #[cfg(not(module = "extras"))]
    Count { grid: Grid, limit: u64 },
    #[cfg(not(module = "extras"))]
    Batch { puzzles: Vec<Listed> },
    #[cfg(not(module = "core"))]
    Hint { ask: HintRequest },
    #[cfg(not(module = "core"))]
    Rate { puzzle: Grid },
    #[cfg(not(module = "core"))]
    Watch { ask: WatchRequest },
    #[cfg(not(module = "core"))]
    Generate { order: Order },
}

/// How a job stands. Its kind is that of the request, and cells are given by their index.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    #[cfg(not(module = "extras"))]
    Solve {
        outcome: Outcome,
        counters: Counters,
    },
    #[cfg(not(module = "extras"))]
    Check {
        outcome: Outcome,
        repairs: Vec<RepairView>,
        suspects: Vec<usize>,
        open: Vec<usize>,
        #[serde(rename = "uniqueUnder")]
        unique_under: Vec<Rules>,
    },
    #[cfg(not(module = "extras"))]
    Count { solutions: u64, exact: bool },
    /// The answers found since the last report.
    #[cfg(not(module = "extras"))]
    Batch { answers: Vec<Answer> },
    /// The steps found since the last report.
    #[cfg(not(module = "core"))]
    Hint {
        outcome: Outcome,
        mistakes: Vec<usize>,
        steps: Vec<Picture>,
    },
    /// The level of the steps so far.
    #[cfg(not(module = "core"))]
    Rate { level: Level },
    #[cfg(not(module = "core"))]
    Watch { frame: Box<Frame> },
    /// The puzzle as it stands, and its solution.
    #[cfg(not(module = "core"))]
    Generate {
        made: Option<(Grid, Grid)>,
        clues: Option<usize>,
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
}

impl Request {
    pub fn start(self) -> Result<Box<dyn Work>, JsError> {
        Ok(match self {
            #[cfg(not(module = "extras"))]
            Self::Solve {
                puzzle,
                strategy,
                counts_all,
            } => Box::new(Solving::new(match counts_all {
                true => Solver::unsifted(&puzzle, strategy),
                false => Solver::new(&puzzle, strategy),
            })),
            #[cfg(not(module = "extras"))]
            Self::Check { puzzle, alphabet } => Box::new(Checking::new(puzzle, alphabet)),
            #[cfg(not(module = "extras"))]
            Self::Count { grid, limit } => Box::new(Counter::new(&grid, limit, Strategy::Learning)),
            #[cfg(not(module = "extras"))]
            Self::Batch { puzzles } => Box::new(Batch::new(puzzles)),
            #[cfg(not(module = "core"))]
            Self::Hint { ask } => Box::new(Hinting::new(ask)),
            #[cfg(not(module = "core"))]
            Self::Watch { ask } => Box::new(Watching::new(ask)),
            #[cfg(not(module = "core"))]
            Self::Rate { puzzle } => Box::new(Rating(Explainer::new(&puzzle))),
            #[cfg(not(module = "core"))]
            Self::Generate { order } => Box::new(Generator::new(order.recipe()?)?),
        })
    }
}
