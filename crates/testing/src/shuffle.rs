//! Equivalent puzzles, on which a solver cannot be lucky in the same way twice.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Rng;

/// The puzzle with its bands, rows, stacks, columns and symbols permuted, and perhaps transposed.
pub fn shuffled(puzzle: &str, rng: &mut Rng) -> String {
    let side = puzzle.len().isqrt();
    let (rows, cols) = (line_order(side, rng), line_order(side, rng));
    let (symbols, transpose) = (permutation(side, rng), rng.random::<bool>());
    let cell = |at: usize| {
        let (row, col) = (rows[at / side], cols[at % side]);
        match puzzle.as_bytes()[if transpose {
            col * side + row
        } else {
            row * side + col
        }] {
            b'.' => '.',
            letter => char::from(b'A' + symbols[usize::from(letter - b'A')] as u8),
        }
    };
    (0..puzzle.len()).map(cell).collect()
}

fn line_order(side: usize, rng: &mut Rng) -> Vec<usize> {
    let box_side = side.isqrt();
    let mut order = Vec::new();
    for band in permutation(box_side, rng) {
        order.extend(
            permutation(box_side, rng)
                .iter()
                .map(|line| band * box_side + line),
        );
    }
    order
}

fn permutation(len: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<_> = (0..len).collect();
    order.shuffle(rng);
    order
}
