//! A symbol whose places in one house all lie in another.

use super::confined;
use crate::board::Item;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::Deduction;

pub fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let (shape, mut found) = (notes.shape(), Vec::new());
    let starts_in_line = technique != Technique::Pointing;
    for house in
        (0..shape.houses().len()).filter(|&house| shape.kind_of(house).is_line() == starts_in_line)
    {
        for symbol in 0..notes.side() {
            let base = Item::House { house, symbol };
            for cover in covers_of(notes, house, symbol) {
                found.extend(confined(technique, vec![base], vec![cover], notes));
            }
        }
    }
    found
}

/// The items that hold all of the symbol's places in the house, and more. A single has none.
pub fn covers_of(notes: &Notes, house: usize, symbol: usize) -> impl Iterator<Item = Item> {
    let (base, shape) = (Item::House { house, symbol }, notes.shape());
    let (places, count) = (notes.mask(base), notes.count(base));
    let others = match (2..=shape.widest_overlap()).contains(&(count as usize)) {
        true => shape.houses_of(shape.houses()[house][places.trailing_zeros() as usize]),
        false => &[],
    };
    let shared = shape.shared_by(house);
    others.iter().filter_map(move |&house| {
        let cover = Item::House { house, symbol };
        ((places & !shared[house] == 0) & (notes.count(cover) > count)).then_some(cover)
    })
}
