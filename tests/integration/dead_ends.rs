//! Guards the solver's speed by counting its dead ends, which are the same on every machine.
//!
//! Each ceiling is about a tenth above the count, because a harmless change of order moves a count
//! by a few per cent. When a search gets better, lower its ceiling.

use hexadoku::{Solver, Strategy, Verdict, parse};
use hexadoku_testing::{corpus, seeded, shuffle::shuffled};

#[track_caller]
fn assert_at_most(ceiling: u64, strategy: Strategy, puzzles: impl Iterator<Item = String>) {
    let mut total = 0;
    for puzzle in puzzles {
        let mut solver = Solver::new(&parse(&puzzle).unwrap(), strategy);
        while solver.run_while(|| false) == Verdict::Undecided
            && total + solver.counters().dead_ends <= ceiling
        {}
        total += solver.counters().dead_ends;
    }
    assert!((1..=ceiling).contains(&total), "{total} dead ends");
}

/// Many shuffles of each puzzle even out the luck of one search.
fn shuffles(set: &str) -> impl Iterator<Item = String> {
    let (puzzles, mut rng) = (corpus::own_puzzles(set), seeded(1));
    let rounds = std::iter::repeat_n(puzzles, 20).flatten();
    rounds.map(move |puzzle| shuffled(&puzzle, &mut rng))
}

/// Generated killers, less each cage that can be spared. They are stored, because a change to the
/// solver can change what a seed gives.
fn killers(shape: &str) -> impl Iterator<Item = String> {
    let lines = include_str!("../fixtures/killers.txt").lines();
    lines
        .filter(move |line| line.contains(shape))
        .map(String::from)
}

#[test]
fn the_learning_search_on_minimal_puzzles() {
    assert_at_most(13_800, Strategy::Learning, shuffles("minimal"));
}

#[test]
fn the_textbook_search_on_expert_puzzles() {
    assert_at_most(54_000, Strategy::Textbook, shuffles("expert"));
}

#[test]
fn the_learning_search_on_killers() {
    assert_at_most(5_200, Strategy::Learning, killers("9x9"));
}

#[test]
fn the_textbook_search_on_small_killers() {
    assert_at_most(205, Strategy::Textbook, killers("6x6"));
}
