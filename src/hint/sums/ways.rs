//! How a sum can be made. A *set* is its symbols in no order, and a *way* gives each blank one.
//!
//! `masks` always has the candidates of each blank.

use super::{Sum, union};
use crate::board::{Tie, bits, can_share_out, sums};

/// Ways are tried one by one for up to this many blanks.
pub const MOST_LOOSE_CELLS: usize = 5;
/// More sets than this are not gone through. No cage of a 16×16 has so many.
const MOST_SETS: usize = 600;

type Masks = [u32; MOST_LOOSE_CELLS];

impl Sum {
    /// The sets that can be drawn from these symbols, unless there are too many.
    pub fn sets(&self, among: u32) -> Option<Vec<u32>> {
        let (count, target) = (self.blanks.len(), usize::try_from(self.target).ok()?);
        let are_few = among.count_ones() <= 16
            || sums::count_sets(count, target, among, MOST_SETS + 1) <= MOST_SETS;
        (self.is_set && are_few).then(|| sums::sets(count, target, among))
    }

    /// Those of the sets that can be shared out among the blanks.
    pub fn fitting_sets(&self, masks: &[u32]) -> Option<Vec<u32>> {
        let mut sets = self.sets(union(masks))?;
        sets.retain(|&set| can_share_out(set, masks));
        Some(sets)
    }

    /// Those of these symbols that are in some set drawn from them, however many sets there are.
    pub fn symbols_in_sets(&self, among: u32) -> u32 {
        let is_in_a_set = |&symbol: &usize| {
            usize::try_from(self.target - symbol as isize - 1).is_ok_and(|rest| {
                sums::has_set(self.blanks.len() - 1, rest, among & !(1 << symbol))
            })
        };
        bits(among).filter(is_in_a_set).map(|bit| 1 << bit).sum()
    }

    /// Whether its ways can tell more than its sets: the blanks may repeat a symbol, or some
    /// must differ by more than 1.
    pub fn needs_ways(&self) -> bool {
        !self.is_set || self.has_wide_gap()
    }

    pub fn has_wide_gap(&self) -> bool {
        self.gaps.as_flattened().iter().any(|&gap| gap > 1)
    }

    /// By blank: the candidates that are part of some way. The blanks must be few.
    pub fn usable_in_ways(&self, masks: &[u32]) -> Vec<u32> {
        let mut usable = vec![0; masks.len()];
        for (blank, &mask) in masks.iter().enumerate() {
            for symbol in bits(mask) {
                if usable[blank] >> symbol & 1 == 0 {
                    let chosen = self.with_choice(padded(masks), blank, symbol);
                    self.each_way(chosen, 0, &mut |way| {
                        usable
                            .iter_mut()
                            .zip(way)
                            .for_each(|(all, own)| *all |= own);
                        false
                    });
                }
            }
            if usable[blank] == 0 {
                break;
            }
        }
        usable
    }

    /// By blank: the candidates that the sum leaves it, by whichever means suits.
    pub fn usable(&self, masks: &[u32]) -> Vec<u32> {
        if masks.len() <= 3 || self.needs_ways() {
            return self.usable_in_ways(masks);
        }
        let sets = self.sets(union(masks));
        sets.map_or_else(|| masks.to_vec(), |sets| sums::usable(&sets, masks))
    }

    /// Each way as its symbols, unless there are more than `most`. The blanks must be few.
    pub fn ways(&self, masks: &[u32], most: usize) -> Option<Vec<Vec<usize>>> {
        let mut ways = Vec::new();
        let is_all = self.each_way(padded(masks), 0, &mut |way| {
            ways.push(way.iter().flat_map(|&mask| bits(mask)).collect());
            ways.len() <= most
        });
        is_all.then_some(ways)
    }

    /// The least and the most that these blanks make, if their symbols are free to repeat. The mask
    /// `0b01100` has the values 3 and 4: two trailing zeros plus 1, and 32 less 28 leading zeros.
    pub fn bounds(&self, masks: &[u32], blanks: impl Iterator<Item = usize>) -> (isize, isize) {
        blanks.fold((0, 0), |(least, most), blank| {
            let lowest = masks[blank].trailing_zeros() as isize + 1;
            let highest = (u32::BITS - masks[blank].leading_zeros()) as isize;
            match blank < self.added {
                true => (least + lowest, most + highest),
                false => (least - highest, most - lowest),
            }
        })
    }

    /// Visits each way, as masks of one symbol each, until `visit` returns false. The blanks
    /// before `next` have theirs already.
    fn each_way(&self, masks: Masks, next: usize, visit: &mut impl FnMut(&[u32]) -> bool) -> bool {
        let count = self.blanks.len();
        let (least, most) = self.bounds(&masks, 0..count);
        if masks[..count].contains(&0) || !(least..=most).contains(&self.target) {
            return true;
        }
        if next == count {
            return visit(&masks[..count]);
        }
        // How far it can be from its lowest and its highest value before the others cannot make up
        // for that.
        let mut slack = [self.target - least, most - self.target];
        if next >= self.added {
            slack.reverse();
        }
        let (lowest, highest) = (masks[next].trailing_zeros(), masks[next].ilog2());
        let reach = highest as isize - slack[1]..=lowest as isize + slack[0];
        bits(masks[next])
            .filter(|&symbol| reach.contains(&(symbol as isize)))
            .all(|symbol| self.each_way(self.with_choice(masks, next, symbol), next + 1, visit))
    }

    fn with_choice(&self, mut masks: Masks, blank: usize, symbol: usize) -> Masks {
        for (other, &gap) in self.gaps[blank].iter().enumerate() {
            if gap > 0 {
                let (cell, gap) = (self.blanks[other], gap.into());
                masks[other] &= !Tie { cell, gap }.excluded_by(symbol);
            }
        }
        masks[blank] = 1 << symbol;
        masks
    }
}

fn padded(masks: &[u32]) -> Masks {
    std::array::from_fn(|blank| masks.get(blank).copied().unwrap_or(0))
}
