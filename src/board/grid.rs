use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplayAlt};

use super::condition::{Compiler, Condition};
use super::{
    Candidate, Cell, Constraint, ConstraintError, Figure, Group, Shape, Size, Symbol, SymbolSet,
    sums,
};
use crate::message;
use crate::wording::{Message, Worded};

/// Why a grid could not be changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.in_english())]
pub enum GridError {
    /// The cell is off the board.
    NoSuchCell(Cell, Size),
    /// The symbol belongs to a larger board.
    NoSuchSymbol(Symbol, Size),
}

impl Worded for GridError {
    fn wording(&self) -> Message {
        match *self {
            Self::NoSuchCell(cell, size) => message!("refused-cell", cell, size),
            Self::NoSuchSymbol(symbol, size) => {
                message!("refused-symbol", size, number = symbol.index() + 1)
            }
        }
    }
}

/// A board whose cells each hold a symbol or are blank. Its symbols may clash.
///
/// As text it is one line: see its [`FromStr`](std::str::FromStr) and
/// [`Display`](std::fmt::Display).
#[derive(Clone, PartialEq, Eq, SerializeDisplayAlt, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Grid {
    shape: Arc<Shape>,
    cells: Box<[Option<Symbol>]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(size: Size) -> Self {
        Self {
            shape: Shape::classic(size),
            cells: vec![None; size.cell_count()].into(),
        }
    }

    /// The same symbols under these constraints, in place of those that it had.
    pub fn with_constraints(
        &self,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Self, ConstraintError> {
        Ok(self.in_shape(Shape::new(self.size(), constraints)?))
    }

    /// Its rules, of which a classic puzzle has none. Equal rules give equal lists.
    pub fn constraints(&self) -> &[Constraint] {
        self.shape.constraints()
    }

    /// The same symbols with these rules in place of its own of the same kinds. The kinds are named
    /// rules, boxes or regions, cages, limits, and figures.
    pub fn with_replaced(&self, given: &[Constraint]) -> Result<Self, ConstraintError> {
        let is_kept = |own: &&Constraint| !given.iter().any(|each| each.is_same_kind(own));
        let kept = self.constraints().iter().filter(is_kept);
        self.with_constraints(kept.chain(given).cloned())
    }

    /// The same symbols with these rules beside its own, if they fit it.
    pub(crate) fn with_added(&self, added: impl IntoIterator<Item = Constraint>) -> Option<Self> {
        let all = self.constraints().iter().cloned().chain(added);
        self.with_constraints(all).ok()
    }

    /// The same symbols under the rules of another grid, which must have this size.
    #[doc(hidden)]
    pub fn with_rules_of(&self, other: &Self) -> Self {
        self.in_shape(Arc::clone(&other.shape))
    }

    fn in_shape(&self, shape: Arc<Shape>) -> Self {
        Self {
            shape,
            cells: self.cells.clone(),
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// The symbol in a cell, or `None` if the cell is blank or off the board.
    pub fn get(&self, cell: Cell) -> Option<Symbol> {
        self.cells[self.size().index_of(cell)?]
    }

    /// Writes a symbol in a cell, or blanks it.
    pub fn set(&mut self, cell: Cell, symbol: Option<Symbol>) -> Result<(), GridError> {
        let size = self.size();
        let index = size
            .index_of(cell)
            .ok_or(GridError::NoSuchCell(cell, size))?;
        if let Some(symbol) = symbol.filter(|symbol| symbol.index() >= size.side()) {
            return Err(GridError::NoSuchSymbol(symbol, size));
        }
        self.cells[index] = symbol;
        Ok(())
    }

    /// The cells whose symbols break a rule, row by row. A cage's filled cells all count as
    /// clashing if no symbols in its blanks could complete its sum. So do those of a figure that
    /// keep it from being completed.
    pub fn clashes(&self) -> Vec<Cell> {
        let allowed = self.allowed_beside_others();
        let mut clashing = Vec::from_iter(
            self.filled()
                .filter_map(|(cell, symbol)| (!allowed[cell].contains(symbol)).then_some(cell)),
        );
        for cage in self
            .shape
            .cages()
            .iter()
            .filter(|cage| self.misses_sum(cage))
        {
            clashing.extend(
                cage.cells
                    .iter()
                    .filter(|&&cell| self.cells[cell].is_some()),
            );
        }
        for condition in self.shape.conditions() {
            clashing.extend(self.cells_against(condition));
        }
        clashing.sort_unstable();
        clashing.dedup();
        Vec::from_iter(clashing.into_iter().map(|cell| self.size().cell_at(cell)))
    }

    /// The first figure whose rule its symbols break.
    #[doc(hidden)]
    pub fn broken_figure(&self) -> Option<&Figure> {
        let mut conditions = self.shape.conditions().iter();
        let broken = conditions.find(|it| !self.cells_against(it).is_empty())?;
        self.shape.listed_figures().nth(broken.figure)
    }

    /// Whether its symbols would keep a further figure's rule.
    pub(crate) fn keeps(&self, figure: &Figure) -> bool {
        figure.fitted(self.size()).is_ok_and(|figure| {
            let placed = figure.placed(self.size());
            let is_kept = |it: &Condition| it.narrow(&mut self.masks_of(it));
            (placed.kind.fits)(&placed, &self.shape)
                && Compiler::compile_plainly(&self.shape, &placed)
                    .iter()
                    .all(is_kept)
        })
    }

    /// A blank may hold any symbol.
    fn masks_of(&self, condition: &Condition) -> Vec<u32> {
        let all = SymbolSet::all(self.size()).mask();
        condition.masks(|cell| self.cells[cell].map_or(all, |it| 1 << it.index()))
    }

    /// The filled cells that break the condition. If nothing could keep it, they all do.
    fn cells_against(&self, condition: &Condition) -> Vec<usize> {
        let all = SymbolSet::all(self.size()).mask();
        let mut masks = self.masks_of(condition);
        if condition.narrowed(&masks).is_some() {
            return Vec::new();
        }
        condition.widen(&mut masks, &vec![all; condition.cells.len()]);
        let is_hopeless = masks.iter().all(|&mask| mask == all);
        let cells = condition.cells.iter().zip(masks);
        let blamed = cells.filter(|&(_, mask)| mask != all || is_hopeless);
        let cells = blamed.map(|(&cell, _)| cell);
        cells.filter(|&cell| self.cells[cell].is_some()).collect()
    }

    fn misses_sum(&self, cage: &Group) -> bool {
        let symbols = || cage.cells.iter().filter_map(|&cell| self.cells[cell]);
        let so_far: usize = symbols().map(|symbol| symbol.index() + 1).sum();
        let unused = SymbolSet::all(self.size()).without(symbols().collect());
        let blanks = cage.cells.len() - symbols().count();
        cage.sum
            .is_some_and(|sum| sum < so_far || !sums::has_set(blanks, sum - so_far, unused.mask()))
    }

    /// Whether this grid is full, has no clash, and keeps the puzzle's clues.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let keeps = |(own, clue): (&Option<Symbol>, &Option<Symbol>)| {
            own.is_some() && clue.is_none_or(|_| own == clue)
        };
        self.shape == puzzle.shape
            && self.cells.iter().zip(&puzzle.cells).all(keeps)
            && self.clashes().is_empty()
    }

    #[doc(hidden)]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The cells' contents, row by row.
    #[doc(hidden)]
    pub fn cells(&self) -> &[Option<Symbol>] {
        &self.cells
    }

    /// The cells that hold a symbol, with it.
    #[doc(hidden)]
    pub fn filled(&self) -> impl Iterator<Item = (usize, Symbol)> {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(cell, symbol)| Some((cell, (*symbol)?)))
    }

    /// The filled cells in which the solution has another symbol.
    pub(crate) fn differences_from(&self, solution: &Self) -> impl Iterator<Item = usize> {
        let differing = self
            .filled()
            .filter(|&(cell, symbol)| solution.cells()[cell] != Some(symbol));
        differing.map(|(cell, _)| cell)
    }

    /// The same shape with every cell blank.
    #[doc(hidden)]
    pub fn emptied(&self) -> Self {
        Self::empty(self.size()).in_shape(Arc::clone(&self.shape))
    }

    /// Whether under a fifth of the cells hold a symbol. No puzzle with one solution is known
    /// to have so few clues under the classic rules, so such a grid is probably still being typed.
    #[doc(hidden)]
    pub fn has_few_clues(&self) -> bool {
        self.shape.is_only_houses() && self.filled().count() * 5 < self.cells.len()
    }

    /// A copy with one cell changed.
    pub(crate) fn with(&self, cell: usize, symbol: Option<Symbol>) -> Self {
        let mut grid = self.clone();
        grid.cells[cell] = symbol;
        grid
    }

    /// The caller must write only symbols that this size has.
    pub(crate) fn cells_mut(&mut self) -> &mut [Option<Symbol>] {
        &mut self.cells
    }

    /// By cell: the symbols that a blank could take without a conflict, or a filled cell's own
    /// symbol. Limits apply to both. Of the figures, only relations between two cells count, and
    /// sums are ignored.
    pub(crate) fn candidates(&self) -> Vec<SymbolSet> {
        let mut candidates = self.allowed_beside_others();
        for (cell, symbol) in self.filled() {
            candidates[cell] = SymbolSet::only(symbol).within(self.shape.allowed(cell));
        }
        candidates
    }

    /// For each cell, the symbols that its limit allows and that conflict with none in other cells.
    pub(crate) fn allowed_beside_others(&self) -> Vec<SymbolSet> {
        let shape = &*self.shape;
        let mut allowed = Vec::from_iter((0..self.cells.len()).map(|cell| shape.allowed(cell)));
        let mask = |cell: usize| self.cells[cell].map_or(0, |symbol| 1 << symbol.index());
        for house in shape.houses() {
            // A cell loses each symbol that another cell of the house holds. With `once` = {A, B}
            // and `twice` = {B}:
            //
            //   cell holds   A   B     B     nothing
            //   it loses     B   A B   A B   A B
            let (mut once, mut twice) = (0, 0);
            for &cell in house {
                twice |= once & mask(cell);
                once |= mask(cell);
            }
            for &cell in house {
                allowed[cell] = allowed[cell].without_mask(once & !mask(cell) | twice);
            }
        }
        for (cell, symbol) in self.filled().filter(|_| !shape.is_only_houses()) {
            for tie in shape.ties_of(cell) {
                allowed[tie.cell] = allowed[tie.cell].without_mask(tie.excluded_by(symbol.index()));
            }
            for lost in shape.exclusions(Candidate::new(cell, symbol)) {
                allowed[lost.cell] = allowed[lost.cell].without_mask(lost.symbols);
            }
        }
        allowed
    }
}
