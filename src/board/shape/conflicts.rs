//! Which two candidates exclude each other. This is the only definition of that.
//!
//! Two cells have a *gap*: the least by which their symbols must differ. It is 0 if they are
//! unrelated, 1 if they share a house or a cage, and more where a rule says so.

use super::{Houses, Shape};
use crate::board::rules::Effect;
use crate::board::{Cell, Rules};

/// Two cells whose gap a named rule makes larger than their houses do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bond {
    pub cells: [usize; 2],
    pub gap: usize,
    pub rule: Rules,
}

/// One cell's view of another that constrains it: the other cell, and the gap between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub cell: usize,
    pub gap: usize,
}

impl Tie {
    /// The symbols that its cell cannot hold while the other cell holds `symbol`, as a mask. They
    /// are a run centred on `symbol`, which may reach past the last symbol. With a gap of 2:
    ///
    /// ```text
    /// span                 0b000111
    /// span << 3 >> 1       0b011100     symbol 3 excludes 2, 3 and 4
    /// span << 0 >> 1       0b000011     symbol 0 excludes 0 and 1
    /// ```
    pub fn excluded_by(self, symbol: usize) -> u32 {
        let span = (1u64 << (2 * self.gap - 1)) - 1;
        (span << symbol >> (self.gap - 1)) as u32
    }
}

#[derive(Debug)]
pub(super) struct Bonds {
    all: Vec<Bond>,
    /// By cell: its bonds' places in `all`.
    of_cell: Vec<Vec<usize>>,
}

impl Bonds {
    pub fn new(rules: &[Rules], houses: &Houses) -> Self {
        let size = houses.size();
        let mut bonds = Self {
            all: Vec::new(),
            of_cell: vec![Vec::new(); size.cell_count()],
        };
        for &rule in rules {
            let Effect::Apart { moves, gap, .. } = rule.definition().effect else {
                continue;
            };
            for (from, cell) in size.cells().enumerate() {
                let target = |&(down, right): &(usize, isize)| {
                    let col = cell.col().checked_add_signed(right)?;
                    size.index_of(Cell::new(cell.row() + down, col))
                };
                for to in moves.iter().filter_map(target) {
                    if gap > 1 || !houses.share_a_house(from, to) {
                        let cells = [from, to];
                        for cell in cells {
                            bonds.of_cell[cell].push(bonds.all.len());
                        }
                        bonds.all.push(Bond { cells, gap, rule });
                    }
                }
            }
        }
        bonds
    }
}

impl Shape {
    pub fn bonds(&self) -> &[Bond] {
        &self.frame.bonds.all
    }

    pub fn bonds_of(&self, cell: usize) -> impl Iterator<Item = Bond> {
        let places = self.frame.bonds.of_cell[cell].iter();
        places.map(|&place| self.bonds()[place])
    }

    /// The cells that this one is tied to by a bond or a cage. Some may be given twice.
    pub fn ties_of(&self, cell: usize) -> impl Iterator<Item = Tie> {
        let bonded = self.bonds_of(cell).map(move |Bond { cells, gap, .. }| Tie {
            cell: cells[usize::from(cells[0] == cell)],
            gap,
        });
        let cage = self.cage_of(cell).map(|cage| &self.cages[cage].cells);
        let mates = cage
            .into_iter()
            .flatten()
            .filter(move |&&mate| mate != cell);
        bonded.chain(mates.map(|&cell| Tie { cell, gap: 1 }))
    }

    /// The cells that share a house, a bond or a cage with this one. Some are given twice.
    pub fn peers_of(&self, cell: usize) -> impl Iterator<Item = Tie> {
        let houses = self.houses_of(cell).iter();
        let mates = houses.flat_map(|&house| &self.houses()[house]);
        let others = mates.filter(move |&&mate| mate != cell);
        let in_houses = others.map(|&cell| Tie { cell, gap: 1 });
        in_houses.chain(self.ties_of(cell))
    }

    /// The gap between two different cells.
    pub fn gap(&self, one: usize, other: usize) -> usize {
        let cage = self.cage_of(one);
        let share_a_cage = cage.is_some() && cage == self.cage_of(other);
        let least = usize::from(share_a_cage || self.share_a_house(one, other));
        if self.bonds().is_empty() {
            return least;
        }
        let bonds = self
            .bonds_of(one)
            .filter(|bond| bond.cells.contains(&other));
        bonds.fold(least, |gap, bond| gap.max(bond.gap))
    }
}
