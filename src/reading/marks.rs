//! Pencil marks, which are a player's notes or else a part of the puzzle.

use crate::board::Grid;
use crate::exact_cover::Strategy;
use crate::notation::Reading;
use crate::sliced::pause;
use crate::solve::{Solver, Verdict};

/// Makes the pencil marks limits if that turns several solutions into exactly one, and tells
/// whether it did. Otherwise they are a player's notes, which may be wrong or unfinished.
pub async fn limit_by_marks(puzzle: &mut Reading, mut go_on: impl FnMut() -> bool) -> bool {
    let Some(limited) = puzzle.with_marks_as_limits() else {
        return false;
    };
    let are_needed = matches!(
        verdict(&puzzle.grid, &mut go_on).await,
        Verdict::Multiple(..)
    ) && matches!(verdict(&limited, &mut go_on).await, Verdict::Unique(_));
    if are_needed {
        puzzle.grid = limited;
    }
    are_needed
}

async fn verdict(puzzle: &Grid, go_on: &mut impl FnMut() -> bool) -> Verdict {
    let mut solver = Solver::new(puzzle, Strategy::Learning);
    loop {
        match solver.run_while(|| false) {
            Verdict::Undecided if go_on() => pause().await,
            verdict => return verdict,
        }
    }
}
