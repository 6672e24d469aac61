//! The cells in which a puzzle's solutions differ.

use crate::board::{Cell, Grid};
use crate::exact_cover::Strategy;
use crate::solve::tally::Tally;

/// For each cell in turn, searches for a solution that differs there from `one`. Such a solution
/// shows many cells to be open at once. If there is none, the cell becomes a clue for later
/// searches.
pub async fn find(puzzle: &Grid, one: Grid, other: Grid, mut report: impl FnMut(Vec<Cell>)) {
    let mut is_open = vec![false; one.cells().len()];
    let mut note = |is_open: &mut [bool], solution: &Grid| {
        for (cell, is_open) in is_open.iter_mut().enumerate() {
            *is_open |= solution.cells()[cell] != one.cells()[cell];
        }
        let cells = puzzle.size().cells().zip(is_open);
        report(
            cells
                .filter(|(_, is_open)| **is_open)
                .map(|(cell, _)| cell)
                .collect(),
        );
    };
    note(&mut is_open, &other);

    let mut fixed = puzzle.clone();
    for (cell, symbol) in one.filled() {
        if is_open[cell] || fixed.cells()[cell].is_some() {
            continue;
        }
        let mut candidates = fixed.candidates();
        candidates[cell].remove(symbol);
        match Tally::among(&fixed, &candidates, 1, Strategy::Learning)
            .run()
            .await
            .first()
        {
            Some(solution) => note(&mut is_open, solution),
            None => fixed.cells_mut()[cell] = Some(symbol),
        }
    }
}
