//! How a player stands, and the steps that lead on from there.

use super::rated_by;
use crate::board::Cell;
use crate::hint::{Explainer, Explanation, Extent, Level, Step, Technique};
use crate::notation::Reading;
use crate::progress::Progress;
use crate::solve::Verdict;

/// The cells whose entries differ from the solution. There are none unless there is just one.
pub fn mistakes(puzzle: &Reading, verdict: &Verdict) -> Vec<Cell> {
    match (puzzle.entries(), verdict) {
        (Some(entries), Verdict::Unique(solution)) => {
            let cells = entries.differences_from(solution);
            cells.map(|cell| solution.size().cell_at(cell)).collect()
        }
        _ => Vec::new(),
    }
}

/// Rates a puzzle from its clues, and explains it from the player's entries if they are all right.
pub struct Guide {
    from_clues: Explainer,
    from_entries: Option<Explainer>,
    is_done: bool,
}

/// What a [`Guide`] has found.
pub struct Guidance {
    pub verdict: Verdict,
    /// They start from the clues if there are mistakes.
    pub steps: Vec<Step>,
    pub mistakes: Vec<Cell>,
    /// The puzzle's own, whatever the entries.
    pub hardest: Option<Technique>,
}

impl Guide {
    pub fn new(puzzle: &Reading) -> Self {
        let from_entries = |progress: &Progress| {
            let board = progress.over(&puzzle.grid);
            Explainer::from_position(&puzzle.grid, &board, &[], Extent::Path(Level::Extreme))
        };
        let progress = puzzle.entries().and(puzzle.progress.as_ref());
        Self {
            from_clues: Explainer::new(&puzzle.grid),
            from_entries: progress.map(from_entries),
            is_done: false,
        }
    }

    /// Works until done, which gives `true`, or until `go_on` returns false. The player's steps come
    /// first, so a time limit costs the rating before it costs those.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        let mut explainers = self.from_entries.iter_mut().chain([&mut self.from_clues]);
        self.is_done = explainers.all(|explainer| explainer.run_while(&mut go_on));
        self.is_done
    }

    pub fn into_guidance(self) -> Guidance {
        let from_clues = self.from_clues.into_explanation();
        let hardest = rated_by(&from_clues, self.is_done);
        let explanation = match self.from_entries.map(Explainer::into_explanation) {
            Some(own) if own.mistakes.is_empty() => own,
            Some(own) => Explanation {
                steps: from_clues.steps,
                ..own
            },
            None => from_clues,
        };
        let solution = explanation.verdict.solutions().next();
        let cell_at = |&cell| Some(solution?.size().cell_at(cell));
        Guidance {
            mistakes: explanation.mistakes.iter().filter_map(cell_at).collect(),
            verdict: explanation.verdict,
            steps: explanation.steps,
            hardest,
        }
    }
}
