//! The changes to one cage's sum that make a puzzle solvable.

use super::ranking::{RuleRank, rank_each};
use super::tally;
use crate::board::{Cage, Constraint, Grid, sums};
use crate::message;
use crate::wording::{Message, Value};

/// A change to one cage's sum that gives the puzzle a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumRepair {
    /// The cage, with the sum that would fit.
    pub cage: Cage,
    /// The sum that it has.
    pub typed: usize,
    /// Whether the puzzle then has exactly one solution.
    pub is_unique: bool,
}

impl SumRepair {
    /// The repair in words, as "the cage at r1c1 is 17; 11 would fit".
    pub fn to_text(&self) -> String {
        self.message().to_string()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let cell = Value::from_iter(self.cage.cells().first().copied());
        message!(
            "fitting-sum",
            cell,
            typed = self.typed,
            sum = self.cage.sum()
        )
    }
}

/// Reports the whole list, likeliest first, each time that it grows.
pub async fn find(puzzle: &Grid, report: impl FnMut(Vec<SumRepair>)) {
    let cages = Vec::from_iter(summed_cages(puzzle));
    rank_each(&cages, |cage| repairs_of(puzzle, cage), report).await;
}

async fn repairs_of(puzzle: &Grid, cage: &Cage) -> Vec<(RuleRank, SumRepair)> {
    let mut repairs = Vec::new();
    for sum in sums_to_try(puzzle, cage).await {
        if let Some(rank) = RuleRank::of(with_sum(puzzle, cage, sum)).await {
            let repair = SumRepair {
                cage: Cage::new(sum, cage.cells().iter().copied()),
                typed: cage.sum(),
                is_unique: !rank.has_several,
            };
            repairs.push((rank, repair));
        }
    }
    repairs
}

async fn sums_to_try(puzzle: &Grid, cage: &Cage) -> Vec<usize> {
    let side = puzzle.size().side();
    let mut sums = Vec::from_iter(sums::range(cage.cells().len(), side));
    sums.retain(|&sum| sum != cage.sum());
    let caged: usize = summed_cages(puzzle).map(|each| each.cells().len()).sum();
    if caged == puzzle.cells().len() {
        // The sums must make the whole board's total, which leaves one choice at most.
        let others = summed_cages(puzzle).map(Cage::sum).sum::<usize>() - cage.sum();
        sums.retain(|sum| others + sum == side * sums::range(side, side).start());
    } else if let Some(without) = with_sum(puzzle, cage, 0)
        && tally(&without, 1).run().await.found() == 0
    {
        sums.clear();
    }
    sums
}

pub fn summed_cages(puzzle: &Grid) -> impl Iterator<Item = &Cage> {
    puzzle.constraints().iter().filter_map(|each| match each {
        Constraint::Cage(cage) if cage.sum() > 0 => Some(cage),
        _ => None,
    })
}

/// The puzzle with another sum for one cage, where 0 stands for no sum. It is `None` if the
/// constraints are then refused.
pub fn with_sum(puzzle: &Grid, cage: &Cage, sum: usize) -> Option<Grid> {
    let changed = puzzle.constraints().iter().map(|each| match each {
        Constraint::Cage(own) if own == cage => {
            Constraint::Cage(Cage::new(sum, cage.cells().iter().copied()))
        }
        other => other.clone(),
    });
    puzzle.with_constraints(changed).ok()
}
