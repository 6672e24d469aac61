//! Changing a puzzle's rules.

use serde::Deserialize;

use super::{Game, Move};
use crate::board::{Cage, Constraint, ConstraintError, Grid, Regions, Rules, SymbolSet};

/// What an editor asks for. Each comes to one [`Move::ChangeRules`]. Version 2 stored these as moves.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleEdit {
    /// Replaces the named rules, and the boxes or regions. `boxes` is their rows and columns.
    #[serde(rename_all = "camelCase")]
    SetVariant {
        rules: Vec<Rules>,
        #[serde(default)]
        boxes: Option<(usize, usize)>,
        #[serde(default)]
        regions: Option<Regions>,
        keeps_cages: bool,
        keeps_limits: bool,
    },
    /// Adds a cage, or changes the sum of the one that has just these cells. A sum of 0 is none.
    SetCage { cells: Vec<usize>, sum: usize },
    /// Takes away every cage that has one of these cells.
    RemoveCages { cells: Vec<usize> },
    /// Limits cells further: pairs of a cell and the symbols that it may hold, as a bit for each.
    AddLimits { limits: Vec<(usize, u32)> },
}

impl RuleEdit {
    pub fn on(self, puzzle: &Grid) -> Move {
        let size = puzzle.size();
        let cage_of = |cells: Vec<usize>, sum| {
            Cage::new(sum, cells.into_iter().map(|cell| size.cell_at(cell)))
        };
        let replace = |goes: &dyn Fn(&Constraint) -> bool, add| Move::ChangeRules {
            remove: Vec::from_iter(puzzle.constraints().iter().filter(|it| goes(it)).cloned()),
            add,
        };
        let replace_cages = |goes: &dyn Fn(&Cage) -> bool, add| {
            replace(
                &|it| matches!(it, Constraint::Cage(cage) if goes(cage)),
                add,
            )
        };
        match self {
            Self::SetVariant {
                rules,
                boxes,
                regions,
                keeps_cages,
                keeps_limits,
            } => {
                let goes = |each: &Constraint| match each {
                    Constraint::Cage(_) => !keeps_cages,
                    Constraint::Limit { .. } => !keeps_limits,
                    Constraint::Figure(_) => false,
                    _ => true,
                };
                let add = (rules.into_iter().map(Constraint::Named))
                    .chain(boxes.map(|(rows, cols)| Constraint::Boxes { rows, cols }))
                    .chain(regions.map(Constraint::Regions));
                replace(&goes, add.collect())
            }
            Self::SetCage { cells, sum } => {
                let new = cage_of(cells, sum);
                let add = vec![Constraint::Cage(new.clone())];
                replace_cages(&|cage| cage.cells() == new.cells(), add)
            }
            Self::RemoveCages { cells } => {
                let chosen = cage_of(cells, 0);
                let is_chosen = |cell| chosen.cells().contains(&cell);
                replace_cages(&|cage| cage.cells().iter().copied().any(is_chosen), vec![])
            }
            Self::AddLimits { limits } => {
                let limit = |(cell, mask)| Constraint::Limit {
                    cell: size.cell_at(cell),
                    symbols: (SymbolSet::from_mask(mask, size).unwrap_or_default().iter())
                        .collect(),
                };
                replace(&|_| false, limits.into_iter().map(limit).collect())
            }
        }
    }
}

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
            .map(|(cell, (left, _))| (cell, left.mask()))
            .collect();
        RuleEdit::AddLimits { limits }.on(clues)
    }
}

impl Move {
    pub(super) fn ruled(&self, puzzle: &Grid) -> Result<Grid, ConstraintError> {
        let Self::ChangeRules { remove, add } = self else {
            return Ok(puzzle.clone());
        };
        // An outside clue's word has only its first two cells, and the puzzle holds them all.
        let fitted = |it: &Constraint| match it {
            Constraint::Figure(figure) => figure.fitted(puzzle.size()).ok().map(Constraint::Figure),
            other => Some(other.clone()),
        };
        let gone = Vec::from_iter(remove.iter().filter_map(fitted));
        let kept = puzzle.constraints().iter().filter(|it| !gone.contains(it));
        puzzle.with_constraints(kept.chain(add).cloned())
    }
}
