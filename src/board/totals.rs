//! What the houses' fixed totals leave over once the cages are counted: a killer's "innies" and
//! "outies".
//!
//! A row of a 9×9 adds up to 45. If the cages that lie in it make 37, its other cells make 8. If
//! the cages that touch it make 52, their cells outside it make 7.

use std::collections::BTreeSet;

use super::{HouseKind, Shape, sums};

/// Up to this many boxes that touch are taken together.
const MOST_BOXES: usize = 4;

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
    /// Every total of a house, of neighbouring lines or of a few boxes that touch. Those of fewer
    /// houses come first, and a later one with the same cells is left out.
    pub fn all(shape: &Shape) -> Vec<Self> {
        let (mut totals, mut known) = (Vec::new(), BTreeSet::new());
        for houses in Self::areas(shape) {
            let mut is_inside = vec![false; shape.size().cell_count()];
            for &cell in houses.iter().flat_map(|&house| &shape.houses()[house]) {
                is_inside[cell] = true;
            }
            // A cage is counted if it is all inside, if any of it is, or if most of it is.
            let choices: [fn(usize, usize) -> bool; 3] = [
                |inside, all| inside == all,
                |inside, _| inside > 0,
                |inside, all| 2 * inside > all,
            ];
            for is_counted in choices {
                let total = Self::new(shape, &houses, &is_inside, |cells| {
                    let inside = cells.iter().filter(|&&cell| is_inside[cell]).count();
                    is_counted(inside, cells.len())
                });
                let mut sides = [total.innies.clone(), total.outies.clone()];
                sides.sort();
                if !total.cages.is_empty() && total.cell_count() > 0 && known.insert(sides) {
                    totals.push(total);
                }
            }
        }
        totals
    }

    /// `is_inside` marks the houses' cells, and `is_counted` picks cages by their cells.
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

    pub fn cell_count(&self) -> usize {
        self.innies.len() + self.outies.len()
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

fn touching_boxes(shape: &Shape) -> Vec<Vec<usize>> {
    let size = shape.size();
    let mut borders = BTreeSet::new();
    for cell in 0..size.cell_count() {
        for neighbour in size.cells_beside(cell) {
            borders.insert((shape.box_of(cell), shape.box_of(neighbour)));
        }
    }
    let mut latest = BTreeSet::from_iter(borders.iter().map(|&(house, _)| vec![house]));
    let mut all = Vec::from_iter(latest.iter().cloned());
    for _ in 1..MOST_BOXES {
        let mut grown = BTreeSet::new();
        for area in &latest {
            let beside = |&house: &usize| borders.range((house, 0)..(house + 1, 0));
            for &(_, other) in area.iter().flat_map(beside) {
                if let Err(place) = area.binary_search(&other) {
                    grown.insert([&area[..place], &[other], &area[place..]].concat());
                }
            }
        }
        latest = grown;
        all.extend(latest.iter().cloned());
    }
    all
}
