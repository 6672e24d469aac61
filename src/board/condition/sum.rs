//! A weighted sum with a fixed total, kept by its bounds.
//!
//! Its cells come in *groups* that have one weight and hold different symbols. Three cells of a
//! box make at least 1 + 2 + 3, and not 3.
//!
//! The equation is two inequalities, "at most" and "at least". Each is treated as "at most" with
//! positive weights, by counting the values of some groups down from the highest symbol.

use std::ops::Range;

use smallvec::SmallVec;

use super::automaton::{Automaton, Graph, Reading, State};

/// The parameters of its automaton are these, for each cell.
const PARAMETERS: usize = 4;

#[derive(Debug)]
pub struct Sum {
    /// Each with its weight and its cells' places.
    groups: Vec<(i32, Range<usize>)>,
    total: i32,
    side: usize,
}

/// One of the two inequalities, under some candidates.
struct Bound<'a> {
    sum: &'a Sum,
    sign: i32,
    /// By place: the least that it can be, counted from 0 in its group's direction.
    lows: SmallVec<[u32; 32]>,
    /// How far the least sum is below the most that is allowed.
    slack: i32,
}

impl Sum {
    pub(super) fn new(groups: Vec<(i32, Range<usize>)>, total: i32, side: usize) -> Self {
        Self {
            groups,
            total,
            side,
        }
    }

    pub(super) fn total(&self) -> i32 {
        self.total
    }

    /// By place.
    pub(super) fn weights(&self) -> impl Iterator<Item = i32> {
        (self.groups.iter()).flat_map(|(weight, places)| places.clone().map(|_| *weight))
    }

    fn bound(&self, sign: i32, masks: &[u32]) -> Bound<'_> {
        let mut bound = Bound {
            sum: self,
            sign,
            lows: SmallVec::new(),
            slack: sign * self.total,
        };
        for (weight, places) in &self.groups {
            for &mask in &masks[places.clone()] {
                bound.lows.push(bound.low(*weight, mask));
            }
            bound.slack -= weight.abs() * least(&bound.lows[places.clone()], None);
            if bound.counts_down(*weight) {
                bound.slack += weight.abs() * (places.len() * (self.side + 1)) as i32;
            }
        }
        bound
    }

    pub(super) fn narrow(&self, masks: &mut [u32]) -> bool {
        if masks.contains(&0) {
            return false;
        }
        let bounds = [self.bound(1, masks), self.bound(-1, masks)];
        bounds.iter().all(|bound| bound.narrow(masks))
    }

    pub(super) fn widen(&self, masks: &mut [u32], widest: &[u32]) {
        let mut bounds = [1, -1].into_iter().map(|sign| self.bound(sign, masks));
        if let Some(broken) = bounds.find(|bound| bound.slack < 0) {
            broken.widen(masks, widest);
        }
    }

    /// For each cell: its weight, whether the next cell must differ from its group so far, and the
    /// least and the most that the cells up to it may make.
    fn parameters(&self, knows_groups: bool) -> Vec<i32> {
        let (mut least, mut most, mut backwards) = (self.total, self.total, Vec::new());
        for (weight, places) in self.groups.iter().rev() {
            for later in 0..places.len() as i32 {
                backwards.push([*weight, i32::from(knows_groups && later > 0), least, most]);
                let taken = if knows_groups { later } else { 0 };
                let ends = [1 + taken, self.side as i32 - taken].map(|value| weight * value);
                least -= ends[0].max(ends[1]);
                most -= ends[0].min(ends[1]);
            }
        }
        backwards.into_iter().rev().flatten().collect()
    }

    /// Calls `then` with an automaton that keeps the same sum.
    pub(super) fn as_automaton<T>(
        &self,
        knows_groups: bool,
        then: impl FnOnce(Automaton) -> T,
    ) -> T {
        let numbers = &self.parameters(knows_groups);
        then(Automaton {
            step: add,
            numbers,
            cells: numbers.len() / PARAMETERS,
            side: self.side,
        })
    }

    /// The graph of its running total.
    pub fn graph(&self) -> Option<Graph> {
        self.as_automaton(false, |automaton| automaton.unroll(usize::MAX))
    }

    /// No more states than this are met on the way to [`Self::graph`].
    pub(super) fn most_states(&self) -> usize {
        let (mut spread, mut states, mut all) = (0, 1, 0);
        for cell in self.parameters(false).chunks(PARAMETERS) {
            all += states;
            spread += cell[0].unsigned_abs() as usize * (self.side - 1);
            let allowed = cell[3].abs_diff(cell[2]) as usize;
            states = (states * self.side).min(spread.min(allowed) + 1);
        }
        all
    }
}

fn add([so_far, used, _]: State, cell: &Reading) -> Option<State> {
    let &[weight, goes_on, least, most] = cell.numbers[PARAMETERS * cell.place..].first_chunk()?;
    let (so_far, own) = (so_far + weight * cell.value, 1 << cell.value);
    (used & own == 0 && (least..=most).contains(&so_far)).then_some([
        so_far,
        (used | own) * goes_on,
        0,
    ])
}

impl Bound<'_> {
    fn counts_down(&self, weight: i32) -> bool {
        self.sign * weight < 0
    }

    fn low(&self, weight: i32, mask: u32) -> u32 {
        match self.counts_down(weight) {
            true => mask.leading_zeros() + self.sum.side as u32 - u32::BITS,
            false => mask.trailing_zeros(),
        }
    }

    /// The mask of the first `count` symbols in the group's direction.
    fn first(&self, weight: i32, count: u32) -> u32 {
        let (side, count) = (self.sum.side as u32, count.min(self.sum.side as u32));
        ((1 << count) - 1)
            << if self.counts_down(weight) {
                side - count
            } else {
                0
            }
    }

    fn narrow(&self, masks: &mut [u32]) -> bool {
        if self.slack < 0 {
            return false;
        }
        for (weight, places) in &self.sum.groups {
            if self.slack >= weight.abs() * (self.sum.side as i32 - 1) {
                continue;
            }
            let lows = &self.lows[places.clone()];
            let most = least(lows, None) + self.slack / weight.abs();
            for (place, mask) in masks[places.clone()].iter_mut().enumerate() {
                *mask &= self.first(*weight, (most - least(lows, Some(place))) as u32);
            }
        }
        !masks.contains(&0)
    }

    /// Spends what the inequality is broken by: first on freeing whole cells, and then on parts.
    fn widen(mut self, masks: &mut [u32], widest: &[u32]) {
        for is_whole in [true, false] {
            for (weight, places) in &self.sum.groups {
                for place in places.clone() {
                    let lowest = self.low(*weight, widest[place]);
                    while self.lows[place] > lowest {
                        let low = if is_whole {
                            lowest
                        } else {
                            self.lows[place] - 1
                        };
                        if !self.try_lowering(*weight, places, place, low) {
                            break;
                        }
                    }
                    masks[place] |= widest[place] & !self.first(*weight, self.lows[place]);
                }
            }
        }
    }

    fn try_lowering(&mut self, weight: i32, places: &Range<usize>, place: usize, low: u32) -> bool {
        let before = least(&self.lows[places.clone()], None);
        let old = std::mem::replace(&mut self.lows[place], low);
        let slack = self.slack + weight.abs() * (before - least(&self.lows[places.clone()], None));
        match slack < 0 {
            true => self.slack = slack,
            false => self.lows[place] = old,
        }
        slack < 0
    }
}

/// The least sum of different values with these lower bounds, perhaps without one of them. Each
/// takes the first value that is free from its own bound up, which a carry finds:
///
/// ```text
/// taken              0b0110
/// + 1 << low         0b0010
/// & !taken           0b1000
/// ```
fn least(lows: &[u32], without: Option<usize>) -> i32 {
    let (mut taken, mut sum) = (0u64, 0);
    for (place, low) in lows.iter().enumerate() {
        if Some(place) != without {
            let own = (taken + (1 << low)) & !taken;
            taken |= own;
            sum += own.trailing_zeros() as i32 + 1;
        }
    }
    sum
}
