//! Fish with a few places too many, the fins. Either a fin is true or the fish holds, so a
//! candidate that both would rule out is false.

use super::subsets::{Pairing, extend_group};
use crate::board::{Candidate, bits};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;

pub fn find(size: usize, notes: &Notes) -> Vec<Deduction> {
    let mut found: Vec<Deduction> = Vec::new();
    let pairings = Pairing::of_lines(notes);
    for pairing in pairings.iter().filter(|each| each.has_room_for(size)) {
        for (base, &item) in pairing.bases.iter().enumerate() {
            for (cover, target) in bits(pairing.reach[base]).zip(notes.candidates(item)) {
                for reason in against(target, (base, cover), pairing, size, notes) {
                    if found.iter().all(|known| known.reason != reason) {
                        found.extend(Deduction::of(Technique::FinnedFish(size), reason, notes));
                    }
                }
            }
        }
    }
    found
}

/// The fish that remove the target, which is where this base meets this cover. Were it true, their
/// bases would be left with one cover too few.
fn against(
    target: Candidate,
    (own_base, own_cover): (usize, usize),
    pairing: &Pairing,
    size: usize,
    notes: &Notes,
) -> Vec<Reason> {
    let shape = notes.shape();
    let places = |base: usize| bits(pairing.reach[base]).zip(notes.candidates(pairing.bases[base]));
    let (mut left, mut usable, mut found) = (pairing.reach.clone(), 0, Vec::new());
    for base in (0..left.len()).filter(|&base| base != own_base) {
        if (left[base].count_ones() as usize) < size + shape.widest_overlap() + 1 {
            let lost = places(base).filter(|(_, each)| each.rivals(target, shape));
            lost.for_each(|(cover, _)| left[base] &= !(1 << cover));
            usable |= u32::from((1..size).contains(&(left[base].count_ones() as usize))) << base;
        }
    }
    extend_group(&left, usable, size, size - 1, (0, 0), &mut |bases, rest| {
        let covers = rest | 1 << own_cover;
        let outside = bits(bases).flat_map(places);
        let fins = outside.filter(|(cover, _)| covers >> cover & 1 == 0);
        let fins = Vec::from_iter(fins.map(|(_, fin)| fin));
        let reaches_target = bits(bases).any(|base| pairing.reach[base] >> own_cover & 1 == 1);
        if !fins.is_empty() && reaches_target && covers.count_ones() as usize == size {
            let (bases, covers) = pairing.picked(bases, covers);
            found.push(Reason::Finned {
                bases,
                covers,
                fins,
            });
        }
    });
    found
}
