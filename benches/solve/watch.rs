//! Memory and stepping back in a long watch, as wasm.

use crate::contender::Peer;
use crate::table::median_and_worst;
use hexadoku_testing::{corpus, seeded, shuffle::shuffled};

#[derive(serde::Deserialize)]
struct Measured {
    steps: u64,
    megabytes: f64,
    back: Vec<f64>,
    seek: Vec<f64>,
}

pub fn run(seed: u64) {
    let (stubborn, rng) = (
        corpus::own_puzzles("showcase").swap_remove(2),
        &mut seeded(seed),
    );
    println!("\n| Watch | Steps | Memory, MB | Step back, median / worst ms | Drag to any step |");
    println!("| --- | --- | --- | --- | --- |");
    for (strategy, puzzle) in [
        ("textbook", stubborn.clone()),
        ("firstItem", shuffled(&stubborn, rng)),
    ] {
        // A process for each, because wasm memory never shrinks.
        let Some(mut wasm) = Peer::start("node", "benches/wasm.mjs") else {
            return eprintln!("skipped watch: run `npm run bench`, which builds the wasm module");
        };
        let Measured {
            steps,
            megabytes,
            mut back,
            mut seek,
        } = serde_json::from_str(&wasm.ask(&format!("watch {puzzle} {strategy}"))).unwrap();
        println!(
            "| {strategy} | {steps} | {megabytes:.0} | {} | {} |",
            median_and_worst(&mut back),
            median_and_worst(&mut seek)
        );
    }
}
