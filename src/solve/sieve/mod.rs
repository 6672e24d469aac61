//! Singles, intersections and subsets on bit masks. They finish most magazine puzzles in less time
//! than a matrix takes to build. For the others they leave a smaller matrix, and spare the search
//! the counting arguments that it is bad at.

mod guessing;
mod variants;

use std::hint::select_unpredictable;

use self::variants::Variants;
use super::Verdict;
use crate::board::{Grid, Shape, Symbol, SymbolSet, subsets};
use crate::exact_cover::Counters;

pub enum Sifted {
    Solved(Grid),
    Hopeless,
    /// The grid so far, and each cell's candidates. It has the same solutions as the puzzle.
    Open(Grid, Vec<SymbolSet>),
}

pub fn sift(puzzle: &Grid) -> Sifted {
    Sieve::new(puzzle).finish(puzzle)
}

/// The verdict, if singles and a few guesses give it, and otherwise what [`sift`] does.
pub fn sift_and_guess(puzzle: &Grid) -> Result<(Verdict, Counters), Sifted> {
    let mut sieve = Sieve::new(puzzle);
    if puzzle.shape().is_only_houses() {
        sieve.place_all_singles().ok_or(Sifted::Hopeless)?;
        if let Some(known) = guessing::verdict(&sieve, puzzle) {
            return Ok(known);
        }
    }
    Err(sieve.finish(puzzle))
}

/// A mask of symbols for each house. Any `u8` is a valid index, so the inner loop has no bounds
/// check.
type ByHouse = [u32; 256];

/// `once` and `twice` count each symbol's places in a house, up to two, for all symbols at a time:
///
/// ```text
/// next blank   twice |= once & blank   once |= blank
/// A B          -                       A B
///   B C          B                     A B C
///   B C          B C                   A B C           lone = once & !twice = A
/// ```
#[derive(Clone)]
struct Census {
    placed: ByHouse,
    /// The candidates of at least one of the house's blanks, and of at least two.
    once: ByHouse,
    twice: ByHouse,
    /// The hidden singles: unplaced symbols that had one place at the last count.
    lone: ByHouse,
}

/// Its methods give `None` at a contradiction.
#[derive(Clone)]
struct Sieve<'a> {
    shape: &'a Shape,
    /// By cell.
    candidates: Vec<u32>,
    census: Census,
    /// The cells that are not yet placed. A clue starts here too, as a cell with one candidate.
    blanks: Vec<usize>,
    /// By house: the total of its cells' masks when it was last searched for subsets. Any change
    /// lowers that.
    searched_at: ByHouse,
}

impl<'a> Sieve<'a> {
    fn new(puzzle: &'a Grid) -> Self {
        let (shape, all) = (puzzle.shape(), SymbolSet::all(puzzle.size()).mask());
        let mask = |cell: &Option<Symbol>| cell.map_or(all, |symbol| 1 << symbol.index());
        let mut candidates = Vec::from_iter(puzzle.cells().iter().map(mask));
        if shape.has_limits() {
            for (cell, mask) in candidates.iter_mut().enumerate() {
                *mask &= shape.allowed(cell).mask();
            }
        }
        Self {
            shape,
            blanks: Vec::from_iter(0..candidates.len()),
            candidates,
            census: Census {
                placed: [0; _],
                once: [0; _],
                twice: [0; _],
                lone: [0; _],
            },
            searched_at: [0; _],
        }
    }

    fn finish(mut self, puzzle: &Grid) -> Sifted {
        if self.run().is_none() {
            return Sifted::Hopeless;
        }
        if self.blanks.is_empty() {
            return Sifted::Solved(self.grid(puzzle));
        }
        let as_set = |&mask| SymbolSet::from_mask(mask, puzzle.size()).unwrap_or_default();
        Sifted::Open(
            self.grid(puzzle),
            self.candidates.iter().map(as_set).collect(),
        )
    }

    fn grid(&self, puzzle: &Grid) -> Grid {
        let mut grid = puzzle.clone();
        for (cell, mask) in grid.cells_mut().iter_mut().zip(&self.candidates) {
            *cell = Symbol::new(mask.trailing_zeros() as usize).filter(|_| mask.is_power_of_two());
        }
        grid
    }

    fn run(&mut self) -> Option<()> {
        let mut variants = Variants::of(self.shape);
        loop {
            self.place_all_singles()?;
            let has_narrowed = match &mut variants {
                Some(variants) => variants.narrow(&mut self.candidates)?,
                None => false,
            };
            if self.blanks.is_empty() || !(has_narrowed || self.confine() || self.find_subsets()?) {
                return Some(());
            }
        }
    }

    fn place_all_singles(&mut self) -> Option<()> {
        let shape = self.shape;
        loop {
            let has_placed = match shape.only_tiles() {
                Some(tiles) => self.place_singles(|cell| &tiles[cell][..]),
                None => self.place_singles(|cell| shape.houses_of(cell)),
            }?;
            if self.blanks.is_empty() || !(self.find_lone_symbols()? | has_placed) {
                return Some(());
            }
        }
    }

    /// Places naked and hidden singles, and tells whether there were any. It also brings the
    /// blanks' candidates up to date, and counts them into their houses' `once` and `twice`.
    ///
    /// The processor cannot predict whether a cell is a single, so the loop has no branch on that.
    fn place_singles<H>(&mut self, houses_of: impl Fn(usize) -> &'a [H]) -> Option<bool>
    where
        H: Copy + Into<usize> + 'a,
    {
        let (before, mut is_sound) = (self.blanks.len(), true);
        let (census, candidates) = (&mut self.census, &mut self.candidates[..]);
        keep(&mut self.blanks, |cell| {
            let (houses, mut left, mut hidden) = (houses_of(cell), candidates[cell], 0);
            for &house in houses {
                let house = house.into();
                left &= !census.placed[house];
                hidden |= census.lone[house];
            }
            hidden &= left;
            left = select_unpredictable(hidden == 0, left, hidden);
            // Clearing the lowest one leaves 0 if there was no other: 0b100 & 0b011 = 0, but 0b110
            // & 0b101 = 0b100.
            let is_single = left & left.wrapping_sub(1) == 0;
            // It is a contradiction to have no candidate, or to be the only place for two symbols.
            is_sound &= (left != 0) & (is_single | (hidden == 0));
            candidates[cell] = left;
            let placed = select_unpredictable(is_single, left, 0);
            for &house in houses {
                let house = house.into();
                census.placed[house] |= placed;
                census.twice[house] |= census.once[house] & left;
                census.once[house] |= left;
            }
            !is_single
        });
        is_sound.then_some(self.blanks.len() < before)
    }

    /// It is a contradiction if a house has no place for some symbol.
    fn find_lone_symbols(&mut self) -> Option<bool> {
        let (census, mut any, mut everywhere) = (&mut self.census, 0, u32::MAX);
        for house in 0..self.shape.houses().len().min(census.lone.len()) {
            everywhere &= census.once[house] | census.placed[house];
            census.lone[house] = census.once[house] & !(census.twice[house] | census.placed[house]);
            (census.once[house], census.twice[house]) = (0, 0);
            any |= census.lone[house];
        }
        (everywhere == SymbolSet::all(self.shape.size()).mask()).then_some(any != 0)
    }

    /// Pointing and claiming. If one house has a symbol only where it overlaps another, the rest of
    /// the other loses it. Such a symbol is in the overlap and in just one of the two rests:
    ///
    /// ```text
    /// overlap                    A B C
    /// rest of the box            A     D
    /// rest of the row            A B   D
    /// overlap & (box ^ row)        B         the rest of the row loses B
    /// ```
    fn confine(&mut self) -> bool {
        let mut has_removed = false;
        for overlap in self.shape.overlaps() {
            let [one, other] = &overlap.rests;
            let doomed = self.union(&overlap.shared) & (self.union(one) ^ self.union(other));
            if doomed != 0 {
                has_removed = true;
                overlap
                    .rests
                    .iter()
                    .flatten()
                    .for_each(|&cell| self.candidates[cell] &= !doomed);
            }
        }
        has_removed
    }

    fn union(&self, cells: &[usize]) -> u32 {
        let mut all = 0;
        for &cell in cells {
            all |= self.candidates[cell];
        }
        all
    }

    /// The blanks' candidates must be up to date with the placed symbols.
    fn find_subsets(&mut self) -> Option<bool> {
        let mut has_removed = false;
        for (house, cells) in self.shape.houses().iter().enumerate() {
            let total = cells.iter().map(|&cell| self.candidates[cell]).sum();
            if std::mem::replace(&mut self.searched_at[house], total) == total {
                continue;
            }
            let mut blanks = [0; subsets::MOST_BLANKS];
            let (mut masks, mut count) = ([0; subsets::MOST_BLANKS], 0);
            for &cell in cells {
                (blanks[count], masks[count]) = (cell, self.candidates[cell]);
                count += usize::from(self.candidates[cell] & !self.census.placed[house] != 0);
            }
            subsets::prune(&mut masks[..count])?;
            for (&cell, mask) in blanks[..count].iter().zip(masks) {
                has_removed |= std::mem::replace(&mut self.candidates[cell], mask) != mask;
            }
        }
        Some(has_removed)
    }
}

/// `Vec::retain` without its branch, which the processor would mispredict half the time. Every cell
/// is written just past those kept, and the boundary moves on only if it passes the test:
///
/// ```text
/// 3 passes   [3|5 8]
/// 5 fails    [3|5 8]
/// 8 passes   [3 8|8]     then cut at the boundary
/// ```
fn keep(cells: &mut Vec<usize>, mut test: impl FnMut(usize) -> bool) {
    let (mut kept, all) = (0, &mut cells[..]);
    for at in 0..all.len() {
        let cell = all[at];
        all[kept] = cell;
        kept += usize::from(test(cell));
    }
    cells.truncate(kept);
}
