//! A random full grid.

use rand::seq::SliceRandom;

use super::{RecipeError, Rng};
use crate::board::{Candidate, Constraint, Grid, Rules, Size, SymbolSet};
use crate::exact_cover::Strategy;
use crate::sliced::pause;
use crate::solve::swapping::Swapping;
use crate::solve::{Model, Tally};

/// A textbook search that goes wrong early seldom recovers, so it is quicker to reshuffle and start
/// again after this many dead ends.
const FIRST_DEAD_END_LIMIT: u64 = 200;
/// Classic and diagonal grids get this many searches, of which one or two are nearly always enough.
const MOST_TEXTBOOK_RUNS: usize = 60;
const MOST_WINDOKU_RUNS: usize = 20;
/// Other rules get this many turns of swapping and then searching.
const MOST_TURNS: usize = 8;
const SWAPS_BETWEEN_PAUSES: u32 = 64;
/// It is divided by the number of cells, since a dead end costs more on a larger board.
const DEAD_ENDS_A_TURN: u64 = 800_000;

pub async fn fill(empty: &Grid, rng: &mut Rng) -> Result<Grid, RecipeError> {
    let mut search = Search {
        empty,
        options: Model::options_among(&empty.candidates()),
    };
    // Algorithm X will never change, so a seed keeps its grid when the learning search is tuned.
    // But it takes seconds to fill a windoku.
    let (strategy, mut limit, runs) = match empty.constraints() {
        [] | [Constraint::Named(Rules::Diagonal)] => {
            (Strategy::Textbook, FIRST_DEAD_END_LIMIT, MOST_TEXTBOOK_RUNS)
        }
        [Constraint::Named(Rules::Windoku)] => (
            Strategy::Learning,
            100 * FIRST_DEAD_END_LIMIT,
            MOST_WINDOKU_RUNS,
        ),
        _ => return fill_by_turns(search, rng).await,
    };
    for _ in 0..runs {
        if let Some(grid) = search.run(strategy, limit, rng).await? {
            return Ok(grid);
        }
        limit += limit / 8;
    }
    Err(refusal(RecipeError::TooHardToFill, empty))
}

/// Swapping does best on large boards. Searching does on small ones, and can show that there is no grid.
async fn fill_by_turns(mut search: Search<'_>, rng: &mut Rng) -> Result<Grid, RecipeError> {
    let empty = search.empty;
    let dead_ends = DEAD_ENDS_A_TURN / empty.size().cell_count() as u64;
    for _ in 0..MOST_TURNS {
        let mut swapping = Swapping::new(empty, rng);
        while empty.size() >= Size::Nine && !swapping.is_stuck() {
            pause().await;
            if let Some(grid) = swapping.advance(SWAPS_BETWEEN_PAUSES, rng) {
                return Ok(grid);
            }
        }
        if let Some(grid) = search.run(Strategy::Learning, dead_ends, rng).await? {
            return Ok(grid);
        }
    }
    Err(refusal(RecipeError::TooHardToFill, empty))
}

fn refusal(kind: fn(Vec<Rules>, Size) -> RecipeError, grid: &Grid) -> RecipeError {
    kind(grid.shape().named_rules().collect(), grid.size())
}

/// Finds the first solution that the options give, once they are shuffled.
struct Search<'a> {
    empty: &'a Grid,
    options: Vec<Candidate>,
}

impl Search<'_> {
    async fn run(
        &mut self,
        strategy: Strategy,
        dead_ends: u64,
        rng: &mut Rng,
    ) -> Result<Option<Grid>, RecipeError> {
        self.options.shuffle(rng);
        let tally = Tally::of_options(self.empty, self.options.clone(), 1, strategy);
        let tally = tally.run_within(dead_ends).await;
        match tally.first() {
            None if tally.is_exhausted() => Err(refusal(RecipeError::Impossible, self.empty)),
            found => Ok(found.cloned()),
        }
    }
}

/// Another grid with the same rules. Where a fresh one is slow to find, it is made from this one.
pub async fn replace(grid: &mut Grid, rng: &mut Rng) -> Result<(), RecipeError> {
    if grid.constraints().len() <= 1 && grid.shape().is_only_houses() {
        *grid = fill(&grid.emptied(), rng).await?;
    } else {
        for _ in 0..grid.size().side() {
            stir(grid, rng).await;
        }
    }
    Ok(())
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
