//! How houses meet. It is worked out once, so that nothing else needs to know the rules.

use std::ops::Range;
use std::sync::Arc;

use super::Houses;
use crate::board::Item;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Meetings {
    overlaps: Vec<Overlap>,
    widest_overlap: usize,
    /// By house, and by another: the places of the first that are in both.
    shared: Vec<Vec<u32>>,
    pairings: Arc<[[Vec<u32>; 2]]>,
}

/// Two houses with several cells in common.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlap {
    houses: [usize; 2],
    pub shared: Vec<usize>,
    /// The other cells of each.
    pub rests: [Vec<usize>; 2],
}

impl Meetings {
    pub fn new(shape: &Houses) -> Self {
        let overlaps = overlaps(shape);
        let count = shape.houses().len();
        let mut shared = vec![vec![0; count]; count];
        for (cells, shared) in shape.houses().iter().zip(&mut shared) {
            for (place, &cell) in cells.iter().enumerate() {
                (shape.houses_of(cell).iter()).for_each(|&other| shared[other] |= 1 << place);
            }
        }
        Self {
            widest_overlap: overlaps
                .iter()
                .map(|overlap| overlap.shared.len())
                .max()
                .unwrap_or(1),
            overlaps,
            shared,
            pairings: pairings(shape).into(),
        }
    }
}

impl Houses {
    pub fn overlaps(&self) -> &[Overlap] {
        &self.meetings.overlaps
    }

    /// The most cells that two houses share.
    pub fn widest_overlap(&self) -> usize {
        self.meetings.widest_overlap
    }

    /// By house: the places of this one that it has too, as a mask.
    pub fn shared_by(&self, house: usize) -> &[u32] {
        &self.meetings.shared[house]
    }

    /// Pairs of groups of items, by their index, that any solution matches one to one. The search
    /// looks in them for shortages.
    pub fn pairings(&self) -> Arc<[[Vec<u32>; 2]]> {
        Arc::clone(&self.meetings.pairings)
    }
}

fn overlaps(shape: &Houses) -> Vec<Overlap> {
    let cells = |house: usize, other: usize, is_shared: bool| {
        let cells = shape.houses()[house].iter().copied();
        Vec::from_iter(cells.filter(|&cell| shape.houses_of(cell).contains(&other) == is_shared))
    };
    let mut overlaps = Vec::new();
    for one in 0..shape.houses().len() {
        for other in 0..one {
            let shared = cells(one, other, true);
            if shared.len() > 1 {
                overlaps.push(Overlap {
                    houses: [one, other],
                    shared,
                    rests: [cells(one, other, false), cells(other, one, false)],
                });
            }
        }
    }
    overlaps
}

/// A solution pairs each house's cells with its symbols. For each symbol, it also pairs the rows
/// with the columns, the rows with the boxes, and the columns with the boxes.
fn pairings(shape: &Houses) -> Vec<[Vec<u32>; 2]> {
    let (symbols, tilings) = (0..shape.size().side(), Vec::from_iter(shape.tilings()));
    let item = |house, symbol| Item::House { house, symbol }.index(shape.size()) as u32;
    let mut pairings = Vec::new();
    for (house, cells) in shape.houses().iter().enumerate() {
        let cells = cells.iter().map(|&cell| cell as u32).collect();
        pairings.push([
            cells,
            symbols.clone().map(|symbol| item(house, symbol)).collect(),
        ]);
    }
    for symbol in symbols {
        for (at, one) in tilings.iter().enumerate() {
            for other in &tilings[at + 1..] {
                let items = |houses: &Range<usize>| {
                    Vec::from_iter(houses.clone().map(|house| item(house, symbol)))
                };
                pairings.push([items(one), items(other)]);
            }
        }
    }
    pairings
}
