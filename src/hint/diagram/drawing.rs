//! Candidates and arrows, as they are laid over the board.

use std::cell::LazyCell;

use serde::Serialize;

use crate::board::{Candidate, Item};
use crate::hint::Step;
use crate::hint::link::{End, Link};
use crate::hint::notes::Notes;
use crate::wording::Message;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Drawing {
    /// The cells of the houses that it rests on, and of those that it bears on.
    pub bases: Vec<usize>,
    pub covers: Vec<usize>,
    pub spots: Vec<Spot>,
    pub arrows: Vec<Arrow>,
    /// What its rings stand for, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rings: Option<Message>,
}

/// A candidate that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    pub cell: usize,
    pub symbol: usize,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Placed,
    Removed,
    /// True or false under the chain's assumption.
    True,
    False,
    /// Made true by an earlier link than the one on show.
    Supposed,
    /// Ringed.
    Possible,
    Fin,
    RemovedEarlier,
}

/// From one spot to another, by their places in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// Whether it makes its end true, and not false.
    pub forces: bool,
}

impl Drawing {
    /// Adds the candidate unless it is there, and gives its index in `spots`. It keeps its first
    /// role.
    pub(super) fn spot(&mut self, Candidate { cell, symbol }: Candidate, role: Role) -> usize {
        let is_same = |spot: &Spot| (spot.cell, spot.symbol) == (cell, symbol);
        self.spots.iter().position(is_same).unwrap_or_else(|| {
            self.spots.push(Spot { cell, symbol, role });
            self.spots.len() - 1
        })
    }

    /// Adds each candidate as the step leaves it. One that the board rules out is not drawn.
    pub(super) fn show(&mut self, candidates: impl IntoIterator<Item = Candidate>, step: &Step) {
        let Step { deduction, notes } = step;
        let basic = LazyCell::new(|| Notes::new(notes.grid()));
        for candidate in candidates {
            let role = match notes.has(candidate) {
                true if deduction.place == Some(candidate) => Role::Placed,
                true if deduction.remove.contains(&candidate) => Role::Removed,
                true => Role::Possible,
                false if basic.has(candidate) => Role::RemovedEarlier,
                false => continue,
            };
            self.spot(candidate, role);
        }
    }

    /// Adds to the covers those cells that are not bases.
    pub(super) fn cover(&mut self, cells: Vec<usize>) {
        let others = cells.into_iter().filter(|cell| !self.bases.contains(cell));
        self.covers.extend(others);
    }

    pub(super) fn with_rings(mut self, meaning: impl FnOnce() -> Message) -> Self {
        let has_rings = self.spots.iter().any(|spot| spot.role == Role::Possible);
        self.rings = has_rings.then(meaning);
        self
    }

    pub(super) fn arrow(&mut self, from: usize, to: usize, forces: bool) {
        if from != to {
            self.arrows.push(Arrow { from, to, forces });
        }
    }

    /// Adds the end's candidates, and gives the index of the first. In a true group any one of them
    /// may be the true one, so each is drawn as possible.
    pub(super) fn end(&mut self, end: End, role: Role, notes: &Notes) -> usize {
        let is_open = end.is_group() && role != Role::False;
        let role = if is_open { Role::Possible } else { role };
        for candidate in end.candidates(notes.shape()) {
            self.spot(candidate, role);
        }
        self.spot(end.first(notes.shape()), role)
    }

    /// Draws the link, with an arrow from `before`, the spot that rules out its start. Gives the
    /// spot at which it ends.
    pub(super) fn link(&mut self, link: Link, before: Option<usize>, notes: &Notes) -> usize {
        let from = self.end(link.from, Role::False, notes);
        let to = self.end(link.to, Role::True, notes);
        self.arrow(before.unwrap_or(from), from, false);
        self.arrow(from, to, true);
        to
    }
}

pub fn cells_of(items: &[Item], notes: &Notes) -> Vec<usize> {
    let mut cells = Vec::from_iter(items.iter().flat_map(|item| item.cells(notes.shape())));
    cells.sort_unstable();
    cells.dedup();
    cells
}
