//! Sets of different symbols that make a sum. A set is a bit mask, in which bit 0 is worth 1:
//! `0b10110` is the set {2, 3, 5}, and makes 10.

use std::ops::RangeInclusive;

use super::{bits, subsets};

pub fn sum_of(set: u32) -> usize {
    bits(set).map(|symbol| symbol + 1).sum()
}

/// The sums that `count` different symbols can make, out of `side`. Every sum in the range can be
/// made.
pub fn range(count: usize, side: usize) -> RangeInclusive<usize> {
    let least = count * (count + 1) / 2;
    least..=least + count * (side - count)
}

/// The sets of `count` symbols from `among` that make `sum`.
pub fn sets(count: usize, sum: usize, among: u32) -> Vec<u32> {
    let mut found = Vec::new();
    each_set(count, sum, among, 0, &mut |set| {
        found.push(set);
        true
    });
    found
}

/// By cell: those of its candidates that it can take when one of the sets is shared out.
pub fn usable(sets: &[u32], masks: &[u32]) -> Vec<u32> {
    let (mut usable, mut within) = (vec![0; masks.len()], masks.to_vec());
    for &set in sets {
        (within.iter_mut().zip(masks)).for_each(|(own, mask)| *own = mask & set);
        let has_news = (within.iter().zip(&usable)).any(|(own, known)| own & !known != 0);
        if has_news && !within.contains(&0) && subsets::prune(&mut within).is_some() {
            (usable.iter_mut().zip(&within)).for_each(|(known, own)| *known |= own);
        }
    }
    usable
}

pub fn has_set(count: usize, sum: usize, among: u32) -> bool {
    !each_set(count, sum, among, 0, &mut |_| false)
}

/// How many sets there are, or `limit` if there are more.
pub fn count_sets(count: usize, sum: usize, among: u32, limit: usize) -> usize {
    let mut found = 0;
    each_set(count, sum, among, 0, &mut |_| {
        found += 1;
        found < limit
    });
    found
}

/// Calls `visit` with `chosen | set` for each of the [`sets`], those with lower symbols first. If
/// `visit` returns false, so does this, at once.
fn each_set(
    count: usize,
    sum: usize,
    mut among: u32,
    chosen: u32,
    visit: &mut impl FnMut(u32) -> bool,
) -> bool {
    if count == 0 {
        return sum != 0 || visit(chosen);
    }
    if count == 1 {
        let last = sum
            .checked_sub(1)
            .and_then(|bit| 1u32.checked_shl(bit as u32));
        return last.is_none_or(|last| among & last == 0 || visit(chosen | last));
    }
    // The symbols' values, highest first. If even the highest fall short of the sum, no set makes
    // it.
    //
    //   among      0b10110               the values 2, 3 and 5
    //   reversed   bits 27, 29 and 30    32 - bit gives 5, 3 and 2
    let highest = |among: u32| bits(among.reverse_bits()).map(|bit| u32::BITS as usize - bit);
    if highest(among).take(count).sum::<usize>() < sum {
        return true;
    }
    while among.count_ones() as usize >= count {
        let least: usize = bits(among).take(count).map(|symbol| symbol + 1).sum();
        if least > sum {
            break;
        }
        // The lowest symbol left starts the set, and only higher ones may follow it.
        let symbol = among.trailing_zeros() as usize;
        among &= among - 1;
        if !each_set(
            count - 1,
            sum - symbol - 1,
            among,
            chosen | 1 << symbol,
            visit,
        ) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_are_those_that_trying_all_finds() {
        for among in [0b1_1111_1111, 0b1_0110_1011, 0] {
            for (count, sum) in (0..=9).flat_map(|count| (0..=46).map(move |sum| (count, sum))) {
                let fits = |&set: &u32| {
                    set & !among == 0 && set.count_ones() as usize == count && sum_of(set) == sum
                };
                let expected = Vec::from_iter((0..1 << 9).filter(fits));
                let mut found = sets(count, sum, among);
                found.sort_unstable();
                assert_eq!(found, expected);
                assert_eq!(has_set(count, sum, among), !expected.is_empty());
                assert_eq!(count_sets(count, sum, among, 3), expected.len().min(3));
                if among == 0b1_1111_1111 {
                    assert_eq!(range(count, 9).contains(&sum), !expected.is_empty());
                }
            }
        }
    }
}
