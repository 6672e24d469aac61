//! Verdicts, through the public API.

use hexadoku::exact_cover::{Matrix, Outcome, Search};
use hexadoku::{Cell, Counter, Grid, GridError, Size, Solver, Strategy, Symbol, Verdict, solve};
use hexadoku::{Level, Recipe, generate};
use hexadoku_testing::corpus::{self, Set};
use hexadoku_testing::{referee, seeded, shuffle::shuffled};
use rand::RngExt;

const STRATEGIES: [Strategy; 2] = [Strategy::Learning, Strategy::Textbook];

fn checked_verdict(puzzle: &str, strategy: Strategy) -> &'static str {
    let verdict = Solver::new(&puzzle.parse().unwrap(), strategy).run_while(|| true);
    let solutions: Vec<_> = verdict.solutions().map(Grid::to_string).collect();
    referee::assert_backs_verdict(puzzle, verdict.name(), &solutions);
    verdict.name()
}

fn assert_verdicts(sets: &[Set]) {
    let rng = &mut seeded(1);
    for Set { name, cases } in sets {
        for case in cases {
            for puzzle in [case.puzzle.clone(), shuffled(&case.puzzle, rng)] {
                let verdict = checked_verdict(&puzzle, Strategy::Learning);
                assert_eq!(verdict, case.verdict, "{name}: {puzzle}");
            }
        }
    }
}

#[test]
fn own_puzzles_have_one_solution() {
    assert_verdicts(&corpus::own_sets());
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn public_sets_get_their_verdicts() {
    assert_verdicts(&corpus::public_sets(&corpus::required_folder()));
}

#[test]
fn the_searches_agree_on_random_9x9_grids() {
    let rng = &mut seeded(2);
    let full = solve(&Grid::empty(Size::Nine))
        .solutions()
        .next()
        .unwrap()
        .to_string();
    let mut verdicts = std::collections::BTreeSet::new();
    for _ in 0..500 {
        let damage = |letter| match rng.random_range(0..100) {
            0 => char::from(b'A' + rng.random_range(0..9)),
            1..55 => '.',
            _ => letter,
        };
        let puzzle: String = full.chars().map(damage).collect();
        let [learning, textbook] = STRATEGIES.map(|strategy| checked_verdict(&puzzle, strategy));
        assert_eq!(learning, textbook, "{puzzle}");
        verdicts.insert(learning);
    }
    assert_eq!(Vec::from_iter(verdicts), ["multiple", "none", "unique"]);
}

#[test]
fn an_empty_grid_of_any_size_has_several_solutions() {
    for cells in [16, 81, 256, 625] {
        assert_eq!(
            checked_verdict(&".".repeat(cells), Strategy::Learning),
            "multiple"
        );
    }
}

#[test]
fn a_few_guesses_settle_a_hard_9x9_with_no_matrix() {
    let mut without_matrix = 0;
    for seed in 0..20 {
        let mut recipe = Recipe::new(Level::Hard, seed);
        recipe.size = Size::Nine;
        let made = generate(recipe).unwrap();
        let mut solver = Solver::new(&made.puzzle, Strategy::Learning);
        assert_eq!(solver.run_while(|| true), Verdict::Unique(made.solution));
        assert!(solver.counters().guesses > 0);
        without_matrix += usize::from(solver.counters().updates == 0);
    }
    assert!(without_matrix >= 18, "{without_matrix}");
}

#[test]
fn nearly_empty_grids_with_bonds_are_filled_after_few_dead_ends() {
    for (side, clue, rules) in [
        (10, "..", "anti-king"),
        (12, "..", "anti-knight"),
        (12, ".D", "anti-knight"),
    ] {
        let blanks = ".".repeat(side * side - clue.len());
        let text = format!("{blanks}{clue}:non-consecutive,{rules}");
        let puzzle: Grid = text.parse().unwrap();
        let mut solver = Solver::new(&puzzle, Strategy::Learning);
        while solver.run_while(|| false) == Verdict::Undecided {
            assert!(solver.counters().dead_ends < 10_000, "{text}");
        }
        let Verdict::Multiple(one, other) = solver.run_while(|| false) else {
            panic!("{text}");
        };
        assert_ne!(one, other);
        for grid in [one, other] {
            assert!(grid.clashes().is_empty() && !grid.to_string().contains('.'));
            let mut cells = puzzle.size().cells();
            assert!(cells.all(|cell| puzzle.get(cell).is_none_or(|it| grid.get(cell) == Some(it))));
        }
    }
}

/// Nine symbols are barred from three of the top row's four boxes, which leaves them four places.
fn pigeonhole() -> String {
    let mut cells = [b'.'; 256];
    for (stack, shift) in [(0, 0), (1, 3), (2, 6)] {
        for at in 0..9 {
            cells[(1 + at / 3) * 16 + stack * 4 + at % 3] = b'A' + ((at + shift) % 9) as u8;
        }
    }
    String::from_utf8(cells.to_vec()).unwrap()
}

/// A classic 16×16 as an exact-cover matrix. A search of it gets no help from the solver's sieve.
fn matrix_of(puzzle: &str) -> Matrix {
    let mut matrix = Matrix::new(4 * 256).unwrap();
    for (cell, clue) in puzzle.bytes().enumerate() {
        let (row, col) = (cell / 16, cell % 16);
        let houses = [row, 16 + col, 32 + row / 4 * 4 + col / 4];
        for symbol in (0..16).filter(|&symbol| clue == b'.' || clue == b'A' + symbol as u8) {
            let [in_row, in_col, in_box] = houses.map(|house| 256 + 16 * house + symbol);
            matrix.add_option(&[cell, in_row, in_col, in_box]).unwrap();
        }
    }
    matrix
}

#[test]
fn the_solver_sees_too_few_places_before_it_searches() {
    let rng = &mut seeded(3);
    for strategy in STRATEGIES {
        let puzzle: Grid = shuffled(&pigeonhole(), rng).parse().unwrap();
        assert_eq!(puzzle.clashes(), []);
        let mut solver = Solver::new(&puzzle, strategy);
        assert_eq!(solver.run_while(|| false), Verdict::None);
        assert_eq!(solver.counters().placements, 0);
    }
}

#[test]
fn the_learning_search_sees_too_few_places_without_trying_every_order() {
    let puzzle = shuffled(&pigeonhole(), &mut seeded(3));
    let mut search = Search::new(matrix_of(&puzzle), Strategy::Learning);
    assert_eq!(search.run(1_000_000), Outcome::Exhausted);
    // The search first looks for a shortage after a few hundred dead ends.
    let dead_ends = search.counters().dead_ends;
    assert!((1..1000).contains(&dead_ends), "{dead_ends} dead ends");
}

#[test]
fn both_searches_solve_a_problem_of_200_000_items() {
    let items = Vec::from_iter(0..200_000);
    // Each item is in just one option, alone or as one of a pair, so the solution takes them all.
    for option_len in [1, 2] {
        let mut matrix = Matrix::new(items.len()).unwrap();
        for option in items.chunks(option_len) {
            matrix.add_option(option).unwrap();
        }
        for strategy in STRATEGIES {
            let solutions = Search::new(matrix.clone(), strategy).solutions();
            let lens = Vec::from_iter(solutions.map(|options| options.len()));
            assert_eq!(lens, [items.len() / option_len], "{strategy:?}");
        }
    }
}

#[test]
fn counting_sees_too_few_places_as_well() {
    let puzzle: Grid = shuffled(&pigeonhole(), &mut seeded(3)).parse().unwrap();
    for strategy in STRATEGIES {
        let (mut counter, mut slices) = (Counter::new(&puzzle, 1, strategy), 0..1000);
        assert!(counter.run_while(|| slices.next().is_some()));
        assert_eq!(counter.count().solutions, 0);
    }
}

#[test]
fn a_stopped_solver_is_undecided_and_carries_on_to_the_same_end() {
    let puzzle: Grid = corpus::own_puzzles("minimal")[0].parse().unwrap();
    let mut whole = Solver::new(&puzzle, Strategy::Learning);
    let mut sliced = whole.clone();
    assert_eq!(sliced.run_while(|| false), Verdict::Undecided);
    while sliced.run_while(|| false) == Verdict::Undecided {}
    assert_eq!(sliced.run_while(|| false), whole.run_while(|| true));
    assert_eq!(sliced.counters(), whole.counters());
}

#[test]
fn clashing_clues_are_listed_and_leave_no_solution() {
    let puzzle: Grid = "A..A .... .B.. B...".parse().unwrap();
    let names: Vec<_> = puzzle.clashes().iter().map(Cell::to_string).collect();
    assert_eq!(names, ["r1c1", "r1c4", "r3c2", "r4c1"]);
    assert_eq!(solve(&puzzle), Verdict::None);
}

#[test]
fn a_grid_refuses_cells_and_symbols_that_it_lacks() {
    let mut grid = Grid::empty(Size::Four);
    let (outside, fifth) = (Cell::new(0, 4), Symbol::new(4).unwrap());
    assert_eq!(
        grid.set(outside, None),
        Err(GridError::NoSuchCell(outside, Size::Four))
    );
    let refusal = grid.set(Cell::new(0, 0), Some(fifth));
    assert_eq!(refusal, Err(GridError::NoSuchSymbol(fifth, Size::Four)));
    assert_eq!(grid.get(outside), None);
}
