//! The sums that the houses' totals leave in one position.
//!
//! A cage that crosses the edge of the houses is either counted, which leaves its cells outside,
//! or not, which leaves those inside. Which is better depends on the cells that are filled.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::Sum;
use crate::board::{Grid, Group, Shape, Total};

/// How many houses a total has, and how many blanks it leaves inside and outside them.
#[derive(Clone, Copy)]
pub struct Leftover {
    pub houses: usize,
    pub innies: usize,
    pub outies: usize,
}

/// One shape's groups of houses, which are worked out when they are first needed.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Areas(OnceLock<Vec<Area>>);

#[derive(Debug, PartialEq, Eq)]
struct Area {
    houses: Vec<usize>,
    /// By cell.
    is_inside: Vec<bool>,
    /// Its cells that are in no cage with a sum.
    uncaged: Vec<usize>,
    /// The cages with a sum that lie partly in it.
    crossing: Vec<usize>,
}

/// Three ways to decide whether a crossing cage is counted, from its numbers of blanks inside and
/// outside. The first leaves only innies, the second only outies, and the third the fewest blanks.
const CHOICES: [fn(usize, usize) -> bool; 3] = [
    |inside, outside| inside > 0 && outside == 0,
    |inside, _| inside > 0,
    |inside, outside| inside > outside,
];

impl Areas {
    /// The sums whose leftovers are wanted, those of fewer houses first. No two have the same blanks.
    pub fn sums(&self, grid: &Grid, is_wanted: impl Fn(Leftover) -> bool) -> Vec<Sum> {
        let shape = grid.shape();
        let areas = self.0.get_or_init(|| {
            let houses = Total::areas(shape).into_iter();
            houses.map(|houses| Area::new(houses, shape)).collect()
        });
        let (mut sums, mut known) = (Vec::new(), BTreeSet::new());
        for area in areas {
            let leftovers = area.leftovers(grid);
            for (choice, leftover) in CHOICES.into_iter().zip(leftovers) {
                if leftover.innies + leftover.outies > 0 && is_wanted(leftover) {
                    sums.extend(area.sum(choice, grid).filter(|sum| {
                        let (plus, minus) = sum.blanks.split_at(sum.added);
                        known.insert((plus.min(minus).to_vec(), plus.max(minus).to_vec()))
                    }));
                }
            }
        }
        sums
    }
}

impl Area {
    fn new(houses: Vec<usize>, shape: &Shape) -> Self {
        let (mut is_inside, mut uncaged) = (vec![false; shape.size().cell_count()], Vec::new());
        for &cell in houses.iter().flat_map(|&house| &shape.houses()[house]) {
            is_inside[cell] = true;
            let cage = shape.cage_of(cell);
            if cage.is_none_or(|cage| shape.cages()[cage].sum.is_none()) {
                uncaged.push(cell);
            }
        }
        let crosses = |&cage: &usize| {
            let Group { cells, sum } = &shape.cages()[cage];
            sum.is_some()
                && cells
                    .iter()
                    .any(|&cell| is_inside[cell] != is_inside[cells[0]])
        };
        Self {
            crossing: (0..shape.cages().len()).filter(crosses).collect(),
            houses,
            is_inside,
            uncaged,
        }
    }

    /// How many of the cells are blank inside it, and how many outside.
    fn blanks(&self, cells: &[usize], grid: &Grid) -> (usize, usize) {
        let blanks = cells.iter().filter(|&&cell| grid.cells()[cell].is_none());
        blanks.fold((0, 0), |(inside, outside), &cell| {
            match self.is_inside[cell] {
                true => (inside + 1, outside),
                false => (inside, outside + 1),
            }
        })
    }

    /// What each of the [`CHOICES`] leaves.
    fn leftovers(&self, grid: &Grid) -> [Leftover; 3] {
        let mut leftovers = [Leftover {
            houses: self.houses.len(),
            innies: self.blanks(&self.uncaged, grid).0,
            outies: 0,
        }; 3];
        for &cage in &self.crossing {
            let (inside, outside) = self.blanks(&grid.shape().cages()[cage].cells, grid);
            for (is_counted, leftover) in CHOICES.iter().zip(&mut leftovers) {
                match is_counted(inside, outside) {
                    true => leftover.outies += outside,
                    false => leftover.innies += inside,
                }
            }
        }
        leftovers
    }

    /// It is `None` unless a counted cage has a blank inside the houses. Otherwise the sum tells no
    /// more than the houses do.
    fn sum(&self, is_counted: fn(usize, usize) -> bool, grid: &Grid) -> Option<Sum> {
        let shape = grid.shape();
        let total = Total::new(shape, &self.houses, &self.is_inside, |cells| {
            let (inside, outside) = self.blanks(cells, grid);
            is_counted(inside, outside) || cells.iter().all(|&cell| self.is_inside[cell])
        });
        let has_blank = |&cage: &usize| self.blanks(&shape.cages()[cage].cells, grid).0 > 0;
        let is_telling = total.cages.iter().any(has_blank);
        is_telling.then(|| Sum::of_total(total, grid))
    }
}
