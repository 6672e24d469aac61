//! How long the page's wasm takes to find a hint, from every position on the way to the solution.

use crate::contender::Peer;
use crate::table::median_and_worst;
use hexadoku_testing::corpus::Set;
use hexadoku_testing::{seeded, shuffle::shuffled};

pub fn run(sets: &[&Set], seed: u64) {
    let Some(mut wasm) = Peer::start("node", "benches/wasm.mjs") else {
        return eprintln!("skipped hints: run `npm run bench`, which builds the wasm module");
    };
    println!("\n| Set | Chains | Hints | Median / worst ms, as wasm | 99 in 100 within, ms |");
    println!("| --- | --- | --- | --- | --- |");
    for set in sets {
        for (chains, extent) in [("The page's", "next"), ("Whole", "next-whole")] {
            let (rng, mut millis) = (&mut seeded(seed), Vec::new());
            for case in &set.cases {
                let answer = wasm.ask(&format!("hints {} {extent}", shuffled(&case.puzzle, rng)));
                millis.extend(serde_json::from_str::<Vec<f64>>(&answer).unwrap());
            }
            let (name, count, spread) = (&set.name, millis.len(), median_and_worst(&mut millis));
            let most = millis[count * 99 / 100];
            println!("| {name} | {chains} | {count} | {spread} | {most:.1} |");
        }
    }
}
