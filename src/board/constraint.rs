//! A puzzle's rules as a list, and the checks that a list must pass.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::figure::Misfit;
use super::{BoxSize, Cage, Cell, Figure, Regions, Rules, Size, Symbol, SymbolSet, sums};
use crate::message;
use crate::wording::{Message, Worded};

/// The most sets of symbols that a puzzle's cages may allow in all, since each is an option of
/// the matrix. Only a 25×25 with very large cages comes near it.
const MOST_SETS: usize = 100_000;
const MOST_FIGURES: usize = 2_000;
/// Hints keep a bit for each house.
pub(super) const MOST_HOUSES: usize = 128;

/// One of a puzzle's rules, beside that of its rows and columns. Unless one says otherwise, the
/// puzzle has its size's usual boxes.
///
/// ```
/// use hexadoku::{Cage, Constraint, Grid, Rules, Size, Verdict, solve};
///
/// let cages = Cage::read_list("1:r1c1 5:r1c2,r1c3 7:r2c1,r2c2 6:r1c4,r2c4")?;
/// let constraints = cages.into_iter().map(Constraint::Cage);
/// let puzzle = Grid::empty(Size::Four)
///     .with_constraints(constraints.chain([Constraint::Named(Rules::Diagonal)]))?;
/// assert!(matches!(solve(&puzzle), Verdict::Unique(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// As text, and through serde, it is the word that stands for it in a link, such as `anti-king`,
/// `box-3x2`, `17r1c1r1c2`, `r1c1-ABD` or `x.r1c1r1c2`. Regions are a capital letter a cell.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[non_exhaustive]
pub enum Constraint {
    /// A rule that needs no more than its name.
    Named(Rules),
    /// Boxes of this shape.
    Boxes {
        /// A box's height, in cells.
        rows: usize,
        /// Its width.
        cols: usize,
    },
    /// No boxes, as in a Latin square.
    NoBoxes,
    /// A jigsaw's regions, in place of the boxes.
    Regions(Regions),
    /// A killer's cage. No cell may be in two.
    Cage(Cage),
    /// A cell may hold only some symbols.
    Limit {
        /// The cell.
        cell: Cell,
        /// The symbols that it may hold.
        symbols: Vec<Symbol>,
    },
    /// A line, a dot, some shaded cells or a clue outside the board.
    Figure(Figure),
}

impl Constraint {
    pub(crate) fn is_tiling(&self) -> bool {
        matches!(self, Self::Boxes { .. } | Self::NoBoxes | Self::Regions(_))
    }

    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) || self.is_tiling() && other.is_tiling()
    }
}

/// Why a grid cannot have these [`Constraint`]s. A cage is named by its first cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_english())]
pub struct ConstraintError(Fault);

impl Worded for ConstraintError {
    fn wording(&self) -> Message {
        match self.0 {
            Fault::BoxMisfit { rows, cols, size } => message!(
                "refused-boxes",
                rows,
                columns = cols,
                size,
                cells = size.side()
            ),
            Fault::RegionMisfit(own, size) => message!("refused-regions-size", own, size),
            Fault::TwoTilings => message!("refused-two-layouts"),
            Fault::EmptyCage(sum) => message!("refused-empty-cage", sum),
            Fault::Cage { cage, ref fault } => fault.wording(cage),
            Fault::TooManySets => message!("refused-cage-sets", limit = MOST_SETS),
            Fault::NoSuchCell(cell, size) => message!("refused-cell", cell, size),
            Fault::NoSuchSymbol(cell, size) => message!("refused-limit-symbol", cell, size),
            Fault::NoSymbolLeft(cell) => message!("refused-empty-limit", cell),
            Fault::Figure(ref figure, ref misfit) => misfit.wording(figure),
            Fault::TooManyFigures => message!("refused-figure-count", limit = MOST_FIGURES),
            Fault::TooManyHouses => message!("refused-house-count", limit = MOST_HOUSES),
            Fault::GroupsWithoutBoxes => message!("refused-groups-without-boxes"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    BoxMisfit {
        rows: usize,
        cols: usize,
        size: Size,
    },
    RegionMisfit(Size, Size),
    TwoTilings,
    EmptyCage(usize),
    Cage {
        cage: Cell,
        fault: CageFault,
    },
    TooManySets,
    NoSuchCell(Cell, Size),
    NoSuchSymbol(Cell, Size),
    NoSymbolLeft(Cell),
    Figure(Figure, Misfit),
    TooManyFigures,
    TooManyHouses,
    GroupsWithoutBoxes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CageFault {
    OffTheBoard(Cell, Size),
    RepeatedCell(Cell),
    Overlap {
        cell: Cell,
        other: Cell,
    },
    TooManyCells(usize, usize),
    SumOutOfRange {
        cells: usize,
        sum: usize,
        range: RangeInclusive<usize>,
    },
}

impl From<Fault> for ConstraintError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl CageFault {
    fn wording(&self, cage: Cell) -> Message {
        match *self {
            Self::OffTheBoard(cell, size) => message!("refused-cage-off-board", cage, cell, size),
            Self::RepeatedCell(cell) => message!("refused-cage-repeat", cage, cell),
            Self::Overlap { cell, other } => message!("refused-cage-overlap", cage, cell, other),
            Self::TooManyCells(cells, symbols) => {
                message!("refused-cage-cells", cage, cells, symbols)
            }
            Self::SumOutOfRange {
                cells,
                sum,
                ref range,
            } => match range.clone().into_inner() {
                (only, most) if only == most => {
                    message!("refused-cage-fixed-sum", cage, cells, sum, only)
                }
                (least, most) => message!("refused-cage-sum", cage, cells, sum, least, most),
            },
        }
    }
}

/// Checks a list, and gives its canonical form, so that the same rules always compare equal. The
/// order is: the named rules, any unusual boxes or regions, the cages, the limits and the figures.
pub(super) fn tidied(
    size: Size,
    constraints: impl IntoIterator<Item = Constraint>,
) -> Result<Vec<Constraint>, ConstraintError> {
    let (mut named, mut tilings, mut cages, mut limits) = (vec![], vec![], vec![], vec![]);
    let mut figures = Vec::new();
    for constraint in constraints {
        match constraint {
            Constraint::Figure(figure) => figures.push(figure),
            Constraint::Named(rules) => named.push(rules),
            Constraint::Cage(cage) => cages.push(cage),
            Constraint::Limit { cell, symbols } => limits.push((cell, symbols)),
            tiling => tilings.push(checked_tiling(size, tiling)?),
        }
    }
    let lacks_boxes = |each: &Constraint| !matches!(each, Constraint::Boxes { .. });
    if named.contains(&Rules::DisjointGroups) && tilings.iter().any(lacks_boxes) {
        return Err(Fault::GroupsWithoutBoxes.into());
    }
    let named = Rules::tidied(named).into_iter().map(Constraint::Named);
    Ok(named
        .chain(one_tiling(size, tilings)?)
        .chain(tidy_cages(size, cages)?.into_iter().map(Constraint::Cage))
        .chain(tidy_limits(size, limits)?)
        .chain(
            tidy_figures(size, figures)?
                .into_iter()
                .map(Constraint::Figure),
        )
        .collect())
}

fn tidy_figures(size: Size, figures: Vec<Figure>) -> Result<Vec<Figure>, ConstraintError> {
    if figures.len() > MOST_FIGURES {
        return Err(Fault::TooManyFigures.into());
    }
    let fitted = |figure: Figure| figure.fitted_or_refused(size);
    let mut figures: Vec<_> = figures.into_iter().map(fitted).collect::<Result<_, _>>()?;
    figures.sort_unstable();
    figures.dedup();
    Ok(figures)
}

fn checked_tiling(size: Size, tiling: Constraint) -> Result<Constraint, Fault> {
    match tiling {
        Constraint::Boxes { rows, cols } if rows.checked_mul(cols) != Some(size.side()) => {
            Err(Fault::BoxMisfit { rows, cols, size })
        }
        // Such boxes are the rows or the columns over again.
        Constraint::Boxes { rows: 1, .. } | Constraint::Boxes { cols: 1, .. } => {
            Ok(Constraint::NoBoxes)
        }
        Constraint::Regions(regions) if regions.size() != size => {
            Err(Fault::RegionMisfit(regions.size(), size))
        }
        sound => Ok(sound),
    }
}

fn one_tiling(size: Size, mut tilings: Vec<Constraint>) -> Result<Option<Constraint>, Fault> {
    if tilings
        .iter()
        .any(|each| matches!(each, Constraint::Regions(_)))
    {
        tilings.retain(|each| *each != Constraint::NoBoxes);
    }
    tilings.dedup();
    if tilings.len() > 1 {
        return Err(Fault::TwoTilings);
    }
    let BoxSize { rows, cols } = size.usual_box();
    Ok(tilings
        .pop()
        .filter(|tiling| *tiling != Constraint::Boxes { rows, cols }))
}

fn tidy_cages(size: Size, mut cages: Vec<Cage>) -> Result<Vec<Cage>, Fault> {
    cages.sort_unstable();
    cages.dedup();
    let mut holders = vec![None; size.cell_count()];
    let mut set_count = 0;
    for cage in &cages {
        let (cells, sum) = (cage.cells().len(), cage.sum());
        let &first = cage.cells().first().ok_or(Fault::EmptyCage(sum))?;
        check_cage(size, cage, &mut holders).map_err(|fault| Fault::Cage { cage: first, fault })?;
        if size > Size::Sixteen {
            set_count += sums::count_sets(cells, sum, SymbolSet::all(size).mask(), MOST_SETS + 1);
        }
        if set_count > MOST_SETS {
            return Err(Fault::TooManySets);
        }
    }
    Ok(cages)
}

/// `holders` has, by cell, the first cell of the cage that has claimed it.
fn check_cage(size: Size, cage: &Cage, holders: &mut [Option<Cell>]) -> Result<(), CageFault> {
    let (cells, sum) = (cage.cells(), cage.sum());
    if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(CageFault::RepeatedCell(pair[0]));
    }
    for &cell in cells {
        let index = size.index_of(cell);
        let index = index.ok_or(CageFault::OffTheBoard(cell, size))?;
        if let Some(other) = holders[index].replace(cells[0]) {
            return Err(CageFault::Overlap { cell, other });
        }
    }
    let cells = cells.len();
    if cells > size.side() {
        return Err(CageFault::TooManyCells(cells, size.side()));
    }
    let range = sums::range(cells, size.side());
    match sum == 0 || range.contains(&sum) {
        true => Ok(()),
        false => Err(CageFault::SumOutOfRange { cells, sum, range }),
    }
}

/// Intersects the limits on each cell, and leaves out any that allows every symbol.
fn tidy_limits(size: Size, limits: Vec<(Cell, Vec<Symbol>)>) -> Result<Vec<Constraint>, Fault> {
    let all = SymbolSet::all(size);
    let mut allowed = vec![all; size.cell_count()];
    for (cell, symbols) in limits {
        let index = size.index_of(cell).ok_or(Fault::NoSuchCell(cell, size))?;
        let symbols = SymbolSet::from_iter(symbols);
        if symbols.without(all) != SymbolSet::default() {
            return Err(Fault::NoSuchSymbol(cell, size));
        }
        allowed[index] = allowed[index].within(symbols);
        if allowed[index] == SymbolSet::default() {
            return Err(Fault::NoSymbolLeft(cell));
        }
    }
    let limited = size.cells().zip(allowed).filter(|&(_, left)| left != all);
    let limit = |(cell, left): (Cell, SymbolSet)| Constraint::Limit {
        cell,
        symbols: left.iter().collect(),
    };
    Ok(limited.map(limit).collect())
}
