//! Fresh positions in which to practise a technique.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::caging::{Caging, Style};
use super::{Rng, filling};
use crate::board::{Grid, Motif, Size};
use crate::exact_cover::Strategy;
use crate::hint::{Exercise, Grader, Technique};
use crate::sliced::pause;
use crate::solve::Tally;

/// A clue stays unless the solver shows within so many dead ends that it can go.
const SOLVER_EFFORT: u64 = 100;
const CAGES: Style = Style {
    sizes: &[2, 2, 3, 3, 3, 4, 4, 5],
    shapes: 1,
};

/// The sizes at which the technique is offered.
pub fn sizes_for(technique: Technique) -> &'static [Size] {
    match technique {
        // A position has many answers by these, and hints find only one, so they could not check
        // the player's.
        Technique::NestedChain | Technique::Search => &[],
        // On a 9×9, a smaller subset or fish nearly always removes the same candidates.
        Technique::NakedSubset(5..) | Technique::HiddenSubset(4..) | Technique::FinnedFish(4..) => {
            &[Size::Sixteen]
        }
        _ => &[Size::Nine, Size::Sixteen],
    }
}

/// Tries puzzle after puzzle. The size must be one of [`sizes_for`].
pub async fn exercise(technique: Technique, size: Size, seed: u64) -> Exercise {
    let rng = &mut Rng::seed_from_u64(seed);
    loop {
        let Some(solution) = full_grid(size, technique, rng).await else {
            continue;
        };
        let puzzle = thinned(&solution, rng).await;
        if let Some(exercise) = Exercise::within(&puzzle, &solution, technique, rng).await {
            return exercise;
        }
    }
}

async fn full_grid(size: Size, technique: Technique, rng: &mut Rng) -> Option<Grid> {
    let full = filling::fill(&Grid::empty(size), rng).await.ok()?;
    match technique {
        Technique::FigurePartner | Technique::FigureSymbol => {
            Motif::Dot.drawn_on(&full, rng).await.ok()
        }
        _ if technique.uses_figure() => Motif::Thermometer.drawn_on(&full, rng).await.ok(),
        _ if technique.is_classic() => Some(full),
        _ => Some(full.with_rules_of(&Caging::new(&full, CAGES, rng).puzzle().ok()?)),
    }
}

/// A puzzle with few clues, however hard that makes it.
async fn thinned(solution: &Grid, rng: &mut Rng) -> Grid {
    let (mut puzzle, size) = (solution.clone(), solution.size());
    let mut cells = Vec::from_iter(0..size.cell_count());
    cells.shuffle(rng);
    // A killer can spare nearly all its clues, and is slow to solve.
    let at_once = if solution.shape().has_sums() {
        size.side() / 3
    } else {
        1
    };
    for cells in cells.chunks(at_once) {
        pause().await;
        let thinner = cells
            .iter()
            .fold(puzzle.clone(), |grid, &cell| grid.with(cell, None));
        let grader = Grader::new(&thinner);
        if grader.is_done() || is_plainly_unique(grader.grid()).await {
            puzzle = thinner;
        }
    }
    puzzle
}

async fn is_plainly_unique(puzzle: &Grid) -> bool {
    let tally = Tally::new(puzzle, 2, Strategy::Learning);
    let tally = tally.run_within(SOLVER_EFFORT).await;
    tally.is_exhausted() && tally.found() == 1
}
