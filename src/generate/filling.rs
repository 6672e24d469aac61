//! A random full grid: the first solution that a search finds with its options shuffled.

use rand::seq::SliceRandom;

use super::{RecipeError, Rng};
use crate::board::{Constraint, Grid, Rules, SymbolSet};
use crate::exact_cover::Strategy;
use crate::solve::{Model, Tally};

/// A textbook run that strays tends to stay lost, so a fresh one is quicker.
const FIRST_DEAD_END_LIMIT: u64 = 200;
const MOST_DEAD_ENDS: u64 = 200_000;

pub async fn fill(empty: &Grid, rng: &mut Rng) -> Result<Grid, RecipeError> {
    // Algorithm X is fixed by its publication, so seeds outlive changes to the engine. But it takes
    // seconds to fill a windoku.
    let (strategy, mut limit) = match empty.constraints() {
        [] | [Constraint::Named(Rules::Diagonal)] => (Strategy::Textbook, FIRST_DEAD_END_LIMIT),
        _ => (Strategy::Learning, 100 * FIRST_DEAD_END_LIMIT),
    };
    let rules = Vec::from_iter(empty.shape().named_rules());
    let mut options = Model::options_among(&empty.candidates());
    while limit < MOST_DEAD_ENDS {
        options.shuffle(rng);
        let tally = Tally::of_options(empty, options.clone(), 1, strategy);
        let tally = tally.run_within(limit).await;
        if let Some(grid) = tally.first() {
            return Ok(grid.clone());
        }
        if tally.is_exhausted() {
            return Err(RecipeError::Impossible(rules, empty.size()));
        }
        limit += limit / 8;
    }
    Err(RecipeError::TooHardToFill(rules, empty.size()))
}

/// Takes a few symbols off a full grid, and puts them back in any way that keeps its rules.
pub async fn stir(grid: &mut Grid, rng: &mut Rng) {
    const SYMBOLS: usize = 4;
    let mut symbols = Vec::from_iter(grid.size().symbols());
    symbols.shuffle(rng);
    let lifted = SymbolSet::from_iter(symbols.into_iter().take(SYMBOLS));
    let mut rest = grid.clone();
    for cell in rest.cells_mut() {
        cell.take_if(|symbol| lifted.contains(*symbol));
    }
    let mut options = Model::options_among(&rest.candidates());
    options.shuffle(rng);
    let tally = Tally::of_options(&rest, options, 1, Strategy::Learning);
    if let Some(other) = tally.run_within(FIRST_DEAD_END_LIMIT).await.first() {
        *grid = other.clone();
    }
}
