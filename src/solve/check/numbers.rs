//! The changes to one figure's number that make a puzzle solvable.

use super::ranking::{RuleRank, rank_each};
use super::tally;
use crate::board::{Constraint, Entry, Figure, Grid};
use crate::message;
use crate::wording::{Message, Value};

/// A change to one of a figure's numbers that gives the puzzle a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NumberRepair {
    /// The figure, with the number that would fit.
    pub figure: Figure,
    /// The figure as it is.
    pub typed: Figure,
    /// Whether the puzzle then has exactly one solution.
    pub is_unique: bool,
}

impl NumberRepair {
    /// The repair in words, as "the quadruple at r1c1 would fit with 2 and 8".
    pub fn to_text(&self) -> String {
        self.message().to_string()
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let numbers = Value::from_iter(self.figure.numbers().iter().copied());
        message!("fitting-number", figure = self.typed.name(), numbers)
    }
}

/// Reports the whole list, likeliest first, each time that it grows.
pub async fn find(puzzle: &Grid, report: impl FnMut(Vec<NumberRepair>)) {
    let figures = Vec::from_iter(puzzle.shape().listed_figures());
    rank_each(&figures, |figure| repairs_of(puzzle, figure), report).await;
}

async fn repairs_of(puzzle: &Grid, typed: &Figure) -> Vec<(RuleRank, NumberRepair)> {
    let (others, mut repairs) = (typed.with_other_numbers(puzzle.size()), Vec::new());
    if others.is_empty() || is_blameless(puzzle, typed).await {
        return repairs;
    }
    for figure in others {
        if let Some(rank) = RuleRank::of(with_figure(puzzle, typed, Some(&figure))).await {
            let repair = NumberRepair {
                figure,
                typed: typed.clone(),
                is_unique: !rank.has_several,
            };
            repairs.push((rank, repair));
        }
    }
    repairs
}

/// Whether there is no solution even without the figure.
async fn is_blameless(puzzle: &Grid, figure: &Figure) -> bool {
    match without(puzzle, figure) {
        Some(fewer) => tally(&fewer, 1).run().await.found() == 0,
        None => false,
    }
}

/// The puzzle without the figure, unless that might lose solutions. It would where a missing dot
/// is a clue.
pub fn without(puzzle: &Grid, figure: &Figure) -> Option<Grid> {
    let has_switch = (puzzle.shape().figures().iter()).any(|it| it.kind.entry == Entry::Switch);
    let is_telling = has_switch && figure.definition().entry == Entry::Edge;
    with_figure(puzzle, figure, None).filter(|_| !is_telling)
}

fn with_figure(puzzle: &Grid, old: &Figure, new: Option<&Figure>) -> Option<Grid> {
    let changed = puzzle.constraints().iter().filter_map(|each| match each {
        Constraint::Figure(own) if own == old => new.cloned().map(Constraint::Figure),
        other => Some(other.clone()),
    });
    puzzle.with_constraints(changed).ok()
}
