//! A puzzle's rules, compiled once into its houses, bonds, cages, limits and conditions. The
//! matrix, the sieve, the hints and the game read these, and know no rule by name.
//!
//! Cells are given by their index, counted row by row.

mod conflicts;
mod figures;
mod frame;
mod houses;
mod meetings;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

pub use self::conflicts::Tie;
use self::figures::Conditions;
pub(super) use self::frame::{Frame, Frames};
pub use self::houses::{HouseKind, Houses};
use super::condition::Compiler;
use super::constraint::{Fault, MOST_HOUSES};
use super::figure::Misfit;
use super::{
    BoxSize, Constraint, ConstraintError, Group, Placed, Regions, Rules, Size, SymbolSet,
    constraint, totals,
};

/// A size and its rules. It dereferences to its `Houses`.
#[derive(Debug)]
pub struct Shape {
    constraints: Vec<Constraint>,
    frame: Arc<Frame>,
    cages: Vec<Group>,
    /// By cell, or empty if there is no cage.
    cage_of: Vec<Option<u16>>,
    /// Worked out on first use, so that reading or converting a puzzle does not pay for it.
    sums: OnceLock<Vec<Group>>,
    /// By cell, or empty if there is no limit.
    allowed: Vec<SymbolSet>,
    figures: Vec<Placed>,
    conditions: Conditions,
}

impl Shape {
    /// The shape with no constraint, which all such grids share.
    pub fn classic(size: Size) -> Arc<Self> {
        static SHAPES: [OnceLock<Arc<Shape>>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        let make = || Arc::new(Self::without_conditions(size, Vec::new(), Vec::new()));
        Arc::clone(SHAPES[size as usize].get_or_init(make))
    }

    pub(super) fn new(
        size: Size,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Arc<Self>, ConstraintError> {
        let constraints = constraint::tidied(size, constraints)?;
        if constraints.is_empty() {
            return Ok(Self::classic(size));
        }
        let figures = Vec::from_iter(constraints.iter().filter_map(|each| match each {
            Constraint::Figure(figure) => Some(figure.placed(size)),
            _ => None,
        }));
        let extra = figures.iter().filter(|figure| figure.is_house()).count();
        if extra > 0
            && extra
                + Frame::shared(size, &constraints, Vec::new())
                    .houses
                    .houses()
                    .len()
                > MOST_HOUSES
        {
            return Err(Fault::TooManyHouses.into());
        }
        let mut shape = Self::without_conditions(size, constraints, figures);
        let refusal = |number, misfit| {
            let figure = shape.listed_figures().nth(number).cloned();
            figure.map_or(Fault::TooManyFigures, |it| Fault::Figure(it, misfit))
        };
        if let Some(number) = (shape.figures.iter()).position(|it| !(it.kind.fits)(it, &shape)) {
            return Err(refusal(number, Misfit::Needs).into());
        }
        let conditions = Compiler::compile(&shape).map_err(|at| refusal(at, Misfit::TooLarge))?;
        shape.conditions = Conditions::new(conditions, size.cell_count());
        Ok(Arc::new(shape))
    }

    fn without_conditions(size: Size, constraints: Vec<Constraint>, figures: Vec<Placed>) -> Self {
        let (mut cages, mut cage_of, mut allowed) = (Vec::new(), Vec::new(), Vec::new());
        let index = |&cell| size.index_of(cell);
        for constraint in &constraints {
            match constraint {
                Constraint::Cage(cage) => {
                    let cells = Vec::from_iter(cage.cells().iter().filter_map(index));
                    cage_of.resize(size.cell_count(), None);
                    for &cell in &cells {
                        cage_of[cell] = Some(cages.len() as u16);
                    }
                    let sum = Some(cage.sum()).filter(|&sum| sum > 0);
                    cages.push(Group { cells, sum });
                }
                Constraint::Limit { cell, symbols } => {
                    allowed.resize(size.cell_count(), SymbolSet::all(size));
                    if let Some(cell) = index(cell) {
                        allowed[cell] = symbols.iter().copied().collect();
                    }
                }
                _ => {}
            }
        }
        let extra = figures.iter().filter(|figure| figure.is_house());
        let extra = extra.map(|figure| figure.cells.clone()).collect();
        Self {
            frame: Frame::shared(size, &constraints, extra),
            constraints,
            cages,
            cage_of,
            sums: OnceLock::new(),
            allowed,
            figures,
            conditions: Conditions::default(),
        }
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    pub fn named_rules(&self) -> impl Iterator<Item = Rules> {
        named_rules(&self.constraints)
    }

    pub fn regions(&self) -> Option<&Regions> {
        self.constraints.iter().find_map(|each| match each {
            Constraint::Regions(regions) => Some(regions),
            _ => None,
        })
    }

    /// The box size by which frames, windows and pencil marks are laid out. Where there are no
    /// boxes, it is the size's usual one.
    pub fn box_size(&self) -> BoxSize {
        self.frame.box_size
    }

    /// Further groups that hold every symbol once, which only the learning search is told of.
    pub fn implied_houses(&self) -> &[Vec<usize>] {
        &self.frame.implied_houses
    }

    /// In the order of their first cells.
    pub fn cages(&self) -> &[Group] {
        &self.cages
    }

    pub fn cage_of(&self, cell: usize) -> Option<usize> {
        self.cage_of.get(cell).copied().flatten().map(usize::from)
    }

    pub fn has_sums(&self) -> bool {
        self.cages.iter().any(|cage| cage.sum.is_some())
    }

    /// The cages that have a sum, and then the groups whose sum the houses' totals imply.
    pub fn sums(&self) -> &[Group] {
        self.sums.get_or_init(|| {
            let cages = self.cages.iter().filter(|cage| cage.sum.is_some());
            cages.cloned().chain(totals::implied_groups(self)).collect()
        })
    }

    pub fn has_limits(&self) -> bool {
        !self.allowed.is_empty()
    }

    /// The symbols that the cell's limit leaves it, or all if it has none.
    pub fn allowed(&self, cell: usize) -> SymbolSet {
        let limit = self.allowed.get(cell).copied();
        limit.unwrap_or(SymbolSet::all(self.size()))
    }

    /// Whether its houses are all the rules that it has.
    pub fn is_only_houses(&self) -> bool {
        self.conditions().is_empty() && self.is_only_houses_and_figures()
    }

    /// Whether it has no bond, cage or limit.
    pub fn is_only_houses_and_figures(&self) -> bool {
        self.bonds().is_empty() && self.cages.is_empty() && !self.has_limits()
    }
}

fn named_rules(constraints: &[Constraint]) -> impl Iterator<Item = Rules> {
    constraints.iter().filter_map(|each| match each {
        Constraint::Named(rules) => Some(*rules),
        _ => None,
    })
}

impl Deref for Shape {
    type Target = Houses;

    fn deref(&self) -> &Houses {
        &self.frame.houses
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.constraints == other.constraints
    }
}

impl Eq for Shape {}
