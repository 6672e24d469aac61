//! A candidate that every candidate of one item rules out.
//!
//! Where houses are the only rules this is an intersection, so it is tried only where cells are
//! tied by a bond or a cage.

use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::{Deduction, Reason};

pub fn find(notes: &Notes) -> Vec<Deduction> {
    let items = notes.cell_items().chain(notes.house_items());
    let deduce = |item| {
        let remove = notes.common_rivals(&Vec::from_iter(notes.candidates(item)));
        Deduction::removing(Technique::CommonRival, Reason::CommonRival(item), remove)
    };
    items
        .filter(|&item| notes.count(item) > 1)
        .filter_map(deduce)
        .collect()
}
