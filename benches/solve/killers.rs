//! Killers, beside MiniSat.

use std::path::Path;

use hexadoku::{Cage, Cell, Constraint, Grid, Symbol, notation};
use rand::RngExt;

use crate::contender::Contender;
use crate::table::{self, Times};
use hexadoku_testing::{Rng, corpus, seeded};

/// Each set, and how many rounds it gets unless told otherwise.
pub const SETS: [(&str, usize); 3] = [("killer-tarek", 2), ("killer-16", 8), ("killer-extreme", 1)];
/// MiniSat can take a minute on an extreme one.
const SECONDS_A_PUZZLE: u64 = 120;

pub fn run(folder: &Path, sets: &[(&str, usize)], seed: u64) {
    let mut contenders = Contender::available(false, SECONDS_A_PUZZLE);
    // It reads notations, and not the form with rules that the others are given.
    contenders.retain(|each| each.name != "package");
    table::print_head(&contenders);
    for &(name, rounds) in sets {
        let text = corpus::text(&folder.join(name).with_extension("txt"));
        let readings = notation::read(&text, None).unwrap();
        let (rng, mut all_times) = (&mut seeded(seed), vec![Times::default(); contenders.len()]);
        for reading in (0..rounds).flat_map(|_| &readings) {
            let puzzle = format!("{:#}", disguised(&reading.grid, rng));
            let answers = Vec::from_iter(contenders.iter_mut().map(|each| each.solve(&puzzle)));
            for (answer, times) in answers.iter().zip(&mut all_times) {
                let cells = |line: &String| line.split(':').next().map(str::to_owned);
                assert_eq!(answer.verdict, "unique", "{puzzle}");
                assert_eq!(cells(&answer.solutions[0]), cells(&answers[0].solutions[0]));
                times.millis.push(answer.millis);
            }
        }
        table::print_row(name, &all_times);
    }
}

/// The puzzle turned or mirrored, and perhaps with its symbols in reverse order, which keeps cages whole.
fn disguised(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let (size, last) = (puzzle.size(), puzzle.size().side() - 1);
    let [flips_rows, flips_cols, transposes, reverses]: [bool; 4] = rng.random();
    let flipped = |flips, index| if flips { last - index } else { index };
    let image = |cell: Cell| match (
        flipped(flips_rows, cell.row()),
        flipped(flips_cols, cell.col()),
    ) {
        (row, col) if transposes => Cell::new(col, row),
        (row, col) => Cell::new(row, col),
    };
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let symbol = puzzle
            .get(cell)
            .and_then(|own| Symbol::new(flipped(reverses, own.index())));
        grid.set(image(cell), symbol).unwrap();
    }
    let constraints = puzzle.constraints().iter().map(|each| match each {
        Constraint::Cage(cage) => {
            let sum = match reverses && cage.sum() > 0 {
                true => cage.cells().len() * (size.side() + 1) - cage.sum(),
                false => cage.sum(),
            };
            Constraint::Cage(Cage::new(sum, cage.cells().iter().copied().map(image)))
        }
        other => other.clone(),
    });
    grid.with_constraints(constraints).unwrap()
}
