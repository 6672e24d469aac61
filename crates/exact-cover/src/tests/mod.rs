//! Both searches against brute force, on small random problems.

mod extended;

use proptest::prelude::{ProptestConfig, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::subsequence;
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;

use super::matching::Pairing;
use super::search::Machine;
use super::textbook::Textbook;
use super::textbook::links::Links;
use super::*;

const STRATEGIES: [Strategy; 3] = [Strategy::Learning, Strategy::Textbook, Strategy::FirstItem];

#[derive(Clone, Debug)]
struct Problem {
    items: usize,
    /// How many of the items, at the end, are secondary.
    secondary: usize,
    options: Vec<Vec<usize>>,
    pairing: Option<Pairing>,
}

impl Problem {
    fn matrix(&self) -> Matrix {
        let mut matrix =
            Matrix::with_secondary(self.items - self.secondary, self.secondary).unwrap();
        for option in &self.options {
            matrix.add_option(option).unwrap();
        }
        if let Some(pairing) = &self.pairing {
            matrix.set_pairings([pairing.clone()].into());
        }
        matrix
    }

    /// Tries every way to cover each primary item in turn, on bit masks.
    fn brute_force(&self) -> Vec<Vec<usize>> {
        let mask_of = |option: &Vec<usize>| option.iter().map(|item| 1 << item).sum();
        let masks: Vec<u64> = self.options.iter().map(mask_of).collect();
        let mut partial = vec![(0, Vec::new())];
        for item in 0..self.items - self.secondary {
            for (covered, taken) in std::mem::take(&mut partial) {
                if covered >> item & 1 == 1 {
                    partial.push((covered, taken));
                    continue;
                }
                for (option, mask) in masks.iter().enumerate() {
                    if mask >> item & 1 == 1 && mask & covered == 0 {
                        partial.push((covered | mask, [&taken[..], &[option]].concat()));
                    }
                }
            }
        }
        let mut solutions: Vec<_> = partial.into_iter().map(|(_, taken)| taken).collect();
        solutions.iter_mut().for_each(|taken| taken.sort_unstable());
        solutions.sort();
        solutions
    }
}

fn any_problem() -> impl Generator<Value = Problem> {
    prop_oneof![
        loose_problem(),
        paired_problem(),
        problem_in_fours(),
        problem_with_secondary_items(),
        sparse_latin_square()
    ]
}

fn problem_with_secondary_items() -> impl Generator<Value = Problem> {
    (prop_oneof![loose_problem(), problem_in_fours()], 1..=8usize).prop_map(
        |(mut problem, secondary)| {
            problem.secondary = secondary.min(problem.items);
            let primary = problem.items - problem.secondary;
            problem
                .options
                .retain(|option| option.iter().any(|&item| item < primary));
            problem
        },
    )
}

fn loose_problem() -> impl Generator<Value = Problem> {
    (1..=12usize).prop_flat_map(|items| {
        let option = subsequence(Vec::from_iter(0..items), 1..=items.min(4)).prop_shuffle();
        prop::collection::vec(option, 0..30).prop_map(move |options| Problem {
            items,
            secondary: 0,
            options,
            pairing: None,
        })
    })
}

/// The matrix has a quicker way with options of four items, such as a Sudoku's.
fn problem_in_fours() -> impl Generator<Value = Problem> {
    let option =
        (0..4usize, 4..8usize, 8..12usize, 12..16usize).prop_map(|(a, b, c, d)| vec![a, b, c, d]);
    prop::collection::vec(option, 20..60).prop_map(|options| Problem {
        items: 16,
        secondary: 0,
        options,
        pairing: None,
    })
}

/// A 4×4 Latin square with some of its candidates, in which pairs are common.
fn sparse_latin_square() -> impl Generator<Value = Problem> {
    let option = |at: usize| {
        let (row, col, symbol) = (at / 16, at / 4 % 4, at % 4);
        vec![4 * row + col, 16 + 4 * row + symbol, 32 + 4 * col + symbol]
    };
    subsequence(Vec::from_iter((0..64).map(option)), 46..60).prop_map(|options| Problem {
        items: 48,
        secondary: 0,
        options,
        pairing: None,
    })
}

/// Each option takes one item from each of three groups. These problems have dead ends enough
/// for the matching check to come due.
fn paired_problem() -> impl Generator<Value = Problem> {
    const N: usize = 6;
    let option = (0..N, N..2 * N, 2 * N..3 * N).prop_map(|(a, b, c)| vec![a, b, c]);
    prop::collection::vec(option, 25..60).prop_map(|options| Problem {
        items: 3 * N,
        secondary: 0,
        options,
        pairing: Some([(0..N as u32).collect(), (N as u32..2 * N as u32).collect()]),
    })
}

#[derive(Debug, PartialEq)]
struct Run {
    solutions: Vec<Vec<usize>>,
    events: Vec<Event>,
    counters: Counters,
}

/// Runs to the end, checking on the way that the events spell out each solution.
fn run_out(search: &mut Search, slice: u64) -> Run {
    let (mut solutions, mut events, mut placed) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        let outcome = search.run_observed(slice, |event| {
            events.push(event);
            match event {
                Event::Placed { option, .. } => placed.push(option),
                Event::Retreated { kept } => placed.truncate(kept),
                _ => {}
            }
        });
        match outcome {
            Outcome::Paused => {}
            Outcome::Found(options) => {
                let mut followed = placed.clone();
                followed.sort_unstable();
                assert_eq!(followed, options);
                solutions.push(options);
            }
            Outcome::Exhausted => break,
        }
    }
    Run {
        solutions,
        events,
        counters: search.counters(),
    }
}

fn run_on(matrix: &Matrix, links: Links) -> Run {
    let machine = Machine::Textbook(Textbook::default(), links);
    run_out(&mut Search::with_machine(matrix.clone(), machine), u64::MAX)
}

/// Runs a learning search to its end, which must give these solutions.
fn check_each_iteration(fresh: &Matrix, mut unfound: Vec<Vec<usize>>) -> Counters {
    let mut search = Search::new(fresh.clone(), Strategy::Learning);
    loop {
        match search.run(1) {
            Outcome::Paused => {}
            Outcome::Found(options) => unfound.retain(|solution| *solution != options),
            Outcome::Exhausted => break,
        }
        let Machine::Learning(learning) = &search.machine else {
            unreachable!()
        };
        learning.check_invariants(&search.matrix, fresh);
        if let Some(solution) = unfound.last() {
            learning.check_nogoods_allow(solution);
        }
    }
    assert_eq!(unfound, [[0; 0]; 0]);
    search.counters()
}

/// Each digit d stands twice in a row of `2 × order` places, with d + 1 places between.
fn langford(order: usize) -> Matrix {
    let mut matrix = Matrix::new(3 * order).unwrap();
    for digit in 0..order {
        for first in order..3 * order - digit - 2 {
            matrix
                .add_option(&[digit, first, first + digit + 2])
                .unwrap();
        }
    }
    matrix
}

#[test]
fn a_long_search_keeps_the_invariants() {
    for order in [8, 9] {
        let solutions = Search::new(langford(order), Strategy::Textbook).solutions();
        let counters = check_each_iteration(&langford(order), solutions.collect());
        assert!(
            order == 8 || counters.dead_ends > 1000,
            "it must forget some nogoods"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn searches_find_each_solution_once(problem in any_problem()) {
        let expected = problem.brute_force();
        for strategy in STRATEGIES {
            let mut run = run_out(&mut Search::new(problem.matrix(), strategy), u64::MAX);
            run.solutions.sort();
            prop_assert_eq!(&run.solutions, &expected, "{:?}", strategy);
        }
    }

    #[test]
    fn each_learning_iteration_keeps_the_invariants(problem in any_problem()) {
        check_each_iteration(&problem.matrix(), problem.brute_force());
    }

    #[test]
    fn a_tournament_chooses_as_a_look_at_every_item_does(problem in any_problem()) {
        let matrix = problem.matrix();
        prop_assert_eq!(run_on(&matrix, Links::by_tournament(&matrix)), run_on(&matrix, Links::by_scan()));
    }

    #[test]
    fn slicing_changes_nothing(problem in any_problem(), slice in 1..20u64) {
        for strategy in STRATEGIES {
            let run = |slice| run_out(&mut Search::new(problem.matrix(), strategy), slice);
            prop_assert_eq!(run(slice), run(u64::MAX));
        }
    }

    #[test]
    fn textbook_leaves_every_link_as_it_was(problem in any_problem()) {
        let mut search = Search::new(problem.matrix(), Strategy::Textbook);
        run_out(&mut search, u64::MAX);
        prop_assert!(search.matrix.has_same_links(&problem.matrix()));
    }

    #[test]
    fn undoing_a_learning_search_restores_every_link(problem in any_problem(), budget in 0..200u64) {
        let mut search = Search::new(problem.matrix(), Strategy::Learning);
        for _ in 0..budget {
            search.run(1);
        }
        let Machine::Learning(learning) = &mut search.machine else { unreachable!() };
        learning.undo_everything(&mut search.matrix);
        prop_assert!(search.matrix.has_same_links(&problem.matrix()));
    }

    #[test]
    fn a_shortage_is_found_only_where_there_is_no_solution(problem in paired_problem()) {
        if find_shortage(&problem.matrix()).is_some() {
            prop_assert!(problem.brute_force().is_empty());
        }
    }
}

#[test]
fn restarts_and_forgetting_lose_no_solution() {
    // Enumerating Langford pairings takes thousands of dead ends. There are 26 of order 7,
    // 150 of order 8 and 17,792 of order 11, each with its mirror image.
    for (order, expected) in [(7, 52), (8, 300), (9, 0), (11, 35_584)] {
        let run = run_out(
            &mut Search::new(langford(order), Strategy::Learning),
            u64::MAX,
        );
        assert_eq!(run.solutions.len(), expected);
        assert!(order < 9 || run.events.contains(&Event::Restarted));
    }
}

#[test]
fn an_intersection_settles_what_no_single_does() {
    // Every item has two options or more, but item 0's both have item 2, which rules out the third.
    let problem = Problem {
        items: 8,
        secondary: 0,
        options: vec![
            vec![0, 2, 4, 6],
            vec![0, 2, 5, 7],
            vec![1, 2, 4, 7],
            vec![1, 3, 5, 7],
            vec![1, 3, 5, 6],
        ],
        pairing: None,
    };
    let run = run_out(&mut Search::new(problem.matrix(), Strategy::Learning), 1);
    assert_eq!(run.solutions, [[0, 3]]);
    assert_eq!(run.counters.guesses, 0);
}

#[test]
fn a_pair_settles_what_no_single_or_intersection_does() {
    // Items 0 to 3 are cells and 4 to 7 symbols. Cells 0 and 1 use up symbols 4 and 5, which
    // leaves 6 for cell 2, and then 7 for cell 3.
    let candidates: [&[usize]; 4] = [&[4, 5], &[4, 5], &[4, 5, 6], &[5, 6, 7]];
    let mut matrix = Matrix::with_secondary(4, 4).unwrap();
    for (cell, symbols) in candidates.iter().enumerate() {
        for &symbol in *symbols {
            matrix.add_option(&[cell, symbol]).unwrap();
        }
    }
    let run = run_out(&mut Search::new(matrix, Strategy::Learning), 1);
    let forced = |option, cell| Event::Placed {
        option,
        cause: Cause::LastOption(cell),
    };
    assert_eq!(run.events[..2], [forced(6, 2), forced(9, 3)]);
    assert_eq!(run.solutions.len(), 2);
}

#[test]
fn a_refused_option_leaves_the_matrix_as_it_was() {
    let mut matrix = Matrix::new(3).unwrap();
    matrix.add_option(&[0, 1]).unwrap();
    let before = matrix.clone();
    assert_eq!(matrix.add_option(&[]), Err(MatrixError::NoPrimaryItem));
    assert_eq!(matrix.add_option(&[0, 3]), Err(MatrixError::UnknownItem(3)));
    assert_eq!(
        matrix.add_option(&[1, 2, 1]),
        Err(MatrixError::RepeatedItem(1))
    );
    assert!(matrix.has_same_links(&before));
    assert_eq!(Matrix::new(usize::MAX).err(), Some(MatrixError::TooLarge));
}

#[test]
fn a_matrix_without_items_has_the_empty_solution() {
    for strategy in STRATEGIES {
        let run = run_out(&mut Search::new(Matrix::new(0).unwrap(), strategy), 1);
        assert_eq!(run.solutions, [Vec::<usize>::new()]);
    }
}
