//! A killer's arithmetic: blank cells with a known sum, from a cage or from the houses' totals.

mod argument;
mod totals;
mod ways;

pub(crate) use self::argument::{Argument, Blocker};
pub(super) use self::totals::{Areas, Leftover};
pub(super) use self::ways::MOST_LOOSE_CELLS;
use super::notes::Notes;
use crate::board::{Grid, Item, Shape, Total};

/// The first `added` of the `blanks`, minus the others, make `target`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub origin: Origin,
    /// Those that are added come first.
    pub blanks: Vec<usize>,
    pub added: usize,
    pub target: isize,
    /// Whether the blanks are all added and all differ, so that they hold a set of symbols.
    pub is_set: bool,
    /// The gap between each two blanks. With more than [`MOST_LOOSE_CELLS`] blanks, all are left at
    /// 0.
    gaps: [[u8; MOST_LOOSE_CELLS]; MOST_LOOSE_CELLS],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Cage(usize),
    Total(Total),
}

impl Sum {
    /// What is left of a cage, if it has a sum and a blank.
    pub fn of_cage(cage: usize, grid: &Grid) -> Option<Self> {
        let group = &grid.shape().cages()[cage];
        let target = group.sum? as isize - filled_sum(&group.cells, grid);
        let blanks = blanks_among(&group.cells, grid);
        (!blanks.is_empty())
            .then(|| Self::new(Origin::Cage(cage), blanks, Vec::new(), target, grid))
    }

    pub fn of_cages(grid: &Grid) -> impl Iterator<Item = Self> {
        (0..grid.shape().cages().len()).filter_map(|cage| Self::of_cage(cage, grid))
    }

    fn of_total(total: Total, grid: &Grid) -> Self {
        let target =
            total.difference - filled_sum(&total.innies, grid) + filled_sum(&total.outies, grid);
        let [innies, outies] = [&total.innies, &total.outies].map(|all| blanks_among(all, grid));
        match innies.is_empty() {
            true => Self::new(Origin::Total(total), outies, innies, -target, grid),
            false => Self::new(Origin::Total(total), innies, outies, target, grid),
        }
    }

    fn new(
        origin: Origin,
        plus: Vec<usize>,
        minus: Vec<usize>,
        target: isize,
        grid: &Grid,
    ) -> Self {
        let (added, mut blanks) = (plus.len(), plus);
        blanks.extend(minus);
        let mut gaps = [[0; MOST_LOOSE_CELLS]; MOST_LOOSE_CELLS];
        let mut all_differ = matches!(origin, Origin::Cage(_));
        if blanks.len() <= MOST_LOOSE_CELLS {
            all_differ = true;
            for (one, &cell) in blanks.iter().enumerate() {
                for (other, &earlier) in blanks[..one].iter().enumerate() {
                    let gap = grid.shape().gap(cell, earlier) as u8;
                    (gaps[one][other], gaps[other][one]) = (gap, gap);
                    all_differ &= gap > 0;
                }
            }
        }
        Self {
            origin,
            is_set: all_differ && added == blanks.len(),
            blanks,
            added,
            target,
            gaps,
        }
    }

    pub fn is_of_total(&self) -> bool {
        matches!(self.origin, Origin::Total(_))
    }

    /// Where it comes from: all the cells of its cage, or the houses of its total.
    pub fn source(&self, shape: &Shape) -> Vec<Item> {
        match &self.origin {
            Origin::Cage(cage) => {
                let cells = &shape.cages()[*cage].cells;
                cells.iter().map(|&cell| Item::Cell(cell)).collect()
            }
            Origin::Total(total) => {
                let item = |&house| Item::House { house, symbol: 0 };
                total.houses.iter().map(item).collect()
            }
        }
    }

    /// Whether it is a total that leaves some blank inside its houses.
    pub fn has_innies(&self) -> bool {
        matches!(&self.origin, Origin::Total(total) if total.innies.contains(&self.blanks[0]))
    }

    /// By blank: its candidates.
    pub fn masks(&self, notes: &Notes) -> Vec<u32> {
        Vec::from_iter(self.items().map(|item| notes.mask(item)))
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.blanks.iter().map(|&cell| Item::Cell(cell))
    }

    /// The filled cells that were counted to get the target.
    pub fn filled(&self, grid: &Grid) -> Vec<usize> {
        let mut cells = match &self.origin {
            Origin::Cage(cage) => grid.shape().cages()[*cage].cells.clone(),
            Origin::Total(total) => [&total.innies[..], &total.outies].concat(),
        };
        cells.retain(|&cell| grid.cells()[cell].is_some());
        cells
    }
}

pub(super) fn filled_sum(cells: &[usize], grid: &Grid) -> isize {
    let symbols = cells.iter().filter_map(|&cell| grid.cells()[cell]);
    symbols.map(|symbol| symbol.index() as isize + 1).sum()
}

fn blanks_among(cells: &[usize], grid: &Grid) -> Vec<usize> {
    let is_blank = |&cell: &usize| grid.cells()[cell].is_none();
    cells.iter().copied().filter(is_blank).collect()
}

pub(super) fn union(masks: &[u32]) -> u32 {
    masks.iter().fold(0, |all, mask| all | mask)
}
