//! How long it takes to read a file of many puzzles, in several layouts.

use std::time::Instant;

use hexadoku::Grid;
use hexadoku::notation::{self, Layout};

use hexadoku_testing::{corpus, seeded, shuffle::shuffled};

const PUZZLES: usize = 20_000;
const ROUNDS: usize = 5;

pub fn run(seed: u64) {
    let (own, mut rng) = (corpus::own_puzzles("easy"), seeded(seed));
    let any = |at: usize| shuffled(&own[at % own.len()], &mut rng).parse().unwrap();
    let grids: Vec<Grid> = (0..PUZZLES).map(any).collect();
    println!("\n| Layout | Microseconds a puzzle | MB a second |\n| --- | --- | --- |");
    for (name, layout, alphabet, before, after) in [
        ("Lines", Layout::Line, "A-P", "", ""),
        (
            "Lines with a rating",
            Layout::Line,
            "A-P",
            "",
            " ED=7.4/1.2/1.2",
        ),
        ("A table's column", Layout::Line, "0-F", "17,", ",hard,3.5"),
        ("Rows", Layout::Rows, "A-P", "", "\n"),
        ("Rows of numbers", Layout::Rows, "1-16", "", "\n"),
        ("CSV", Layout::Csv, "1-16", "", "\n"),
        ("Framed", Layout::Framed, "0-F", "", "\n"),
    ] {
        let write = |grid| {
            let text = notation::write(grid, layout, alphabet.parse().unwrap());
            format!("{before}{}{after}\n", text.trim_end_matches('\n'))
        };
        let text = String::from_iter(grids.iter().map(write));
        let seconds = |_| {
            let start = Instant::now();
            let readings = notation::read(&text, None).unwrap();
            let seconds = start.elapsed().as_secs_f64();
            assert!(readings.iter().map(|each| &each.grid).eq(&grids), "{name}");
            seconds
        };
        let best = (0..ROUNDS).map(seconds).fold(f64::INFINITY, f64::min);
        let (micros, rate) = (best * 1e6 / PUZZLES as f64, text.len() as f64 / 1e6 / best);
        println!("| {name} | {micros:.1} | {rate:.0} |");
    }
}
