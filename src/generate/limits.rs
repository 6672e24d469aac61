//! What is known not to work, and so is refused without a search. The generator finds out the rest.

use super::{Recipe, RecipeError};
use crate::board::Rules::{self, AntiKing, AntiKnight, Diagonal, NonConsecutive, Windoku};
use crate::board::{BoxSize, Size};
use crate::hint::Level;

/// In these lists, it stands for either diagonal.
const A_DIAGONAL: Rules = Rules::RisingDiagonal;

type Mixes = &'static [&'static [Rules]];

/// The minimal mixes of rules that no grid with the usual boxes satisfies. A test proves each by an
/// exhaustive search.
fn impossible(size: Size) -> Mixes {
    match size {
        Size::Four => &[&[AntiKing], &[NonConsecutive], &[A_DIAGONAL, AntiKnight]],
        Size::Six => &[
            &[Diagonal, Windoku],
            &[A_DIAGONAL, AntiKnight],
            &[A_DIAGONAL, AntiKing],
            &[A_DIAGONAL, NonConsecutive],
            &[Windoku, NonConsecutive],
            &[AntiKnight, AntiKing],
            &[AntiKnight, NonConsecutive],
            &[AntiKing, NonConsecutive],
        ],
        Size::Eight => &[
            &[Windoku, AntiKnight],
            &[AntiKing, NonConsecutive],
            &[A_DIAGONAL, AntiKnight, AntiKing],
            &[A_DIAGONAL, AntiKnight, NonConsecutive],
        ],
        Size::Nine => &[
            &[A_DIAGONAL, Windoku, AntiKnight],
            &[A_DIAGONAL, AntiKnight, AntiKing],
            &[Windoku, AntiKnight, AntiKing],
        ],
        _ => &[],
    }
}

/// The minimal mixes of rules for which some seconds of search find no grid.
fn too_hard(size: Size) -> Mixes {
    match size {
        Size::Nine => &[
            &[Windoku, NonConsecutive],
            &[A_DIAGONAL, AntiKnight, NonConsecutive],
            &[Diagonal, AntiKing, NonConsecutive],
        ],
        Size::Ten => &[
            &[A_DIAGONAL, Windoku, AntiKnight],
            &[A_DIAGONAL, AntiKnight, AntiKing],
            &[A_DIAGONAL, AntiKnight, NonConsecutive],
            &[A_DIAGONAL, AntiKing, NonConsecutive],
            &[Windoku, AntiKnight, AntiKing],
            &[Windoku, AntiKing, NonConsecutive],
        ],
        Size::Twelve => &[
            &[Diagonal, Windoku, AntiKnight],
            &[A_DIAGONAL, Windoku, NonConsecutive],
            &[Windoku, AntiKnight, NonConsecutive],
            &[Windoku, AntiKing, NonConsecutive],
        ],
        Size::Sixteen => &[
            &[Windoku, NonConsecutive],
            &[AntiKnight, AntiKing, NonConsecutive],
        ],
        _ => &[],
    }
}

pub fn check_grid(recipe: &Recipe) -> Result<(), RecipeError> {
    let (size, rules) = (recipe.size, recipe.rules());
    if size == Size::TwentyFive && recipe.is_killer {
        return Err(RecipeError::KillerTooLarge(size));
    }
    if size == Size::TwentyFive && recipe.motif.is_some() {
        return Err(RecipeError::MotifTooLarge(size));
    }
    if recipe.is_jigsaw && rules.contains(&Rules::DisjointGroups) {
        return Err(RecipeError::NoRegions(vec![Rules::DisjointGroups], size));
    }
    if !has_usual_boxes(recipe) {
        return Ok(());
    }
    let among = |mixes: Mixes| mixes.iter().find_map(|mix| part_of(mix, &rules));
    if let Some(mix) = among(impossible(size)) {
        // Other regions might keep the rules, but they are made from a grid with boxes.
        return Err(match recipe.is_jigsaw {
            true => RecipeError::NoRegions(mix, size),
            false => RecipeError::Impossible(mix, size),
        });
    }
    if let Some(mix) = among(too_hard(size)) {
        return Err(RecipeError::TooHardToFill(mix, size));
    }
    // No symbol can then be on both sides of a wall between two boxes, so they have nothing to trade.
    match among(&[&[AntiKnight, AntiKing]]) {
        Some(mix) if recipe.is_jigsaw && size == Size::Nine => {
            Err(RecipeError::NoRegions(mix, size))
        }
        _ => Ok(()),
    }
}

/// Boxes that are turned on their side count too, since each rule is its own mirror image.
fn has_usual_boxes(recipe: &Recipe) -> bool {
    let BoxSize { rows, cols } = recipe.size.usual_box();
    let is_usual = |boxes| [(rows, cols), (cols, rows)].contains(&boxes);
    recipe.is_jigsaw || recipe.boxes.is_none_or(is_usual)
}

/// Those of the rules that make up the mix, if they have all of it.
fn part_of(mix: &[Rules], rules: &[Rules]) -> Option<Vec<Rules>> {
    let stands_for = |listed: Rules, own: Rules| {
        listed == own || listed == A_DIAGONAL && matches!(own, Diagonal | Rules::FallingDiagonal)
    };
    let own = |&listed: &Rules| rules.iter().copied().find(|&own| stands_for(listed, own));
    mix.iter().map(own).collect()
}

pub fn check_level(recipe: &Recipe) -> Result<(), RecipeError> {
    let is_plain = !recipe.is_killer && !recipe.is_jigsaw && has_usual_boxes(recipe);
    match (recipe.level, recipe.size) {
        (Level::Extreme, _) => Err(RecipeError::Extreme),
        (Level::Easy, _) => Ok(()),
        (_, Size::Four) if is_plain => Err(RecipeError::TooSmall(recipe.size)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Constraint, Grid};
    use crate::solve::{Verdict, solve};

    #[test]
    fn no_grid_keeps_a_mix_that_is_called_impossible() {
        for size in Size::ALL {
            let BoxSize { rows, cols } = size.usual_box();
            for mix in impossible(size) {
                for (diagonal, rows, cols) in [
                    (Rules::RisingDiagonal, rows, cols),
                    (Rules::FallingDiagonal, cols, rows),
                ] {
                    let rules = mix.iter().map(|&rule| match rule {
                        A_DIAGONAL => Constraint::Named(diagonal),
                        _ => Constraint::Named(rule),
                    });
                    let constraints = rules.chain([Constraint::Boxes { rows, cols }]);
                    let mut grid = Grid::empty(size).with_constraints(constraints).unwrap();
                    // Unless the symbols' order matters, any grid can be relabelled to start so.
                    if !mix.contains(&NonConsecutive) {
                        for (cell, symbol) in grid.cells_mut().iter_mut().zip(size.symbols()) {
                            *cell = Some(symbol);
                        }
                    }
                    assert_eq!(solve(&grid), Verdict::None, "{size} {mix:?}");
                }
            }
        }
    }
}
