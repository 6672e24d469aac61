//! A killer at a level.

use super::{Recipe, Rng, caging, thinning};
use crate::board::Grid;

/// Reports each draft. Tells whether the last of them has the recipe's level.
pub async fn cage(solution: &Grid, recipe: &Recipe, rng: &mut Rng, report: impl Fn(&Grid)) -> bool {
    match caging::cut(solution, rng) {
        Some(caged) => thinning::thin(&caged, recipe, rng, report).await,
        None => false,
    }
}
