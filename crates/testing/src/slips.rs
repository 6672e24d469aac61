//! The slips that people make in typing a puzzle.

use hexadoku::{Cell, Repair};
use rand::RngExt;

use super::Rng;

/// A puzzle with a slip in it, and what would put it right.
pub struct Slip {
    pub puzzle: String,
    pub cell: usize,
    pub letter: u8,
    /// Where the clue was put instead, if it was moved.
    pub from: Option<usize>,
}

fn random_clue(cells: &[u8], rng: &mut Rng) -> usize {
    std::iter::repeat_with(|| rng.random_range(0..256))
        .find(|&cell| cells[cell] != b'.')
        .unwrap()
}

/// One clue of a 16×16 becomes another symbol.
pub fn mistyped(puzzle: &str, rng: &mut Rng) -> Slip {
    let mut cells = puzzle.as_bytes().to_vec();
    let cell = random_clue(&cells, rng);
    let letter = cells[cell];
    cells[cell] = b'A' + (letter - b'A' + rng.random_range(1..16)) % 16;
    Slip {
        puzzle: String::from_utf8(cells).unwrap(),
        cell,
        letter,
        from: None,
    }
}

/// One clue of a 16×16 moves into an adjacent blank.
pub fn moved(puzzle: &str, rng: &mut Rng) -> Slip {
    let mut cells = puzzle.as_bytes().to_vec();
    loop {
        let cell = random_clue(&cells, rng);
        // Flipping bit 0 or bit 4 gives the next cell across or down, or the one before: 17 (r2c2)
        // becomes 16 (r2c1) or 1 (r1c2).
        let beside = cell ^ if rng.random() { 1 } else { 16 };
        if cells[beside] == b'.' {
            cells.swap(cell, beside);
            return Slip {
                letter: cells[beside],
                puzzle: String::from_utf8(cells).unwrap(),
                cell,
                from: Some(beside),
            };
        }
    }
}

impl Slip {
    /// Where the true repair is in the list, counted from 0.
    pub fn rank_in(&self, repairs: &[Repair]) -> Option<usize> {
        let index = |cell: Cell| cell.row() * 16 + cell.col();
        repairs.iter().position(|repair| {
            let letter = b'A' + repair.symbol.index() as u8;
            (index(repair.cell), letter, repair.from.map(index))
                == (self.cell, self.letter, self.from)
        })
    }
}
