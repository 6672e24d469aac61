//! Fish with a few places too many, the fins. Either a fin is true or the fish holds, so a
//! candidate that both would rule out is false.

use super::subsets::{Pairing, Run, extend_group};
use crate::board::{Candidate, Item, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;

pub fn find(size: usize, notes: &Notes) -> Vec<Deduction> {
    let mut found: Vec<Deduction> = Vec::new();
    for pairing in Pairing::of_lines(notes).filter(|each| each.has_room_for(size)) {
        for base in 0..notes.side() {
            for cover in bits(pairing.reach[base]) {
                against((base, cover), &pairing, size, notes, &mut |reason| {
                    if found.iter().all(|known| known.reason != reason) {
                        found.extend(Deduction::of(Technique::FinnedFish(size), reason, notes));
                    }
                });
            }
        }
    }
    found
}

/// Visits the fish that remove the target, which is where this base meets this cover. Were it true,
/// their bases would be left with one cover too few.
fn against(
    (own_base, own_cover): (usize, usize),
    pairing: &Pairing,
    size: usize,
    notes: &Notes,
    visit: &mut dyn FnMut(Reason),
) {
    let (shape, side) = (notes.shape(), notes.side());
    let place = |base, cover| pairing.bases.item(base, shape).candidate(cover, shape);
    let target = place(own_base, own_cover);
    // The target's rivals off its two lines can be fins.
    let (mut left, mut finned) = (pairing.reach, 0);
    notes.each_rival_mask(target, |item, mask| {
        let mask = match item {
            Item::Cell(_) => mask & 1 << target.symbol,
            Item::House { house, .. } if house < 2 * side => 0,
            Item::House { .. } => mask,
        };
        for Candidate { cell, .. } in item.candidates(mask, shape) {
            let (base, cover) = match pairing.bases {
                Run::Lines { first: 0, .. } => (cell / side, cell % side),
                _ => (cell % side, cell / side),
            };
            if base != own_base && cover != own_cover {
                left[base] &= !(1 << cover);
                finned |= 1 << base;
            }
        }
    });
    let reaching = notes.mask(pairing.covers.item(own_cover, shape));
    let plain = pairing.having(1..=size - 1) & !reaching | pairing.having(2..=size) & reaching;
    let mut rest = plain & !(finned | 1 << own_base);
    let mut visit = |bases: u32, covers: u32| {
        if bases & reaching != 0 && covers.count_ones() as usize == size {
            let fins = |base| bits(pairing.reach[base] & !covers).map(move |at| place(base, at));
            let fins = Vec::from_iter(bits(bases).flat_map(fins));
            let bases = pairing.bases.picked(bases, shape);
            let covers = pairing.covers.picked(covers, shape);
            if !fins.is_empty() {
                visit(Reason::Finned {
                    bases,
                    covers,
                    fins,
                });
            }
        }
    };
    // Each fish is met once, from the last of its bases that can have fins.
    for base in bits(finned) {
        let covers = left[base] | 1 << own_cover;
        if (2..=size).contains(&(covers.count_ones() as usize)) {
            extend_group(&left, rest, size - 1, size, (1 << base, covers), &mut visit);
            rest |= 1 << base;
        }
    }
}
