//! A kind of puzzle and a recipe, as the page writes them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::failure::Failure;
use hexadoku::board::{Constraint, Rules, Shape, Size};
use hexadoku::generate::Recipe;
use hexadoku::hint::Level;
use hexadoku::wording::statements::Traits;

/// The rules of a kind of puzzle, apart from where its regions and cages lie.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mix {
    pub rules: Vec<Rules>,
    /// A box's rows and columns, unless they are the usual ones. One row stands for no boxes.
    #[tsify(optional)]
    pub boxes: Option<(usize, usize)>,
    is_jigsaw: bool,
    is_killer: bool,
}

impl Mix {
    pub fn into_traits(self, has_limits: bool) -> Traits {
        Traits {
            rules: self.rules,
            is_jigsaw: self.is_jigsaw,
            is_latin_square: !self.is_jigsaw && self.boxes.is_some_and(|(rows, _)| rows == 1),
            is_killer: self.is_killer,
            has_limits,
            has_split_cage: false,
        }
    }

    pub fn of(shape: &Shape) -> Self {
        let boxes = shape.constraints().iter().find_map(|each| match *each {
            Constraint::Boxes { rows, cols } => Some((rows, cols)),
            Constraint::NoBoxes => Some((1, shape.size().side())),
            _ => None,
        });
        Self {
            rules: shape.named_rules().collect(),
            boxes,
            is_jigsaw: shape.regions().is_some(),
            is_killer: !shape.cages().is_empty(),
        }
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    level: Level,
    seed: u64,
    side: usize,
    mix: Mix,
    is_symmetric: bool,
}

impl Order {
    pub fn recipe(self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::new(self.level, self.seed).with_rules(self.mix.rules);
        recipe.size = size_with_side(self.side)?;
        recipe.boxes = self.mix.boxes;
        recipe.is_jigsaw = self.mix.is_jigsaw;
        recipe.is_killer = self.mix.is_killer;
        recipe.is_symmetric = self.is_symmetric;
        Ok(recipe)
    }
}

pub fn size_with_side(side: usize) -> Result<Size, Failure> {
    Size::with_side(side).ok_or_else(|| Failure::new(&"no board has that side"))
}
