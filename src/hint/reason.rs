//! What a technique saw, and what that rules out.

use std::sync::Arc;

use super::figures::FigureArgument;
use super::forcing::Forcing;
use super::inference::Inference;
use super::link::Link;
use super::sums::{Argument, Sum};
use crate::board::{Candidate, Item, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The item has one candidate.
    Single(Item),
    /// The candidates of the `bases` all lie in as many `covers`, which they therefore settle.
    /// Intersections, subsets and fish are all this.
    Confined {
        bases: Vec<Item>,
        covers: Vec<Item>,
    },
    /// The same, unless one of the `fins` is true.
    Finned {
        bases: Vec<Item>,
        covers: Vec<Item>,
        fins: Vec<Candidate>,
    },
    /// Whichever candidate the pivot takes, a certain symbol ends up in one of the wings, or in the
    /// pivot itself.
    Wing {
        pivot: Item,
        wings: [Wing; 2],
        /// The pivot's third candidate, if it has one.
        own: Option<Candidate>,
    },
    Rectangle(Rectangle),
    /// Each link's end rules out the start of the next.
    Chain(Vec<Link>),
    /// A candidate leads to a contradiction.
    Forcing(Forcing),
    /// Each candidate of the item rules out all that is removed.
    CommonRival(Item),
    /// Some blanks have a known sum.
    Sum(Arc<Sum>, Argument),
    Figure(FigureArgument),
    /// The placement lets easy steps fill this many more cells.
    Search {
        opens: usize,
    },
}

/// A cell of two candidates: the pivot's `choice` rules out one, which forces the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wing {
    pub choice: Candidate,
    pub lost: Candidate,
    pub forced: Candidate,
}

/// Four cells that would give the puzzle a second solution if they held only these two symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub cells: [usize; 4],
    pub symbols: u32,
    pub escape: Escape,
}

/// How a rectangle can avoid that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// Only this corner has other candidates.
    Corner(usize),
    /// The corners' other candidates are all the same symbol, so one of them is true.
    Extras(Vec<Candidate>),
    /// Only these two corners have other candidates. They are also the item's only places, and its
    /// symbol is one of the rectangle's two.
    Pair(Item, [usize; 2]),
}

impl Reason {
    /// The items that it rests on. With more candidates in them, it might not hold.
    pub fn premises(&self, shape: &Shape) -> Vec<Item> {
        match self {
            Self::Single(item) | Self::CommonRival(item) => vec![*item],
            Self::Sum(sum, argument) => argument.premises(sum),
            Self::Figure(argument) => argument.premises(shape),
            Self::Confined { bases, .. } | Self::Finned { bases, .. } => bases.clone(),
            Self::Wing { pivot, wings, .. } => {
                let [one, other] = wings.map(|wing| Item::Cell(wing.lost.cell));
                vec![*pivot, one, other]
            }
            Self::Rectangle(Rectangle { cells, escape, .. }) => {
                let (free, pair) = match escape {
                    Escape::Corner(cell) => ([*cell; 2], None),
                    Escape::Extras(_) => ([usize::MAX; 2], None),
                    Escape::Pair(item, roof) => (*roof, Some(*item)),
                };
                let others = cells.iter().filter(|cell| !free.contains(cell));
                others.map(|&cell| Item::Cell(cell)).chain(pair).collect()
            }
            Self::Chain(links) => links.iter().flat_map(|link| link.premises(shape)).collect(),
            Self::Forcing(forcing) => forcing.premises(shape),
            Self::Search { .. } => Vec::new(),
        }
    }

    /// For a wing or a chain: the candidates of which it shows one to be true.
    pub fn alternatives(&self, shape: &Shape) -> Vec<Candidate> {
        match self {
            Self::Wing { wings, own, .. } => {
                Vec::from_iter(own.iter().copied().chain(wings.map(|wing| wing.forced)))
            }
            Self::Chain(links) => {
                let ends = [links[0].from, links[links.len() - 1].to];
                ends.iter().flat_map(|end| end.candidates(shape)).collect()
            }
            Self::Rectangle(Rectangle {
                escape: Escape::Extras(extras),
                ..
            }) => extras.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether it rules out the candidate in any position in which it holds. What a sum, a figure or a
    /// common rival rules out depends on the position.
    pub fn rules_out(&self, candidate: Candidate, shape: &Shape) -> bool {
        let rivals_all = |all: &[Candidate]| all.iter().all(|each| each.rivals(candidate, shape));
        let is_in = |items: &[Item]| {
            items
                .iter()
                .any(|item| item.is_settled_by(candidate, shape))
        };
        match self {
            Self::Confined { bases, covers } => is_in(covers) && !is_in(bases),
            Self::Finned {
                bases,
                covers,
                fins,
            } => is_in(covers) && !is_in(bases) && rivals_all(fins),
            Self::Wing { wings, own, .. } => {
                rivals_all(&wings.map(|wing| wing.forced)) && rivals_all(own.as_slice())
            }
            Self::Rectangle(Rectangle {
                symbols, escape, ..
            }) => {
                let is_traded = symbols >> candidate.symbol & 1 == 1;
                match escape {
                    Escape::Corner(cell) => is_traded && candidate.cell == *cell,
                    Escape::Extras(extras) => rivals_all(extras),
                    Escape::Pair(item, roof) => {
                        is_traded && roof.contains(&candidate.cell) && !is_in(&[*item])
                    }
                }
            }
            Self::Chain(links) => {
                links[0].from.rivals(candidate, shape)
                    && links[links.len() - 1].to.rivals(candidate, shape)
            }
            Self::Forcing(forcing) => forcing.inferences[0] == Inference::Assumed(candidate),
            Self::Single(_)
            | Self::CommonRival(_)
            | Self::Sum(..)
            | Self::Figure(_)
            | Self::Search { .. } => false,
        }
    }

    /// How much a reader must follow. Within a technique, shorter reasons are preferred.
    pub fn length(&self) -> usize {
        match self {
            Self::Chain(links) => links.iter().map(|link| link.weight()).sum(),
            Self::Forcing(forcing) => forcing.weight(),
            _ => 1,
        }
    }
}
