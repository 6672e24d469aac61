//! One link of a forcing chain.

use super::notes::Notes;
use super::sums::Sum;
use crate::board::{Candidate, Item, Shape, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    Assumed(Candidate),
    Single(Item, Candidate),
    /// What is left of `base` lies in `cover`.
    Confined {
        base: Item,
        cover: Item,
    },
    /// These places of the house take just these symbols. If it is hidden, that is because the
    /// symbols have no other place, and otherwise because the places have no other symbol.
    Subset {
        house: usize,
        places: u32,
        symbols: u32,
        is_hidden: bool,
    },
    /// A sum leaves one of its cells only the symbols of this mask.
    Sum {
        sum: usize,
        cell: usize,
        kept: u32,
    },
    /// Every set of the cage has the symbol of `item`, and all the cage's places for it lie in that
    /// item's house. `sum` is the index of the cage's sum.
    Held {
        sum: usize,
        cage: usize,
        item: Item,
    },
    /// The latest assumption that is still open has come to a dead end, and is false.
    Refuted(Candidate, DeadEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// The item has no candidate left.
    Emptied(Item),
    /// The sum can no longer be made.
    Missed(usize),
}

impl Inference {
    /// The items that it rests on. With more candidates in them, it might not hold.
    pub fn premises(self, sums: &[Sum], shape: &Shape) -> Vec<Item> {
        match self {
            Self::Assumed(_) => Vec::new(),
            Self::Single(item, _)
            | Self::Confined { base: item, .. }
            | Self::Refuted(_, DeadEnd::Emptied(item)) => vec![item],
            Self::Subset { is_hidden, .. } => self.subset_items(is_hidden, shape),
            Self::Sum { sum, .. }
            | Self::Held { sum, .. }
            | Self::Refuted(_, DeadEnd::Missed(sum)) => sums[sum].items().collect(),
        }
    }

    /// A subset's symbols in its house, or else its cells.
    pub fn subset_items(self, of_symbols: bool, shape: &Shape) -> Vec<Item> {
        match self {
            Self::Subset { house, symbols, .. } if of_symbols => {
                Vec::from_iter(bits(symbols).map(|symbol| Item::House { house, symbol }))
            }
            Self::Subset { house, places, .. } => {
                Vec::from_iter(bits(places).map(|place| Item::Cell(shape.houses()[house][place])))
            }
            _ => Vec::new(),
        }
    }

    pub fn sum(self) -> Option<usize> {
        match self {
            Self::Sum { sum, .. }
            | Self::Held { sum, .. }
            | Self::Refuted(_, DeadEnd::Missed(sum)) => Some(sum),
            _ => None,
        }
    }

    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Assumed(candidate) | Self::Single(_, candidate) => Some(candidate),
            Self::Sum { cell, kept, .. } => kept.is_power_of_two().then(|| Candidate {
                cell,
                symbol: kept.trailing_zeros() as usize,
            }),
            _ => None,
        }
    }

    /// Whether the candidate is part of the inference's own pattern. A premise's other candidates
    /// must be gone for the inference to hold.
    pub fn keeps(self, candidate: Candidate, shape: &Shape) -> bool {
        match self {
            Self::Confined { cover, .. } => cover.is_settled_by(candidate, shape),
            Self::Subset {
                house,
                places,
                symbols,
                ..
            } => {
                symbols >> candidate.symbol & 1 == 1
                    && bits(places).any(|place| shape.houses()[house][place] == candidate.cell)
            }
            Self::Sum { cell, kept, .. } => {
                cell == candidate.cell && kept >> candidate.symbol & 1 == 1
            }
            Self::Held { cage, item, .. } => {
                item.is_settled_by(candidate, shape) && shape.cage_of(candidate.cell) == Some(cage)
            }
            _ => self.placed() == Some(candidate),
        }
    }

    /// Lists the candidates that it rules out. Some are given twice.
    pub fn list_ruled_out(self, notes: &Notes, list: &mut Vec<Candidate>) {
        let shape = notes.shape();
        list.clear();
        if let Some(placed) = self.placed() {
            return list.extend(notes.rivals(placed));
        }
        let narrowed = match self {
            Self::Refuted(candidate, _) => return list.push(candidate),
            Self::Confined { base, cover } => {
                let all = notes.candidates(cover);
                return list.extend(all.filter(|&each| !base.is_settled_by(each, shape)));
            }
            Self::Subset { is_hidden, .. } => self.subset_items(!is_hidden, shape),
            Self::Sum { cell, .. } => vec![Item::Cell(cell)],
            Self::Held { item, .. } => vec![item],
            Self::Assumed(_) | Self::Single(..) => Vec::new(),
        };
        let all = narrowed.into_iter().flat_map(|item| notes.candidates(item));
        list.extend(all.filter(|&each| !self.keeps(each, shape)));
    }

    /// Whether it follows from this position.
    pub fn follows_from(self, notes: &Notes, sums: &[Sum]) -> bool {
        let shape = notes.shape();
        let Some(sum) = self.sum().map(|sum| &sums[sum]) else {
            let premises = self.premises(sums, shape).into_iter();
            let mut left = premises.flat_map(|item| notes.candidates(item));
            return left.all(|each| self.keeps(each, shape));
        };
        let usable = sum.usable(&sum.masks(notes));
        match self {
            Self::Sum { cell, kept, .. } => {
                let mut blanks = sum.blanks.iter().zip(usable);
                blanks.all(|(&blank, usable)| blank != cell || usable & !kept == 0)
            }
            Self::Held { item, .. } => sum.held_items(&usable, shape).contains(&item),
            _ => usable.contains(&0),
        }
    }

    /// How much a reader must follow: a subset counts as its number of cells, and all else as 1.
    pub fn weight(self) -> usize {
        match self {
            Self::Subset { places, .. } => places.count_ones() as usize,
            _ => 1,
        }
    }
}
