//! Subsets and fish, which are one idea: k items whose candidates lie in k others.

use super::confined;
use crate::board::{Item, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::Deduction;

/// A naked subset confines a house's cells to its symbols, and a hidden one the other way round.
pub fn in_houses(technique: Technique, size: usize, notes: &Notes) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (house, cells) in notes.shape().houses().iter().enumerate() {
        let cells = Vec::from_iter(cells.iter().map(|&cell| Item::Cell(cell)));
        let symbols = Vec::from_iter((0..notes.side()).map(|symbol| Item::House { house, symbol }));
        let (bases, covers) = match technique {
            Technique::NakedSubset(_) => (cells, symbols),
            _ => (symbols, cells),
        };
        found.extend(between(
            technique,
            size,
            &bases,
            &covers,
            |base| notes.mask(base),
            notes,
        ));
    }
    found
}

pub fn fish(size: usize, notes: &Notes) -> Vec<Deduction> {
    let (shape, mut found) = (notes.shape(), Vec::new());
    for (bases, covers) in shape.crossing_tilings() {
        let crossed_at = |cell| {
            shape
                .houses_of(cell)
                .iter()
                .find(|house| covers.contains(house))
        };
        let mask = |base| {
            notes
                .candidates(base)
                .filter_map(|each| crossed_at(each.cell))
                .map(|house| 1 << (house - covers.start))
                .sum()
        };
        for symbol in 0..notes.side() {
            let [bases, covers] = [&bases, &covers].map(|houses| {
                Vec::from_iter(houses.clone().map(|house| Item::House { house, symbol }))
            });
            found.extend(between(
                Technique::Fish(size),
                size,
                &bases,
                &covers,
                mask,
                notes,
            ));
        }
    }
    found
}

/// Finds `size` of the bases that reach as many covers. `mask` gives those that a base reaches.
fn between(
    technique: Technique,
    size: usize,
    bases: &[Item],
    covers: &[Item],
    mask: impl Fn(Item) -> u32,
    notes: &Notes,
) -> Vec<Deduction> {
    // A group of more than half leaves a smaller one in the rest, which says the same.
    if 2 * size > bases.iter().filter(|&&base| notes.count(base) > 0).count() {
        return Vec::new();
    }
    let small = bases
        .iter()
        .filter(|&&base| (2..=size).contains(&(notes.count(base) as usize)));
    let small: Vec<(Item, u32)> = small.map(|&base| (base, mask(base))).collect();
    let mut found = Vec::new();
    each_group(&small, size, &mut Vec::new(), 0, &mut |group, reached| {
        found.extend(confined(
            technique,
            group.to_vec(),
            bits(reached).map(|at| covers[at]).collect(),
            notes,
        ));
    });
    found
}

fn each_group(
    rest: &[(Item, u32)],
    size: usize,
    group: &mut Vec<Item>,
    reached: u32,
    visit: &mut impl FnMut(&[Item], u32),
) {
    if group.len() == size {
        return visit(group, reached);
    }
    for (at, &(item, mask)) in rest.iter().enumerate() {
        if (reached | mask).count_ones() as usize <= size && group.len() + rest.len() - at >= size {
            group.push(item);
            each_group(&rest[at + 1..], size, group, reached | mask, visit);
            group.pop();
        }
    }
}
