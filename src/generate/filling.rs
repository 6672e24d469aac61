//! A random full grid: the first solution that a search finds with its options shuffled.

use rand::seq::SliceRandom;

use super::Rng;
use crate::board::{Grid, Rules, Size};
use crate::exact_cover::Strategy;
use crate::solve::{Model, Tally};

/// A textbook run that strays tends to stay lost, so a fresh one is quicker.
const FIRST_DEAD_END_LIMIT: u64 = 200;

pub async fn fill(size: Size, rules: Rules, rng: &mut Rng) -> Grid {
    // Algorithm X is fixed by its publication, so seeds outlive changes to the engine. But it takes
    // seconds to fill a windoku.
    let (strategy, mut limit) = match rules {
        Rules::Windoku => (Strategy::Learning, 100 * FIRST_DEAD_END_LIMIT),
        _ => (Strategy::Textbook, FIRST_DEAD_END_LIMIT),
    };
    let empty = Grid::empty(size).with_rules(rules);
    let mut options = Model::options_among(&empty.candidates());
    loop {
        options.shuffle(rng);
        let tally = Tally::of_options(&empty, options.clone(), 1, strategy);
        if let Some(grid) = tally.run_within(limit).await.first() {
            return grid.clone();
        }
        limit += limit / 8;
    }
}
