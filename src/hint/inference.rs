//! One link of a forcing chain.

use smallvec::{SmallVec, smallvec};

use super::figures;
use super::notes::Notes;
use super::source::{Memo, Source};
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

pub(crate) type Items = SmallVec<[Item; 4]>;

impl Inference {
    /// The items that it rests on. With more candidates in them, it might not hold.
    pub fn premises(self, sums: &[Sum], shape: &Shape) -> Items {
        match self {
            Self::Assumed(_) => Items::new(),
            Self::Single(item, _)
            | Self::Confined { base: item, .. }
            | Self::Refuted(_, DeadEnd::Emptied(item)) => smallvec![item],
            Self::Subset { is_hidden, .. } => self.subset_items(is_hidden, shape),
            Self::Held { sum, .. } => sums[sum].items().collect(),
            Self::Narrowed { source, .. } | Self::Refuted(_, DeadEnd::Missed(source)) => {
                let cells = source.cells(sums, shape).iter();
                cells.copied().map(Item::Cell).collect()
            }
        }
    }

    /// A subset's symbols in its house, or else its cells.
    pub fn subset_items(self, of_symbols: bool, shape: &Shape) -> Items {
        match self {
            Self::Subset { house, symbols, .. } if of_symbols => {
                Items::from_iter(bits(symbols).map(|symbol| Item::House { house, symbol }))
            }
            Self::Subset { house, places, .. } => {
                Items::from_iter(bits(places).map(|place| Item::Cell(shape.houses()[house][place])))
            }
            _ => Items::new(),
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
            return notes.each_rival(placed, |rival| list.push(rival));
        }
        let narrowed = match self {
            Self::Refuted(candidate, _) => return list.push(candidate),
            Self::Confined { base, cover } => {
                let all = notes.candidates(cover);
                return list.extend(all.filter(|&each| !base.is_settled_by(each, shape)));
            }
            Self::Subset { is_hidden, .. } => self.subset_items(!is_hidden, shape),
            Self::Narrowed { cell, .. } => smallvec![Item::Cell(cell)],
            Self::Held { item, .. } => smallvec![item],
            Self::Assumed(_) | Self::Single(..) => Items::new(),
        };
        for item in narrowed {
            list.extend(
                notes
                    .candidates(item)
                    .filter(|&each| !self.keeps(each, shape)),
            );
        }
    }

    /// Whether it needs a premise to have lost this candidate, which the `earlier` one took.
    pub fn needs_loss(self, candidate: Candidate, earlier: Self, shape: &Shape) -> bool {
        match self.source() {
            None => !self.keeps(candidate, shape),
            // A sum does not depend on its own earlier removals, since it would make them again.
            source @ Some(Source::Sum(_)) if matches!(earlier, Self::Narrowed { .. }) => {
                earlier.source() != source || earlier.placed().is_some()
            }
            Some(_) => true,
        }
    }

    /// Whether it follows from this position.
    pub fn follows_from(self, notes: &Notes, sums: &[Sum], memo: &Memo) -> bool {
        let shape = notes.shape();
        let Some(source) = self.source() else {
            let premises = self.premises(sums, shape).into_iter();
            let mut left = premises.flat_map(|item| notes.candidates(item));
            return left.all(|each| self.keeps(each, shape));
        };
        if let (Self::Narrowed { cell, kept, .. }, Source::Condition(condition)) = (self, source) {
            let condition = &shape.conditions()[condition];
            let masks = figures::masks(condition, notes);
            let mut others =
                Item::Cell(cell).candidates(notes.mask(Item::Cell(cell)) & !kept, shape);
            return others.all(|each| condition.rules_out(&masks, each, shape));
        }
        let look = memo.look(source, sums, notes);
        match self {
            Self::Narrowed { cell, kept, .. } => {
                let narrowed = look.narrowed.iter().find(|(own, _)| *own == cell);
                narrowed.map_or(notes.mask(Item::Cell(cell)), |&(_, left)| left) & !kept == 0
            }
            Self::Held { item, .. } => look.held.contains(&item),
            _ => look.is_missed,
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
