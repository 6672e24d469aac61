//! Cutting a full grid into connected cages, and cutting part of it afresh.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Rng;
use crate::board::{Cage, Constraint, ConstraintError, Grid, Size, SymbolSet, sums};
use crate::sliced::pause;

/// The most cells in a cage.
const MOST_CELLS: usize = 5;
const CUTS_BETWEEN_PAUSES: usize = 16;

/// How to cut.
#[derive(Clone, Copy)]
pub struct Style {
    /// A cage aims at any one of these numbers of cells.
    pub sizes: &'static [usize],
    /// Each cage is grown this many times at random. Of the largest results, the one whose sum can
    /// be made in fewest ways is kept.
    pub shapes: usize,
}

/// Cages that cover a full grid.
#[derive(Clone)]
pub struct Caging<'a> {
    solution: &'a Grid,
    cages: Vec<Vec<usize>>,
    /// By number of cells and sum: how many sets of symbols make it.
    ways: Rc<[Vec<usize>]>,
}

impl<'a> Caging<'a> {
    pub fn new(solution: &'a Grid, style: Style, rng: &mut Rng) -> Self {
        let (side, all) = (solution.size().side(), SymbolSet::all(solution.size()));
        let ways = |cells| {
            let sets = |sum| sums::count_sets(cells, sum, all.mask(), usize::MAX);
            (0..=cells * side).map(sets).collect()
        };
        let mut caging = Self {
            solution,
            cages: Vec::new(),
            ways: (0..=MOST_CELLS).map(ways).collect(),
        };
        caging.cut((0..caging.size().cell_count()).collect(), style, rng);
        caging
    }

    /// A copy in which the cell's cage and one or two beside it are cut afresh. There is none if
    /// that changes nothing, or leaves more cells by themselves.
    pub fn recut(&self, cell: usize, style: Style, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        let mut free = other.cages.swap_remove(other.cage_of(cell)?);
        for _ in 0..*[1, 2].choose(rng)? {
            let &beside = Vec::from_iter(other.cages_beside(&free)).choose(rng)?;
            free.extend(other.cages.swap_remove(beside));
        }
        other.cut(free, style, rng);
        (other.cages != self.cages && other.lone_cells() <= self.lone_cells()).then_some(other)
    }

    /// Tries so many fresh cuts, and keeps those that raise the [tightness](Self::tightness).
    pub async fn tighten(&mut self, cuts: usize, style: Style, rng: &mut Rng) {
        for cut in 0..cuts {
            if cut % CUTS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
            let cell = rng.random_range(0..self.size().cell_count());
            let other = self.recut(cell, style, rng);
            if let Some(other) = other.filter(|other| other.tightness() > self.tightness()) {
                *self = other;
            }
        }
    }

    /// How much the sums narrow down the symbols. It is the product over the cages of the odds
    /// against a random set of symbols having the cage's sum. Each cage's odds are divided by those
    /// of a typical cage, or else many small cages would always beat a few large ones.
    fn tightness(&self) -> f64 {
        let sets = Vec::from_iter(self.ways.iter().map(|ways| ways.iter().sum::<usize>()));
        let middling = 2 * self.size().side();
        let odds =
            |cage: &Vec<usize>| sets[cage.len()] as f64 / (self.ways(cage) * middling) as f64;
        self.cages.iter().map(odds).product()
    }

    /// The solution's rules and these cages, with no clue.
    pub fn puzzle(&self) -> Result<Grid, ConstraintError> {
        let cage = |cells: &Vec<usize>| {
            let named = cells.iter().map(|&cell| self.size().cell_at(cell));
            Constraint::Cage(Cage::new(sums::sum_of(self.symbols_in(cells)), named))
        };
        let rules = self.solution.constraints().iter().cloned();
        Grid::empty(self.size()).with_constraints(rules.chain(self.cages.iter().map(cage)))
    }

    fn size(&self) -> Size {
        self.solution.size()
    }

    fn lone_cells(&self) -> usize {
        self.cages.iter().filter(|cage| cage.len() == 1).count()
    }

    fn cage_of(&self, cell: usize) -> Option<usize> {
        self.cages.iter().position(|cage| cage.contains(&cell))
    }

    /// A cage is given once for each side that it shares with the cells.
    fn cages_beside(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        self.cells_beside(cells)
            .filter_map(|cell| self.cage_of(cell))
    }

    fn cells_beside(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        cells
            .iter()
            .flat_map(|&cell| self.size().cells_beside(cell))
    }

    /// As a mask.
    fn symbols_in(&self, cells: &[usize]) -> u32 {
        let symbols = cells.iter().filter_map(|&cell| self.solution.cells()[cell]);
        SymbolSet::from_iter(symbols).mask()
    }

    fn can_take(&self, cage: &[usize], cell: usize) -> bool {
        self.symbols_in(cage) & self.symbols_in(&[cell]) == 0
    }

    fn cut(&mut self, mut free: Vec<usize>, style: Style, rng: &mut Rng) {
        let size = self.size();
        let mut is_free = vec![false; size.cell_count()];
        free.iter().for_each(|&cell| is_free[cell] = true);
        free.shuffle(rng);
        // Starting in the tightest corner leaves few cells by themselves.
        let room = |cell: usize, is_free: &[bool]| {
            let beside = size.cells_beside(cell);
            beside.filter(|&beside| is_free[beside]).count()
        };
        while let Some(&first) = free.iter().min_by_key(|&&cell| room(cell, &is_free)) {
            let cells = style.sizes.choose(rng).map_or(1, |&cells| cells);
            let shapes = (0..style.shapes).map(|_| self.grow(first, cells, &is_free, rng));
            let cage = shapes.min_by_key(|cage| (cells - cage.len(), self.ways(cage)));
            let cage = cage.unwrap_or(vec![first]);
            cage.iter().for_each(|&cell| is_free[cell] = false);
            free.retain(|&cell| is_free[cell]);
            self.add(cage);
        }
        self.cages.iter_mut().for_each(|cage| cage.sort_unstable());
        self.cages.sort_unstable();
    }

    fn grow(&self, first: usize, cells: usize, is_free: &[bool], rng: &mut Rng) -> Vec<usize> {
        let mut cage = vec![first];
        for _ in 1..cells {
            let fits = |&cell: &usize| is_free[cell] && self.can_take(&cage, cell);
            let choices = Vec::from_iter(self.cells_beside(&cage).filter(fits));
            cage.extend(choices.choose(rng));
        }
        cage
    }

    fn ways(&self, cage: &[usize]) -> usize {
        self.ways[cage.len()][sums::sum_of(self.symbols_in(cage))]
    }

    /// A cell by itself joins a cage beside it, if it can.
    fn add(&mut self, cage: Vec<usize>) {
        let can_host = |&host: &usize| {
            let host = &self.cages[host];
            cage.len() == 1 && host.len() < MOST_CELLS && self.can_take(host, cage[0])
        };
        let hosts = self.cages_beside(&cage).filter(can_host);
        match hosts.min_by_key(|&host| self.cages[host].len()) {
            Some(host) => self.cages[host].extend(cage),
            None => self.cages.push(cage),
        }
    }
}
