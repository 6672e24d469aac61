//! The candidates that are left, seen by cell and by house.

use std::sync::Arc;

use smallvec::SmallVec;

use super::sums::{Areas, Leftover, Sum};
use crate::board::{Candidate, Grid, Item, Shape, Symbol, bits};

/// A mask carries its number of ones in the bits from here up, so that one addition changes both.
/// Plain x86-64 has no instruction to count them.
const COUNT_SHIFT: u32 = 27;

/// A filled cell has no candidate, and a symbol has none in a house that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    grid: Grid,
    side: usize,
    /// By [`Item::index`]: a cell's symbols, or a symbol's places in a house. So each candidate is
    /// a bit in several masks. "r1c3 is B" is `0b010` for r1c3, `0b100` for B in row 1, and `0b001`
    /// for B in column 3.
    masks: Vec<u32>,
    /// Only a killer has them. Every copy of the notes shares them.
    areas: Option<Arc<Areas>>,
}

impl Notes {
    pub fn new(grid: &Grid) -> Self {
        let (side, houses) = (grid.size().side(), grid.shape().houses().len());
        let mut notes = Self {
            grid: grid.clone(),
            side,
            masks: vec![0; (side + houses) * side],
            areas: grid.shape().has_sums().then(Arc::default),
        };
        for (cell, symbols) in grid.candidates().into_iter().enumerate() {
            if grid.cells()[cell].is_none() {
                symbols
                    .iter()
                    .for_each(|symbol| notes.restore(Candidate::new(cell, symbol)));
            }
        }
        notes
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn shape(&self) -> &Shape {
        self.grid.shape()
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn is_full(&self) -> bool {
        self.grid.cells().iter().all(Option::is_some)
    }

    /// The candidate's place in a table of [`Self::table_len`].
    pub fn index(&self, candidate: Candidate) -> usize {
        candidate.cell * self.side + candidate.symbol
    }

    pub fn table_len(&self) -> usize {
        self.side.pow(3)
    }

    pub fn mask(&self, item: Item) -> u32 {
        self.masks[item.index_at(self.side)] & ((1 << COUNT_SHIFT) - 1)
    }

    pub fn count(&self, item: Item) -> u32 {
        self.count_at(item.index_at(self.side))
    }

    /// The same, by the item's index.
    pub fn count_at(&self, index: usize) -> u32 {
        self.masks[index] >> COUNT_SHIFT
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.masks[candidate.cell] >> candidate.symbol & 1 == 1
    }

    pub fn candidates(&self, item: Item) -> impl Iterator<Item = Candidate> + Clone {
        item.candidates(self.mask(item), self.shape())
    }

    pub fn cell_items(&self) -> impl Iterator<Item = Item> + use<> {
        (0..self.side * self.side).map(Item::Cell)
    }

    pub fn house_items(&self) -> impl Iterator<Item = Item> + use<> {
        let side = self.side;
        (0..self.shape().houses().len())
            .flat_map(move |house| (0..side).map(move |symbol| Item::House { house, symbol }))
    }

    pub fn all(&self) -> impl Iterator<Item = Candidate> {
        self.cell_items().flat_map(|item| self.candidates(item))
    }

    /// The sums that the houses' totals imply. `is_wanted` picks them by how many houses and blanks
    /// they have.
    pub fn totals(&self, is_wanted: impl Fn(Leftover) -> bool) -> Vec<Sum> {
        let areas = self.areas.as_ref();
        areas.map_or(Vec::new(), |areas| areas.sums(&self.grid, is_wanted))
    }

    /// Visits each item that has rivals of the candidate, with a mask of those.
    pub fn each_rival_mask(&self, own: Candidate, mut visit: impl FnMut(Item, u32)) {
        let (shape, Candidate { cell, symbol }) = (self.shape(), own);
        visit(
            Item::Cell(cell),
            self.mask(Item::Cell(cell)) & !(1 << symbol),
        );
        for (&house, &place) in shape.houses_of(cell).iter().zip(shape.places_of(cell)) {
            let item = Item::House { house, symbol };
            visit(item, self.mask(item) & !(1 << place));
        }
        own.each_tie(shape, |cell, symbols| {
            visit(Item::Cell(cell), self.mask(Item::Cell(cell)) & symbols);
        });
    }

    /// Visits the candidates that cannot be true beside this one, some of them twice.
    pub fn each_rival(&self, own: Candidate, mut visit: impl FnMut(Candidate)) {
        let shape = self.shape();
        self.each_rival_mask(own, |item, mask| match item {
            Item::Cell(cell) => bits(mask).for_each(|symbol| visit(Candidate { cell, symbol })),
            Item::House { house, symbol } => {
                let cells = &shape.houses()[house];
                bits(mask).for_each(|place| visit((cells[place], symbol).into()));
            }
        });
    }

    /// The candidates that are rivals of all these.
    pub fn common_rivals(&self, of: &[Candidate]) -> Vec<Candidate> {
        let mut common = Vec::new();
        self.each_rival(of[0], |other| {
            if of[1..].iter().all(|each| each.rivals(other, self.shape())) {
                common.push(other);
            }
        });
        common.sort_unstable();
        common.dedup();
        common
    }

    pub fn remove(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.take(candidate, |_, _| {});
        }
    }

    /// Removes a candidate that it has. Tells of each of its items, by index, and how many that
    /// has left.
    pub fn take(&mut self, candidate: Candidate, mut tell: impl FnMut(usize, u32)) {
        self.change(candidate, |index, mask, share| {
            *mask -= share;
            tell(index, *mask >> COUNT_SHIFT);
        });
    }

    /// Takes back a removal.
    pub fn restore(&mut self, candidate: Candidate) {
        if !self.has(candidate) {
            self.change(candidate, |_, mask, share| *mask += share);
        }
    }

    pub fn place(&mut self, candidate: Candidate) {
        let mut doomed = SmallVec::<[Candidate; 32]>::new();
        self.each_rival(candidate, |rival| doomed.push(rival));
        doomed.iter().for_each(|&rival| self.remove(rival));
        self.remove(candidate);
        self.grid.cells_mut()[candidate.cell] = Symbol::new(candidate.symbol);
    }

    /// Takes on another's candidates without allocating. The two must have the same grid.
    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
    }

    /// Hands over each mask that the candidate is in, with its index and the candidate's share of it.
    fn change(&mut self, own: Candidate, mut change: impl FnMut(usize, &mut u32, u32)) {
        let (shape, masks, side) = (self.grid.shape(), &mut self.masks[..], self.side);
        let (Candidate { cell, symbol }, share) = (own, |bit: usize| 1 << COUNT_SHIFT | 1 << bit);
        change(cell, &mut masks[cell], share(symbol));
        for (&house, &place) in shape.houses_of(cell).iter().zip(shape.places_of(cell)) {
            let index = Item::House { house, symbol }.index_at(side);
            change(index, &mut masks[index], share(place));
        }
    }
}
