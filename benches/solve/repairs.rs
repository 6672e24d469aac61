//! How soon and how well `check` finds a slip in a magazine puzzle.

use std::time::Instant;

use hexadoku::{Checker, Verdict};

use crate::table::median_and_worst;
use hexadoku_testing::corpus::Case;
use hexadoku_testing::slips::{self, Slip};
use hexadoku_testing::{Rng, seeded, shuffle::shuffled};

const RUNS: usize = 400;

pub fn run(puzzles: &[Case], seed: u64) {
    println!("\n| Slip | Runs | Median / worst ms | True repair first | In the first five |");
    println!("| --- | --- | --- | --- | --- |");
    let kinds = [
        ("mistyped", slips::mistyped as fn(&str, &mut Rng) -> Slip),
        ("moved", slips::moved),
    ];
    for (name, make_slip) in kinds {
        let rng = &mut seeded(seed);
        let (mut millis, mut ranks) = (Vec::new(), Vec::new());
        for case in puzzles.iter().cycle() {
            let slip = make_slip(&shuffled(&case.puzzle, rng), rng);
            let (grid, start) = (slip.puzzle.parse().unwrap(), Instant::now());
            let mut checker = Checker::new(&grid);
            checker.run_while(|| true);
            let (time, diagnosis) = (start.elapsed(), checker.diagnosis());
            // Some slips leave a puzzle solvable, and nothing can then tell that it has one.
            if diagnosis.verdict == Verdict::None {
                millis.push(time.as_secs_f64() * 1000.0);
                ranks.push(
                    slip.rank_in(&diagnosis.repairs)
                        .expect("the true repair is listed"),
                );
            }
            if ranks.len() == RUNS {
                break;
            }
        }
        let share = |top| 100 * ranks.iter().filter(|&&rank| rank < top).count() / RUNS;
        println!(
            "| {name} | {RUNS} | {} | {}% | {}% |",
            median_and_worst(&mut millis),
            share(1),
            share(5)
        );
    }
}
