//! A recipe, as the page writes it.

use serde::Deserialize;
use tsify::Tsify;

use super::failure::Failure;
use crate::board::{Rules, Size};
use crate::generate::Recipe;
use crate::hint::Level;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    level: Level,
    seed: u64,
    side: usize,
    rules: Rules,
    is_symmetric: bool,
}

impl Order {
    pub fn recipe(self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::new(self.level, self.seed).with_rules([self.rules]);
        recipe.size = size_with_side(self.side)?;
        recipe.is_symmetric = self.is_symmetric;
        Ok(recipe)
    }
}

pub fn size_with_side(side: usize) -> Result<Size, Failure> {
    Size::with_cell_count(side.saturating_pow(2))
        .ok_or_else(|| Failure::new(&"no board has that side"))
}
