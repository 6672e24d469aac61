//! A few clues, sums and figures that cannot all be right.

use super::numbers::without;
use super::sums::{summed_cages, with_sum};
use super::tally;
use crate::board::{Cage, Cell, Figure, Grid, Symbol};

/// Clues are removed eight at a time, and then singly. That is quicker, and tends to leave fewer.
const BUNCHES: [usize; 2] = [8, 1];
/// Each trial may take at least this many dead ends. With few clues left, a proof that there is no
/// solution can take very long, so a trial that runs out keeps its clues.
const LEAST_EFFORT: u64 = 50;

/// Reports ever smaller sets of clues that have no solution, each with the cages' sums and the figures that this
/// takes. `dead_ends` is what it cost to show that the whole puzzle has none.
pub async fn find(
    puzzle: &Grid,
    dead_ends: u64,
    mut report: impl FnMut(Vec<Cell>, Vec<Cage>, Vec<Figure>),
) {
    let (size, clashes) = (puzzle.size(), puzzle.clashes());
    if !clashes.is_empty() {
        let is_missed = |cage: &&Cage| {
            with_sum(puzzle, cage, 0).is_some_and(|without| without.clashes() != clashes)
        };
        let cages = summed_cages(puzzle).filter(is_missed).cloned().collect();
        let figures = puzzle.shape().listed_figures();
        let figures = figures.filter(|figure| !puzzle.keeps(figure)).cloned();
        return report(clashes, cages, figures.collect());
    }
    let effort = LEAST_EFFORT.max(2 * dead_ends);
    // Which clues are left depends on the order in which they are removed.
    let orders: [&dyn Fn(usize, Symbol) -> usize; 4] = [
        &|_, symbol| symbol.index(),
        &|cell, _| cell,
        &|cell, _| size.cell_count() - size.cell_at(cell).col(),
        &|_, symbol| size.side() - symbol.index(),
    ];
    let mut fewest = usize::MAX;
    for order in orders {
        let mut kept = puzzle.clone();
        for bunch in BUNCHES {
            let mut clues: Vec<_> = kept.filled().collect();
            clues.sort_by_key(|&(cell, symbol)| order(cell, symbol));
            for bunch in clues.chunks(bunch) {
                let fewer = bunch
                    .iter()
                    .fold(kept.clone(), |grid, &(cell, _)| grid.with(cell, None));
                let trial = tally(&fewer, 1).run_within(effort).await;
                if trial.is_exhausted() {
                    kept = fewer;
                }
            }
        }
        let cells: Vec<Cell> = kept.filled().map(|(cell, _)| size.cell_at(cell)).collect();
        if cells.len() < fewest {
            fewest = cells.len();
            let kept = with_needed_rules(kept, effort).await;
            let figures = kept.shape().listed_figures().cloned().collect();
            report(cells, summed_cages(&kept).cloned().collect(), figures);
        }
    }
}

/// Removes each sum and each figure without which the puzzle still has no solution.
async fn with_needed_rules(mut kept: Grid, effort: u64) -> Grid {
    for cage in Vec::from_iter(summed_cages(&kept).cloned()) {
        if let Some(fewer) = with_sum(&kept, &cage, 0)
            && tally(&fewer, 1).run_within(effort).await.is_exhausted()
        {
            kept = fewer;
        }
    }
    let mut figures = Vec::from_iter(kept.shape().listed_figures().cloned());
    // Dots cannot go while a rule says that all are given.
    figures.sort_by_key(|figure| !figure.cells().is_empty());
    for figure in figures {
        if let Some(fewer) = without(&kept, &figure)
            && tally(&fewer, 1).run_within(effort).await.is_exhausted()
        {
            kept = fewer;
        }
    }
    kept
}
