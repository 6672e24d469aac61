//! Counting solutions with both searches, on every core.
//!
//! The textbook search runs in a *lane* for each core. Between two rounds, a lane that has run out
//! of work takes a [part](crate::Part) of another's. The learning search counts the same solutions
//! by itself, in the place of one lane, and whichever finishes first gives the answer.

use super::matrix::{MAX_NODES, Matrix};
use super::race::{Challenger, Race, Runner, Standing};
use super::search::{Search, Strategy};

/// The work of a slice, and of a round on several cores, beside which waking them costs little.
const SLICE: u64 = if cfg!(test) { 1 } else { 100_000 };
#[cfg(feature = "threads")]
const ROUND: u64 = if cfg!(test) { 1 } else { 5_000_000 };
/// A short count is over within this much work, and so wakes no other thread.
const ALONE: u64 = if cfg!(test) { 0 } else { 3_000_000 };

/// Counts a problem's solutions. The count is the same on any number of cores.
#[derive(Clone, Debug)]
pub struct Census {
    race: Race,
    lanes: Vec<Runner>,
    learning: Challenger,
    /// The work that the lanes had done when they were copied from the first.
    inherited: u64,
    /// The work at which idle lanes are next given parts.
    next_sharing: u64,
    limit: u64,
}

impl Census {
    /// Prepares to count with both searches, as a [`Solver`](crate::Solver) lists with both.
    pub fn new(matrix: Matrix) -> Self {
        let learning = Challenger::of(&matrix);
        Self::between(Runner::new(Search::quickest_textbook(matrix)), learning)
    }

    /// Prepares to count with one search alone. The learning search uses one core.
    pub fn with_strategy(matrix: Matrix, strategy: Strategy) -> Self {
        Self::between(
            Runner::new(Search::new(matrix, strategy)),
            Challenger::Absent,
        )
    }

    /// Carries on with a search that has found so many. A textbook search of `rival` joins it,
    /// which may be another matrix with as many solutions.
    #[doc(hidden)]
    pub fn continuing(search: Search, found: u64, rival: Option<Matrix>) -> Self {
        let runner = Runner {
            found,
            ..Runner::new(search)
        };
        let Some(matrix) = rival else {
            return Self::between(runner, Challenger::Absent);
        };
        let textbook = Runner::new(Search::quickest_textbook(matrix));
        let mut census = Self::between(textbook, Challenger::Running(Box::new(runner)));
        census.race.head_start = 0;
        census
    }

    fn between(first: Runner, learning: Challenger) -> Self {
        Self {
            race: Race::new(&first.search),
            lanes: vec![first],
            learning,
            inherited: 0,
            next_sharing: ALONE,
            limit: u64::MAX,
        }
    }

    /// Makes it count no further than this, once it knows whether there are more.
    pub fn up_to(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Counts until done, which gives `true`, or until `go_on` returns false. That is asked every
    /// few milliseconds at least.
    pub fn run_while(&mut self, mut go_on: impl FnMut(&Self) -> bool) -> bool {
        while !self.is_done() {
            self.advance();
            if !self.is_done() && !go_on(self) {
                return false;
            }
        }
        true
    }

    /// How many solutions have been found, up to the limit.
    pub fn found(&self) -> u64 {
        self.most_found().min(self.limit)
    }

    /// Whether there are no others.
    pub fn is_exact(&self) -> bool {
        self.is_done() && self.most_found() <= self.limit
    }

    /// How much of the textbook search's tree is done, from 0 to 1, unless only the learning
    /// search runs.
    pub fn share(&self) -> Option<f64> {
        self.lanes[0].search.textbook()?;
        Some(1.0 - share_left(&self.lanes))
    }

    fn most_found(&self) -> u64 {
        self.textbook().found.max(self.learning.standing().found)
    }

    fn is_done(&self) -> bool {
        self.most_found() > self.limit
            || self.learning.is_exhausted()
            || self.lanes.iter().all(|lane| lane.is_exhausted)
    }

    fn textbook(&self) -> Standing {
        let lanes = self.lanes.iter();
        Standing {
            work: lanes.clone().map(|lane| lane.search.work()).sum::<u64>() - self.inherited,
            found: lanes.map(|lane| lane.found).sum(),
        }
    }

    fn advance(&mut self) {
        let (textbook, learning) = (self.textbook(), self.learning.standing());
        // Each lane has a copy of the matrix.
        let room = 2 * MAX_NODES / self.lanes[0].search.matrix.node_count().max(1);
        let is_alone = self.lanes.len() == 1 && textbook.work < self.next_sharing;
        let cores = if is_alone { 1 } else { cores().min(room) };
        if textbook.work >= self.next_sharing {
            self.share_out(cores);
            // That looks at every level, which in a very deep tree would outweigh a slice.
            let depth = |lane: &Runner| Some(lane.search.textbook()?.levels.len() as u64);
            self.next_sharing =
                textbook.work + 50 * self.lanes.iter().filter_map(depth).sum::<u64>();
        }
        let is_due = (self.race).is_learning_due(textbook, learning, || share_left(&self.lanes));
        let learning = is_due.then(|| self.learning.start()).flatten();
        let lanes = self.lanes.iter_mut().filter(|lane| !lane.is_exhausted);
        run(learning.into_iter().chain(lanes).take(cores).collect());
    }

    /// Gives work to each lane that has none, from the lane that has most.
    fn share_out(&mut self, cores: usize) {
        for idle in 0..cores {
            if self.lanes.get(idle).is_some_and(|lane| !lane.is_exhausted) {
                continue;
            }
            let left = |lane: &Runner| lane.search.share_left().unwrap_or(0.0);
            let busiest = (self.lanes.iter_mut()).max_by(|a, b| left(a).total_cmp(&left(b)));
            let Some(part) = busiest.and_then(|lane| lane.search.split()) else {
                return;
            };
            if idle == self.lanes.len() {
                self.inherited += self.lanes[0].search.work();
                self.lanes.push(Runner::new(self.lanes[0].search.clone()));
            }
            self.lanes[idle].search.start_on(&part);
            self.lanes[idle].is_exhausted = false;
        }
    }
}

fn share_left(lanes: &[Runner]) -> f64 {
    let left = |lane: &Runner| lane.search.share_left().unwrap_or(1.0);
    lanes.iter().map(left).sum::<f64>().min(1.0)
}

#[cfg(feature = "threads")]
fn cores() -> usize {
    rayon::current_num_threads()
}

/// Tests have several lanes, which then take turns.
#[cfg(not(feature = "threads"))]
fn cores() -> usize {
    if cfg!(test) { 3 } else { 1 }
}

/// Lets each search for a while.
fn run(runners: Vec<&mut Runner>) {
    #[cfg(feature = "threads")]
    if runners.len() > 1 {
        use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

        use rayon::prelude::*;

        // The first to finish ends the round, so that no core waits for another.
        let is_over = AtomicBool::new(false);
        return runners.into_par_iter().with_max_len(1).for_each(|runner| {
            runner.run_for(ROUND, || !is_over.load(Relaxed));
            is_over.store(true, Relaxed);
        });
    }
    for runner in runners {
        runner.run_for(SLICE, || true);
    }
}
