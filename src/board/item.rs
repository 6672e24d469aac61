//! The Sudoku's own names for the rows and columns of its matrix.

use serde::{Deserialize, Serialize};

use super::{HouseKind, Shape, Size, Symbol};

/// A symbol in a cell, both by index. The page and saved games hold it as `[cell, symbol]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "[number, number]")
)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Candidate {
    pub cell: usize,
    pub symbol: usize,
}

/// Something that exactly one of its candidates must settle: a cell needs a symbol, and a house
/// needs a place for each symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Cell(usize),
    House { house: usize, symbol: usize },
}

/// The items of one kind, as a table that is numbered row by row. The cells' items lie as on the
/// board. The others have a row for each house and a column for each symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemBlock {
    /// `None` for the cells' items.
    pub houses: Option<HouseKind>,
    pub first: usize,
    pub rows: usize,
    pub cols: usize,
}

impl ItemBlock {
    /// In the order of the matrix.
    pub fn all(shape: &Shape) -> impl Iterator<Item = Self> {
        let size = shape.size();
        let block = move |houses, first: Item, rows| Self {
            houses,
            first: first.index(size),
            rows,
            cols: size.side(),
        };
        let houses = shape.kinds().iter().map(move |(kind, run)| {
            let (house, symbol) = (run.start, 0);
            block(Some(*kind), Item::House { house, symbol }, run.len())
        });
        std::iter::once(block(None, Item::Cell(0), size.side())).chain(houses)
    }
}

impl Item {
    /// Its number in the matrix: the cells come first, and then each house's symbols.
    pub fn index(self, size: Size) -> usize {
        self.index_at(size.side())
    }

    pub fn index_at(self, side: usize) -> usize {
        match self {
            Self::Cell(cell) => cell,
            Self::House { house, symbol } => (side + house) * side + symbol,
        }
    }

    /// The number of items that the cells and houses have.
    pub fn count(shape: &Shape) -> usize {
        (shape.size().side() + shape.houses().len()) * shape.size().side()
    }

    pub fn at(index: usize, size: Size) -> Self {
        match index.checked_sub(size.cell_count()) {
            None => Self::Cell(index),
            Some(rest) => Self::House {
                house: rest / size.side(),
                symbol: rest % size.side(),
            },
        }
    }

    /// Its cell, or the cells of its house.
    pub fn cells(self, shape: &Shape) -> Vec<usize> {
        match self {
            Self::Cell(cell) => vec![cell],
            Self::House { house, .. } => shape.houses()[house].clone(),
        }
    }

    pub fn is_settled_by(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::House { house, symbol } => {
                symbol == candidate.symbol && shape.houses_of(candidate.cell).contains(&house)
            }
        }
    }

    /// Every candidate that could settle it on an empty board.
    pub fn all_candidates(self, shape: &Shape) -> impl Iterator<Item = Candidate> {
        self.candidates((1 << shape.size().side()) - 1, shape)
    }

    /// The candidates that a mask picks: of the cell's symbols, or of the house's cells.
    pub fn candidates(self, mask: u32, shape: &Shape) -> impl Iterator<Item = Candidate> + Clone {
        bits(mask).map(move |bit| self.candidate(bit, shape))
    }

    pub fn candidate(self, bit: usize, shape: &Shape) -> Candidate {
        match self {
            Self::Cell(cell) => Candidate { cell, symbol: bit },
            Self::House { house, symbol } => Candidate {
                cell: shape.houses()[house][bit],
                symbol,
            },
        }
    }
}

impl From<(usize, usize)> for Candidate {
    fn from((cell, symbol): (usize, usize)) -> Self {
        Self { cell, symbol }
    }
}

impl From<Candidate> for (usize, usize) {
    fn from(Candidate { cell, symbol }: Candidate) -> Self {
        (cell, symbol)
    }
}

impl Candidate {
    pub(crate) fn new(cell: usize, symbol: Symbol) -> Self {
        let symbol = symbol.index();
        Self { cell, symbol }
    }

    /// The items that it settles: its cell, and then its symbol in each of the cell's houses.
    pub fn items(self, shape: &Shape) -> impl Iterator<Item = Item> {
        let in_house = move |&house| Item::House {
            house,
            symbol: self.symbol,
        };
        [Item::Cell(self.cell)]
            .into_iter()
            .chain(shape.houses_of(self.cell).iter().map(in_house))
    }

    /// Visits each cell that a bond, a cage or a relation ties to it, with the symbols that it
    /// rules out there. Those may reach past the last symbol.
    pub(crate) fn each_tie(self, shape: &Shape, mut visit: impl FnMut(usize, u32)) {
        if !shape.is_only_houses() {
            (shape.ties_of(self.cell))
                .for_each(|tie| visit(tie.cell, tie.excluded_by(self.symbol)));
            (shape.exclusions(self)).for_each(|it| visit(it.cell, it.symbols));
        }
    }

    /// Whether the two cannot both be true.
    pub(crate) fn rivals(self, other: Self, shape: &Shape) -> bool {
        match self.cell == other.cell {
            true => self.symbol != other.symbol,
            false => {
                self.symbol.abs_diff(other.symbol) < shape.gap(self.cell, other.cell)
                    || shape.relation_against(self, other).is_some()
            }
        }
    }
}

/// The positions of a mask's ones, lowest first.
///
/// Subtracting 1 flips the lowest one and the zeros below it, so the `&` clears just that one:
///
/// ```text
/// mask       0b10100     gives 2
/// mask - 1   0b10011
/// &          0b10000     gives 4 next
/// ```
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
