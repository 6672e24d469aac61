//! A killer's cages. That each has one sum settles the weak edges. The board's total and the solver
//! then settle the sums.

use hexadoku_picture::{Corner, Edge, Sight};

use super::borders::{Borders, Group, SUREST};
use super::{DoubtfulCell, settle};
use crate::board::{Cage, Constraint, Grid, Size, sums};
use crate::game::DoubtReason;

/// A sum is flagged below this chance.
const SURE: f32 = 0.8;
/// A less likely sum is never tried. The total is a strong check, so this is lower than for a clue.
const LEAST_CHANCE: f32 = 1e-4;
/// So many ways to mend the sums are given to the solver.
const MOST_MENDS: usize = 12;
/// Added to the log-odds of a sum in a cage's first cell, where nearly all publishers put it.
const FIRST_CELL: f32 = 2.0;
/// Joining two groups is never likelier than this for want of a sum in one of them.
const NO_SUM: f32 = -3.0;

pub struct Cages {
    size: Size,
    cages: Vec<SeenCage>,
    border_doubts: Vec<DoubtfulCell>,
    /// Whether their borders are colours or heavy lines, which then show no regions.
    pub are_filled: bool,
}

struct SeenCage {
    cells: Group,
    /// The sums that it may have, likeliest first, with their chances. 0 is none.
    sums: Vec<(usize, f32)>,
    /// The place of the chosen one.
    chosen: usize,
}

impl Cages {
    pub fn find(sight: &Sight, size: Size) -> Option<Self> {
        if sight.corners.is_empty() {
            return None;
        }
        let outlined = || Self::within(&Borders::outlined(sight), false, sight, size);
        let filled = Borders::coloured(sight)
            .into_iter()
            .chain(Borders::heavy(sight));
        let filled = filled.filter_map(|borders| Self::within(&borders, true, sight, size));
        (sight.has_outlines.then(outlined).flatten())
            .or_else(|| filled.min_by_key(|cages| cages.doubts().len()))
    }

    fn within(borders: &Borders, are_filled: bool, sight: &Sight, size: Size) -> Option<Self> {
        let presence = |group: &[usize]| {
            let (corner, evidence) = corner_of(group, sight);
            (corner.presence + evidence).clamp(NO_SUM, SUREST / 2.0)
        };
        let groups = borders.groups(|one, other| presence(one).min(presence(other)));
        let is_cage = |group: &&Group| are_filled || is_outlined(group, sight);
        let cages = groups
            .iter()
            .filter(is_cage)
            .map(|cells| SeenCage::new(cells, sight, size));
        let found = Self {
            size,
            cages: cages.collect::<Option<_>>()?,
            border_doubts: borders.doubts(&groups),
            are_filled,
        };
        let (count, doubts) = (found.cages.len(), found.doubts().len());
        let is_plausible = match are_filled {
            // Pencil marks in the corners and a highlighted row can look a little like sums and colours.
            true => count >= size.side() && 2 * doubts <= count,
            false => 3 * doubts < 2 * count,
        };
        is_plausible.then_some(found)
    }

    pub fn constraints(&self) -> impl Iterator<Item = Constraint> {
        self.cages.iter().map(|cage| {
            let cells = cage.cells.iter().map(|&cell| self.size.cell_at(cell));
            Constraint::Cage(Cage::new(cage.sum(), cells))
        })
    }

    /// Chooses the likeliest sums that can be solved, with up to two changed. `grid` gives an empty grid
    /// with these cages and the puzzle's other rules. If none can be, the sums stay as they look.
    pub fn settle(&mut self, grid: impl Fn(&Self) -> Option<Grid>) {
        let mends = self.mends();
        if mends.iter().all(Vec::is_empty) {
            return;
        }
        for mend in mends {
            mend.iter()
                .for_each(|&(cage, place)| self.cages[cage].chosen = place);
            if grid(self).is_some_and(|grid| settle::may_be_solved(&grid)) {
                return;
            }
            mend.iter()
                .for_each(|&(cage, _)| self.cages[cage].chosen = 0);
        }
    }

    /// The likeliest changes that keep to the board's total, each as cages and their sums' places.
    fn mends(&self) -> Vec<Vec<(usize, usize)>> {
        let singles = self
            .cages
            .iter()
            .enumerate()
            .flat_map(|(number, cage)| (1..cage.sums.len()).map(move |place| (number, place)));
        let singles = Vec::from_iter(singles);
        let pairs = singles.iter().flat_map(|&one| {
            let later = singles.iter().filter(move |other| other.0 > one.0);
            later.map(move |&other| vec![one, other])
        });
        let side = self.size.side();
        let summed = || self.cages.iter().filter(|cage| cage.sum() > 0);
        let is_covered = summed().map(|cage| cage.cells.len()).sum::<usize>() == side * side;
        let total: usize = summed().map(SeenCage::sum).sum();
        let keeps_total = |mend: &Vec<(usize, usize)>| {
            let changed = mend.iter().fold(total, |total, &(cage, place)| {
                total + self.cages[cage].sums[place].0 - self.cages[cage].sum()
            });
            !is_covered || changed == side * sums::range(side, side).start()
        };
        let odds = |mend: &Vec<(usize, usize)>| -> f32 {
            let each = mend
                .iter()
                .map(|&(cage, place)| self.cages[cage].sums[place].1 / self.cages[cage].sums[0].1);
            each.product()
        };
        let all = [Vec::new()]
            .into_iter()
            .chain(singles.iter().map(|&one| vec![one]))
            .chain(pairs);
        let mut mends =
            Vec::from_iter(all.filter(|mend| keeps_total(mend) && odds(mend) >= LEAST_CHANCE));
        mends.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
        mends.truncate(MOST_MENDS);
        mends
    }

    pub fn doubts(&self) -> Vec<DoubtfulCell> {
        let unsure = self
            .cages
            .iter()
            .filter(|cage| cage.sums[cage.chosen].1 < SURE);
        let doubts = unsure.map(|cage| DoubtfulCell {
            cell: cage.cells[0],
            reason: DoubtReason::Sum,
        });
        doubts.chain(self.border_doubts.iter().copied()).collect()
    }
}

impl SeenCage {
    /// There is none with more cells than there are symbols.
    fn new(cells: &Group, sight: &Sight, size: Size) -> Option<Self> {
        if cells.len() > size.side() {
            return None;
        }
        let (corner, evidence) = corner_of(cells, sight);
        let has_sum = corner.chance(evidence);
        let possible = sums::range(cells.len(), size.side());
        let sums = possible.map(|sum| (sum, has_sum * corner.of(sum)));
        // A cage with no sum is rare, and always flagged.
        let mut sums = Vec::from_iter(sums.chain([(0, 0.1 * (1.0 - has_sum))]));
        sums.sort_by(|a, b| b.1.total_cmp(&a.1));
        sums.truncate(
            sums.partition_point(|&(_, chance)| chance >= LEAST_CHANCE)
                .max(1),
        );
        Some(Self {
            cells: cells.clone(),
            sums,
            chosen: 0,
        })
    }

    fn sum(&self) -> usize {
        self.sums[self.chosen].0
    }
}

/// The corner that is likeliest to have the group's sum, and what its place adds to its log-odds.
fn corner_of<'a>(group: &[usize], sight: &'a Sight) -> (&'a Corner, f32) {
    let first = (&sight.corners[group[0]], FIRST_CELL);
    let others = group[1..].iter().map(|&cell| (&sight.corners[cell], 0.0));
    others.fold(first, |best, other| {
        if other.0.presence > best.0.presence + best.1 {
            other
        } else {
            best
        }
    })
}

/// Whether an outline runs round the inside of the group, and not only round its neighbours.
fn is_outlined(group: &Group, sight: &Sight) -> bool {
    let inner_side = |edge: &Edge| match edge.cells.map(|cell| group.contains(&cell)) {
        [true, false] => edge.outlines[0],
        [false, true] => edge.outlines[1],
        _ => 0.0,
    };
    sight.edges.iter().map(inner_side).sum::<f32>() > 0.0
}
