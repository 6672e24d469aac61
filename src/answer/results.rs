//! Each command's JSON.

use std::time::Duration;

use serde::Serialize;

use super::parts::{Cage, Cell, CellValue, Constraint, Puzzle};
use super::position::{Guidance, mistakes};
use crate::board::{Grid, Rules};
use crate::exact_cover::{Approximation, Census, Estimate, Problem};
use crate::hint::{self, Explanation, Level, Technique};
use crate::notation::{Alphabet, Reading};
use crate::solve::{self, Count, Diagnosis, Verdict};
use crate::wording::Catalogue;

/// A puzzle, and how it was written.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Read {
    #[serde(flatten)]
    puzzle: Puzzle,
    /// Such as `A-P`, `0-F` or `1-9`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    alphabet: Alphabet,
    /// The cells in a row.
    size: usize,
    /// The first blank as it was written, or `null` for a full grid.
    blank: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Solved {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[cfg_attr(feature = "typescript", tsify(type = "Verdict"))]
    verdict: &'static str,
    /// The solution, or the first of two.
    solution: Option<String>,
    /// The second of two solutions.
    other: Option<String>,
    /// The time from the parsed grid to its verdict.
    millis: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Total {
    /// The number of solutions found.
    pub count: u64,
    /// Whether there are no others.
    pub exact: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counted {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(flatten)]
    total: Total,
    /// Past the limit: about how many there are, if random probes can tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    estimate: Option<f64>,
    /// Its standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    estimate_error: Option<f64>,
}

/// The size of the textbook search's tree, by random probes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Estimated {
    /// The partial solutions: the empty one, and one for each placement.
    nodes: f64,
    /// Its standard error.
    nodes_error: f64,
    /// It is 0 if no probe met one.
    solutions: f64,
    solutions_error: f64,
    pub probes: u64,
    /// Whether the tree was so small that it was searched whole.
    exact: bool,
    /// About how long the whole search would take on one core.
    pub seconds: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Checked {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[cfg_attr(feature = "typescript", tsify(type = "Verdict"))]
    verdict: &'static str,
    /// The clues that clash.
    conflicts: Vec<Cell>,
    /// With no solution: every change to one clue that gives some, likeliest first.
    repairs: Vec<Repair>,
    /// With no solution and no repair: clues that cannot all be right.
    suspects: Vec<Cell>,
    /// With several solutions: the cells in which they differ.
    open: Vec<Cell>,
    /// With several solutions as a classic puzzle: the rules that would leave exactly one.
    unique_under: Vec<Rules>,
    /// The cells whose entries differ from the puzzle's one solution.
    mistakes: Vec<Cell>,
    /// False if the time limit may have cut these lists short.
    complete: bool,
    /// For a killer: every change to one sum that gives a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "SumRepair[]"))]
    sum_repairs: Option<Vec<SumRepair>>,
    /// For a killer with no repair: cages whose sums cannot all be right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Cage[]"))]
    suspect_cages: Option<Vec<Cage>>,
    /// With `constraints`: every change to one of their numbers that gives a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "NumberRepair[]"))]
    number_repairs: Option<Vec<NumberRepair>>,
    /// With `constraints` and no repair: those that cannot all be right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Constraint[]"))]
    suspect_constraints: Option<Vec<Constraint>>,
}

/// A clue to write.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct Repair {
    #[serde(flatten)]
    candidate: CellValue,
    /// The cell to empty, if the clue moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Cell"))]
    from: Option<Cell>,
    /// Whether it leaves exactly one solution.
    unique: bool,
}

/// A figure, with the numbers that would fit.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct NumberRepair {
    #[serde(flatten)]
    figure: Constraint,
    /// The numbers that it has.
    typed: Vec<usize>,
    /// Whether it leaves exactly one solution.
    unique: bool,
}

/// A cage, with the sum that would fit.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct SumRepair {
    #[serde(flatten)]
    cage: Cage,
    /// Whether it leaves exactly one solution.
    unique: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Explained {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[cfg_attr(feature = "typescript", tsify(type = "Verdict"))]
    verdict: &'static str,
    /// `null` unless the steps reach the only solution.
    level: Option<Level>,
    /// From 1 to 10, or `null` likewise.
    rating: Option<f64>,
    /// The cells whose entries differ from the puzzle's one solution.
    mistakes: Vec<Cell>,
    /// They start from the entries, or from the clues if there are mistakes.
    steps: Vec<Step>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct Step {
    /// Such as `hidden-single`.
    technique: String,
    place: Vec<CellValue>,
    remove: Vec<CellValue>,
    /// The reason, in the puzzle's alphabet and the chosen language.
    text: String,
}

#[derive(Serialize)]
pub struct Rated {
    #[serde(flatten)]
    puzzle: Puzzle,
    verdict: &'static str,
    level: Option<Level>,
    rating: Option<f64>,
    hardest: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Generated {
    #[serde(flatten)]
    puzzle: Puzzle,
    solution: String,
    level: Level,
    /// It makes this puzzle again, with the same options.
    seed: u64,
}

/// One solution of an exact-cover problem.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cover<'a> {
    /// Each as the names of its items.
    pub options: Vec<Vec<&'a str>>,
}

impl Read {
    pub fn new(puzzle: &Reading) -> Self {
        Self {
            puzzle: puzzle.into(),
            alphabet: puzzle.alphabet,
            size: puzzle.grid.size().side(),
            blank: puzzle.blank.clone(),
        }
    }
}

impl Solved {
    pub fn new(puzzle: &Reading, verdict: &Verdict, time: Duration) -> Self {
        Self {
            puzzle: puzzle.into(),
            verdict: verdict.name(),
            solution: verdict.solutions().next().map(Grid::to_string),
            other: verdict.solutions().nth(1).map(Grid::to_string),
            millis: time.as_micros() as f64 / 1000.0,
        }
    }
}

impl Counted {
    pub fn new(puzzle: &Reading, count: Count, estimate: Option<Approximation>) -> Self {
        Self {
            puzzle: puzzle.into(),
            total: Total {
                count: count.solutions,
                exact: count.is_exact,
            },
            estimate: estimate.map(|it| it.value.round()),
            estimate_error: estimate.map(|it| it.error.round()),
        }
    }
}

impl From<&Census> for Total {
    fn from(census: &Census) -> Self {
        Self {
            count: census.found(),
            exact: census.is_exact(),
        }
    }
}

impl Estimated {
    /// `time` is how long the probes took.
    pub fn new(estimate: &Estimate, time: Duration) -> Self {
        let (nodes, solutions) = (estimate.nodes, estimate.solutions);
        Self {
            nodes: nodes.value.round(),
            nodes_error: nodes.error.round(),
            solutions: solutions.value.ceil(),
            solutions_error: solutions.error.ceil(),
            probes: estimate.probes,
            exact: estimate.is_exact,
            seconds: (estimate.length * time.as_secs_f64()).min(f64::MAX),
        }
    }
}

impl Checked {
    pub fn new(puzzle: &Reading, diagnosis: &Diagnosis, is_complete: bool) -> Self {
        let is_killer = !puzzle.grid.shape().cages().is_empty();
        let repair = |repair: &solve::Repair| Repair {
            candidate: (repair.cell, repair.symbol).into(),
            from: repair.from.map(Cell::from),
            unique: repair.is_unique,
        };
        let has_figures = !puzzle.grid.shape().figures().is_empty();
        let number_repair = |repair: &solve::NumberRepair| NumberRepair {
            figure: (&repair.figure).into(),
            typed: repair.typed.numbers().to_vec(),
            unique: repair.is_unique,
        };
        let sum_repair = |repair: &solve::SumRepair| SumRepair {
            cage: (&repair.cage).into(),
            unique: repair.is_unique,
        };
        Self {
            puzzle: puzzle.into(),
            verdict: diagnosis.verdict.name(),
            conflicts: Cell::list(&diagnosis.clashes),
            repairs: diagnosis.repairs.iter().map(repair).collect(),
            suspects: Cell::list(&diagnosis.suspects),
            open: Cell::list(&diagnosis.open),
            unique_under: diagnosis.unique_under.clone(),
            mistakes: Cell::list(&mistakes(puzzle, &diagnosis.verdict)),
            complete: is_complete,
            sum_repairs: is_killer.then(|| diagnosis.sum_repairs.iter().map(sum_repair).collect()),
            suspect_cages: is_killer
                .then(|| diagnosis.suspect_cages.iter().map(Cage::from).collect()),
            number_repairs: has_figures
                .then(|| diagnosis.number_repairs.iter().map(number_repair).collect()),
            suspect_constraints: has_figures.then(|| {
                diagnosis
                    .suspect_figures
                    .iter()
                    .map(Constraint::from)
                    .collect()
            }),
        }
    }
}

/// The hardest technique, which is known only once the steps reach the only solution.
pub fn rated_by(explanation: &Explanation, is_complete: bool) -> Option<Technique> {
    let is_rated = is_complete && matches!(explanation.verdict, Verdict::Unique(_));
    is_rated.then(|| explanation.hardest())
}

impl Explained {
    pub fn new(
        puzzle: &Reading,
        guidance: &Guidance,
        alphabet: Alphabet,
        catalogue: &Catalogue,
    ) -> Self {
        let step = |step: &hint::Step| Step {
            technique: step.technique().name(),
            place: step.placements().into_iter().map(CellValue::from).collect(),
            remove: step.removals().into_iter().map(CellValue::from).collect(),
            text: catalogue.say(&step.message(alphabet)),
        };
        Self {
            puzzle: puzzle.into(),
            verdict: guidance.verdict.name(),
            level: guidance.hardest.map(Technique::level),
            rating: guidance.hardest.map(Technique::rating),
            mistakes: Cell::list(&guidance.mistakes),
            steps: guidance.steps.iter().map(step).collect(),
        }
    }
}

impl Rated {
    pub fn new(
        puzzle: &Reading,
        verdict: &Verdict,
        level: Option<Level>,
        hardest: Option<Technique>,
    ) -> Self {
        Self {
            puzzle: puzzle.into(),
            verdict: verdict.name(),
            level,
            rating: hardest.map(Technique::rating),
            hardest: hardest.map(Technique::name),
        }
    }
}

impl Generated {
    pub fn new(made: &crate::Generated, seed: u64) -> Self {
        Self {
            puzzle: (&made.puzzle).into(),
            solution: made.solution.to_string(),
            level: made.level,
            seed,
        }
    }
}

impl<'a> Cover<'a> {
    pub fn new(problem: &'a Problem, options: &[usize]) -> Self {
        let names = |&option: &usize| problem.names_in(option).collect();
        Self {
            options: options.iter().map(names).collect(),
        }
    }
}
