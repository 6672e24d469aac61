//! Why a blank cell lacks a candidate before any step has been made.

use super::notes::Notes;
use crate::board::{Candidate, Grid, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exclusion {
    /// One of the cell's houses holds the symbol.
    Seen,
    /// The cell's limit does not allow it.
    Limit,
    /// This filled cell rules it out, by a bond, a cage or a figure.
    Tied(Candidate),
}

/// What the rules and the filled cells take from an item's blanks, each for its plainest reason.
pub(super) fn exclusions(item: Item, grid: &Grid) -> Vec<(Candidate, Exclusion)> {
    let shape = grid.shape();
    let exclusion = |lost: Candidate| {
        let peers = || {
            shape
                .peers_of(lost.cell)
                .filter_map(|peer| filled(peer.cell, grid))
        };
        let is_limited = shape.allowed(lost.cell).mask() >> lost.symbol & 1 == 0;
        let limit = is_limited.then_some(Exclusion::Limit);
        let seen = peers()
            .any(|peer| sees(peer, lost, grid))
            .then_some(Exclusion::Seen);
        let plain = match item {
            // The wording states a cell's whole limit anyway, so blaming it leaves fewer symbols to
            // explain.
            Item::Cell(_) => limit.or(seen),
            Item::House { .. } => seen.or(limit),
        };
        let tied = || {
            let related = shape
                .exclusions(lost)
                .filter_map(|it| filled(it.cell, grid));
            let mut all = peers().chain(related);
            all.find(|it| it.rivals(lost, shape)).map(Exclusion::Tied)
        };
        Some((lost, plain.or_else(tied)?))
    };
    let in_blanks = item
        .all_candidates(shape)
        .filter(|each| grid.cells()[each.cell].is_none());
    in_blanks.filter_map(exclusion).collect()
}

/// Filled cells that between them rule out the item's other blanks or symbols. They are chosen
/// greedily, to keep them few.
pub(super) fn witnesses(item: Item, notes: &Notes) -> Vec<usize> {
    let grid = notes.grid();
    let (mut unexplained, mut witnesses) = (Vec::new(), Vec::new());
    for (lost, exclusion) in exclusions(item, grid) {
        match exclusion {
            Exclusion::Seen => unexplained.push(lost),
            Exclusion::Tied(by) if !witnesses.contains(&by.cell) => witnesses.push(by.cell),
            _ => {}
        }
    }
    let all = Vec::from_iter((0..grid.cells().len()).filter_map(|cell| filled(cell, grid)));
    unexplained.retain(|&lost| {
        let mut known = witnesses.iter().filter_map(|&cell| filled(cell, grid));
        !known.any(|witness| sees(witness, lost, grid))
    });
    loop {
        let reach = |&witness: &Candidate| {
            unexplained
                .iter()
                .filter(|&&lost| sees(witness, lost, grid))
                .count()
        };
        let Some(best) = all
            .iter()
            .copied()
            .max_by_key(reach)
            .filter(|best| reach(best) > 0)
        else {
            return witnesses;
        };
        unexplained.retain(|&lost| !sees(best, lost, grid));
        witnesses.push(best.cell);
    }
}

fn filled(cell: usize, grid: &Grid) -> Option<Candidate> {
    Some(Candidate::new(cell, grid.cells()[cell]?))
}

fn sees(witness: Candidate, lost: Candidate, grid: &Grid) -> bool {
    witness.symbol == lost.symbol && grid.shape().share_a_house(witness.cell, lost.cell)
}
