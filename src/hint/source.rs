//! The rules that a forcing chain can ask about several cells at once.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::figures;
use super::notes::Notes;
use super::sums::{Origin, Sum};
use crate::board::{Item, Shape};

/// A memo starts afresh at this size, which is some 20 MB.
const MOST_LOOKS: usize = 100_000;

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
}

/// What a source makes of its cells' candidates.
pub(crate) struct Look {
    /// Whether it can no longer be kept.
    pub is_missed: bool,
    /// The cells with candidates that it cannot use, each with the others.
    pub narrowed: Vec<(usize, u32)>,
    /// The houses' items that a cage must settle.
    pub held: Vec<Item>,
}

impl Look {
    fn new(source: Source, sums: &[Sum], notes: &Notes) -> Self {
        let (shape, mut held) = (notes.shape(), Vec::new());
        let (masks, usable);
        match source {
            Source::Sum(sum) => {
                masks = sums[sum].masks(notes);
                usable = sums[sum].usable(&masks);
                if let Origin::Cage(_) = sums[sum].origin {
                    held = sums[sum].held_items(&usable, shape);
                }
            }
            Source::Condition(condition) => {
                let condition = &shape.conditions()[condition];
                masks = figures::masks(condition, notes);
                usable = condition.narrowed(&masks).unwrap_or_else(|| vec![0]);
            }
        }
        let cells = source.cells(sums, shape).iter().zip(masks).zip(&usable);
        let narrowed =
            cells.filter_map(|((&cell, all), &kept)| (all != kept).then_some((cell, kept)));
        Self {
            is_missed: usable.contains(&0),
            narrowed: narrowed.collect(),
            held,
        }
    }
}

/// The looks that have been taken in one grid, which its clones share. One assumption after another
/// leaves a source the same candidates.
#[derive(Clone, Default)]
pub(crate) struct Memo(Rc<RefCell<FxHashMap<Key, Rc<Look>>>>);

/// The source's number, followed by its cells' candidates.
type Key = SmallVec<[u32; 8]>;

impl Memo {
    pub fn look(&self, source: Source, sums: &[Sum], notes: &Notes) -> Rc<Look> {
        let mut key = Key::new();
        key.push(match source {
            Source::Sum(sum) => sum as u32,
            Source::Condition(condition) => !(condition as u32),
        });
        for &cell in source.cells(sums, notes.shape()) {
            key.push(notes.mask(Item::Cell(cell)));
        }
        let mut looks = self.0.borrow_mut();
        if looks.len() == MOST_LOOKS {
            looks.clear();
        }
        let new = || Rc::new(Look::new(source, sums, notes));
        Rc::clone(looks.entry(key).or_insert_with(new))
    }
}
