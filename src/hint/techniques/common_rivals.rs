//! A candidate that every candidate of one item rules out.
//!
//! Where houses are the only rules this is an intersection, so it is tried only where cells are
//! tied by a bond, a cage or a figure.

use crate::board::Item;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;

pub fn find(notes: &Notes) -> Vec<Deduction> {
    let items = notes.cell_items().chain(notes.house_items());
    let deduce = |item| Deduction::of(Technique::CommonRival, Reason::CommonRival(item), notes);
    // Cages tie only equal symbols, so no candidate outside a cell is a rival of two of its own.
    let shape = notes.shape();
    let ties_unequal = !(shape.bonds().is_empty() && shape.conditions().is_empty());
    items
        .filter(|&item| notes.count(item) > 1 && (ties_unequal || !matches!(item, Item::Cell(_))))
        .filter_map(deduce)
        .collect()
}
