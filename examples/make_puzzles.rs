//! Writes the project's own puzzles to `examples/puzzles`, from a fixed seed:
//! `cargo run --release --example make_puzzles`.
//!
//! Each starts as a random full grid, from which clues go for as long as one solution remains.

use std::error::Error;
use std::fs;
use std::path::Path;

use hexadoku::{Cell, Grid, GridError, Size, Solver, Strategy, Verdict, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;

const SEED: u64 = 16;
const SIZE: Size = Size::Sixteen;
const SET_LEN: usize = 20;
/// Several seconds of work for the textbook search.
const STUBBORN_PLACEMENTS: u64 = 5_000_000;
const TRADES: usize = 1500;
const TRADES_BETWEEN_TRIALS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut Rng::seed_from_u64(SEED);
    let mut make_set = |clues, symmetric| -> Result<Vec<Grid>, GridError> {
        (0..SET_LEN)
            .map(|_| thinned(full_grid(rng)?, clues, symmetric, rng))
            .collect()
    };
    let gentle = make_set(124, true)?;
    let symmetric = make_set(0, true)?;
    let minimal = make_set(0, false)?;
    let showcase = vec![
        gentle[0].clone(),
        symmetric[0].clone(),
        stubborn_puzzle(rng)?,
        puzzle_of_few_guesses(rng)?,
    ];

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/puzzles");
    let sets = [
        ("gentle", gentle),
        ("symmetric", symmetric),
        ("minimal", minimal),
        ("showcase", showcase),
    ];
    for (name, puzzles) in sets {
        let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        fs::write(folder.join(name).with_extension("txt"), lines)?;
    }
    Ok(())
}

/// The boxes on the diagonal share no house, so they can be filled freely.
fn full_grid(rng: &mut Rng) -> Result<Grid, GridError> {
    let mut grid = Grid::empty(SIZE);
    let mut symbols: Vec<_> = SIZE.symbols().collect();
    for corner in [0, 4, 8, 12] {
        symbols.shuffle(rng);
        for (at, &symbol) in symbols.iter().enumerate() {
            grid.set(Cell::new(corner + at / 4, corner + at % 4), Some(symbol))?;
        }
    }
    solve(&grid)
        .solutions()
        .next()
        .cloned()
        .map_or_else(|| full_grid(rng), Ok)
}

fn thinned(
    mut puzzle: Grid,
    fewest_clues: usize,
    symmetric: bool,
    rng: &mut Rng,
) -> Result<Grid, GridError> {
    for cell in shuffled_cells(rng) {
        let mut thinner = puzzle.clone();
        thinner.set(cell, None)?;
        if symmetric {
            let last = SIZE.side() - 1;
            thinner.set(Cell::new(last - cell.row(), last - cell.col()), None)?;
        }

        if thinner != puzzle
            && clue_count(&thinner) >= fewest_clues
            && matches!(solve(&thinner), Verdict::Unique(_))
        {
            puzzle = thinner;
        }
    }
    Ok(puzzle)
}

/// Random puzzles hardly ever stall the textbook search, but those with very few clues do.
fn stubborn_puzzle(rng: &mut Rng) -> Result<Grid, GridError> {
    // Trading soon runs out of moves, so it starts afresh now and then.
    loop {
        let mut puzzle = thinned(full_grid(rng)?, 0, false, rng)?;
        for trade in 1..=TRADES {
            let traded = with_clue_traded(&puzzle, rng)?;
            if clue_count(&traded) <= clue_count(&puzzle) {
                puzzle = traded;
            }
            if trade % TRADES_BETWEEN_TRIALS == 0 && textbook_work(&puzzle) >= STUBBORN_PLACEMENTS {
                return Ok(puzzle);
            }
        }
    }
}

/// Takes out a clue, and then adds others until one solution remains.
fn with_clue_traded(puzzle: &Grid, rng: &mut Rng) -> Result<Grid, GridError> {
    let mut traded = puzzle.clone();
    if let Some(clue) = shuffled_cells(rng)
        .into_iter()
        .find(|&cell| puzzle.get(cell).is_some())
    {
        traded.set(clue, None)?;
    }
    while let Verdict::Multiple(one, other) = solve(&traded) {
        if let Some(cell) = shuffled_cells(rng)
            .into_iter()
            .find(|&cell| one.get(cell) != other.get(cell))
        {
            traded.set(cell, one.get(cell))?;
        }
    }
    Ok(traded)
}

/// Short enough to watch step by step, with a few wrong turns.
fn puzzle_of_few_guesses(rng: &mut Rng) -> Result<Grid, GridError> {
    loop {
        let puzzle = thinned(full_grid(rng)?, 112, true, rng)?;
        let mut solver = Solver::new(&puzzle, Strategy::Textbook);
        solver.run_while(|| true);
        if (3..=8).contains(&solver.counters().dead_ends) {
            return Ok(puzzle);
        }
    }
}

fn textbook_work(puzzle: &Grid) -> u64 {
    let mut solver = Solver::new(puzzle, Strategy::Textbook);
    while solver.run_while(|| false) == Verdict::Undecided
        && solver.counters().placements < STUBBORN_PLACEMENTS
    {}
    solver.counters().placements
}

fn clue_count(puzzle: &Grid) -> usize {
    SIZE.cells().filter_map(|cell| puzzle.get(cell)).count()
}

fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = SIZE.cells().collect();
    cells.shuffle(rng);
    cells
}
