//! Counts the ways to place N queens, and draws the first: `cargo run --release --example queens 8`.
//!
//! Every rank and file needs exactly one queen, so those are primary items. A diagonal may have
//! one or none, so the diagonals are secondary.

use std::error::Error;

use hexadoku::exact_cover::{Matrix, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let n = usize::from(
        std::env::args()
            .nth(1)
            .map_or(Ok(8u8), |text| text.parse())?,
    );
    let mut matrix = Matrix::with_secondary(2 * n, 4 * n)?;
    for rank in 0..n {
        for file in 0..n {
            let (rising, falling) = (rank + file, n + rank - file);
            matrix.add_option(&[rank, n + file, 2 * n + rising, 4 * n + falling])?;
        }
    }

    let mut solutions = Solver::new(matrix).solutions().peekable();
    for square in solutions.peek().into_iter().flatten() {
        let rank = (0..n).map(|file| if file == square % n { "Q" } else { "." });
        println!("{}", Vec::from_iter(rank).join(" "));
    }
    println!("{} solutions", solutions.count());
    Ok(())
}
