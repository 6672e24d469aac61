//! Full grids that are there as a puzzle's solution, and so are no puzzles themselves.

use super::super::found::{Found, Place};
use super::super::split::names_an_answer;
use super::line::{RawGrid, Sheet};
use crate::board::Grid;

/// Whether the raw grid has a title such as `Solution:`, and solves the puzzle before it.
pub fn is_titled(sheet: &Sheet, raw_grid: &RawGrid, place: &Place, before: Option<&Found>) -> bool {
    let title = raw_grid.first.checked_sub(1).map(|at| sheet.lines[at].text);
    match (place, before.map(|found| &found.place)) {
        (Ok(reading), Some(Ok(puzzle))) => {
            title.is_some_and(names_an_answer)
                && !is_full(&puzzle.grid)
                && reading.grid.solves(&puzzle.grid)
        }
        _ => false,
    }
}

/// Where a line has two grids and just one is full, that one is the other's solution.
pub fn drop_those_beside_puzzles(found: &mut Vec<Found>) {
    let lines = found.chunk_by(|a, b| a.line == b.line);
    let mut are_solutions = Vec::from_iter(lines.flat_map(|places| {
        (0..places.len())
            .map(move |at| places.len() == 2 && answers(&places[at].place, &places[1 - at].place))
    }))
    .into_iter();
    found.retain(|_| are_solutions.next() != Some(true));
}

/// Whether one grid is the other's solution. The puzzle may be mistyped, so only half of its clues
/// have to agree. If it is unreadable, any full grid counts.
fn answers(solution: &Place, puzzle: &Place) -> bool {
    let Some(solution) = solution
        .as_ref()
        .ok()
        .filter(|reading| is_full(&reading.grid))
    else {
        return false;
    };
    puzzle.as_ref().map_or(true, |puzzle| {
        let (clues, cells) = (&puzzle.grid, solution.grid.cells());
        let kept = clues
            .filled()
            .filter(|&(cell, clue)| cells.get(cell) == Some(&Some(clue)));
        !is_full(clues) && 2 * kept.count() >= clues.filled().count()
    })
}

fn is_full(grid: &Grid) -> bool {
    !grid.cells().contains(&None)
}
