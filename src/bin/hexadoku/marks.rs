//! Pencil marks that turn out to be part of the puzzle.

use hexadoku::notation::Reading;
use hexadoku::{Grid, Solver, Strategy, Verdict};

pub const USED: &str =
    "its clues alone have several solutions, so its pencil marks were taken as limits";
pub const UNUSED: &str =
    "its clues alone have several solutions; its pencil marks rule more out, and were not used";

/// The puzzle with its marks as limits, if that turns several solutions into exactly one.
/// Otherwise they are a player's notes, which may be wrong or unfinished.
pub fn set_by_marks(puzzle: &Reading, mut go_on: impl FnMut() -> bool) -> Option<Reading> {
    let limited = puzzle.with_marks_as_limits()?;
    let mut verdict = |grid: &Grid| Solver::new(grid, Strategy::Learning).run_while(&mut go_on);
    let are_needed = matches!(verdict(&puzzle.grid), Verdict::Multiple(..))
        && matches!(verdict(&limited), Verdict::Unique(_));
    are_needed.then(|| {
        let mut puzzle = puzzle.clone();
        puzzle.grid = limited;
        puzzle
    })
}
