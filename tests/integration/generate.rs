//! New puzzles, through the public API and the command.

use std::collections::HashSet;

use hexadoku::{
    Cell, Constraint, Explainer, Generated, Generator, Level, Recipe, RecipeError, Rules, Size,
    Technique, Verdict,
};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::{corpus, referee};
use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn sizes() -> impl Iterator<Item = Size> {
    (1..=25).filter_map(Size::with_side)
}

fn make(recipe: Recipe) -> Generated {
    Generator::new(recipe).unwrap().run_while(|| true).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(40)
    })]

    #[test]
    fn a_puzzle_is_what_its_recipe_asks_for(
        level in select(&LEVELS[..]),
        size in select(&[Size::Nine, Size::Sixteen][..]),
        rules in select(&[Rules::Classic, Rules::Diagonal, Rules::Windoku][..]),
        is_symmetric in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let mut recipe = Recipe::new(level, seed).with_rules([rules]);
        (recipe.size, recipe.is_symmetric) = (size, is_symmetric);
        let Generated { puzzle, solution, .. } = make(recipe);
        let mut explainer = Explainer::new(&puzzle);
        explainer.run_while(|| true);
        let explanation = explainer.into_explanation();
        prop_assert_eq!(explanation.hardest().level(), level);
        prop_assert!(explanation.steps.iter().all(|step| step.technique() != Technique::Search));
        prop_assert_eq!(&explanation.verdict, &Verdict::Unique(solution.clone()));
        let line = puzzle.to_string();
        prop_assert!(referee::solves_under(&rules.to_string(), None, &line, &solution.to_string()));
        let blanks = line.bytes().map(|character| character == b'.');
        prop_assert_eq!(blanks.clone().eq(blanks.rev()), is_symmetric);
    }
}

/// Checks the level and the one solution, by the hints and by the solver.
fn assert_sound(made: &Generated) {
    let mut explainer = Explainer::new(&made.puzzle);
    explainer.run_while(|| true);
    let explanation = explainer.into_explanation();
    assert_eq!(
        explanation.hardest().level(),
        made.level,
        "{:#}",
        made.puzzle
    );
    assert_eq!(explanation.verdict, Verdict::Unique(made.solution.clone()));
}

fn is_connected(cells: &[Cell]) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    let (mut reached, mut rest) = (vec![cells[0]], cells[1..].to_vec());
    while let Some(cell) = reached.pop() {
        reached.extend(rest.extract_if(.., |other| touch(cell, *other)));
    }
    rest.is_empty()
}

#[test]
fn a_killer_is_covered_by_connected_cages() {
    let nine = LEVELS.map(|level| (Size::Nine, level));
    let others = [(Size::Six, Level::Medium), (Size::Sixteen, Level::Medium)];
    for (size, level) in nine.into_iter().chain(others) {
        let mut recipe = Recipe::new(level, 5);
        (recipe.size, recipe.is_killer) = (size, true);
        let made = make(recipe);
        assert_sound(&made);
        let mut covered = 0;
        for constraint in made.puzzle.constraints() {
            let Constraint::Cage(cage) = constraint else {
                panic!("{constraint:?}");
            };
            assert!(is_connected(cage.cells()), "{cage}");
            covered += cage.cells().len();
        }
        assert_eq!((made.level, covered), (level, size.cells().count()));
    }
}

#[test]
fn a_jigsaw_has_connected_regions_that_are_not_boxes() {
    for size in sizes() {
        let mut recipe = Recipe::new(Level::Easy, 5);
        (recipe.size, recipe.is_jigsaw) = (size, true);
        let made = make(recipe);
        assert_sound(&made);
        let [Constraint::Regions(regions)] = made.puzzle.constraints() else {
            panic!("{:#}", made.puzzle);
        };
        let letters = regions.to_string();
        for region in (b'A'..).take(size.side()) {
            let own = size.cells().zip(letters.bytes());
            let cells = Vec::from_iter(own.filter(|each| each.1 == region).map(|each| each.0));
            let span = |line: fn(Cell) -> usize| {
                HashSet::<_>::from_iter(cells.iter().copied().map(line)).len()
            };
            assert!(is_connected(&cells), "{letters}");
            assert!(span(Cell::row) * span(Cell::col) > size.side(), "{letters}");
        }
    }
}

#[test]
fn each_rule_is_made_at_each_size_that_has_a_grid_for_it() {
    for size in sizes().filter(|&size| size < Size::TwentyFive) {
        for rule in Rules::all() {
            let mut recipe = Recipe::new(Level::Medium, 5).with_rules([rule]);
            (recipe.size, recipe.may_be_easier) = (size, true);
            if size == Size::Four && matches!(rule, Rules::AntiKing | Rules::NonConsecutive) {
                let refusal = RecipeError::Impossible(vec![rule], size);
                assert_eq!(Generator::new(recipe).err(), Some(refusal));
            } else {
                assert_sound(&make(recipe));
            }
        }
    }
}

#[test]
fn the_work_ends_where_a_level_is_out_of_reach() {
    let mut recipe = Recipe::new(Level::Expert, 5);
    (recipe.size, recipe.is_jigsaw) = (Size::Four, true);
    let mut generator = Generator::new(recipe).unwrap();
    assert_eq!(generator.run_while(|| true), None);
    let refusal = RecipeError::OutOfReach(Level::Expert, Size::Four);
    assert_eq!(generator.failure(), Some(refusal));
}

#[test]
fn the_command_writes_variants_with_their_rules() {
    for options in [
        "--size 9 --killer",
        "--size 8 --jigsaw",
        "--size 6 --killer --jigsaw",
        "--size 9 --rules diagonal,windoku",
        "--size 9 --rules diagonal",
        "--size 9 --rules windoku",
        "--box 4x3 --rules anti-king",
        "--size 4",
        "--size 10",
    ] {
        let args = format!("generate --seed 1 --count 2 {options}");
        let made = hexadoku(&Vec::from_iter(args.split(' ')), "").stdout;
        assert_eq!(hexadoku(&["count"], made).stdout, "1\n1\n", "{options}");
    }
    let bare = hexadoku(
        &[
            "generate", "--size", "9", "--rules", "diagonal", "--to", "line",
        ],
        "",
    );
    assert!(bare.stderr.contains("leaves out the puzzle's rules"));
    let refused = hexadoku(&["generate", "--size", "4", "--rules", "anti-king"], "");
    assert_eq!(refused.status, 2);
    assert!(
        refused.stderr.contains("can be anti-king"),
        "{}",
        refused.stderr
    );
}

#[test]
fn the_examples_come_from_their_seeds_however_the_work_is_sliced() {
    for level in LEVELS {
        for (seed, example) in (1..=3).zip(corpus::own_puzzles(&level.to_string())) {
            let mut generator = Generator::new(Recipe::new(level, seed)).unwrap();
            let made =
                std::iter::repeat_with(|| generator.run_while(|| false)).find_map(|made| made);
            assert_eq!(made.unwrap().puzzle.to_string(), example);
        }
    }
}

#[test]
fn the_smallest_and_largest_boards_are_made_or_refused() {
    let recipe = |level, size, rules| {
        let mut recipe = Recipe::new(level, 1).with_rules([rules]);
        recipe.size = size;
        recipe
    };
    for (size, rules) in [
        (Size::Four, Rules::Windoku),
        (Size::TwentyFive, Rules::Diagonal),
    ] {
        let made = make(recipe(Level::Easy, size, rules));
        assert_eq!(
            hexadoku::solve(&made.puzzle),
            Verdict::Unique(made.solution)
        );
    }
    for (level, size, rules, refusal) in [
        (
            Level::Medium,
            Size::Four,
            Rules::Classic,
            RecipeError::TooSmall(Size::Four),
        ),
        (
            Level::Extreme,
            Size::Nine,
            Rules::Classic,
            RecipeError::Extreme,
        ),
    ] {
        assert_eq!(
            Generator::new(recipe(level, size, rules)).err(),
            Some(refusal)
        );
    }
}

#[test]
fn the_command_gives_each_puzzle_a_seed_that_makes_it_alone() {
    let generate = |more: &[&str]| hexadoku(&[&["generate", "--level", "hard"], more].concat(), "");
    let lines = generate(&["--seed", "1", "--count", "3", "--json"]).json();
    assert_eq!(lines[0]["puzzle"], corpus::own_puzzles("hard")[0]);
    assert_eq!((lines.len(), &lines[2]["level"]), (3, &"hard".into()));
    let third = generate(&["--seed", &lines[2]["seed"].to_string()]).stdout;
    assert_eq!(lines[2]["puzzle"], third.trim());
    assert!(referee::solves(
        third.trim(),
        lines[2]["solution"].as_str().unwrap()
    ));

    let small = generate(&["--alphabet", "1-9", "--to", "rows", "--count", "2"]).stdout;
    assert_eq!(hexadoku(&["count"], small).stdout, "1\n1\n");
    assert_eq!(generate(&["--size", "4"]).status, 2);
}

#[test]
fn a_25x25_windoku_is_made() {
    let mut recipe = Recipe::new(Level::Easy, 1).with_rules([Rules::Windoku]);
    recipe.size = Size::TwentyFive;
    let made = make(recipe);
    assert_eq!(
        made.puzzle.constraints(),
        [Constraint::Named(Rules::Windoku)]
    );
    assert_eq!(
        hexadoku::solve(&made.puzzle),
        Verdict::Unique(made.solution)
    );
}
