//! A deduction, with its evidence.

use std::sync::Arc;

use super::Technique;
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
    /// Whichever candidate the pivot takes, it or one of the wings is the symbol.
    Wing {
        pivot: Item,
        wings: [usize; 2],
        symbol: usize,
    },
    /// Each link's end rules out the start of the next.
    Chain(Vec<Link>),
    /// The first inference is the assumption, and the last leaves `emptied` with no candidate.
    Forcing {
        inferences: Vec<Inference>,
        emptied: Item,
    },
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

/// One consequence of an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    Assumed(Candidate),
    Single(Item, Candidate),
    /// What is left of `base` lies in `cover`.
    Confined {
        base: Item,
        cover: Item,
    },
}

impl Inference {
    /// The item that it rests on.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Assumed(_) => None,
            Self::Single(item, _) | Self::Confined { base: item, .. } => Some(item),
        }
    }

    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Assumed(candidate) | Self::Single(_, candidate) => Some(candidate),
            Self::Confined { .. } => None,
        }
    }

    /// Whether this candidate of its item may stay for it to hold.
    pub fn keeps(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Confined { cover, .. } => cover.is_settled_by(candidate, shape),
            _ => self.placed() == Some(candidate),
        }
    }

    pub fn rules_out(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Confined { base, cover } => {
                cover.is_settled_by(candidate, shape) && !base.is_settled_by(candidate, shape)
            }
            Self::Assumed(placed) | Self::Single(_, placed) => placed.rivals(candidate, shape),
        }
    }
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
            Reason::Wing { pivot, wings, .. } => {
                vec![*pivot, Item::Cell(wings[0]), Item::Cell(wings[1])]
            }
            Reason::Chain(links) => links.iter().map(|link| link.item).collect(),
            Reason::Forcing {
                inferences,
                emptied,
            } => inferences
                .iter()
                .filter_map(|each| each.item())
                .chain([*emptied])
                .collect(),
            Reason::Search { .. } => Vec::new(),
        }
    }

    /// Whether it would hold even if this candidate of this premise were still there.
    pub fn tolerates(&self, premise: Item, candidate: Candidate, shape: &Shape) -> bool {
        match &self.reason {
            Reason::Confined { covers, .. } => covers
                .iter()
                .any(|cover| cover.is_settled_by(candidate, shape)),
            Reason::Forcing {
                inferences,
                emptied,
            } => {
                let is_ruled_out = |before: &[Inference]| {
                    before.iter().any(|each| each.rules_out(candidate, shape))
                };
                let mut uses = inferences
                    .iter()
                    .enumerate()
                    .filter(|(_, each)| each.item() == Some(premise));
                uses.all(|(at, each)| {
                    each.keeps(candidate, shape) || is_ruled_out(&inferences[..at])
                }) && (premise != *emptied || is_ruled_out(inferences))
            }
            Reason::CommonRival(_) => self.remove.iter().all(|each| each.rivals(candidate, shape)),
            _ => false,
        }
    }

    /// Whether it rests on a sum. A sum may tolerate either of two candidates and yet not both,
    /// so such a deduction is checked whole, by [`Self::follows_from`].
    pub fn rests_on_sums(&self) -> bool {
        matches!(self.reason, Reason::Sum(..))
    }

    /// Whether one that rests on a sum would hold in this position.
    pub fn follows_from(&self, notes: &Notes) -> bool {
        match &self.reason {
            Reason::Sum(sum, argument) => {
                let (place, remove) = argument.conclude(sum, notes);
                place == self.place && self.remove.iter().all(|each| remove.contains(each))
            }
            _ => false,
        }
    }

    /// How long it is to follow, for choosing among its kind.
    pub fn length(&self) -> usize {
        match &self.reason {
            Reason::Chain(links) => links.len(),
            Reason::Forcing { inferences, .. } => inferences.len(),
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

    /// For each wing: the pivot's choice that forces it to the symbol, and what it then loses.
    pub(super) fn wing_choices(
        &self,
        pivot: Item,
        wings: [usize; 2],
        symbol: usize,
    ) -> Vec<(Candidate, Candidate)> {
        let choices = self
            .notes
            .candidates(pivot)
            .filter(|choice| choice.symbol != symbol);
        choices
            .zip(wings)
            .map(|(choice, cell)| (choice, Candidate { cell, ..choice }))
            .collect()
    }
}
