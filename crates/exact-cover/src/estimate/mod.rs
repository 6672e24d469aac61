//! Knuth's estimate of a search tree, by random probes.
//!
//! A *probe* goes down one random branch at each level. If the first level has 8 branches and the
//! next 5, its node there stands for 40: that is its *weight*. The sum of the weights is an unbiased
//! estimate of the tree's nodes, and a solution's weight is one of its solutions.
//!
//! Few such probes end in a solution. So, as Purdom proposed, a probe takes every branch once its
//! weight has reached a *cap*, which is set to leave it a small subtree. That is unbiased too.

mod mean;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use self::mean::Mean;
use super::matrix::Matrix;
use super::search::{Search, Stop};

/// These first probes have no cap. They set it, and count only until as many others are done.
const SCOUTS: u64 = 16;
/// A tree that seems to have no more work than this is searched whole: it takes a few milliseconds.
const SMALL_TREE: f64 = 10_000_000.0;
/// A probe should do this many times the work of a scout, on average.
const EFFORT: f64 = 3.0;
const FEWEST_PROBES: u64 = 32;
const FEWEST_HITS: u64 = 8;
/// It stops when both errors are within this share of their figures, when it has done this share
/// of the whole search's work, or after this much work.
const GOOD_ENOUGH: f64 = 0.05;
const MOST_SPENT: f64 = 1.0 / 25.0;
const MOST_WORK: u64 = 1_000_000_000;

/// A figure that comes of random samples. Past 1.8 × 10³⁰⁸, it is that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Approximation {
    /// The samples' mean.
    pub value: f64,
    /// Its standard error. A tree with a few huge branches can be off by far more.
    pub error: f64,
}

/// The size of the textbook search's tree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Its partial solutions: the empty one, and one for each placement.
    pub nodes: Approximation,
    /// Its solutions. It is 0 until a probe has met one.
    pub solutions: Approximation,
    /// How many probes it rests on.
    pub probes: u64,
    /// How many of those met a solution.
    pub hits: u64,
    /// How many times as long as the estimate the whole search would take, on one core.
    pub length: f64,
    /// Whether the tree proved so small that it was searched whole.
    pub is_exact: bool,
}

impl Estimate {
    /// The solutions, unless the probes met too few for the figure to mean much.
    pub fn well_founded_solutions(&self) -> Option<Approximation> {
        (self.is_exact || self.hits >= FEWEST_HITS).then_some(self.solutions)
    }
}

/// Estimates a search without running it. The same problem always gives the same estimate.
///
/// ```
/// use hexadoku_exact_cover::{Estimator, Matrix};
///
/// // Each of 40 items has two options.
/// let mut matrix = Matrix::new(40)?;
/// for option in 0..80 {
///     matrix.add_option(&[option / 2])?;
/// }
/// let mut estimator = Estimator::new(matrix);
/// estimator.run_while(|| true);
/// assert_eq!(estimator.estimate().solutions.value, 2f64.powi(40));
/// # Ok::<(), hexadoku_exact_cover::MatrixError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Estimator {
    search: Search,
    rng: Xoshiro256PlusPlus,
    scouts: Samples,
    /// The work that the scouts did.
    scouted: u64,
    capped: Samples,
    /// Of the whole search.
    work: Mean,
    is_exact: bool,
    probe: Probe,
}

/// What some probes have found.
#[derive(Clone, Copy, Debug, Default)]
struct Samples {
    nodes: Mean,
    solutions: Mean,
    hits: u64,
}

impl Samples {
    fn add(&mut self, probe: &Probe) {
        self.nodes.add(probe.nodes);
        self.solutions.add(probe.solutions);
        self.hits += u64::from(probe.solutions > 0.0);
    }
}

#[derive(Clone, Debug)]
struct Probe {
    /// By level, from the root.
    weights: Vec<f64>,
    cap: f64,
    /// Each time that it has done this much more work, the subtree is larger than was thought, and
    /// the cap rises.
    allowance: f64,
    spent: f64,
    work: f64,
    nodes: f64,
    solutions: f64,
    is_whole: bool,
}

impl Probe {
    fn new(cap: f64, allowance: f64) -> Self {
        Self {
            weights: vec![1.0],
            cap,
            allowance,
            spent: 0.0,
            work: 0.0,
            nodes: 1.0,
            solutions: 0.0,
            is_whole: true,
        }
    }
}

/// One probe with no cap, as Knuth has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[doc(hidden)]
pub struct Descent {
    pub options: Vec<usize>,
    /// How many branches each level had.
    pub degrees: Vec<u32>,
    pub nodes: f64,
}

impl Estimator {
    /// Prepares to probe the matrix.
    pub fn new(matrix: Matrix) -> Self {
        Self::of(Search::quickest_textbook(matrix))
    }

    /// It takes a new textbook search, of any kind.
    #[doc(hidden)]
    pub fn of(search: Search) -> Self {
        Self {
            search,
            rng: Xoshiro256PlusPlus::seed_from_u64(1975),
            scouted: 0,
            scouts: Samples::default(),
            capped: Samples::default(),
            work: Mean::default(),
            is_exact: false,
            probe: Probe::new(f64::INFINITY, f64::INFINITY),
        }
    }

    /// Probes until the estimate is good enough, which gives `true`, or until `go_on` returns
    /// false. It takes about a second at most, unless two probes take longer.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while !self.is_settled() {
            if (0..Search::SLICE).any(|_| self.iterate() == Some(Stop::Exhausted)) {
                self.end_probe();
            }
            if !self.is_settled() && !go_on() {
                return false;
            }
        }
        true
    }

    /// The estimate so far.
    pub fn estimate(&self) -> Estimate {
        let has_few = self.capped.nodes.count < self.scouts.nodes.count && !self.is_exact;
        let Samples {
            nodes,
            solutions,
            hits,
        } = if has_few { self.scouts } else { self.capped };
        let figure = |mean: Mean| Approximation {
            value: mean.value,
            error: if self.is_exact { 0.0 } else { mean.error() },
        };
        Estimate {
            nodes: figure(nodes),
            solutions: figure(solutions),
            probes: nodes.count,
            hits,
            length: self.work.value / self.search.work().max(1) as f64,
            is_exact: self.is_exact,
        }
    }

    /// Makes one of Knuth's own probes, in place of `run_while`.
    #[doc(hidden)]
    pub fn descend(&mut self) -> Descent {
        let mut descent = Descent::default();
        while self.iterate() != Some(Stop::Exhausted) {
            if let Some(textbook) = self.search.textbook().filter(|it| it.is_retreating())
                && !textbook.levels.is_empty()
            {
                descent.options = self.search.placed_options();
                descent.degrees = textbook.levels.iter().map(|level| level.degree).collect();
            }
        }
        descent.nodes = self.probe.nodes;
        self.start_probe(f64::INFINITY, f64::INFINITY);
        descent
    }

    fn is_settled(&self) -> bool {
        let Samples {
            nodes,
            solutions,
            hits,
        } = &self.capped;
        let spent = self.search.work() as f64;
        let is_close = |mean: &Mean| mean.error() < GOOD_ENOUGH * mean.value;
        let has_enough = (is_close(nodes) && is_close(solutions))
            || (spent > MOST_SPENT * self.work.value
                && nodes.error() < 0.25 * nodes.value
                && (*hits >= FEWEST_HITS || spent > 4.0 * MOST_SPENT * self.work.value));
        self.is_exact
            || (nodes.count >= FEWEST_PROBES && has_enough)
            || (self.scouts.nodes.count > 1 && self.search.work() > MOST_WORK)
    }

    fn iterate(&mut self) -> Option<Stop> {
        let (placements, before) = (self.search.counters().placements, self.search.work());
        let stop = self.search.advance(1);
        let Some(textbook) = self.search.textbook() else {
            return Some(Stop::Exhausted);
        };
        let (probe, depth) = (&mut self.probe, textbook.levels.len());
        probe.weights.truncate(depth + 1);
        let weight = probe.weights.last().copied().unwrap_or(1.0);
        let work = (self.search.work() - before) as f64;
        probe.work += work * weight;
        probe.spent += work;
        if probe.spent > probe.allowance {
            (probe.cap, probe.spent) = (16.0 * probe.cap, 0.0);
        }
        if let Some(degree) = textbook.new_degree() {
            // The branches are cut into runs, and one run stands for them all.
            let runs = ((probe.cap / weight) as u32).clamp(1, degree);
            probe.weights.push((weight * f64::from(runs)).min(f64::MAX));
            probe.is_whole &= runs == 1;
            let run = self.rng.random_range(0..runs);
            let edge = |run| (u64::from(degree) * u64::from(run) / u64::from(runs)) as u32;
            self.search.narrow(edge(run)..edge(run + 1));
        } else if stop == Some(Stop::AtSolution) {
            probe.solutions += weight;
        } else if self.search.counters().placements > placements {
            probe.weights.resize(depth + 1, weight);
            probe.nodes += weight;
        }
        stop
    }

    fn end_probe(&mut self) {
        let probe = &self.probe;
        if probe.is_whole {
            self.is_exact = true;
            (self.work, self.capped) = Default::default();
        }
        self.work.add(probe.work);
        if self.scouts.nodes.count < SCOUTS && !probe.is_whole {
            self.scouted = self.search.work();
            self.scouts.add(probe);
        } else {
            self.capped.add(probe);
        }
        let effort = EFFORT * self.scouted as f64 / SCOUTS as f64;
        match self.capped.nodes.count {
            _ if self.scouts.nodes.count < SCOUTS => self.start_probe(f64::INFINITY, f64::INFINITY),
            0 if self.work.value <= SMALL_TREE => self.start_probe(1.0, 2.0 * SMALL_TREE),
            _ => self.start_probe(self.work.value / effort, 32.0 * effort),
        }
    }

    fn start_probe(&mut self, cap: f64, allowance: f64) {
        self.probe = Probe::new(cap, allowance);
        self.search.start_on(&Default::default());
    }
}
