//! Exact-cover problems in Knuth's format, made from a seed.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

fn pairs(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn line(words: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(words).join(" ")
}

pub fn queens(side: usize) -> String {
    let lines = line((0..side).map(|at| format!("r{at} c{at}")));
    let diagonals = line((0..2 * side - 1).map(|at| format!("u{at} d{at}")));
    let option = |(row, col)| format!("r{row} c{col} u{} d{}\n", row + col, side - 1 + row - col);
    format!("{lines} | {diagonals}\n") + &String::from_iter(pairs(side, side).map(option))
}

/// Different words across and down. They are random, and some letters are commoner than others.
pub fn word_square(side: usize, words: usize, seed: u64) -> String {
    let (mut rng, mut list) = (Rng::seed_from_u64(seed), BTreeSet::new());
    while list.len() < words {
        let mut letter = || char::from(b'a' + (26.0 * rng.random::<f64>().powi(2)) as u8);
        list.insert(String::from_iter((0..side).map(|_| letter())));
    }
    let slots = line((0..side).map(|at| format!("across{at} down{at}")));
    let cells = line(pairs(side, side).map(|(row, col)| format!("r{row}c{col}")));
    let mut text = format!("{slots} | {cells} {}\n", line(list.clone()));
    for (word, at) in list
        .iter()
        .flat_map(|word| (0..side).map(move |at| (word, at)))
    {
        let letters = word.char_indices();
        let across = line((letters.clone()).map(|(col, it)| format!("r{at}c{col}:{it}")));
        let down = line(letters.map(|(row, it)| format!("r{row}c{at}:{it}")));
        text += &format!("across{at} {word} {across}\ndown{at} {word} {down}\n");
    }
    text
}

/// Square tiles that may be turned, and whose coloured edges must match. They are cut from one
/// random square, so there is a solution.
pub fn edge_matching(side: usize, colours: u32, seed: u64) -> String {
    let mut rng = Rng::seed_from_u64(seed);
    let edges_of = |(row, col): (usize, usize)| {
        let edges = [
            (row, col, 0),
            (row, col + 1, 1),
            (row + 1, col, 0),
            (row, col, 1),
        ];
        edges.map(|(row, col, way)| 2 * (row * (side + 1) + col) + way)
    };
    let edges = 0..2 * (side + 1) * (side + 1);
    let cut = Vec::from_iter(edges.clone().map(|_| rng.random_range(0..colours)));
    let primary = line((0..side * side).map(|at| format!("tile{at} square{at}")));
    let mut text = format!("{primary} | {}\n", line(edges.map(|at| format!("e{at}"))));
    let squares = Vec::from_iter(pairs(side, side).map(edges_of));
    for (tile, square) in pairs(side * side, side * side) {
        for turn in 0..4 {
            let colour = |at: usize| cut[squares[tile][(at + turn) % 4]];
            let sides = line((0..4).map(|at| format!("e{}:{}", squares[square][at], colour(at))));
            text += &format!("tile{tile} square{square} {sides}\n");
        }
    }
    text
}
