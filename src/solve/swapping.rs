//! Filling a grid by tabu search, for rules under which exact-cover search takes too long.
//!
//! Each row starts with its missing symbols in any order. An iteration makes the swap within a row that
//! mends most conflicts, or adds fewest. Undoing it is then *tabu* for a few iterations.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::board::{Grid, HouseKind, Shape, Symbol, Tie};

/// For how many iterations a symbol stays out of a cell that it has left.
const TABU_ITERATIONS: std::ops::Range<u32> = 2..9;
/// A conflict on a diagonal counts this many times. Few swaps can mend one, so it must not be left
/// to the last.
const DIAGONAL_WEIGHT: i32 = 3;
const MOST_ITERATIONS: u32 = 150_000;

#[derive(Clone, Debug)]
pub struct Swapping {
    puzzle: Grid,
    iterations: u32,
    best_swaps: Vec<[usize; 2]>,
    side: usize,
    /// By cell.
    symbols: Vec<usize>,
    /// By cell: the cells that it may conflict with, each once, and what such a conflict weighs.
    peers: Vec<Vec<(Tie, i32)>>,
    /// By cell and column: the gap from that column's cell in the same row, or 0 if it is no peer.
    gaps_in_row: Vec<usize>,
    /// By cell and symbol: the weight of the conflicts that it would have.
    conflicts: Vec<i32>,
    /// By cell and symbol: the iteration from which it may come back.
    tabu_until: Vec<u32>,
}

impl Swapping {
    /// Whether it knows all of the shape's rules.
    pub fn suits(shape: &Shape) -> bool {
        shape.cages().is_empty() && !shape.has_limits() && shape.conditions().is_empty()
    }

    /// The puzzle's clues must not clash.
    pub fn new(puzzle: &Grid, rng: &mut Rng) -> Self {
        let shape = puzzle.shape();
        let (side, cells) = (shape.size().side(), shape.size().cell_count());
        let mut board = Self {
            puzzle: puzzle.clone(),
            iterations: 0,
            best_swaps: Vec::new(),
            side,
            symbols: Vec::new(),
            peers: Vec::new(),
            gaps_in_row: vec![0; cells * side],
            conflicts: vec![0; cells * side],
            tabu_until: vec![0; cells * side],
        };
        for row in puzzle.cells().chunks(side) {
            let all = shape.size().symbols();
            let mut missing = Vec::from_iter(all.filter(|&symbol| !row.contains(&Some(symbol))));
            missing.shuffle(rng);
            let mut missing = missing.into_iter();
            let filled = row
                .iter()
                .filter_map(|clue| clue.or_else(|| missing.next()));
            board.symbols.extend(filled.map(Symbol::index));
        }
        for cell in 0..cells {
            let is_in_row = |tie: &Tie| tie.cell / side == cell / side;
            // No row ever has a symbol twice.
            let peers = shape.peers_of(cell);
            let mut peers = Vec::from_iter(peers.filter(|tie| tie.gap > 1 || !is_in_row(tie)));
            peers.sort_by_key(|tie| (tie.cell, std::cmp::Reverse(tie.gap)));
            peers.dedup_by_key(|tie| tie.cell);
            for tie in peers.iter().filter(|tie| is_in_row(tie)) {
                board.gaps_in_row[cell * side + tie.cell % side] = tie.gap;
            }
            let weighed = |tie: Tie| match share_a_diagonal(shape, cell, tie.cell) {
                true => (tie, DIAGONAL_WEIGHT),
                false => (tie, 1),
            };
            board.peers.push(peers.into_iter().map(weighed).collect());
            board.count(cell, 1);
        }
        board
    }

    /// Whether a fresh start is likelier to succeed.
    pub fn is_stuck(&self) -> bool {
        self.iterations >= MOST_ITERATIONS
    }

    /// Goes on for so many iterations, and gives a solution if it comes to one.
    pub fn advance(&mut self, iterations: u32, rng: &mut Rng) -> Option<Grid> {
        for _ in 0..iterations {
            if !self.find_best_swaps() {
                let mut grid = self.puzzle.clone();
                for (cell, &symbol) in grid.cells_mut().iter_mut().zip(&self.symbols) {
                    *cell = Symbol::new(symbol);
                }
                return Some(grid);
            }
            if let Some(&[one, other]) = self.best_swaps.choose(rng) {
                for (cell, symbol) in [(one, self.symbols[other]), (other, self.symbols[one])] {
                    self.rewrite(
                        cell,
                        symbol,
                        self.iterations + rng.random_range(TABU_ITERATIONS),
                    );
                }
            }
            self.iterations += 1;
        }
        None
    }

    /// Adds the cell's symbol to its peers' conflicts, or with -1 takes it away.
    fn count(&mut self, cell: usize, change: i32) {
        let own = self.symbols[cell];
        for (tie, weight) in &self.peers[cell] {
            for symbol in (own + 1).saturating_sub(tie.gap)..self.side.min(own + tie.gap) {
                self.conflicts[tie.cell * self.side + symbol] += change * weight;
            }
        }
    }

    fn rewrite(&mut self, cell: usize, symbol: usize, tabu_until: u32) {
        self.tabu_until[cell * self.side + self.symbols[cell]] = tabu_until;
        self.count(cell, -1);
        self.symbols[cell] = symbol;
        self.count(cell, 1);
    }

    /// Lists the best swaps of cells in conflict, and tells whether there is any such cell.
    fn find_best_swaps(&mut self) -> bool {
        let (iteration, best, clues) = (self.iterations, &mut self.best_swaps, self.puzzle.cells());
        let (side, mut least, mut has_conflict) = (self.side, i32::MAX, false);
        let conflicts = |cell: usize, symbol: usize| self.conflicts[cell * side + symbol];
        let is_tabu =
            |cell: usize, symbol: usize| self.tabu_until[cell * side + symbol] > iteration;
        best.clear();
        for (one, &own) in self.symbols.iter().enumerate() {
            if conflicts(one, own) == 0 {
                continue;
            }
            has_conflict = true;
            if clues[one].is_some() {
                continue;
            }
            let first = one - one % side;
            for (col, &theirs) in self.symbols[first..first + side].iter().enumerate() {
                let other = first + col;
                if other == one
                    || clues[other].is_some()
                    || is_tabu(one, theirs) && is_tabu(other, own)
                {
                    continue;
                }
                let mut change = conflicts(one, theirs) + conflicts(other, own)
                    - conflicts(one, own)
                    - conflicts(other, theirs);
                // If the two are peers, each has counted a conflict with the symbol that the other
                // is about to give up.
                if (1..=own.abs_diff(theirs)).contains(&self.gaps_in_row[one * side + col]) {
                    change -= 2;
                }
                if change < least {
                    least = change;
                    best.clear();
                }
                if change == least {
                    best.push([one, other]);
                }
            }
        }
        has_conflict
    }
}

fn share_a_diagonal(shape: &Shape, one: usize, other: usize) -> bool {
    shape.houses_of(one).iter().any(|house| {
        shape.kind_of(*house) == HouseKind::Diagonal && shape.houses_of(other).contains(house)
    })
}
