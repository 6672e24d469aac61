//! A deduction, with its evidence.

use std::sync::Arc;

use super::Technique;
use super::forcing::Forcing;
use super::notes::Notes;
use super::sums::{Argument, Sum};
use crate::board::{Candidate, Cell, Item, Shape, Symbol};

/// What a technique saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The item has one candidate.
    Single(Item),
    /// The candidates of the `bases` all lie in as many `covers`, which they therefore settle.
    /// Intersections, subsets and fish are all this.
    Confined { bases: Vec<Item>, covers: Vec<Item> },
    /// Whichever candidate the pivot takes, it or one of the wings is the same symbol.
    Wing { pivot: Item, wings: [Wing; 2] },
    /// Each link's end rules out the start of the next.
    Chain(Vec<Link>),
    /// A candidate leads to a contradiction.
    Forcing(Forcing),
    /// Each candidate of the item rules out all that is removed.
    CommonRival(Item),
    /// Some blanks have a known sum.
    Sum(Arc<Sum>, Argument),
    /// The placement lets easy steps fill this many more cells.
    Search { opens: usize },
}

/// An item with two candidates: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub item: Item,
    pub from: Candidate,
    pub to: Candidate,
}

/// A cell of two candidates: the pivot's `choice` rules out one, which forces the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wing {
    pub choice: Candidate,
    pub lost: Candidate,
    pub forced: Candidate,
}

/// A reason, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub reason: Reason,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Deduction {
    /// The deduction, unless it removes nothing.
    pub fn removing(technique: Technique, reason: Reason, remove: Vec<Candidate>) -> Option<Self> {
        (!remove.is_empty()).then_some(Self {
            technique,
            reason,
            place: None,
            remove,
        })
    }

    /// The items whose candidates it counts on being few.
    pub fn premises(&self) -> Vec<Item> {
        match &self.reason {
            Reason::Single(item) | Reason::CommonRival(item) => vec![*item],
            Reason::Sum(sum, argument) => argument.premises(sum),
            Reason::Confined { bases, .. } => bases.clone(),
            Reason::Wing { pivot, wings } => {
                let [one, other] = wings.map(|wing| Item::Cell(wing.lost.cell));
                vec![*pivot, one, other]
            }
            Reason::Chain(links) => links.iter().map(|link| link.item).collect(),
            Reason::Forcing(forcing) => forcing.premises(),
            Reason::Search { .. } => Vec::new(),
        }
    }

    /// Whether it would hold even if this candidate of this premise were still there.
    pub fn tolerates(&self, premise: Item, candidate: Candidate, shape: &Shape) -> bool {
        match &self.reason {
            Reason::Confined { covers, .. } => covers
                .iter()
                .any(|cover| cover.is_settled_by(candidate, shape)),
            Reason::Forcing(forcing) => {
                !self.rests_on_sums() && forcing.tolerates(premise, candidate, shape)
            }
            Reason::CommonRival(_) => self.remove.iter().all(|each| each.rivals(candidate, shape)),
            _ => false,
        }
    }

    /// Whether it rests on a sum. A sum may tolerate either of two candidates and yet not both,
    /// so such a deduction is checked whole, by [`Self::follows_from`].
    pub fn rests_on_sums(&self) -> bool {
        match &self.reason {
            Reason::Forcing(forcing) => {
                !forcing.sums.is_empty() && forcing.sums_used().next().is_some()
            }
            reason => matches!(reason, Reason::Sum(..)),
        }
    }

    /// Whether one that rests on a sum would hold in this position.
    pub fn follows_from(&self, notes: &Notes) -> bool {
        match &self.reason {
            Reason::Sum(sum, argument) => {
                let (place, remove) = argument.conclude(sum, notes);
                place == self.place && self.remove.iter().all(|each| remove.contains(each))
            }
            Reason::Forcing(forcing) => forcing.follows_from(notes),
            _ => false,
        }
    }

    /// How long it is to follow, for choosing among its kind.
    pub fn length(&self) -> usize {
        match &self.reason {
            Reason::Chain(links) => links.len(),
            Reason::Forcing(forcing) => forcing.inferences.len(),
            _ => 1,
        }
    }

    pub fn apply(&self, notes: &mut Notes) {
        self.remove
            .iter()
            .for_each(|&candidate| notes.remove(candidate));
        self.place
            .into_iter()
            .for_each(|candidate| notes.place(candidate));
    }
}

/// One step of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) deduction: Deduction,
    /// The position that it starts from.
    pub(crate) notes: Notes,
}

impl Step {
    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// The symbols that it writes.
    pub fn placements(&self) -> Vec<(Cell, Symbol)> {
        self.located(self.deduction.place.as_slice())
    }

    /// The candidates that it rules out, apart from those that a placement does.
    pub fn removals(&self) -> Vec<(Cell, Symbol)> {
        self.located(&self.deduction.remove)
    }

    fn located(&self, candidates: &[Candidate]) -> Vec<(Cell, Symbol)> {
        let size = self.notes.grid().size();
        candidates
            .iter()
            .filter_map(|each| Some((size.cell_at(each.cell), Symbol::new(each.symbol)?)))
            .collect()
    }
}
