//! What figures compile to. A *condition* says which symbols some cells may hold together, by one
//! of three laws: a relation between two cells, a weighted sum, or an automaton.
//!
//! `masks` always has the candidates of each of a condition's cells, in its order.

pub mod automaton;
mod compiler;
mod implied;
mod relation;
mod sum;

use std::sync::Arc;

use self::automaton::Graph;
pub(super) use self::compiler::{Compiler, MOST_ARCS};
pub use self::implied::tightest_sum;
pub use self::relation::Relation;
pub use self::sum::Sum;
use super::{Candidate, Shape};

#[derive(Clone, Debug)]
pub struct Condition {
    /// Its figure's place among the shape's.
    pub figure: usize,
    /// A line that crosses itself may give a cell twice.
    pub cells: Vec<usize>,
    pub law: Law,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub enum Law {
    Relation(Arc<Relation>),
    Sum(Arc<Sum>),
    Automaton(Arc<Graph>),
}

/// A rule is first stated as plainly as it can be. A *sharp* condition then says the same of all
/// its cells at once, and may know which of them differ, so that it rules out more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// A plain one, whose work a sharp one does too.
    Subsumed,
    Sharp,
}

impl Condition {
    /// Removes candidates that the condition rules out, and tells whether it may still hold. If
    /// each cell has one candidate, that answer is exact.
    pub fn narrow(&self, masks: &mut [u32]) -> bool {
        match &self.law {
            Law::Relation(relation) => relation.narrow(masks),
            Law::Sum(sum) => sum.narrow(masks),
            Law::Automaton(graph) => graph.narrow(masks),
        }
    }

    /// Given candidates with which it cannot hold, adds more from `widest` for as long as that
    /// stays so. What is still missing then is the reason.
    pub fn widen(&self, masks: &mut [u32], widest: &[u32]) {
        match &self.law {
            Law::Relation(relation) => relation.widen(masks, widest),
            Law::Sum(sum) => sum.widen(masks, widest),
            Law::Automaton(graph) => graph.widen(masks, widest),
        }
    }

    /// Whether a second [`Self::narrow`] never finds more.
    pub fn is_idempotent(&self) -> bool {
        let is_new = |(place, cell)| !self.cells[..place].contains(cell);
        !matches!(self.law, Law::Sum(_)) && self.cells.iter().enumerate().all(is_new)
    }

    pub fn masks(&self, mask_of: impl Fn(usize) -> u32) -> Vec<u32> {
        self.cells.iter().map(|&cell| mask_of(cell)).collect()
    }

    /// What is left of these candidates, unless it cannot hold.
    pub fn narrowed(&self, masks: &[u32]) -> Option<Vec<u32>> {
        let mut left = masks.to_vec();
        self.narrow(&mut left).then_some(left)
    }

    /// The candidates if this one is true. The cells that must differ from it lose its symbol.
    fn supposing(
        &self,
        masks: &[u32],
        Candidate { cell, symbol }: Candidate,
        shape: &Shape,
    ) -> Vec<u32> {
        let mask = |(&own, &mask): (&usize, &u32)| match own == cell {
            true => 1 << symbol,
            false => mask & !(u32::from(shape.gap(own, cell) > 0) << symbol),
        };
        self.cells.iter().zip(masks).map(mask).collect()
    }

    /// It may find more than [`Self::narrow`] does.
    pub fn rules_out(&self, masks: &[u32], candidate: Candidate, shape: &Shape) -> bool {
        self.cells.contains(&candidate.cell)
            && !self.narrow(&mut self.supposing(masks, candidate, shape))
    }

    /// The widest candidates, up to these `premises`, with which it still rules out each of these.
    pub fn premises(
        &self,
        masks: &[u32],
        ruled_out: impl Iterator<Item = Candidate>,
        mut premises: Vec<u32>,
        shape: &Shape,
    ) -> Vec<u32> {
        for candidate in ruled_out {
            // Whatever an earlier one needs costs nothing more.
            let [mut own, widest] =
                [masks, &premises].map(|it| self.supposing(it, candidate, shape));
            self.widen(&mut own, &widest);
            for ((premise, own), widest) in premises.iter_mut().zip(own).zip(widest) {
                *premise &= own | !widest;
            }
        }
        premises
    }
}
