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
            if notes.count(base) >= 2 {
                let covers = covers_of(notes, base);
                found.extend(
                    covers.filter_map(|cover| confined(technique, vec![base], vec![cover], notes)),
                );
            }
        }
    }
    found
}

/// The items that hold all of this one's candidates, and more.
pub fn covers_of(notes: &Notes, base: Item) -> impl Iterator<Item = Item> {
    let (count, shape) = (notes.count(base), notes.shape());
    let first = notes
        .candidates(base)
        .next()
        .filter(|_| (2..=shape.widest_overlap()).contains(&(count as usize)));
    first
        .into_iter()
        .flat_map(|first| first.items(shape))
        .filter(move |&cover| {
            notes.count(cover) > count
                && notes
                    .candidates(base)
                    .all(|each| cover.is_settled_by(each, shape))
        })
}
