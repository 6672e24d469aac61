//! The links that a position has, the plainest first. Each function visits a basis with some ends,
//! of which at most one is false.

use smallvec::SmallVec;

use super::subsets::Pairing;
use crate::board::{Item, bits};
use crate::hint::link::{Basis, End};
use crate::hint::notes::Notes;

/// Larger almost locked sets are many, and hard to see.
const LARGEST_SET: usize = 4;

type Visit<'a> = &'a mut dyn FnMut(Basis, &[End]);

/// Between the two candidates of an item.
pub fn in_pairs(notes: &Notes, visit: Visit) {
    let items = notes.cell_items().chain(notes.house_items());
    items
        .filter(|&item| notes.count(item) == 2)
        .for_each(|item| {
            split(item, 1 << notes.mask(item).trailing_zeros(), notes, visit);
        });
}

/// Between two parts of a symbol's places in a house, each of which lies in some other house.
pub fn grouped(notes: &Notes, visit: Visit) {
    let (shape, mut overlaps, mut parts) = (notes.shape(), Vec::new(), Vec::new());
    for house in 0..shape.houses().len() {
        overlaps.clear();
        for (other, &shared) in shape.shared_by(house).iter().enumerate() {
            if other != house && shared != 0 && !shared.is_power_of_two() {
                overlaps.push(shared);
            }
        }
        for item in (0..notes.side()).map(|symbol| Item::House { house, symbol }) {
            if !(3..=2 * shape.widest_overlap()).contains(&(notes.count(item) as usize)) {
                continue;
            }
            let places = notes.mask(item);
            let inside = overlaps.iter().map(|overlap| places & overlap);
            parts.clear();
            for part in inside.chain(bits(places).map(|place| 1 << place)) {
                let rest = places & !part;
                let is_near = rest.is_power_of_two() || overlaps.iter().any(|it| rest & !it == 0);
                if is_near && part != 0 && rest != 0 && !parts.contains(&part.min(rest)) {
                    parts.push(part.min(rest));
                    split(item, part, notes, visit);
                }
            }
        }
    }
}

fn split(item: Item, part: u32, notes: &Notes, visit: Visit) {
    let ends = [part, notes.mask(item) & !part].map(|mask| End::new(item, mask, notes.shape()));
    visit(Basis::Item(item), &ends);
}

/// Between any two symbols of an almost locked set.
pub fn almost_locked(notes: &Notes, visit: Visit) {
    let shape = notes.shape();
    let in_house = |house| Pairing::in_house(house, false, notes);
    let pairings = Vec::from_iter((0..shape.houses().len()).map(in_house));
    for size in 2..=LARGEST_SET {
        for (house, pairing) in pairings.iter().enumerate() {
            pairing.each_group(size, size + 1, &mut |places, symbols| {
                if symbols.count_ones() as usize == size + 1 {
                    let items = bits(symbols).map(|symbol| Item::House { house, symbol });
                    let ends = items.map(|item| End::new(item, notes.mask(item) & places, shape));
                    let ends = SmallVec::<[End; LARGEST_SET + 1]>::from_iter(ends);
                    visit(Basis::AlmostLocked { house, places }, &ends);
                }
            });
        }
    }
}
