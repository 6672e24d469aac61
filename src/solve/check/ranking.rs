//! Repairs in order, likeliest first.

use super::{sharing, tally};
use crate::board::Grid;

pub struct Ranking<Rank, Repair>(Vec<(Rank, Repair)>);

impl<Rank: Ord, Repair: Clone> Ranking<Rank, Repair> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Puts the repair after any of the same rank, and gives the whole list.
    pub fn add(&mut self, rank: Rank, repair: Repair) -> Vec<Repair> {
        let place = self.0.partition_point(|(other, _)| *other <= rank);
        self.0.insert(place, (rank, repair));
        self.0.iter().map(|(_, repair)| repair.clone()).collect()
    }
}

/// The rank of a change to a rule. A published puzzle has one solution, and is easier than the
/// puzzles that wrong repairs happen to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleRank {
    pub has_several: bool,
    guesses: u64,
}

impl RuleRank {
    /// It is `None` if the repaired puzzle was refused, or has no solution.
    pub async fn of(repaired: Option<Grid>) -> Option<Self> {
        let trial = tally(&repaired?, 2).run().await;
        (trial.found() > 0).then(|| Self {
            has_several: trial.found() > 1,
            guesses: trial.counters().guesses,
        })
    }
}

/// Finds the repairs of each rule, and reports the whole list each time that it grows.
pub async fn rank_each<'a, Rule: Sync, Repair: Clone + Send + Sync, F>(
    rules: &'a [Rule],
    repairs_of: impl Fn(&'a Rule) -> F + Sync,
    mut report: impl FnMut(Vec<Repair>),
) where
    F: Future<Output = Vec<(RuleRank, Repair)>> + Send,
{
    let mut ranking = Ranking::new();
    sharing::each(rules, repairs_of, |_, repairs| {
        for (rank, repair) in repairs {
            report(ranking.add(*rank, repair.clone()));
        }
    })
    .await;
}
