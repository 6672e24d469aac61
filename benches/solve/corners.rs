//! Inputs on which one method or another is many times slower than the best.

use std::path::Path;
use std::time::Instant;

use hexadoku::exact_cover::{Problem, Search, Strategy};
use hexadoku::{Checker, Counter, Grid};
use rand::RngExt;

use crate::contender::Contender;
use crate::table::{self, Times, median_and_worst};
use hexadoku_testing::{Rng, corpus, seeded, shuffle::shuffled};

const RUNS: usize = 8;
const SECONDS_A_PUZZLE: u64 = 60;
/// The textbook search would never finish some counts.
const SECONDS_A_COUNT: f64 = 2.0;
/// The cell of `mistyped-25.txt` that is wrong, and its true symbol.
const TYPO: (usize, &str) = (4 * 25 + 10, "B");

pub fn run(folder: &Path, seed: u64) {
    counts(&folder.join("sets"));
    large_covers();
    large_grids(&folder.join("cliffs"), seed);
    large_typo(&folder.join("cliffs"), seed);
}

fn counts(sets: &Path) {
    let puzzles_of = |name| {
        Vec::from_iter(
            corpus::table(&sets.join(name))
                .into_iter()
                .map(|row| row[0].clone()),
        )
    };
    println!("\n| Count | Limit | default, s | textbook, s |\n| --- | --- | --- | --- |");
    for (name, puzzles, limit) in [
        ("An empty 16×16", vec![".".repeat(256)], 1_000_000),
        ("counts", puzzles_of("counts.tsv"), 1_000_000),
        ("unfinished", puzzles_of("unfinished.txt"), 10_000),
    ] {
        let mut totals = [
            (Strategy::default(), 0.0, ""),
            (Strategy::Textbook, 0.0, ""),
        ];
        for puzzle in puzzles {
            let grid = puzzle.parse().unwrap();
            for (strategy, total, bound) in &mut totals {
                let start = Instant::now();
                let has_time = || start.elapsed().as_secs_f64() < SECONDS_A_COUNT;
                if !Counter::new(&grid, limit, *strategy).run_while(has_time) {
                    *bound = ">";
                }
                *total += start.elapsed().as_secs_f64();
            }
        }
        let [ours, textbook] = totals.map(|(_, total, bound)| format!("{bound}{total:.2}"));
        println!("| {name} | {limit} | {ours} | {textbook} |");
    }
}

/// Reading the text and finding one solution.
fn large_covers() {
    println!(
        "\n| Cover | Search | 100,000 items, s | 1,000,000 items, s |\n| --- | --- | --- | --- |"
    );
    let forced: fn(usize, usize) -> String = |a, b| format!("i{a}\ni{b}\n");
    let paired = |a, b| format!("i{a}\ni{b}\ni{a} i{b}\n");
    for (name, options) in [("All forced", forced), ("All in pairs", paired)] {
        for strategy in [Strategy::Textbook, Strategy::Learning] {
            let [few, many] = [100_000, 1_000_000].map(|count| {
                let mut text = String::from_iter((0..count).map(|item| format!("i{item} "))) + "\n";
                text.extend((0..count).step_by(2).map(|item| options(item, item + 1)));
                let start = Instant::now();
                let problem: Problem = text.parse().unwrap();
                let search = Search::new(problem.matrix().clone(), strategy);
                assert!(search.solutions().next().is_some());
                start.elapsed().as_secs_f64()
            });
            println!(
                "| {name} | {strategy:?} | {few:.2} | {many:.2} ({:.0}×) |",
                many / few
            );
        }
    }
}

fn large_grids(cliffs: &Path, seed: u64) {
    let read = |name| corpus::text(&cliffs.join(name)).trim().to_owned();
    let (empty, rng) = (read("empty-25.txt"), &mut seeded(seed));
    let mut varied = |cells: &str, rules: &str| {
        let others = (1..RUNS).map(|_| varied(cells, rng));
        let all = std::iter::once(cells.to_owned()).chain(others);
        Vec::from_iter(all.map(|cells| format!("{cells}:{rules}")))
    };
    let minimal = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/minimal-25.txt");
    let cases = [
        ("Empty windoku", varied(&empty, "windoku")),
        (
            "Empty jigsaw",
            varied(&empty, &format!("classic:{}", read("jigsaw-25.regions"))),
        ),
        ("Diagonal", varied(&read("diagonal-25.txt"), "diagonal")),
        (
            "Minimal",
            corpus::text(&minimal).lines().map(str::to_owned).collect(),
        ),
    ];
    let mut contenders = Contender::beside_cadical(SECONDS_A_PUZZLE);
    println!();
    table::print_head(&contenders);
    for (name, puzzles) in cases {
        let mut all_times = vec![Times::default(); contenders.len()];
        for puzzle in puzzles {
            let mut verdicts = Vec::new();
            for (contender, times) in contenders.iter_mut().zip(&mut all_times) {
                let answer = contender.solve(&puzzle);
                times.millis.push(answer.millis);
                match answer.verdict.as_str() {
                    "undecided" => times.gave_up = true,
                    _ => verdicts.push(answer.verdict),
                }
            }
            assert_eq!(verdicts.first(), verdicts.last(), "{puzzle}");
        }
        table::print_row(name, &all_times);
    }
}

/// The same problem under any rules but sums and neighbours: its symbols relabelled, or if it has none, one clue.
fn varied(cells: &str, rng: &mut Rng) -> String {
    let (shift, mut cells) = (rng.random_range(1..25), cells.as_bytes().to_vec());
    if cells.iter().all(|&cell| cell == b'.') {
        cells[rng.random_range(0..625)] = b'A';
    }
    let relabelled = |cell| match cell {
        b'.' => '.',
        _ => char::from(b'A' + (cell - b'A' + shift) % 25),
    };
    cells.into_iter().map(relabelled).collect()
}

/// How long `check` takes to list the true repair, on the puzzle as given and on shuffles of it.
fn large_typo(cliffs: &Path, seed: u64) {
    let typed = corpus::text(&cliffs.join("mistyped-25.txt"))
        .trim()
        .to_owned();
    let mut mended = typed.clone();
    mended.replace_range(TYPO.0..=TYPO.0, TYPO.1);
    let mut seconds = Vec::from_iter((0..RUNS as u64).map(|run| {
        let [typed, mended] = [&typed, &mended].map(|puzzle| match run {
            0 => puzzle.parse::<Grid>().unwrap(),
            _ => shuffled(puzzle, &mut seeded(seed + run)).parse().unwrap(),
        });
        let (start, mut checker) = (Instant::now(), Checker::new(&typed));
        let is_listed = |checker: &Checker| {
            let mut repairs = checker.diagnosis().repairs.into_iter();
            repairs.any(|repair| {
                repair.from.is_none() && mended.get(repair.cell) == Some(repair.symbol)
            })
        };
        while !is_listed(&checker) {
            assert!(
                !checker.run_while(|| false),
                "the true repair is not listed"
            );
        }
        start.elapsed().as_secs_f64()
    }));
    println!("\nSeconds until a 25×25's true repair is listed: {seconds:.1?}");
    println!("Median / worst: {}", median_and_worst(&mut seconds));
}
