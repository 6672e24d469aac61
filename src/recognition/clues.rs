//! Which cells are clues, and what they hold.

use hexadoku_picture::{Likelihoods, Sight};

use super::choices::Choices;
use super::inks::{self, Parting};
use super::rules::SeenRules;
use super::script::Script;
use super::{settle, symmetry};
use crate::board::Grid;
use crate::solve::Verdict;

pub struct Clues {
    pub grid: Grid,
    pub verdict: Verdict,
    /// Each cell's choices by the picture alone.
    pub seen: Vec<Choices>,
    pub is_symmetric: bool,
}

impl Clues {
    /// If the print has two styles, the clues are those of the style that makes a sound puzzle.
    pub fn read(sight: &Sight, script: &Script, rules: &SeenRules) -> Self {
        let with_shares = |share: &dyn Fn(usize) -> f32| {
            let cells = sight.cells.iter().enumerate();
            Self::settled(
                cells
                    .map(|(cell, looks)| script.clue(looks, share(cell)))
                    .collect(),
                rules,
            )
        };
        let fewest = if rules.has_cages {
            0
        } else {
            sight.grid.side()
        };
        let parted = |Parting { shares, is_plain }| (with_shares(&|cell| shares[cell]), is_plain);
        let mut readings = Vec::from_iter(inks::partings(sight, fewest).into_iter().map(parted));
        readings.retain(|(clues, is_plain)| *is_plain || clues.is_sound());
        readings.sort_by_key(|(clues, _)| (!clues.is_sound(), !clues.is_symmetric));
        let parted = match readings.into_iter().next().map(|(clues, _)| clues) {
            Some(clues) if clues.is_sound() => return clues,
            unsound => unsound,
        };
        let shares = inks::unparted(sight);
        let all = with_shares(&|cell| shares[cell]);
        match parted {
            // Symmetry shows a magazine that prints its clues in two colours.
            Some(_) if all.is_sound() && all.is_symmetric => all,
            Some(clues) => clues,
            // If a killer needs no clues, symbols that spoil it are the player's.
            None if rules.has_cages && all.verdict == Verdict::None => Some(with_shares(&|_| 0.0))
                .filter(Self::is_sound)
                .unwrap_or(all),
            None => all,
        }
    }

    fn settled(seen: Vec<Choices>, rules: &SeenRules) -> Self {
        let is_symmetric = symmetry::holds(&seen);
        let weighed = if is_symmetric {
            symmetry::applied(&seen)
        } else {
            seen.clone()
        };
        let (grid, verdict) = settle::likeliest(&weighed, rules.grid.clone());
        Self {
            grid,
            verdict,
            seen,
            is_symmetric,
        }
    }

    /// Whether the cell, if it is no clue, is likelier to hold an entry than nothing.
    pub fn may_be_entry(&self, cell: usize, looks: &Likelihoods) -> bool {
        2.0 * looks.blank < self.seen[cell].chance_of(None)
    }

    fn is_sound(&self) -> bool {
        matches!(self.verdict, Verdict::Unique(_) | Verdict::Undecided)
    }
}
