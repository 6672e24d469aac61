//! Subsets and fish, which are one idea: k items whose candidates lie in k others.

use std::ops::RangeInclusive;

use super::confined;
use crate::board::{Item, Shape, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::step::Deduction;

/// As many items as there are symbols, in order.
#[derive(Clone, Copy)]
pub enum Run {
    /// Of this house.
    Cells(usize),
    Symbols(usize),
    /// The symbol in each row or in each column. `first` is the house that those start with.
    Lines {
        first: usize,
        symbol: usize,
    },
}

impl Run {
    /// The bases and the covers of a subset. A naked one confines a house's cells to its symbols,
    /// and a hidden one the other way round.
    pub fn of_house(house: usize, is_hidden: bool) -> [Self; 2] {
        match is_hidden {
            true => [Self::Symbols(house), Self::Cells(house)],
            false => [Self::Cells(house), Self::Symbols(house)],
        }
    }

    pub fn item(self, at: usize, shape: &Shape) -> Item {
        match self {
            Self::Cells(house) => Item::Cell(shape.houses()[house][at]),
            Self::Symbols(house) => Item::House { house, symbol: at },
            Self::Lines { first, symbol } => Item::House {
                house: first + at,
                symbol,
            },
        }
    }

    /// Those that the mask picks.
    pub fn picked(self, mask: u32, shape: &Shape) -> Vec<Item> {
        Vec::from_iter(bits(mask).map(|at| self.item(at, shape)))
    }
}

/// Items that any solution pairs off, such as a house's cells and its symbols.
pub struct Pairing {
    pub bases: Run,
    pub covers: Run,
    /// By base: the covers that its candidates reach. It is 0 past the last.
    pub reach: [u32; u32::BITS as usize],
    /// By a number of candidates: the bases that have no more.
    at_most: [u32; u32::BITS as usize],
}

impl Pairing {
    fn new([bases, covers]: [Run; 2], notes: &Notes) -> Self {
        let (mut reach, mut at_most) = ([0; _], [0; _]);
        for (at, reach) in reach[..notes.side()].iter_mut().enumerate() {
            let base = bases.item(at, notes.shape());
            *reach = notes.mask(base);
            at_most[notes.count(base) as usize] |= 1 << at;
        }
        for count in 1..at_most.len() {
            at_most[count] |= at_most[count - 1];
        }
        Self {
            bases,
            covers,
            reach,
            at_most,
        }
    }

    pub fn in_house(house: usize, is_hidden: bool, notes: &Notes) -> Self {
        Self::new(Run::of_house(house, is_hidden), notes)
    }

    /// For each symbol, its rows against its columns, and then the other way round.
    pub fn of_lines(notes: &Notes) -> impl Iterator<Item = Self> {
        let side = notes.side();
        [[0, side], [side, 0]].into_iter().flat_map(move |firsts| {
            let of =
                move |symbol| Self::new(firsts.map(|first| Run::Lines { first, symbol }), notes);
            (0..side).map(of)
        })
    }

    /// The bases whose number of candidates is in this range, which starts above 0.
    pub fn having(&self, counts: RangeInclusive<usize>) -> u32 {
        self.at_most[*counts.end()] & !self.at_most[counts.start() - 1]
    }

    /// Whether at least `2 * size` bases are open. A group of more than half of them has a smaller
    /// complement, which removes the same candidates.
    pub fn has_room_for(&self, size: usize) -> bool {
        2 * size <= self.having(1..=self.reach.len() - 1).count_ones() as usize
    }

    /// Visits each choice of `size` bases that reach at most `most` covers between them. `visit`
    /// gets masks of the bases and of the covers. Bases of fewer than two candidates take no part.
    ///
    /// ```text
    /// reach [0b011, 0b110, 0b011], size 2, most 2   →   visit(0b101, 0b011)
    /// ```
    pub fn each_group(&self, size: usize, most: usize, visit: &mut dyn FnMut(u32, u32)) {
        extend_group(
            &self.reach,
            self.having(2..=most),
            size,
            most,
            (0, 0),
            visit,
        );
    }

    fn find(&self, technique: Technique, size: usize, notes: &Notes, found: &mut Vec<Deduction>) {
        if self.has_room_for(size) {
            self.each_group(size, size, &mut |bases, covers| {
                let mut others = bits(self.having(1..=notes.side()) & !bases);
                if others.any(|other| self.reach[other] & covers != 0) {
                    let bases = self.bases.picked(bases, notes.shape());
                    let covers = self.covers.picked(covers, notes.shape());
                    found.extend(confined(technique, bases, covers, notes));
                }
            });
        }
    }
}

pub fn in_houses(technique: Technique, size: usize, notes: &Notes) -> Vec<Deduction> {
    let (is_hidden, mut found) = (technique == Technique::HiddenSubset(size), Vec::new());
    for (house, cells) in notes.shape().houses().iter().enumerate() {
        let blanks = cells
            .iter()
            .filter(|&&cell| notes.grid().cells()[cell].is_none());
        if blanks.count() >= 2 * size {
            Pairing::in_house(house, is_hidden, notes).find(technique, size, notes, &mut found);
        }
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

/// Adds `wanted` more of the masks that `rest` picks to the group, so that their union has at most
/// `most` bits.
pub fn extend_group(
    masks: &[u32],
    rest: u32,
    wanted: usize,
    most: usize,
    (group, union): (u32, u32),
    visit: &mut dyn FnMut(u32, u32),
) {
    if wanted == 0 {
        return visit(group, union);
    }
    let mut fitting = 0;
    for at in bits(rest) {
        fitting |= u32::from((union | masks[at]).count_ones() as usize <= most) << at;
    }
    for _ in wanted..=fitting.count_ones() as usize {
        let at = fitting.trailing_zeros() as usize;
        fitting &= fitting - 1;
        let wider = (group | 1 << at, union | masks[at]);
        extend_group(masks, fitting, wanted - 1, most, wider, visit);
    }
}
