//! A forcing chain: an assumption, what follows from it, and the dead end that it comes to.

use std::sync::Arc;

use super::notes::Notes;
use super::sums::Sum;
use crate::board::{Candidate, Item, Shape};
use crate::sliced::pause;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    /// The first is the assumption.
    pub inferences: Vec<Inference>,
    pub end: DeadEnd,
    /// Those that it could draw on. It names them by their places here.
    pub sums: Arc<[Sum]>,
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
    /// A sum leaves one of its cells only the symbols of this mask.
    Sum {
        sum: usize,
        cell: usize,
        kept: u32,
    },
    /// A cage, which has this sum, needs the symbol of `item` and can take it only in that house.
    Held {
        sum: usize,
        cage: usize,
        item: Item,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// The item has no candidate left.
    Emptied(Item),
    /// The sum can no longer be made.
    Missed(usize),
}

impl Inference {
    /// The item that it narrows down.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Assumed(_) => None,
            Self::Single(item, _) | Self::Confined { base: item, .. } | Self::Held { item, .. } => {
                Some(item)
            }
            Self::Sum { cell, .. } => Some(Item::Cell(cell)),
        }
    }

    pub fn sum(self) -> Option<usize> {
        match self {
            Self::Sum { sum, .. } | Self::Held { sum, .. } => Some(sum),
            _ => None,
        }
    }

    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Assumed(candidate) | Self::Single(_, candidate) => Some(candidate),
            Self::Confined { .. } | Self::Held { .. } => None,
            Self::Sum { cell, kept, .. } => kept.is_power_of_two().then(|| Candidate {
                cell,
                symbol: kept.trailing_zeros() as usize,
            }),
        }
    }

    /// Whether it leaves its item this candidate.
    pub fn keeps(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Confined { cover, .. } => cover.is_settled_by(candidate, shape),
            Self::Sum { kept, .. } => kept >> candidate.symbol & 1 == 1,
            Self::Held { cage, .. } => shape.cage_of(candidate.cell) == Some(cage),
            _ => self.placed() == Some(candidate),
        }
    }

    pub fn rules_out(self, candidate: Candidate, shape: &Shape) -> bool {
        match (self, self.placed()) {
            (_, Some(placed)) => placed.rivals(candidate, shape),
            (Self::Confined { base, cover }, _) => {
                cover.is_settled_by(candidate, shape) && !base.is_settled_by(candidate, shape)
            }
            _ => {
                self.item()
                    .is_some_and(|item| item.is_settled_by(candidate, shape))
                    && !self.keeps(candidate, shape)
            }
        }
    }

    /// Lists the candidates that it rules out. Some are given twice.
    pub fn list_ruled_out(self, notes: &Notes, list: &mut Vec<Candidate>) {
        let shape = notes.shape();
        list.clear();
        match (self, self.placed()) {
            (_, Some(placed)) => list.extend(notes.rivals(placed)),
            (Self::Confined { base, cover }, _) => {
                list.extend(
                    notes
                        .candidates(cover)
                        .filter(|&each| !base.is_settled_by(each, shape)),
                );
            }
            _ => {
                let own = self
                    .item()
                    .into_iter()
                    .flat_map(|item| notes.candidates(item));
                list.extend(own.filter(|&each| !self.keeps(each, shape)));
            }
        }
    }
}

impl Forcing {
    pub fn sums_used(&self) -> impl Iterator<Item = &Sum> {
        let missed = match self.end {
            DeadEnd::Missed(sum) => Some(sum),
            DeadEnd::Emptied(_) => None,
        };
        let used = self.inferences.iter().filter_map(|each| each.sum());
        used.chain(missed).map(|sum| &self.sums[sum])
    }

    /// The item that is emptied, or the blanks of the sum that is missed.
    pub fn last_items(&self) -> Vec<Item> {
        match self.end {
            DeadEnd::Emptied(item) => vec![item],
            DeadEnd::Missed(sum) => self.sums[sum].items().collect(),
        }
    }

    pub fn premises(&self) -> Vec<Item> {
        let narrowed = self.inferences.iter().filter_map(|each| each.item());
        let added_up = self.sums_used().flat_map(Sum::items);
        narrowed.chain(self.last_items()).chain(added_up).collect()
    }

    /// Which inference first rules out the candidate, of those before this one.
    pub fn cause_of(&self, candidate: Candidate, before: usize, shape: &Shape) -> Option<usize> {
        let mut earlier = self.inferences[..before].iter();
        earlier.position(|each| each.rules_out(candidate, shape))
    }

    /// Whether one that uses no sum would hold even if this premise still had this candidate.
    pub fn tolerates(&self, premise: Item, candidate: Candidate, shape: &Shape) -> bool {
        let is_ruled_out = |before| self.cause_of(candidate, before, shape).is_some();
        let inferences = self.inferences.iter().enumerate();
        let mut uses = inferences.filter(|(_, each)| each.item() == Some(premise));
        uses.all(|(at, each)| each.keeps(candidate, shape) || is_ruled_out(at))
            && (self.end != DeadEnd::Emptied(premise) || is_ruled_out(self.inferences.len()))
    }

    /// Whether each inference follows from this position and those before it, and so does the end.
    pub fn follows_from(&self, notes: &Notes) -> bool {
        let (mut supposed, mut ruled_out) = (notes.clone(), Vec::new());
        let usable =
            |sum: usize, notes: &Notes| self.sums[sum].usable(&self.sums[sum].masks(notes));
        for &inference in &self.inferences {
            let follows = match inference {
                Inference::Sum { sum, cell, kept } => {
                    let mut blanks = self.sums[sum].blanks.iter().zip(usable(sum, &supposed));
                    blanks.all(|(&blank, usable)| blank != cell || usable & !kept == 0)
                }
                Inference::Held { sum, item, .. } => {
                    let held = self.sums[sum].held_items(&usable(sum, &supposed), notes.shape());
                    held.contains(&item)
                }
                _ => inference.item().is_none_or(|item| {
                    supposed
                        .candidates(item)
                        .all(|each| inference.keeps(each, notes.shape()))
                }),
            };
            if !follows {
                return false;
            }
            inference.list_ruled_out(&supposed, &mut ruled_out);
            ruled_out.iter().for_each(|&each| supposed.remove(each));
        }
        match self.end {
            DeadEnd::Emptied(item) => supposed.count(item) == 0,
            DeadEnd::Missed(sum) => usable(sum, &supposed).contains(&0),
        }
    }

    /// Drops the inferences that it can do without. A sum is first taken to rest on all that has
    /// happened to its cells, and seldom does.
    pub async fn shorten(&mut self, notes: &Notes) {
        for at in (1..self.inferences.len()).rev() {
            pause().await;
            let spared = self.inferences.remove(at);
            if !self.follows_from(notes) {
                self.inferences.insert(at, spared);
            }
        }
    }
}
