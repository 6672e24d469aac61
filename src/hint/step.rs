//! A deduction, with its evidence.

use super::Technique;
use super::notes::Notes;
use super::reason::Reason;
use super::source::Memo;
use crate::board::{Candidate, Cell, Item, Shape, Symbol};

/// A reason, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub technique: Technique,
    pub reason: Reason,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

impl Deduction {
    /// The deduction that removes all that the reason rules out, unless that is nothing.
    pub fn of(technique: Technique, reason: Reason, notes: &Notes) -> Option<Self> {
        let mut deduction = Self {
            technique,
            reason,
            place: None,
            remove: Vec::new(),
        };
        deduction.conclude_in(notes);
        (!deduction.remove.is_empty()).then_some(deduction)
    }

    /// Lets it remove all that it rules out in this position, in which it must hold.
    pub fn conclude_in(&mut self, notes: &Notes) {
        let (reason, shape) = (&self.reason, notes.shape());
        let mut all = match reason {
            Reason::Single(_) | Reason::Search { .. } => return,
            Reason::Sum(sum, argument) => return self.remove = argument.conclude(sum, notes).1,
            Reason::Figure(argument) => return self.remove = argument.conclude(notes),
            Reason::CommonRival(item) => {
                return self.remove = notes.common_rivals(&Vec::from_iter(notes.candidates(*item)));
            }
            Reason::Confined { covers, .. } | Reason::Finned { covers, .. } => {
                Vec::from_iter(covers.iter().flat_map(|&cover| notes.candidates(cover)))
            }
            Reason::Wing { .. } | Reason::Chain(_) => {
                notes.common_rivals(&reason.alternatives(shape))
            }
            Reason::Forcing(forcing) => Vec::from_iter(forcing.assumption()),
            Reason::Rectangle(_) => Vec::from_iter(notes.all()),
        };
        all.retain(|&each| reason.rules_out(each, shape));
        self.remove = all;
    }

    /// Whether it would hold even if a premise still had this candidate. A forcing chain is asked
    /// [as a whole](super::forcing::Forcing::upset_by).
    pub fn tolerates(&self, candidate: Candidate, shape: &Shape) -> bool {
        match &self.reason {
            Reason::Confined { covers, .. } | Reason::Finned { covers, .. } => {
                let is_settled = |cover: &Item| cover.is_settled_by(candidate, shape);
                covers.iter().any(is_settled)
            }
            Reason::CommonRival(_) => self.remove.iter().all(|each| each.rivals(candidate, shape)),
            _ => false,
        }
    }

    /// Whether it rests on a sum or a figure. Those may tolerate either of two candidates and yet not both,
    /// so such a deduction is checked whole, by [`Self::follows_from`].
    pub fn has_sources(&self) -> bool {
        match &self.reason {
            Reason::Forcing(forcing) => forcing.has_sources(),
            reason => matches!(reason, Reason::Sum(..) | Reason::Figure(_)),
        }
    }

    /// Whether one that rests on a sum or a figure would hold in this position.
    pub fn follows_from(&self, notes: &Notes, memo: &Memo) -> bool {
        match &self.reason {
            Reason::Sum(sum, argument) => {
                let (place, remove) = argument.conclude(sum, notes);
                place == self.place && self.remove.iter().all(|each| remove.contains(each))
            }
            Reason::Figure(argument) => {
                let remove = argument.conclude(notes);
                self.remove.iter().all(|each| remove.contains(each))
            }
            Reason::Forcing(forcing) => forcing.follows_from(notes, memo),
            _ => false,
        }
    }

    pub fn length(&self) -> usize {
        self.reason.length()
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
