//! The moves that change a puzzle's rules.

use super::{Game, Move};
use crate::board::{Cage, Constraint, ConstraintError, Grid, SymbolSet};

impl Game {
    /// The clues under the rules that the move would leave, or why it is not allowed.
    pub fn rules_after(&self, change: &Move) -> Result<Grid, ConstraintError> {
        change.ruled(self.position.clues())
    }

    /// The move that limits each cell without a clue to what the entries and marks leave it.
    pub fn way_to_limits(&self) -> Move {
        let clues = self.position.clues();
        let remaining = self.position.progress().remaining(clues);
        let pairs = remaining.into_iter().zip(clues.candidates()).enumerate();
        let limits = pairs
            .filter(|(_, (left, candidates))| left != candidates)
            .map(|(cell, (left, _))| (cell, left.mask()));
        Move::AddLimits {
            limits: limits.collect(),
        }
    }
}

impl Move {
    pub(super) fn ruled(&self, puzzle: &Grid) -> Result<Grid, ConstraintError> {
        let size = puzzle.size();
        let mut constraints = puzzle.constraints().to_vec();
        let cage_of =
            |cells: &[usize], sum| Cage::new(sum, cells.iter().map(|&cell| size.cell_at(cell)));
        let mut remove_cages = |goes: &dyn Fn(&Cage) -> bool| {
            constraints.retain(|each| !matches!(each, Constraint::Cage(cage) if goes(cage)));
        };
        match self {
            Self::SetVariant {
                rules,
                boxes,
                regions,
                keeps_cages,
                keeps_limits,
            } => {
                constraints.retain(|each| match each {
                    Constraint::Cage(_) => *keeps_cages,
                    Constraint::Limit { .. } => *keeps_limits,
                    Constraint::Figure(_) => true,
                    _ => false,
                });
                constraints.extend(rules.iter().copied().map(Constraint::Named));
                constraints.extend(boxes.map(|(rows, cols)| Constraint::Boxes { rows, cols }));
                constraints.extend(regions.clone().map(Constraint::Regions));
            }
            Self::SetCage { cells, sum } => {
                let new = cage_of(cells, *sum);
                remove_cages(&|cage| cage.cells() == new.cells());
                constraints.push(Constraint::Cage(new));
            }
            Self::RemoveCages { cells } => {
                let chosen = cage_of(cells, 0);
                remove_cages(&|cage| {
                    cage.cells()
                        .iter()
                        .any(|cell| chosen.cells().contains(cell))
                });
            }
            Self::AddLimits { limits } => {
                constraints.extend(limits.iter().map(|&(cell, mask)| {
                    let symbols = SymbolSet::from_mask(mask, size).unwrap_or_default();
                    Constraint::Limit {
                        cell: size.cell_at(cell),
                        symbols: symbols.iter().collect(),
                    }
                }));
            }
            Self::ChangeFigures { remove, add } => {
                constraints
                    .retain(|it| !matches!(it, Constraint::Figure(own) if remove.contains(own)));
                constraints.extend(add.iter().cloned().map(Constraint::Figure));
            }
            _ => {}
        }
        puzzle.with_constraints(constraints)
    }
}
