//! Items with one candidate left, and cages with one blank.

use super::killer;
use crate::board::Item;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;

/// Easiest to see first: hidden before naked, a last blank before others, a box before a line.
pub fn find(notes: &Notes) -> Vec<Deduction> {
    let shape = notes.shape();
    let mut items: Vec<Item> = notes
        .house_items()
        .chain(notes.cell_items())
        .filter(|&item| notes.count(item) == 1)
        .collect();
    items.sort_by_cached_key(|&item| match item {
        Item::House { house, .. } => {
            let blanks = shape.houses()[house]
                .iter()
                .filter(|&&cell| notes.grid().cells()[cell].is_none())
                .count();
            (
                usize::from(blanks > 1 && shape.kind_of(house).is_line()),
                blanks,
            )
        }
        Item::Cell(_) => (2, 0),
    });
    let single = |item| Deduction {
        technique: if let Item::Cell(_) = item {
            Technique::NakedSingle
        } else {
            Technique::HiddenSingle
        },
        reason: Reason::Single(item),
        place: notes.candidates(item).next(),
        remove: Vec::new(),
    };
    let singles = items.into_iter().map(single);
    singles.chain(killer::last_cells(notes)).collect()
}
