//! A sort that adds little code.
//!
//! The standard sorts are compiled anew for each type and each key, which costs the page's wasm 1
//! to 3 kB each time. Here all callers share one compiled sort, which orders indices. The items are
//! then permuted to match.

use std::cmp::Ordering;

/// A stable sort, which works out each key once.
pub(crate) fn order_by<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let sources = sorted_positions(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    permute(sources, &mut |a, b| items.swap(a, b));
}

/// A stable sort.
pub(crate) fn order<T: Ord>(items: &mut [T]) {
    let sources = sorted_positions(items.len(), &|a, b| items[a].cmp(&items[b]));
    permute(sources, &mut |a, b| items.swap(a, b));
}

fn sorted_positions(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..len);
    positions.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    positions
}

/// Brings the item from `sources[at]` to `at`, one cycle of the permutation at a time.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            swap(at, source);
            at = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for len in 0..100 {
            let items =
                Vec::from_iter((0..len).map(|_| (rng.random_range(0..9), rng.random::<u8>())));
            let (mut ours, mut standard) = (items.clone(), items);
            order_by(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
            order(&mut ours);
            standard.sort();
            assert_eq!(ours, standard);
        }
    }
}
