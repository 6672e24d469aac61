//! A jigsaw's regions. They start as the boxes of a full grid, and trade cells.
//!
//! Two regions that trade cells with the same symbol each still hold every symbol, so the grid
//! stays a solution. Stirring the grid between rounds brings new trades.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{RecipeError, Rng, filling};
use crate::board::{Constraint, Grid, Regions, Size};

const MOST_ROUNDS: usize = 400;
/// So many cells in a hundred should leave their box. After half the rounds, half as many will do.
const MOVED_PERCENT: usize = 28;
/// A trade that takes cells back to their boxes is made only one time in this many.
const CHANCES_TO_GO_BACK: u32 = 4;

/// A full grid with the same named rules, and with regions in place of its boxes.
pub async fn with_regions(mut grid: Grid, rng: &mut Rng) -> Result<Grid, RecipeError> {
    let (size, rules) = (grid.size(), Vec::from_iter(grid.shape().named_rules()));
    let mut map = Map::of_boxes(size);
    for round in 0..MOST_ROUNDS {
        map.trade(&grid, rng);
        let named = rules.iter().copied().map(Constraint::Named);
        grid = grid.with_constraints(named.chain(map.regions().map(Constraint::Regions)))?;
        let percent = MOVED_PERCENT / (1 + 2 * round / MOST_ROUNDS);
        if 100 * map.moved() >= percent * size.cell_count() && !map.has_a_rectangle() {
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

    /// Gives each cell a chance to join each region beside it.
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
            let away = |map: &Self| [cell, twin].map(|cell| usize::from(map.has_moved(cell)));
            let away_before: usize = away(self).iter().sum();
            self.region_of.swap(cell, twin);
            let goes_back = away(self).iter().sum::<usize>() < away_before;
            if goes_back && !rng.random_ratio(1, CHANCES_TO_GO_BACK)
                || !regions.into_iter().all(|region| self.is_in_shape(region))
            {
                self.region_of.swap(cell, twin);
            }
        }
    }

    /// Whether the region is connected, and not so thin that the eye would lose it.
    fn is_in_shape(&self, region: usize) -> bool {
        let mut reached = Vec::from_iter(self.cells_of(region).take(1));
        let (mut next, mut contacts) = (0, 0);
        while let Some(&cell) = reached.get(next) {
            for beside in self.size.cells_beside(cell) {
                if self.region_of[beside] == region {
                    contacts += 1;
                    reached.extend(Some(beside).filter(|beside| !reached.contains(beside)));
                }
            }
            next += 1;
        }
        // Cells that form a tree share `side - 1` sides, and each 2×2 block adds one. Larger boards
        // ask for more such blocks.
        let side = self.size.side();
        reached.len() == side && contacts / 2 >= side - 1 + side.saturating_sub(6) / 3
    }

    fn has_moved(&self, cell: usize) -> bool {
        self.region_of[cell] != self.size.usual_box().box_at(cell)
    }

    fn moved(&self) -> usize {
        let cells = 0..self.size.cell_count();
        cells.filter(|&cell| self.has_moved(cell)).count()
    }

    /// Whether some region fills every crossing of the rows and columns that it touches.
    fn has_a_rectangle(&self) -> bool {
        let side = self.size.side();
        (0..side).any(|region| {
            let (mut rows, mut cols) = (0u32, 0u32);
            for cell in self.cells_of(region) {
                (rows, cols) = (rows | 1 << (cell / side), cols | 1 << (cell % side));
            }
            (rows.count_ones() * cols.count_ones()) as usize == side
        })
    }
}
