//! All the rules that a picture shows.

use hexadoku_picture::Sight;

use super::cages::Cages;
use super::choices::Choices;
use super::{DoubtfulCell, Request, houses, regions, settle};
use crate::board::{BoxSize, Constraint, Grid, Size};

pub struct SeenRules {
    /// An empty grid with them, and with those of the request.
    pub grid: Grid,
    pub doubts: Vec<DoubtfulCell>,
    pub has_cages: bool,
    /// Whether boxes or regions were made out, and not only assumed.
    pub has_tiling: bool,
    /// The cells of its diagonals and windows.
    pub in_added_houses: Vec<usize>,
}

/// `clues` decide between 2×3 and 3×2 boxes, if the picture shows neither.
pub fn read(
    sight: &Sight,
    size: Size,
    mut cages: Option<Cages>,
    clues: &[Choices],
    request: &Request,
) -> SeenRules {
    let as_boxes = |[rows, cols]: [usize; 2]| Constraint::Boxes { rows, cols };
    let (drawn, mut doubts) = match sight.grid.boxes {
        Some(boxes) => (Some(as_boxes(boxes)), None),
        None if cages.as_ref().is_some_and(|cages| cages.are_filled) => (None, None),
        None => regions::find(sight).unzip(),
    };
    let boxes = match drawn {
        Some(Constraint::Boxes { rows, cols }) => BoxSize { rows, cols },
        _ => size.usual_box(),
    };
    let (named, houses): (Vec<_>, Vec<_>) = houses::find(sight, boxes).into_iter().unzip();
    let grid_with = |tiling: &Constraint, cages: Option<&Cages>| {
        let named = named.iter().copied().map(Constraint::Named);
        let all = named
            .chain([tiling.clone()])
            .chain(cages.into_iter().flat_map(Cages::constraints));
        let mut grid = Grid::empty(size).with_constraints(all).ok()?;
        if let Some(apply_rules) = request.apply_rules {
            apply_rules(&mut grid);
        }
        Some(grid)
    };

    let has_tiling = drawn.is_some();
    let tiling = drawn.unwrap_or_else(|| {
        let [usual, turned] = [[boxes.rows, boxes.cols], [boxes.cols, boxes.rows]].map(as_boxes);
        let is_proper = |tiling| {
            grid_with(tiling, cages.as_ref()).is_some_and(|grid| settle::is_proper(clues, &grid))
        };
        match usual != turned && !is_proper(&usual) && is_proper(&turned) {
            true => turned,
            false => usual,
        }
    });
    if let Some(cages) = &mut cages {
        cages.settle(|cages| grid_with(&tiling, Some(cages)));
    }
    let caged = cages.and_then(|cages| Some((grid_with(&tiling, Some(&cages))?, cages.doubts())));
    let has_cages = caged.is_some();
    let (grid, cage_doubts) = caged.unzip();
    doubts
        .get_or_insert_default()
        .extend(cage_doubts.into_iter().flatten());
    SeenRules {
        grid: grid
            .or_else(|| grid_with(&tiling, None))
            .unwrap_or_else(|| Grid::empty(size)),
        doubts: doubts.unwrap_or_default(),
        has_cages,
        has_tiling,
        in_added_houses: houses.concat(),
    }
}
