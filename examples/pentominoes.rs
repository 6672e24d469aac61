//! Packs the twelve pentominoes into a rectangle with this many rows (3 to 6), draws the first way
//! and counts them all: `cargo run --release --example pentominoes 3`.
//!
//! Each piece and each square is an item. An option lays one piece on five squares.

use std::collections::BTreeSet;
use std::error::Error;

use hexadoku::exact_cover::{Matrix, Solver};

const SQUARES: usize = 60;
const PIECES: [(char, &str); 12] = [
    ('F', ".## ##. .#."),
    ('I', "#####"),
    ('L', "#### #..."),
    ('N', "###. ..##"),
    ('P', "### ##."),
    ('T', "### .#. .#."),
    ('U', "#.# ###"),
    ('V', "### #.. #.."),
    ('W', "#.. ##. .##"),
    ('X', ".#. ### .#."),
    ('Y', "#### .#.."),
    ('Z', "##. .#. .##"),
];

/// Pairs of a row and a column.
type Outline = BTreeSet<(usize, usize)>;

fn main() -> Result<(), Box<dyn Error>> {
    let rows = std::env::args().nth(1).map_or(Ok(3), |text| text.parse())?;
    if !(3..=6).contains(&rows) {
        return Err("give 3, 4, 5 or 6 rows".into());
    }
    let cols = SQUARES / rows;

    let mut matrix = Matrix::new(SQUARES + PIECES.len())?;
    let mut options = Vec::new();
    for (piece, (name, picture)) in PIECES.into_iter().enumerate() {
        for outline in turnings(picture) {
            for corner in 0..SQUARES {
                let laid = outline
                    .iter()
                    .map(|(row, col)| (row + corner / cols, col + corner % cols));
                if laid.clone().all(|(row, col)| row < rows && col < cols) {
                    let squares = Vec::from_iter(laid.map(|(row, col)| row * cols + col));
                    matrix.add_option(&[&squares[..], &[SQUARES + piece]].concat())?;
                    options.push((name, squares));
                }
            }
        }
    }

    let mut solutions = Solver::new(matrix).solutions().peekable();
    let mut board = ['.'; SQUARES];
    for &option in solutions.peek().into_iter().flatten() {
        let (name, squares) = &options[option];
        squares.iter().for_each(|&square| board[square] = *name);
    }
    board
        .chunks(cols)
        .for_each(|row| println!("{}", String::from_iter(row)));
    println!("{} solutions, mirror images included", solutions.count());
    Ok(())
}

/// A piece turned and flipped in every way. Flipping it upside down and about its diagonal, in
/// turn, goes through all eight.
fn turnings(picture: &str) -> BTreeSet<Outline> {
    let squares = picture
        .split(' ')
        .enumerate()
        .flat_map(|(row, line)| line.match_indices('#').map(move |(col, _)| (row, col)));
    let flips = (0..8).scan(Outline::from_iter(squares), |outline, turn| {
        let bottom = outline.last()?.0;
        let flip = |&(row, col): &(usize, usize)| {
            if turn % 2 == 0 {
                (bottom - row, col)
            } else {
                (col, row)
            }
        };
        *outline = outline.iter().map(flip).collect();
        Some(outline.clone())
    });
    flips.collect()
}
