//! A jigsaw's regions. They start as the boxes of a full grid, and trade cells.
//!
//! Two regions that trade cells with the same symbol each still hold every symbol, so the grid
//! stays a solution. When such trades run out, stirring the grid brings new ones.

use rand::seq::SliceRandom;

use super::{RecipeError, Rng, filling};
use crate::board::{Constraint, Grid, Regions, Size};

const MOST_ROUNDS: usize = 200;
/// So many cells in a hundred must leave their box.
const MOVED_PERCENT: usize = 25;

/// A full grid with the same named rules, and with regions in place of its boxes.
pub async fn with_regions(mut grid: Grid, rng: &mut Rng) -> Result<Grid, RecipeError> {
    let (size, rules) = (grid.size(), Vec::from_iter(grid.shape().named_rules()));
    let mut map = Map::of_boxes(size);
    for _ in 0..MOST_ROUNDS {
        map.trade(&grid, rng);
        let named = rules.iter().copied().map(Constraint::Named);
        grid = grid.with_constraints(named.chain(map.regions().map(Constraint::Regions)))?;
        if map.is_irregular() {
            return Ok(grid);
        }
        filling::stir(&mut grid, rng).await;
    }
    Err(RecipeError::NoRegions(rules, size))
}

struct Map {
    size: Size,
    /// By cell. A region has the number of the box that it was.
    region_of: Vec<usize>,
}

impl Map {
    fn of_boxes(size: Size) -> Self {
        let boxes = (0..size.cell_count()).map(|cell| size.usual_box().box_at(cell));
        Self {
            size,
            region_of: boxes.collect(),
        }
    }

    fn regions(&self) -> Option<Regions> {
        let letter = |&region: &usize| char::from(b'A' + region as u8);
        let text = String::from_iter(self.region_of.iter().map(letter));
        text.parse().ok()
    }

    fn cells_of(&self, region: usize) -> impl Iterator<Item = usize> {
        (0..self.size.cell_count()).filter(move |&cell| self.region_of[cell] == region)
    }

    /// Gives each cell one chance to join a region beside it.
    fn trade(&mut self, grid: &Grid, rng: &mut Rng) {
        let size = self.size;
        let borders = |cell| size.cells_beside(cell).map(move |beside| (cell, beside));
        let mut borders = Vec::from_iter((0..size.cell_count()).flat_map(borders));
        borders.shuffle(rng);
        for (cell, beside) in borders {
            let regions = [cell, beside].map(|cell| self.region_of[cell]);
            if regions[0] == regions[1] {
                continue;
            }
            let is_twin = |&other: &usize| grid.cells()[other] == grid.cells()[cell];
            let Some(twin) = self.cells_of(regions[1]).find(is_twin) else {
                continue;
            };
            self.region_of.swap(cell, twin);
            if !regions.into_iter().all(|region| self.is_connected(region)) {
                self.region_of.swap(cell, twin);
            }
        }
    }

    fn is_connected(&self, region: usize) -> bool {
        let mut reached = Vec::from_iter(self.cells_of(region).take(1));
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            for beside in self.size.cells_beside(cell) {
                if self.region_of[beside] == region && !reached.contains(&beside) {
                    reached.push(beside);
                }
            }
            next += 1;
        }
        reached.len() == self.size.side()
    }

    fn is_irregular(&self) -> bool {
        let (size, boxes) = (self.size, self.size.usual_box());
        let has_moved = |&cell: &usize| self.region_of[cell] != boxes.box_at(cell);
        let moved = (0..size.cell_count()).filter(has_moved).count();
        100 * moved >= MOVED_PERCENT * size.cell_count()
    }
}
