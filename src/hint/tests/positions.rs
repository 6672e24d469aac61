//! Hints from partly played positions.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::referee::{assert_sound, is_true};
use crate::board::{Candidate, Grid, Item, Symbol};
use crate::hint::notes::Notes;
use crate::hint::{Explainer, Explanation, Extent, Level, Step};
use crate::solve::solve;

const PUZZLES: &str = include_str!("../../../examples/puzzles/minimal.txt");
pub const PATH: Extent = Extent::Path(Level::Extreme);

pub fn explain(puzzle: &Grid, board: &Grid, removed: &[Candidate], extent: Extent) -> Explanation {
    let mut explainer = Explainer::from_position(puzzle, board, removed, extent);
    explainer.run_while(|| true);
    explainer.into_explanation()
}

pub fn solution_of(puzzle: &Grid) -> Grid {
    solve(puzzle).solutions().next().unwrap().clone()
}

fn first_puzzle() -> (Grid, Grid) {
    let puzzle: Grid = PUZZLES.lines().next().unwrap().parse().unwrap();
    (puzzle.clone(), solution_of(&puzzle))
}

/// Whether some step on the way to the next placement rests on this removal.
fn is_needed(candidate: Candidate, later: &[Step]) -> bool {
    let plan = later
        .split_inclusive(|step| step.deduction.place.is_some())
        .next()
        .unwrap();
    plan.iter().any(|Step { deduction, notes }| {
        let shape = notes.shape();
        let rests_on_it = |item: &Item| item.is_settled_by(candidate, shape);
        deduction.reason.premises(shape).iter().any(rests_on_it)
            && !deduction.tolerates(candidate, shape)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::with_cases(10)
    })]

    #[test]
    fn steps_are_true_needed_whole_and_fill_the_grid(
        puzzle in select(Vec::from_iter(PUZZLES.lines())),
        entered in prop::collection::vec(0..256usize, 0..8),
        struck in prop::collection::vec((0..256usize, 0..16usize), 0..300),
    ) {
        let puzzle: Grid = puzzle.parse().unwrap();
        let solution = solution_of(&puzzle);
        let board = entered.iter().fold(puzzle.clone(), |board, &cell| board.with(cell, solution.cells()[cell]));
        let struck = struck.into_iter().map(|(cell, symbol)| Candidate { cell, symbol });
        let struck = Vec::from_iter(struck.filter(|&each| !is_true(each, &solution)));

        let steps = explain(&puzzle, &board, &struck, PATH).steps;
        let mut notes = Notes::new(&board);
        struck.iter().for_each(|&each| notes.remove(each));
        for (at, step) in steps.iter().enumerate() {
            let deduction = &step.deduction;
            assert_sound(step, &solution);
            // So no step repeats what the player or an earlier step has removed.
            prop_assert!(step.notes == notes);
            let is_used = |&removal| is_needed(removal, &steps[at + 1..]);
            prop_assert!(deduction.place.is_some() || deduction.remove.iter().any(is_used), "{:?}", deduction);
            deduction.apply(&mut notes);
            prop_assert!(!notes.all().any(|each| deduction.reason.rules_out(each, notes.shape())));
        }
        prop_assert_eq!(notes.grid(), &solution);
    }
}

#[test]
fn a_wrong_entry_comes_before_any_step_even_if_it_clashes_with_nothing() {
    let (puzzle, solution) = first_puzzle();
    let notes = Notes::new(&puzzle);
    let wrong = notes.all().find(|&each| !is_true(each, &solution)).unwrap();
    let board = puzzle.with(wrong.cell, Symbol::new(wrong.symbol));
    let explanation = explain(&puzzle, &board, &[], PATH);
    assert_eq!(
        (
            board.clashes().len(),
            explanation.mistakes,
            explanation.steps.len()
        ),
        (0, vec![wrong.cell], 0)
    );
}

#[test]
fn so_does_a_true_symbol_that_is_ruled_out() {
    let (puzzle, solution) = first_puzzle();
    let notes = Notes::new(&puzzle);
    let right = notes.all().find(|&each| is_true(each, &solution)).unwrap();
    for extent in [PATH, Extent::Survey] {
        let explanation = explain(&puzzle, &puzzle, &[right], extent);
        assert_eq!(
            (explanation.struck, explanation.steps.len()),
            (vec![right.cell], 0)
        );
    }
}

#[test]
fn a_survey_is_sound_and_goes_from_simple_to_hard() {
    let (puzzle, solution) = first_puzzle();
    let steps = explain(&puzzle, &puzzle, &[], Extent::Survey).steps;
    steps.iter().for_each(|step| assert_sound(step, &solution));
    assert!(steps.iter().all(|step| step.notes == Notes::new(&puzzle)));
    assert!(steps.is_sorted_by_key(|step| step.technique().tenths()));
    let levels = [&steps[0], &steps[steps.len() - 1]].map(|step| step.technique().level());
    assert_eq!(levels, [Level::Easy, Level::Extreme]);
}
