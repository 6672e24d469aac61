//! Every naked and hidden subset of a house at once, by Régin's method: pair each blank with a
//! symbol, and see which blanks could trade theirs.

use super::matching::Matching;

/// A blank is a mask of its candidates, and a house has no more blanks than symbols.
pub const MOST_BLANKS: usize = u32::BITS as usize;

/// Takes from a house's blanks each candidate that no way of filling the house uses, or gives
/// `None` if there is no way. The blanks must have no more symbols among them than they number.
pub fn prune(blanks: &mut [u32]) -> Option<()> {
    let mut pairs = Matching::new(blanks);
    pairs.share_out(u32::MAX).then_some(())?;

    // A blank's reach is its candidates, those of the blanks that hold them, and so on: a
    // transitive closure, by Warshall's algorithm. The holders of a reach have no other symbols, so
    // they are a naked subset, and the other blanks lose its symbols.
    //
    //   candidates   holds   reach      left
    //   A B          A       A B        A B
    //   A B          B       A B        A B
    //     B C        C       A B C          C
    //       C D      D       A B C D          D
    //
    // Multiplying a mask by 0 or 1 stands in for an `if`.
    let mut reaches = [0; MOST_BLANKS];
    let reaches = &mut reaches[..blanks.len()];
    reaches.copy_from_slice(blanks);
    let mut symbols = pairs.held();
    while symbols != 0 {
        let symbol = symbols.trailing_zeros();
        symbols &= symbols - 1;
        let onward = reaches[pairs.holder(symbol as usize)];
        for reach in &mut *reaches {
            *reach |= onward * (*reach >> symbol & 1);
        }
    }

    let all = pairs.held();
    for &subset in reaches.iter().filter(|&&reach| reach != all) {
        for (blank, &reach) in blanks.iter_mut().zip(&*reaches) {
            let is_outside = reach & !subset != 0;
            *blank &= !(subset * u32::from(is_outside));
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::prune;

    fn can_fill(blanks: &[u32], taken: u32) -> bool {
        let Some((first, rest)) = blanks.split_first() else {
            return true;
        };
        (0..32).any(|symbol| {
            (first & !taken) >> symbol & 1 == 1 && can_fill(rest, taken | 1 << symbol)
        })
    }

    #[test]
    fn exactly_the_candidates_of_some_filling_are_kept() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut hopeless, mut pruned) = (0, 0);
        for _ in 0..2000 {
            let (count, lowest) = (rng.random_range(1..=7), rng.random_range(0..=18));
            let mut random_set = || rng.random_range(0..1u32 << count) << lowest;
            let blanks = Vec::from_iter((0..count).map(|_| random_set()));
            let used = |blank: usize| {
                let is_used = |bit: &u32| {
                    let mut narrowed = blanks.clone();
                    narrowed[blank] &= bit;
                    can_fill(&narrowed, 0)
                };
                (0..32).map(|symbol| 1 << symbol).filter(is_used).sum()
            };
            let expected = can_fill(&blanks, 0).then(|| Vec::from_iter((0..count).map(used)));

            let mut found = blanks.clone();
            assert_eq!(prune(&mut found).map(|()| found), expected, "{blanks:x?}");
            hopeless += usize::from(expected.is_none());
            pruned += usize::from(expected.is_some_and(|kept| kept != blanks));
        }
        assert!(hopeless > 200 && pruned > 200);
    }
}
