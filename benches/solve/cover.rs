//! Counting exact covers beside other crates and the npm package `dancing-links`, and estimating them.

use std::path::Path;
use std::time::Instant;

use hexadoku::exact_cover::{Census, Estimator, Matrix, Outcome, Problem, Search, Strategy};
use hexadoku_testing::corpus;

use crate::contender::Peer;
use crate::cover_peers::{CRATES, Numbered};
use crate::problems::{edge_matching, queens, word_square};

/// Each time is the least of this many, except that one of over a second is taken once.
const ROUNDS: usize = 3;

pub fn run(folder: &Path, seed: u64) {
    let public = |name: &str| {
        (
            name.to_owned(),
            corpus::text(&folder.join(format!("{name}.dlx"))),
        )
    };
    let made = |name: &str, text| (name.to_owned(), text);
    let problems = [
        public("cover/pentominoes-3x20"),
        public("cover/pentominoes-8x8"),
        public("cover/pentominoes-4x15"),
        public("cover/pentominoes-6x10"),
        made("12 queens", queens(12)),
        public("colours/grid-colourings"),
        made("3×3 word square", word_square(3, 500, seed)),
        made("4×4 word square", word_square(4, 700, seed)),
        made("4×4 edge matching", edge_matching(4, 7, seed)),
        made("5×5 edge matching", edge_matching(5, 16, seed)),
    ];
    let mut package = Peer::start("node", "benches/dancing-links.mjs");
    let peers = String::from_iter(CRATES.map(|(name, _)| format!(" `{name}` |")));
    println!(
        "\n| Problem | Solutions | One core, s | Two | Links alone |{peers} `dancing-links` | Estimate | Of the nodes | Of the solutions |\n|{}",
        " --- |".repeat(12)
    );
    for (name, text) in problems {
        let matrix = text.parse::<Problem>().unwrap().matrix().clone();
        let (links, expected) =
            timed(|| count(1, Census::with_strategy(matrix.clone(), Strategy::Textbook)));
        let seconds = |count: &mut dyn FnMut() -> usize| {
            let (seconds, found) = timed(count);
            assert_eq!(found, expected, "{name}");
            format!("{seconds:.3}")
        };
        let mut row = Vec::from(
            [1, 2].map(|cores| seconds(&mut || count(cores, Census::new(matrix.clone())))),
        );
        row.push(format!("{links:.3}"));
        let numbered = numbered(&matrix);
        row.extend(CRATES.map(|(_, count)| seconds(&mut || count(&numbered))));
        let plain = (numbered.without_colours()).filter(|_| numbered.primary == numbered.items);
        row.push(
            package
                .as_mut()
                .zip(plain)
                .map_or(String::new(), |(peer, options)| {
                    let question = serde_json::to_string(&(numbered.items, options)).unwrap();
                    seconds(&mut || peer.ask(&question).trim().parse().unwrap())
                }),
        );
        println!(
            "| {name} | {expected} | {} | {} |",
            row.join(" | "),
            estimated(&matrix, expected)
        );
    }
}

fn timed<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let mut once = || {
        let start = Instant::now();
        let result = work();
        (start.elapsed().as_secs_f64(), result)
    };
    let (first, result) = once();
    let more = if first > 1.0 { 0 } else { ROUNDS - 1 };
    ((0..more).map(|_| once().0).fold(first, f64::min), result)
}

fn count(cores: usize, mut census: Census) -> usize {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build();
    pool.unwrap().install(|| census.run_while(|_| true));
    census.found() as usize
}

/// The estimate's time, and its figures as multiples of the true ones.
fn estimated(matrix: &Matrix, solutions: usize) -> String {
    let (seconds, estimate) = timed(|| {
        let mut estimator = Estimator::new(matrix.clone());
        estimator.run_while(|| true);
        estimator.estimate()
    });
    let mut search = Search::quickest_textbook(matrix.clone());
    while search.run(u64::MAX) != Outcome::Exhausted {}
    let nodes = estimate.nodes.value / (search.counters().placements + 1) as f64;
    format!(
        "{seconds:.3} | {nodes:.2} | {:.2}",
        estimate.solutions.value / solutions as f64
    )
}

fn numbered(matrix: &Matrix) -> Numbered {
    let entry = |node| {
        let colour = matrix
            .colour_of(node)
            .map_or(0, |colour| i64::from(colour) + 1);
        (u64::from(matrix.item_of(node)), colour)
    };
    let options = 0..matrix.option_count() as u32;
    Numbered {
        primary: matrix.primary_count() as u64,
        items: matrix.item_count() as u64,
        options: options
            .map(|option| matrix.nodes_of(option).map(entry).collect())
            .collect(),
    }
}
