//! Cages in the form that the learning search solves most quickly. It is still plain exact cover,
//! and differs from the [plain](super::plain) form in three ways.
//!
//! 1. The sums that house totals imply count as further cages.
//! 2. "The cage has this symbol" and "it lacks it" are options. The search can then see that no set
//!    is left with a symbol, and can guess and learn facts that many sets share.
//! 3. Where a cage lies in one house, "has" covers the house's item in place of the cage's cells. A
//!    symbol that every set needs is then taken from the rest of the house before its cell is known.
//!
//! For each cage and symbol, exactly one option of each line is taken:
//!
//! ```text
//! lacks, or one of the cage's cells is the symbol
//! lacks, or one of the sets with the symbol
//! has,   or one of the sets without it
//! has,   or lacks
//! ```

use super::extras::{Extras, OptionId};
use crate::board::{Group, Shape};

/// A cage, with its options "has this symbol".
struct Summary<'a> {
    cells: &'a [usize],
    has: Vec<Option<OptionId>>,
}

pub fn add_cages(shape: &Shape, extras: &mut Extras) {
    let groups = shape.sums().iter();
    let summaries = Vec::from_iter(groups.filter_map(|group| add_cage(group, extras)));
    let mut by_house = vec![Vec::new(); shape.houses().len()];
    for summary in &summaries {
        for &house in shape.houses_of(summary.cells[0]) {
            let is_inside = |&cell: &usize| shape.houses_of(cell).contains(&house);
            if summary.cells.iter().all(is_inside) {
                by_house[house].push(summary);
            }
        }
    }
    for (house, inside) in by_house.iter().enumerate() {
        add_house(house, inside, shape, extras);
    }
}

/// Gives `None` if the cage is settled already, or can never be.
fn add_cage<'a>(group: &'a Group, extras: &mut Extras) -> Option<Summary<'a>> {
    let sets = group.possible_sets(extras.candidates());
    if sets.is_empty() {
        extras.exactly_one([]);
        return None;
    }
    let is_known = |&cell: &usize| extras.candidates()[cell].is_power_of_two();
    if group.cells.iter().all(is_known) {
        return None;
    }
    let options = Vec::from_iter(sets.iter().map(|&set| (set, extras.new_option())));
    let mut summary = Summary {
        cells: &group.cells,
        has: vec![None; extras.side()],
    };
    for symbol in 0..extras.side() {
        let writing = extras.writing(&group.cells, symbol);
        if writing.is_empty() {
            continue;
        }
        let sets_with = |wanted: bool| {
            let sets = options
                .iter()
                .filter(move |(set, _)| (set >> symbol & 1 == 1) == wanted);
            sets.map(|&(_, option)| option)
        };
        let (lacks, has) = (extras.new_option(), extras.new_option());
        extras.exactly_one(writing.into_iter().chain([lacks]));
        extras.exactly_one(sets_with(true).chain([lacks]));
        extras.exactly_one(sets_with(false).chain([has]));
        extras.exactly_one([has, lacks]);
        summary.has[symbol] = Some(has);
    }
    Some(summary)
}

/// Partitions the house into cages and other cells, and requires each symbol in exactly one part.
/// Implied cages may overlap others, so it can take several partitions to use them all. The first
/// replaces the house's own items.
fn add_house(house: usize, inside: &[&Summary], shape: &Shape, extras: &mut Extras) {
    let mut is_used = vec![false; inside.len()];
    for first in 0..inside.len() {
        if is_used[first] {
            continue;
        }
        let (mut others, mut parts) = (shape.houses()[house].clone(), Vec::new());
        for at in [first].into_iter().chain(0..inside.len()) {
            if inside[at].cells.iter().all(|cell| others.contains(cell)) {
                others.retain(|cell| !inside[at].cells.contains(cell));
                parts.push(inside[at]);
                is_used[at] = true;
            }
        }
        for symbol in 0..extras.side() {
            let mut options = extras.writing(&others, symbol);
            options.extend(parts.iter().filter_map(|part| part.has[symbol]));
            match first {
                0 => extras.replace_house_item(house, symbol, options),
                _ => extras.exactly_one(options),
            }
        }
    }
}
