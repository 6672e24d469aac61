//! One link of a forcing chain.

use super::figures;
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
    /// The source leaves one of its cells only the symbols of this mask.
    Narrowed {
        source: Source,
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
    /// The source can no longer be kept.
    Missed(Source),
}

/// A rule that bears on several cells at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// By its place among the chain's sums.
    Sum(usize),
    Condition(usize),
}

impl Source {
    pub fn cells<'a>(self, sums: &'a [Sum], shape: &'a Shape) -> &'a [usize] {
        match self {
            Self::Sum(sum) => &sums[sum].blanks,
            Self::Condition(condition) => &shape.conditions()[condition].cells,
        }
    }

    /// By cell: its candidates, and those of them that are usable.
    pub fn narrow(self, sums: &[Sum], notes: &Notes) -> [Vec<u32>; 2] {
        match self {
            Self::Sum(sum) => {
                let masks = sums[sum].masks(notes);
                let usable = sums[sum].usable(&masks);
                [masks, usable]
            }
            Self::Condition(condition) => {
                let condition = &notes.shape().conditions()[condition];
                let masks = figures::masks(condition, notes);
                let usable = condition.narrowed(&masks).unwrap_or_else(|| vec![0]);
                [masks, usable]
            }
        }
    }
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
            Self::Held { sum, .. } => sums[sum].items().collect(),
            Self::Narrowed { source, .. } | Self::Refuted(_, DeadEnd::Missed(source)) => {
                let cells = source.cells(sums, shape).iter();
                cells.copied().map(Item::Cell).collect()
            }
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

    pub fn source(self) -> Option<Source> {
        match self {
            Self::Held { sum, .. } => Some(Source::Sum(sum)),
            Self::Narrowed { source, .. } | Self::Refuted(_, DeadEnd::Missed(source)) => {
                Some(source)
            }
            _ => None,
        }
    }

    pub fn placed(self) -> Option<Candidate> {
        match self {
            Self::Assumed(candidate) | Self::Single(_, candidate) => Some(candidate),
            Self::Narrowed { cell, kept, .. } => kept.is_power_of_two().then(|| Candidate {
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
            Self::Narrowed { cell, kept, .. } => {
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
            Self::Narrowed { cell, .. } => vec![Item::Cell(cell)],
            Self::Held { item, .. } => vec![item],
            Self::Assumed(_) | Self::Single(..) => Vec::new(),
        };
        let all = narrowed.into_iter().flat_map(|item| notes.candidates(item));
        list.extend(all.filter(|&each| !self.keeps(each, shape)));
    }

    /// Whether it follows from this position.
    pub fn follows_from(self, notes: &Notes, sums: &[Sum]) -> bool {
        let shape = notes.shape();
        let Some(source) = self.source() else {
            let premises = self.premises(sums, shape).into_iter();
            let mut left = premises.flat_map(|item| notes.candidates(item));
            return left.all(|each| self.keeps(each, shape));
        };
        let [masks, usable] = source.narrow(sums, notes);
        match (self, source) {
            (Self::Narrowed { cell, kept, .. }, Source::Condition(condition)) => {
                let mut others =
                    Item::Cell(cell).candidates(notes.mask(Item::Cell(cell)) & !kept, shape);
                others.all(|each| shape.conditions()[condition].rules_out(&masks, each, shape))
            }
            (Self::Narrowed { cell, kept, .. }, _) => {
                let mut blanks = source.cells(sums, shape).iter().zip(usable);
                blanks.all(|(&blank, usable)| blank != cell || usable & !kept == 0)
            }
            (Self::Held { sum, item, .. }, _) => {
                sums[sum].held_items(&usable, shape).contains(&item)
            }
            _ => usable.contains(&0),
        }
    }

    /// If it rests on a condition: by cell of that, the symbols that it would hold with. `start`
    /// is the position that its chain starts from.
    pub fn tolerated(self, notes: &Notes, start: &Notes) -> Option<Vec<u32>> {
        let (Source::Condition(condition), shape) = (self.source()?, notes.shape()) else {
            return None;
        };
        let condition = &shape.conditions()[condition];
        let [mut masks, widest] = [notes, start].map(|notes| figures::masks(condition, notes));
        let Self::Narrowed { cell, kept, .. } = self else {
            condition.widen(&mut masks, &widest);
            return Some(masks);
        };
        let others = Item::Cell(cell).candidates(start.mask(Item::Cell(cell)) & !kept, shape);
        let own = Vec::from_iter(others.filter(|&each| condition.rules_out(&masks, each, shape)));
        let in_cell = own.iter().fold(kept, |all, each| all | 1 << each.symbol);
        let premises = condition.premises(&masks, own.into_iter(), widest, shape);
        let mask = |(&own, mask)| if own == cell { in_cell } else { mask };
        Some(condition.cells.iter().zip(premises).map(mask).collect())
    }

    /// How much a reader must follow: a subset counts as its number of cells, and all else as 1.
    pub fn weight(self) -> usize {
        match self {
            Self::Subset { places, .. } => places.count_ones() as usize,
            _ => 1,
        }
    }
}
