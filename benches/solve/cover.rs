//! Counting the pentomino packings, beside the npm package `dancing-links` and the crate `dlx`.

use std::path::Path;
use std::time::Instant;

use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use dlx::x::{INodes, ONodes};
use hexadoku::exact_cover::{Problem, Search, Strategy};

use crate::contender::Peer;
use hexadoku_testing::corpus;

pub fn run(folder: &Path) {
    let mut package = Peer::start("node", "benches/dancing-links.mjs");
    println!(
        "\n| Problem | Solutions | Ours, s | `dlx`, s | `dancing-links`, s |\n| --- | --- | --- | --- | --- |"
    );
    for row in corpus::table(&folder.join("expected.tsv")) {
        let (text, expected) = (
            corpus::text(&folder.join(&row[0])),
            row[1].parse::<usize>().unwrap(),
        );
        let problem: Problem = text.parse().unwrap();
        let (items, options) = numbered(&text);
        let seconds = |count: &mut dyn FnMut() -> usize| {
            let start = Instant::now();
            assert_eq!(count(), expected);
            format!("{:.2}", start.elapsed().as_secs_f64())
        };
        let ours = seconds(&mut || {
            Search::new(problem.matrix().clone(), Strategy::Textbook)
                .solutions()
                .count()
        });
        let crates = seconds(&mut || count_with_dlx(items, &options));
        let question = serde_json::to_string(&(items, &options)).unwrap();
        let packages = package
            .as_mut()
            .map(|peer| seconds(&mut || peer.ask(&question).trim().parse().unwrap()));
        println!(
            "| {} | {expected} | {ours} | {crates} | {} |",
            row[0],
            packages.unwrap_or_default()
        );
    }
}

/// How many items there are, all primary, and each option's.
fn numbered(text: &str) -> (u64, Vec<Vec<u64>>) {
    let mut lines = text
        .lines()
        .filter(|line| !line.starts_with('|'))
        .map(str::split_whitespace);
    let names = Vec::from_iter(lines.next().unwrap());
    let number = |name| names.iter().position(|&known| known == name).unwrap() as u64;
    (
        names.len() as u64,
        lines.map(|line| line.map(number).collect()).collect(),
    )
}

fn count_with_dlx(items: u64, options: &[Vec<u64>]) -> usize {
    let nodes = ONodes::new(items, items, options, dlx::OptOrder::Seq);
    let mut problem = dlx::x::Problem::new(INodes::new(items, 0), nodes);
    let (mut solver, mut chooser) = (
        dlx::Solver::new(&mut problem),
        mrv_chooser(prefer_any(), no_tiebreak()),
    );
    std::iter::from_fn(|| solver.next_solution(&mut chooser).then_some(())).count()
}
