//! A symbol whose places in one house all lie in another.

use super::confined;
use crate::board::Item;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::Deduction;

pub fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let starts_in_box = |item: &Item| matches!(*item, Item::House { house, .. } if !notes.shape().kind_of(house).is_line());
    let bases = notes
        .house_items()
        .filter(|base| starts_in_box(base) == (technique == Technique::Pointing));
    bases
        .flat_map(|base| {
            covers_of(notes, base)
                .filter_map(move |cover| confined(technique, vec![base], vec![cover], notes))
        })
        .collect()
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
