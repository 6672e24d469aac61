//! The links that a position has, the plainest first.

use super::subsets::each_group;
use crate::board::{Item, bits};
use crate::hint::link::{Basis, End, Link};
use crate::hint::notes::Notes;

/// Larger almost locked sets are many, and hard to see.
const LARGEST_SET: usize = 4;

/// Between the two candidates of an item.
pub fn in_pairs(items: &mut dyn Iterator<Item = Item>, notes: &Notes, links: &mut Vec<Link>) {
    for item in items.filter(|&item| notes.count(item) == 2) {
        for bit in bits(notes.mask(item)) {
            links.extend(split(item, 1 << bit, notes));
        }
    }
}

/// Between two parts of a symbol's places in a house, each of which lies in some other house.
pub fn grouped(notes: &Notes, links: &mut Vec<Link>) {
    let shape = notes.shape();
    let is_near = |end: End| end.houses(shape).count() > 1;
    for item in notes.house_items() {
        if !(3..=2 * shape.widest_overlap()).contains(&(notes.count(item) as usize)) {
            continue;
        }
        let places = || bits(notes.mask(item)).zip(notes.candidates(item));
        for (bit, candidate) in places() {
            let parts = shape.houses_of(candidate.cell).iter().map(|house| {
                let inside =
                    places().filter(|(_, each)| shape.houses_of(each.cell).contains(house));
                inside.map(|(bit, _)| 1 << bit).sum()
            });
            let starting_here = parts.filter(|part: &u32| part.trailing_zeros() as usize == bit);
            let all = starting_here.chain([1 << bit]);
            let splits = all.filter_map(|part| split(item, part, notes));
            links.extend(splits.filter(|link| is_near(link.to)));
        }
    }
}

fn split(item: Item, part: u32, notes: &Notes) -> Option<Link> {
    Some(Link {
        basis: Basis::Item(item),
        from: End::new(item, part, notes.shape())?,
        to: End::new(item, notes.mask(item) & !part, notes.shape())?,
    })
}

/// Between any two symbols of an almost locked set.
pub fn almost_locked(notes: &Notes, links: &mut Vec<Link>) {
    let shape = notes.shape();
    for size in 2..=LARGEST_SET {
        for (house, cells) in shape.houses().iter().enumerate() {
            let masks = Vec::from_iter(cells.iter().map(|&cell| notes.mask(Item::Cell(cell))));
            each_group(&masks, size, size + 1, &mut |places, symbols| {
                if symbols.count_ones() as usize != size + 1 {
                    return;
                }
                let end = |symbol| {
                    let item = Item::House { house, symbol };
                    End::new(item, notes.mask(item) & places, shape)
                };
                let ends = Vec::from_iter(bits(symbols).filter_map(end));
                let basis = Basis::AlmostLocked { house, places };
                for &from in &ends {
                    let others = ends.iter().filter(|&&to| to != from);
                    links.extend(others.map(|&to| Link { basis, from, to }));
                }
            });
        }
    }
}
