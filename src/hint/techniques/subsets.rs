//! Subsets and fish, which are one idea: k items whose candidates lie in k others.

use super::confined;
use crate::board::{Item, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::Deduction;

/// Items that any solution pairs off, such as a house's cells and its symbols.
pub struct Pairing {
    pub bases: Vec<Item>,
    pub covers: Vec<Item>,
    /// By base: the covers that its candidates reach.
    pub reach: Vec<u32>,
}

impl Pairing {
    /// A naked subset confines a house's cells to its symbols, and a hidden one the other way round.
    pub fn in_house(house: usize, is_hidden: bool, notes: &Notes) -> Self {
        let cells = notes.shape().houses()[house].iter();
        let cells = Vec::from_iter(cells.map(|&cell| Item::Cell(cell)));
        let symbols = Vec::from_iter((0..notes.side()).map(|symbol| Item::House { house, symbol }));
        let (bases, covers) = match is_hidden {
            true => (symbols, cells),
            false => (cells, symbols),
        };
        Self {
            reach: Vec::from_iter(bases.iter().map(|&base| notes.mask(base))),
            bases,
            covers,
        }
    }

    /// For each symbol, its rows against its columns, and the other way round.
    pub fn of_lines(notes: &Notes) -> Vec<Self> {
        let (shape, mut all) = (notes.shape(), Vec::new());
        for (bases, covers) in shape.crossing_tilings() {
            let crossed_at = |cell| {
                let mut houses = shape.houses_of(cell).iter();
                let cover = houses.find(|house| covers.contains(house));
                cover.map_or(0, |house| 1 << (house - covers.start))
            };
            let reach = |&base: &Item| -> u32 {
                let candidates = notes.candidates(base);
                candidates.map(|each| crossed_at(each.cell)).sum()
            };
            for symbol in 0..notes.side() {
                let [bases, covers] = [&bases, &covers].map(|houses| {
                    Vec::from_iter(houses.clone().map(|house| Item::House { house, symbol }))
                });
                all.push(Self {
                    reach: Vec::from_iter(bases.iter().map(reach)),
                    bases,
                    covers,
                });
            }
        }
        all
    }

    /// The bases and the covers that these masks pick.
    pub fn picked(&self, bases: u32, covers: u32) -> (Vec<Item>, Vec<Item>) {
        let pick = |items: &[Item], mask| Vec::from_iter(bits(mask).map(|at| items[at]));
        (pick(&self.bases, bases), pick(&self.covers, covers))
    }

    /// Whether at least `2 * size` bases are open. A group of more than half of them has a smaller
    /// complement, which removes the same candidates.
    pub fn has_room_for(&self, size: usize) -> bool {
        2 * size <= self.reach.iter().filter(|&&reach| reach != 0).count()
    }

    fn find(&self, technique: Technique, size: usize, notes: &Notes, found: &mut Vec<Deduction>) {
        if self.has_room_for(size) {
            each_group(&self.reach, size, size, &mut |bases, covers| {
                let (bases, covers) = self.picked(bases, covers);
                found.extend(confined(technique, bases, covers, notes));
            });
        }
    }
}

pub fn in_houses(technique: Technique, size: usize, notes: &Notes) -> Vec<Deduction> {
    let (is_hidden, mut found) = (technique == Technique::HiddenSubset(size), Vec::new());
    for house in 0..notes.shape().houses().len() {
        Pairing::in_house(house, is_hidden, notes).find(technique, size, notes, &mut found);
    }
    found
}

pub fn fish(size: usize, notes: &Notes) -> Vec<Deduction> {
    let mut found = Vec::new();
    for pairing in Pairing::of_lines(notes) {
        pairing.find(Technique::Fish(size), size, notes, &mut found);
    }
    found
}

/// Visits each choice of `size` masks that have at most `most` bits between them. `visit` gets a
/// bit for each chosen mask, and their union. Masks of fewer than two bits take no part.
///
/// ```text
/// masks [0b011, 0b110, 0b011], size 2, most 2   →   visit(0b101, 0b011)
/// ```
pub fn each_group(masks: &[u32], size: usize, most: usize, visit: &mut dyn FnMut(u32, u32)) {
    let mut small = 0;
    for (at, mask) in masks.iter().enumerate() {
        small |= u32::from((2..=most).contains(&(mask.count_ones() as usize))) << at;
    }
    extend_group(masks, small, size, most, (0, 0), visit);
}

/// Adds `wanted` more of the masks that `rest` picks to the group.
pub fn extend_group(
    masks: &[u32],
    mut rest: u32,
    wanted: usize,
    most: usize,
    (group, union): (u32, u32),
    visit: &mut dyn FnMut(u32, u32),
) {
    if wanted == 0 {
        return visit(group, union);
    }
    while rest.count_ones() as usize >= wanted {
        let at = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        let wider = (group | 1 << at, union | masks[at]);
        if wider.1.count_ones() as usize <= most {
            extend_group(masks, rest, wanted - 1, most, wider, visit);
        }
    }
}
