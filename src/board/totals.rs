//! What the houses' fixed totals leave over once the cages are counted: a killer's "innies" and
//! "outies".
//!
//! A row of a 9×9 adds up to 45. If the cages that lie in it make 37, its other cells make 8. If
//! the cages that touch it make 52, their cells outside it make 7.

use super::{Group, HouseKind, Shape, sums};

/// Up to this many boxes that touch are taken together.
const MOST_BOXES: usize = 4;
/// An implied group with more cells than this rules out too little to be worth its options.
const MOST_IMPLIED_CELLS: usize = 4;

/// The symbols of the `innies`, less those of the `outies`, add up to `difference`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    /// Houses of one kind, with no cell in common.
    pub houses: Vec<usize>,
    /// The cages that are counted against them.
    pub cages: Vec<usize>,
    /// The houses' cells that are in none of those cages.
    pub innies: Vec<usize>,
    /// Those cages' cells that are in none of the houses.
    pub outies: Vec<usize>,
    pub difference: isize,
}

impl Total {
    /// `is_inside` tells by cell whether it is in one of the houses. `is_counted` picks cages by
    /// their cells.
    pub fn new(
        shape: &Shape,
        houses: &[usize],
        is_inside: &[bool],
        is_counted: impl Fn(&[usize]) -> bool,
    ) -> Self {
        let side = shape.size().side();
        let mut total = Self {
            houses: houses.to_vec(),
            cages: Vec::new(),
            innies: Vec::new(),
            outies: Vec::new(),
            difference: (houses.len() * sums::range(side, side).start()) as isize,
        };
        let mut is_left = is_inside.to_vec();
        for (number, cage) in shape.cages().iter().enumerate() {
            if let Some(sum) = cage.sum.filter(|_| is_counted(&cage.cells)) {
                total.cages.push(number);
                total.difference -= sum as isize;
                let outside = cage.cells.iter().filter(|&&cell| !is_inside[cell]);
                total.outies.extend(outside);
                cage.cells.iter().for_each(|&cell| is_left[cell] = false);
            }
        }
        total.innies = (0..is_left.len()).filter(|&cell| is_left[cell]).collect();
        total.outies.sort_unstable();
        total
    }

    fn into_group(self, shape: &Shape) -> Option<Group> {
        let (cells, sum) = match (self.innies.is_empty(), self.outies.is_empty()) {
            (true, true) if self.difference == 0 => return None,
            (true, true) => (Vec::new(), self.difference.abs()),
            (false, true) => (self.innies, self.difference),
            (true, false) => (self.outies, -self.difference),
            (false, false) => return None,
        };
        let differs = |at: usize| {
            cells[..at]
                .iter()
                .all(|&other| shape.gap(cells[at], other) > 0)
        };
        let sum = Some(sum.try_into().unwrap_or(0));
        (cells.len() <= MOST_IMPLIED_CELLS && (0..cells.len()).all(differs))
            .then_some(Group { cells, sum })
    }

    /// The groups of houses whose totals are worth taking, smallest first.
    pub fn areas(shape: &Shape) -> Vec<Vec<usize>> {
        let mut areas = Vec::new();
        for (kind, run) in shape.kinds().iter().filter(|_| shape.has_sums()) {
            match kind {
                HouseKind::Row | HouseKind::Column => {
                    for first in run.clone() {
                        areas.extend((first..run.end).map(|last| Vec::from_iter(first..=last)));
                    }
                }
                HouseKind::Box | HouseKind::Region => areas.extend(touching_boxes(shape)),
                _ => areas.extend(run.clone().map(|house| vec![house])),
            }
        }
        areas.sort_by_key(Vec::len);
        areas
    }
}

/// The small groups of cells that must all differ and whose sum the totals imply, apart from the
/// cages themselves. If the sums contradict each other, a group may have no cells, or a sum that it
/// cannot make.
pub(super) fn implied_groups(shape: &Shape) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for houses in Total::areas(shape) {
        let mut is_inside = vec![false; shape.size().cell_count()];
        for &cell in houses.iter().flat_map(|&house| &shape.houses()[house]) {
            is_inside[cell] = true;
        }
        let total = |is_counted: &dyn Fn(&[usize]) -> bool| {
            Total::new(shape, &houses, &is_inside, is_counted)
        };
        let innies = total(&|cells| cells.iter().all(|&cell| is_inside[cell]));
        let outies = total(&|cells| cells.iter().any(|&cell| is_inside[cell]));
        for group in [innies, outies]
            .into_iter()
            .filter_map(|total| total.into_group(shape))
        {
            if !groups.contains(&group) && !shape.cages().contains(&group) {
                groups.push(group);
            }
        }
    }
    groups
}

fn touching_boxes(shape: &Shape) -> Vec<Vec<usize>> {
    let size = shape.size();
    let mut neighbours = vec![Vec::new(); shape.houses().len()];
    for cell in 0..size.cell_count() {
        let known = &mut neighbours[shape.box_of(cell)];
        for other in size.cells_beside(cell).map(|other| shape.box_of(other)) {
            if !known.contains(&other) {
                known.push(other);
            }
        }
    }
    let boxes = (0..neighbours.len()).filter(|&house| !neighbours[house].is_empty());
    let mut latest = Vec::from_iter(boxes.map(|house| vec![house]));
    let mut all = latest.clone();
    for _ in 1..MOST_BOXES {
        let mut grown = Vec::new();
        for area in &latest {
            for &other in area.iter().flat_map(|&house| &neighbours[house]) {
                if let Err(place) = area.binary_search(&other) {
                    grown.push([&area[..place], &[other], &area[place..]].concat());
                }
            }
        }
        grown.sort_unstable();
        grown.dedup();
        latest = grown;
        all.extend(latest.iter().cloned());
    }
    all
}
