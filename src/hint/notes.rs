//! The candidates that are left, seen by cell and by house.

use crate::board::{Grid, Shape, Symbol};

/// A symbol in a cell, both by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub cell: usize,
    pub symbol: usize,
}

/// Something that exactly one of its candidates must settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Cell(usize),
    House { house: usize, symbol: usize },
}

impl Item {
    pub fn is_settled_by(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::House { house, symbol } => {
                symbol == candidate.symbol && shape.houses_of(candidate.cell).contains(&house)
            }
        }
    }

    /// The candidates that a mask picks: of the cell's symbols, or of the house's cells.
    pub fn candidates(self, mask: u32, shape: &Shape) -> impl Iterator<Item = Candidate> + Clone {
        bits(mask).map(move |bit| match self {
            Self::Cell(cell) => Candidate { cell, symbol: bit },
            Self::House { house, symbol } => Candidate {
                cell: shape.houses()[house][bit],
                symbol,
            },
        })
    }
}

impl Candidate {
    pub fn items(self, shape: &Shape) -> impl Iterator<Item = Item> {
        let in_house = move |&house| Item::House {
            house,
            symbol: self.symbol,
        };
        [Item::Cell(self.cell)]
            .into_iter()
            .chain(shape.houses_of(self.cell).iter().map(in_house))
    }

    /// Whether the two cannot both be true.
    pub fn rivals(self, other: Self, shape: &Shape) -> bool {
        self != other
            && self
                .items(shape)
                .any(|item| item.is_settled_by(other, shape))
    }
}

/// The positions of a mask's ones, lowest first.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// A filled cell has no candidate, and a symbol has none in a house that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    grid: Grid,
    side: usize,
    /// By cell, then by house and symbol: the mask of the item's candidates.
    masks: Vec<u32>,
}

impl Notes {
    pub fn new(grid: &Grid) -> Self {
        let (side, houses) = (grid.size().side(), grid.shape().houses().len());
        let mut notes = Self {
            grid: grid.clone(),
            side,
            masks: vec![0; (side + houses) * side],
        };
        for (cell, symbols) in grid.candidates().into_iter().enumerate() {
            if grid.cells()[cell].is_none() {
                symbols.iter().for_each(|symbol| {
                    notes.toggle(Candidate {
                        cell,
                        symbol: symbol.index(),
                    })
                });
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
        self.masks[match item {
            Item::Cell(cell) => cell,
            Item::House { house, symbol } => (self.side + house) * self.side + symbol,
        }]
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

    /// The candidates that cannot be true beside this one. Some are given twice.
    pub fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let shared = candidate
            .items(self.shape())
            .flat_map(|item| self.candidates(item));
        shared.filter(move |&other| other != candidate)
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
            self.masks[(self.side + house) * self.side + symbol] ^= 1 << place;
        }
    }
}
