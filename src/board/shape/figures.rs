//! A shape's figures, and the conditions that they compile to.

use super::Shape;
use crate::board::condition::{Condition, Law, Role};
use crate::board::{Candidate, Constraint, Figure, Placed, SymbolSet};

#[derive(Debug, Default)]
pub(super) struct Conditions {
    all: Vec<Condition>,
    /// By cell: the places in `all` of those that bear on it. It is empty if there are none at all.
    of_cell: Vec<Vec<usize>>,
}

impl Conditions {
    pub fn new(all: Vec<Condition>, cell_count: usize) -> Self {
        let mut of_cell = vec![Vec::new(); if all.is_empty() { 0 } else { cell_count }];
        for (number, condition) in all.iter().enumerate() {
            for &cell in &condition.cells {
                of_cell[cell].push(number);
            }
        }
        Self { all, of_cell }
    }
}

/// What a symbol rules out of another cell, by a relation between the two.
#[derive(Clone, Copy, Debug)]
pub struct Exclusions {
    pub cell: usize,
    /// As a mask.
    pub symbols: u32,
    pub condition: usize,
}

impl Shape {
    /// In the order of the constraints.
    pub fn figures(&self) -> &[Placed] {
        &self.figures
    }

    pub fn figures_by_kind(&self) -> impl Iterator<Item = &[Placed]> {
        self.figures.chunk_by(|one, other| one.is(other.kind))
    }

    /// The same, as the list of constraints has them.
    pub fn listed_figures(&self) -> impl Iterator<Item = &Figure> {
        self.constraints.iter().filter_map(|each| match each {
            Constraint::Figure(figure) => Some(figure),
            _ => None,
        })
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions.all
    }

    /// Those that are enough to find all that any of them rules out, each with its number.
    pub fn sharpest_conditions(&self) -> impl Iterator<Item = (usize, &Condition)> {
        let all = self.conditions().iter().enumerate();
        all.filter(|(_, condition)| condition.role != Role::Subsumed)
    }

    pub fn sharpest_conditions_of(&self, figure: usize) -> impl Iterator<Item = &Condition> {
        let all = self.conditions();
        let later = all[all.partition_point(|each| each.figure < figure)..].iter();
        let own = later.take_while(move |each| each.figure == figure);
        own.filter(|condition| condition.role != Role::Subsumed)
    }

    /// The numbers of those that bear on the cell.
    pub fn conditions_of(&self, cell: usize) -> &[usize] {
        self.conditions.of_cell.get(cell).map_or(&[], Vec::as_slice)
    }

    /// Whether its rules add or compare values, so that its symbols must be shown as numbers.
    pub fn is_numeric(&self) -> bool {
        self.has_sums() || self.figures.iter().any(|figure| figure.kind.is_numeric)
    }

    /// What the candidate rules out by each relation that its cell is in.
    pub fn exclusions(&self, own: Candidate) -> impl Iterator<Item = Exclusions> {
        (self.conditions_of(own.cell).iter()).filter_map(move |&condition| {
            let Condition { cells, law, .. } = &self.conditions()[condition];
            let Law::Relation(relation) = law else {
                return None;
            };
            let place = usize::from(cells[0] != own.cell);
            let partners = relation.partners(place, 1 << own.symbol);
            (cells[0] != cells[1]).then(|| Exclusions {
                cell: cells[1 - place],
                symbols: SymbolSet::all(self.size()).mask() & !partners,
                condition,
            })
        })
    }

    /// A relation by which the two cannot both be true.
    pub fn relation_against(&self, one: Candidate, other: Candidate) -> Option<usize> {
        let mut all = self.exclusions(one);
        let found = all.find(|it| it.cell == other.cell && it.symbols >> other.symbol & 1 == 1);
        found.map(|exclusions| exclusions.condition)
    }
}
