//! The candidates that are left, seen by cell and by house.

use std::sync::Arc;

use super::sums::{Areas, Leftover, Sum};
use crate::board::{Candidate, Grid, Item, Shape, Symbol};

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
                    .for_each(|symbol| notes.toggle(Candidate::new(cell, symbol)));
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
        self.masks[item.index_at(self.side)]
    }

    pub fn count(&self, item: Item) -> u32 {
        self.mask(item).count_ones()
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

    /// The candidates that cannot be true beside this one. Some are given twice.
    pub fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let shared = candidate
            .items(self.shape())
            .flat_map(|item| self.candidates(item));
        let tied = candidate.tied_rivals(self.shape());
        shared
            .filter(move |&other| other != candidate)
            .chain(tied.filter(|&other| self.has(other)))
    }

    /// The candidates that are rivals of all these.
    pub fn common_rivals(&self, of: &[Candidate]) -> Vec<Candidate> {
        let rivals_all =
            |other: &Candidate| of[1..].iter().all(|each| each.rivals(*other, self.shape()));
        let mut common: Vec<_> = self.rivals(of[0]).filter(rivals_all).collect();
        common.sort_unstable();
        common.dedup();
        common
    }

    pub fn remove(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.toggle(candidate);
        }
    }

    /// Takes back a removal.
    pub fn restore(&mut self, candidate: Candidate) {
        if !self.has(candidate) {
            self.toggle(candidate);
        }
    }

    pub fn place(&mut self, candidate: Candidate) {
        for rival in self.rivals(candidate).collect::<Vec<_>>() {
            self.remove(rival);
        }
        self.remove(candidate);
        self.grid.cells_mut()[candidate.cell] = Symbol::new(candidate.symbol);
    }

    /// Takes on another's candidates without allocating. The two must have the same grid.
    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
    }

    fn toggle(&mut self, Candidate { cell, symbol }: Candidate) {
        self.masks[cell] ^= 1 << symbol;
        let shape = self.grid.shape();
        for (&house, &place) in shape.houses_of(cell).iter().zip(shape.places_of(cell)) {
            self.masks[Item::House { house, symbol }.index_at(self.side)] ^= 1 << place;
        }
    }
}
