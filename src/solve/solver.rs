use super::Verdict;
use super::model::Model;
use crate::board::Grid;
use crate::exact_cover::{Counters, Outcome, Search, Strategy, find_shortage};

/// Steps between two looks at the caller's clock: well under a millisecond on a 16×16.
const SLICE: u64 = 256;

/// Solves a puzzle with the learning search, however long that takes.
pub fn solve(puzzle: &Grid) -> Verdict {
    Solver::new(puzzle, Strategy::default()).run_while(|| true)
}

/// The search for a puzzle's verdict, which can be stopped and resumed.
///
/// ```
/// use std::time::{Duration, Instant};
/// use hexadoku::{Grid, Size, Solver, Strategy, Verdict};
///
/// let mut solver = Solver::new(&Grid::empty(Size::Sixteen), Strategy::Learning);
/// let start = Instant::now();
/// let verdict = solver.run_while(|| start.elapsed() < Duration::from_secs(60));
/// assert!(matches!(verdict, Verdict::Multiple(..)));
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    model: Model,
    search: Search,
    first: Option<Grid>,
    verdict: Verdict,
}

impl Solver {
    /// Builds the puzzle's matrix.
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Self {
        let (model, matrix) = Model::build(puzzle);
        // The learning search looks for shortages by itself; Algorithm X would drown in one.
        let hopeless = strategy == Strategy::Textbook && find_shortage(&matrix).is_some();
        Self {
            model,
            search: Search::new(matrix, strategy),
            first: None,
            verdict: if hopeless {
                Verdict::None
            } else {
                Verdict::Undecided
            },
        }
    }

    /// Searches until the verdict is known or `go_on`, which is asked every few hundred steps,
    /// returns false. After [`Verdict::Undecided`], another call carries on from there.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> Verdict {
        while self.verdict == Verdict::Undecided {
            match self.search.run(SLICE) {
                Outcome::Paused if go_on() => {}
                Outcome::Paused => break,
                Outcome::Found(options) => {
                    let solution = self.model.grid(&options);
                    match self.first.take() {
                        Some(first) => self.verdict = Verdict::Multiple(first, solution),
                        None => self.first = Some(solution),
                    }
                }
                Outcome::Exhausted => {
                    self.verdict = self.first.take().map_or(Verdict::None, Verdict::Unique)
                }
            }
        }
        self.verdict.clone()
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.search.counters()
    }
}
