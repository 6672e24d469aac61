//! Hints from partly played positions.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::{Candidate, Grid, Item, Symbol};
use crate::hint::forcing::{DeadEnd, Forcing, Inference};
use crate::hint::notes::Notes;
use crate::hint::step::Reason;
use crate::hint::{Explainer, Explanation, Step};
use crate::solve::solve;

const PUZZLES: &str = include_str!("../../../examples/puzzles/minimal.txt");

pub fn explain(puzzle: &Grid, board: &Grid, removed: &[Candidate]) -> Explanation {
    let mut explainer = Explainer::from_position(puzzle, board, removed);
    explainer.run_while(|| true);
    explainer.into_explanation()
}

fn solution_of(puzzle: &Grid) -> Grid {
    solve(puzzle).solutions().next().unwrap().clone()
}

/// Whether the step's reason is true of the position that the player has been shown.
pub fn holds_as_shown(Step { deduction, notes }: &Step) -> bool {
    let shape = notes.shape();
    match &deduction.reason {
        Reason::Single(item) => notes.count(*item) == 1,
        Reason::Confined { bases, covers } => {
            let mut candidates = bases.iter().flat_map(|&base| notes.candidates(base));
            bases.len() == covers.len()
                && candidates
                    .all(|each| covers.iter().any(|cover| cover.is_settled_by(each, shape)))
        }
        Reason::Wing { pivot, wings } => {
            notes.count(*pivot) <= 3
                && wings.iter().all(|wing| {
                    notes.count(Item::Cell(wing.lost.cell)) == 2
                        && wing.choice.rivals(wing.lost, shape)
                })
        }
        Reason::Chain(links) => {
            links.iter().all(|link| notes.count(link.item) == 2)
                && links
                    .windows(2)
                    .all(|pair| pair[0].to.rivals(pair[1].from, shape))
        }
        Reason::Forcing(Forcing {
            inferences,
            end,
            sums,
        }) => {
            let mut supposed = notes.clone();
            let usable = |sum: usize, notes: &Notes| sums[sum].usable(&sums[sum].masks(notes));
            let follows = |inference: &Inference| {
                let holds = match *inference {
                    Inference::Sum { sum, cell, kept } => {
                        let blank = sums[sum].blanks.iter().position(|&each| each == cell);
                        usable(sum, &supposed)[blank.unwrap()] & !kept == 0
                    }
                    Inference::Held { sum, item, .. } => sums[sum]
                        .held_items(&usable(sum, &supposed), shape)
                        .contains(&item),
                    _ => inference.item().is_none_or(|item| {
                        supposed
                            .candidates(item)
                            .all(|each| inference.keeps(each, shape))
                    }),
                };
                notes
                    .all()
                    .filter(|&each| inference.rules_out(each, shape))
                    .for_each(|each| supposed.remove(each));
                holds
            };
            inferences.iter().all(follows)
                && match *end {
                    DeadEnd::Emptied(item) => supposed.count(item) == 0,
                    DeadEnd::Missed(sum) => usable(sum, &supposed).contains(&0),
                }
        }
        Reason::CommonRival(item) => notes.candidates(*item).all(|choice| {
            let mut removed = deduction.remove.iter();
            removed.all(|each| each.rivals(choice, shape))
        }),
        Reason::Sum(..) => deduction.follows_from(notes),
        Reason::Search { .. } => true,
    }
}

/// Whether some step on the way to the next placement would fail without this removal.
fn is_needed(candidate: Candidate, later: &[Step]) -> bool {
    let plan = later
        .split_inclusive(|step| step.deduction.place.is_some())
        .next()
        .unwrap();
    plan.iter().any(|Step { deduction, notes }| {
        let rests_on_it = |&item: &Item| {
            item.is_settled_by(candidate, notes.shape())
                && !deduction.tolerates(item, candidate, notes.shape())
        };
        deduction.premises().iter().any(rests_on_it)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::with_cases(40)
    })]

    #[test]
    fn steps_are_true_needed_and_fill_the_grid(
        puzzle in select(Vec::from_iter(PUZZLES.lines())),
        entered in prop::collection::vec(0..256usize, 0..8),
        struck in prop::collection::vec((0..256usize, 0..16usize), 0..60),
    ) {
        let puzzle: Grid = puzzle.parse().unwrap();
        let solution = solution_of(&puzzle);
        let is_true = |each: &Candidate| solution.cells()[each.cell] == Symbol::new(each.symbol);
        let board = entered.iter().fold(puzzle.clone(), |board, &cell| board.with(cell, solution.cells()[cell]));
        // Some of these strike out a true symbol, as a player's marks may.
        let struck = Vec::from_iter(struck.into_iter().map(|(cell, symbol)| Candidate { cell, symbol }));

        let steps = explain(&puzzle, &board, &struck).steps;
        for (at, step) in steps.iter().enumerate() {
            let deduction = &step.deduction;
            prop_assert!(deduction.place.iter().all(is_true) && !deduction.remove.iter().any(is_true));
            prop_assert!(holds_as_shown(step), "{:?}", deduction);
            for &removal in &deduction.remove {
                prop_assert!(step.notes.has(removal) && is_needed(removal, &steps[at + 1..]), "{:?}", deduction);
            }
        }
        let mut notes = Notes::new(&board);
        steps.iter().for_each(|step| step.deduction.apply(&mut notes));
        prop_assert_eq!(notes.grid(), &solution);
    }
}

#[test]
fn a_wrong_entry_comes_before_any_step_even_if_it_clashes_with_nothing() {
    let puzzle: Grid = PUZZLES.lines().next().unwrap().parse().unwrap();
    let solution = solution_of(&puzzle);
    let notes = Notes::new(&puzzle);
    let wrong = notes
        .all()
        .find(|each| solution.cells()[each.cell] != Symbol::new(each.symbol))
        .unwrap();
    let board = puzzle.with(wrong.cell, Symbol::new(wrong.symbol));
    let explanation = explain(&puzzle, &board, &[]);
    assert_eq!(
        (
            board.clashes().len(),
            explanation.mistakes,
            explanation.steps.len()
        ),
        (0, vec![wrong.cell], 0)
    );
}
