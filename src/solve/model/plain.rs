//! Cages in their plainest form, which is the one to watch.
//!
//! A cage with a sum has an item for each symbol, and one for itself. Writing a symbol in one of
//! its cells covers that symbol's item. Each set of symbols with the right sum is an option, which
//! covers the cage's own item and those of all the *other* symbols.

use super::extras::Extras;
use crate::board::{Item, Shape};

/// An option that chooses a cage's symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageSet {
    pub cage: usize,
    /// As a mask.
    pub symbols: u32,
}

/// What a primary item stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Board(Item),
    /// The symbol is either written in the cage or left out of its set.
    CageSymbol {
        cage: usize,
        symbol: usize,
    },
    /// The cage has a set.
    CageSum(usize),
    /// A part of the figure's path is in order.
    Figure(usize),
}

/// Where the cages' items are. They form a table with a column for each cage that has a sum. It has
/// a row for each symbol, and a last one for the sums.
pub struct CageItems<'a> {
    shape: &'a Shape,
    pub first: usize,
    pub cages: Vec<usize>,
}

impl<'a> CageItems<'a> {
    pub fn of(shape: &'a Shape) -> Self {
        let has_sum = |&cage: &usize| shape.cages()[cage].sum.is_some();
        Self {
            shape,
            first: Item::count(shape),
            cages: (0..shape.cages().len()).filter(has_sum).collect(),
        }
    }

    pub fn rows(&self) -> usize {
        self.shape.size().side() + 1
    }

    /// It is `None` for a figure's item, or a secondary one.
    pub fn need(&self, item: usize) -> Option<Need> {
        let Some(place) = item.checked_sub(self.first) else {
            return Some(Need::Board(Item::at(item, self.shape.size())));
        };
        let row = place.checked_div(self.cages.len())?;
        let cage = self.cages[place % self.cages.len()];
        match (row + 1).cmp(&self.rows()) {
            std::cmp::Ordering::Less => Some(Need::CageSymbol { cage, symbol: row }),
            std::cmp::Ordering::Equal => Some(Need::CageSum(cage)),
            std::cmp::Ordering::Greater => None,
        }
    }
}

impl Need {
    pub fn cells(self, shape: &Shape) -> Vec<usize> {
        match self {
            Self::Board(item) => item.cells(shape),
            Self::Figure(figure) => shape.figures()[figure].cells.clone(),
            Self::CageSymbol { cage, .. } | Self::CageSum(cage) => {
                shape.cages()[cage].cells.clone()
            }
        }
    }
}

/// Returns what the new options mean.
pub fn add_cages(shape: &Shape, extras: &mut Extras) -> Vec<CageSet> {
    let cages = CageItems::of(shape).cages;
    let sets_of = |&cage: &usize| {
        let sets = shape.cages()[cage].possible_sets(extras.candidates());
        let option = |symbols| (CageSet { cage, symbols }, extras.new_option());
        Vec::from_iter(sets.into_iter().map(option))
    };
    let sets = Vec::from_iter(cages.iter().map(sets_of));
    for symbol in 0..extras.side() {
        for (&cage, sets) in cages.iter().zip(&sets) {
            let lacking = sets
                .iter()
                .filter(|(set, _)| set.symbols >> symbol & 1 == 0);
            let writing = extras.writing(&shape.cages()[cage].cells, symbol);
            extras.exactly_one(
                writing
                    .into_iter()
                    .chain(lacking.map(|&(_, option)| option)),
            );
        }
    }
    for sets in &sets {
        extras.exactly_one(sets.iter().map(|&(_, option)| option));
    }
    sets.into_iter().flatten().map(|(set, _)| set).collect()
}
