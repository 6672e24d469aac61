//! From text to the puzzle that it means, which pencil marks may be part of.

use super::{Solver, Verdict};
use crate::board::Grid;
use crate::exact_cover::Strategy;
use crate::notation::{ReadError, Reading, read_only};
use crate::sliced::{finish, pause};

/// Reads one puzzle, with its rules, in any notation that the command reads.
///
/// ```
/// let puzzle = hexadoku::parse("My puzzle\n1,,,4\n,4,,\n,,4,\n4,,,1")?;
/// assert_eq!(puzzle.to_string(), "A..D.D....D.D..A");
/// # Ok::<(), hexadoku::notation::ReadError>(())
/// ```
///
/// Pencil marks become limits if the puzzle needs them to have one solution. A text is refused if
/// it has several puzzles, or rules that are only in words.
/// [`notation::read`](crate::notation::read) takes both, and also tells the alphabet.
pub fn parse(text: &str) -> Result<Grid, ReadError> {
    let mut reading = read_only(text, None)?;
    finish(limit_by_marks(&mut reading, || true));
    reading.into_grid()
}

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
