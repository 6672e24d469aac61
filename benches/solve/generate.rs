//! How long the page's wasm takes to make a puzzle. Each must be the one that native code makes,
//! and have one solution by MiniSat's account.

use hexadoku::{Explainer, Generator, Level, Recipe};

use crate::contender::{Answer, Peer};
use crate::table::median_and_worst;

const PUZZLES: u64 = 100;

pub fn run(seed: u64) {
    let Some(mut wasm) = Peer::start("node", "benches/wasm.mjs") else {
        return eprintln!("skipped generate: run `npm run bench`, which builds the wasm module");
    };
    let mut minisat = Peer::start("python3", "benches/minisat.py");
    println!(
        "\n| Level | Clues | Median / worst ms, as wasm | Confirmed by MiniSat |\n| --- | --- | --- | --- |"
    );
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let (mut millis, mut clues, mut confirmed) = (Vec::new(), Vec::new(), 0);
        for seed in seed * PUZZLES..(seed + 1) * PUZZLES {
            let (puzzle, time): (String, f64) =
                serde_json::from_str(&wasm.ask(&format!("generate {level} {seed}"))).unwrap();
            let native = Generator::new(Recipe::new(level, seed))
                .unwrap()
                .run_while(|| true)
                .unwrap();
            assert_eq!(puzzle, native.puzzle.to_string(), "{level} {seed}");
            let mut explainer = Explainer::new(&native.puzzle);
            explainer.run_while(|| true);
            assert_eq!(
                explainer.into_explanation().hardest().level(),
                level,
                "{seed}"
            );
            if let Some(minisat) = &mut minisat {
                let answer: Answer = serde_json::from_str(&minisat.ask(&puzzle)).unwrap();
                assert_eq!(
                    answer.solutions,
                    [native.solution.to_string()],
                    "{level} {seed}"
                );
                confirmed += 1;
            }
            millis.push(time);
            clues.push(puzzle.replace('.', "").len());
        }
        clues.sort_unstable();
        let (fewest, most) = (clues[0], clues[clues.len() - 1]);
        println!(
            "| {level} | {fewest} to {most} | {} | {confirmed} |",
            median_and_worst(&mut millis)
        );
    }
}
