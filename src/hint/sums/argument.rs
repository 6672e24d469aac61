//! What can be argued from a sum.
//!
//! An argument holds no list of sets. It is worked out afresh from whatever position it is shown
//! in, and fewer candidates never make it weaker.

use super::{Sum, union};
use crate::board::{Candidate, Item, Shape, bits, can_share_out, sums};
use crate::hint::notes::Notes;

/// A player compares two cages only if neither has more sets than this.
const MOST_SETS_COMPARED: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The one blank takes what is left.
    Last,
    /// A symbol that is in no set goes.
    Sets,
    /// A candidate goes if no set can be shared out among the blanks with that candidate in its
    /// cell. Sets that a blocker rules out do not count.
    Fit(Vec<Blocker>),
    /// A candidate that is in no way goes.
    Ways,
    /// Every set has this symbol, and only one blank can take it.
    OnlyPlace(usize),
    /// Where every set has a symbol, the rivals of all its places go.
    Needed,
}

/// Something beside a sum that some of its sets would make impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Blocker {
    /// A cell that sees all the blanks. It blocks a set that has all its candidates.
    Cell(usize),
    /// A house's symbol whose places are all among the blanks. It blocks a set that lacks the
    /// symbol.
    Symbol { house: usize, symbol: usize },
    /// A cage with cells that see all the blanks. It blocks a set that leaves it none of its own.
    Cage(Box<Sum>),
}

impl Argument {
    /// What it places or else removes, in this position.
    pub fn conclude(&self, sum: &Sum, notes: &Notes) -> (Option<Candidate>, Vec<Candidate>) {
        let masks = sum.masks(notes);
        let all_but = |usable: &[u32]| {
            let blanks = sum.items().zip(masks.iter().zip(usable));
            let unusable =
                blanks.flat_map(|(item, (all, kept))| item.candidates(all & !kept, notes.shape()));
            (None, unusable.collect())
        };
        match self {
            Self::Last => {
                let is_the_rest = |each: &Candidate| each.symbol as isize + 1 == sum.target;
                let mut candidates = notes.candidates(Item::Cell(sum.blanks[0]));
                (candidates.find(is_the_rest), Vec::new())
            }
            Self::Sets => all_but(&vec![sum.symbols_in_sets(union(&masks)); masks.len()]),
            Self::Fit(blockers) => {
                let Some(mut sets) = sum.fitting_sets(&masks) else {
                    return (None, Vec::new());
                };
                for blocker in blockers {
                    blocker.take_blocked(&mut sets, sum, notes);
                }
                all_but(&sums::usable(&sets, &masks))
            }
            Self::Ways => all_but(&sum.usable_in_ways(&masks)),
            Self::OnlyPlace(symbol) => match sum.places(*symbol, notes)[..] {
                [place] if sum.needed(&masks) >> symbol & 1 == 1 => (Some(place), Vec::new()),
                _ => (None, Vec::new()),
            },
            Self::Needed => {
                let rivals = |symbol| notes.common_rivals(&sum.places(symbol, notes));
                let mut remove = Vec::from_iter(bits(sum.needed(&masks)).flat_map(rivals));
                remove.sort_unstable();
                remove.dedup();
                (None, remove)
            }
        }
    }

    /// The items that it rests on. With more candidates in them, it might not hold.
    pub fn premises(&self, sum: &Sum) -> Vec<Item> {
        match self {
            Self::Last => Vec::new(),
            Self::Fit(blockers) => {
                let beside = blockers.iter().flat_map(Blocker::items);
                sum.items().chain(beside).collect()
            }
            _ => sum.items().collect(),
        }
    }
}

impl Sum {
    /// The symbols that every fitting set has.
    pub fn needed(&self, masks: &[u32]) -> u32 {
        let sets = self.fitting_sets(masks).into_iter().flatten();
        sets.reduce(|common, set| common & set).unwrap_or(0)
    }

    /// The houses' items that its blanks must settle, given the candidates that they can use.
    pub fn held_items(&self, usable: &[u32], shape: &Shape) -> Vec<Item> {
        let mut held = Vec::new();
        for symbol in bits(self.needed(usable)) {
            let blanks = self.blanks.iter().zip(usable);
            let places = blanks.filter(|(_, mask)| *mask >> symbol & 1 == 1);
            let mut places = places.map(|(&cell, _)| Candidate { cell, symbol });
            let items = places
                .next()
                .into_iter()
                .flat_map(|first| first.items(shape).skip(1));
            held.extend(
                items.filter(|item| places.clone().all(|each| item.is_settled_by(each, shape))),
            );
        }
        held
    }

    pub fn places(&self, symbol: usize, notes: &Notes) -> Vec<Candidate> {
        let all = self.blanks.iter().map(|&cell| Candidate { cell, symbol });
        all.filter(|&place| notes.has(place)).collect()
    }

    fn is_all_seen_by(&self, cell: usize, notes: &Notes) -> bool {
        let sees = |&blank: &usize| blank != cell && notes.shape().gap(cell, blank) > 0;
        self.blanks.iter().all(sees)
    }
}

impl Blocker {
    /// Those that block some of the sum's sets, simplest first. No set is blocked twice.
    pub fn all(sum: &Sum, notes: &Notes) -> Vec<Self> {
        let (shape, sets) = (notes.shape(), sum.fitting_sets(&sum.masks(notes)));
        let Some(mut sets) = sets.filter(|sets| sets.len() > 1) else {
            return Vec::new();
        };
        let houses = sorted(
            sum.blanks
                .iter()
                .flat_map(|&cell| shape.houses_of(cell))
                .copied(),
        );
        let symbols = houses
            .into_iter()
            .flat_map(|house| (0..notes.side()).map(move |symbol| Self::Symbol { house, symbol }));
        let mut cells = sorted(shape.peers_of(sum.blanks[0]).map(|peer| peer.cell));
        cells.retain(|&cell| notes.count(Item::Cell(cell)) > 0 && sum.is_all_seen_by(cell, notes));
        let cages = sorted(cells.iter().filter_map(|&cell| shape.cage_of(cell)));
        let cages = cages
            .into_iter()
            .filter_map(|cage| Sum::of_cage(cage, notes.grid()));
        symbols
            .chain(cells.iter().map(|&cell| Self::Cell(cell)))
            .chain(cages.map(|cage| Self::Cage(Box::new(cage))))
            .filter(|blocker| !blocker.take_blocked(&mut sets, sum, notes).is_empty())
            .collect()
    }

    pub fn items(&self) -> Vec<Item> {
        match *self {
            Self::Cell(cell) => vec![Item::Cell(cell)],
            Self::Symbol { house, symbol } => vec![Item::House { house, symbol }],
            Self::Cage(ref cage) => cage.items().collect(),
        }
    }

    /// Takes out the sets that it blocks, and gives them.
    pub fn take_blocked(&self, sets: &mut Vec<u32>, sum: &Sum, notes: &Notes) -> Vec<u32> {
        let mut take = |is_blocked: &dyn Fn(u32) -> bool| {
            Vec::from_iter(sets.extract_if(.., |set| is_blocked(*set)))
        };
        match *self {
            Self::Cell(cell) => take(&|set| notes.mask(Item::Cell(cell)) & !set == 0),
            Self::Symbol { house, symbol } => {
                let item = Item::House { house, symbol };
                let is_confined = notes.count(item) > 0
                    && notes
                        .candidates(item)
                        .all(|each| sum.blanks.contains(&each.cell));
                take(&|set| is_confined && set >> symbol & 1 == 0)
            }
            Self::Cage(ref cage) => {
                let masks = cage.masks(notes);
                let own_sets = cage.fitting_sets(&masks);
                let Some(own_sets) = own_sets.filter(|all| all.len() <= MOST_SETS_COMPARED) else {
                    return Vec::new();
                };
                let sees = |&cell: &usize| sum.is_all_seen_by(cell, notes);
                let seeing = Vec::from_iter(cage.blanks.iter().map(sees));
                take(&|set| {
                    let left =
                        |(&mask, &sees): (&u32, &bool)| if sees { mask & !set } else { mask };
                    let left = Vec::from_iter(masks.iter().zip(&seeing).map(left));
                    !own_sets.iter().any(|&own| can_share_out(own, &left))
                })
            }
        }
    }
}

fn sorted(numbers: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
