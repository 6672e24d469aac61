//! Writes the project's own puzzles to `examples/puzzles`:
//! `cargo run --release --example make_puzzles`. Line N of each set has the seed N.

use std::error::Error;
use std::fs;
use std::path::Path;

use hexadoku::{Generator, Grid, Level, Recipe, Solver, Strategy, Verdict, solve};

const SEEDS: std::ops::RangeInclusive<u64> = 1..=20;
/// Its third puzzle takes the textbook search tens of millions of placements. Few minimal ones do,
/// so it is kept whatever the seeds give.
const SHOWCASE: &str = include_str!("puzzles/showcase.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let set = |level, is_symmetric| -> Result<Vec<Grid>, Box<dyn Error>> {
        let make = |seed| {
            let mut recipe = Recipe::new(level, seed);
            recipe.is_symmetric = is_symmetric;
            let made = Generator::new(recipe)?.run_while(|| true);
            Ok(made.ok_or("the generator stopped")?.puzzle)
        };
        SEEDS.map(make).collect()
    };
    let [easy, medium, hard, expert] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|level| set(level, true));
    let (easy, medium, hard, expert) = (easy?, medium?, hard?, expert?);
    let minimal = Vec::from_iter(
        set(Level::Expert, false)?
            .into_iter()
            .map(without_spare_clues),
    );
    let few_guesses = medium.iter().find(|puzzle| has_few_wrong_turns(puzzle));
    let stubborn: Grid = SHOWCASE
        .lines()
        .nth(2)
        .ok_or("the showcase is cut short")?
        .parse()?;
    let showcase = [
        &easy[0],
        &expert[0],
        &stubborn,
        few_guesses.ok_or("none is short enough to watch")?,
    ];

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/puzzles");
    for (name, puzzles) in [
        ("showcase", showcase.map(Grid::clone).to_vec()),
        ("easy", easy),
        ("medium", medium),
        ("hard", hard),
        ("expert", expert),
        ("minimal", minimal),
    ] {
        let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        fs::write(folder.join(name).with_extension("txt"), lines)?;
    }
    Ok(())
}

/// Takes away, row by row, every clue that the one solution does not need.
fn without_spare_clues(puzzle: Grid) -> Grid {
    puzzle.size().cells().fold(puzzle, |puzzle, cell| {
        let mut thinner = puzzle.clone();
        let is_thinner = thinner.set(cell, None).is_ok() && thinner != puzzle;
        match is_thinner && matches!(solve(&thinner), Verdict::Unique(_)) {
            true => thinner,
            false => puzzle,
        }
    })
}

fn has_few_wrong_turns(puzzle: &Grid) -> bool {
    let mut solver = Solver::new(puzzle, Strategy::Textbook);
    solver.run_while(|| true);
    (3..=8).contains(&solver.counters().dead_ends)
}
