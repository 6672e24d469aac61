//! What is known not to work, and so is refused without a search.

use super::{Recipe, RecipeError};
use crate::board::{Grid, Rules, Size};
use crate::hint::Level;

pub fn check_grid(recipe: &Recipe, empty: &Grid) -> Result<(), RecipeError> {
    let has_windows = recipe.all_rules().contains(&Rules::Windoku);
    match empty.size() {
        size @ Size::TwentyFive if has_windows => Err(RecipeError::TooLarge(Rules::Windoku, size)),
        _ => Ok(()),
    }
}

pub fn check_level(recipe: &Recipe) -> Result<(), RecipeError> {
    match (recipe.level, recipe.size) {
        (Level::Extreme, _) => Err(RecipeError::Extreme),
        (level, Size::Four) if level > Level::Easy => Err(RecipeError::TooSmall(recipe.size)),
        _ => Ok(()),
    }
}
