//! New puzzles, through the public API and the command.

mod common;

use common::cli::hexadoku;
use common::{corpus, referee};
use hexadoku::{
    Explainer, Generated, Generator, Level, Recipe, RecipeError, Rules, Size, Technique, Verdict,
};
use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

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
        let mut recipe = Recipe::new(level, seed);
        (recipe.size, recipe.rules, recipe.is_symmetric) = (size, rules, is_symmetric);
        let Generated { puzzle, solution, .. } = make(recipe);
        let mut explainer = Explainer::new(&puzzle);
        explainer.run_while(|| true);
        let explanation = explainer.into_explanation();
        prop_assert_eq!(explanation.hardest().level(), level);
        prop_assert!(explanation.steps.iter().all(|step| step.technique() != Technique::Search));
        prop_assert_eq!(&explanation.verdict, &Verdict::Unique(solution.clone()));
        let line = puzzle.to_string();
        prop_assert!(referee::solves_under(&rules.to_string(), None, &line, &solution.to_string()));
        let blanks = line.bytes().map(|mark| mark == b'.');
        prop_assert_eq!(blanks.clone().eq(blanks.rev()), is_symmetric);
    }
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
        let mut recipe = Recipe::new(level, 1);
        (recipe.size, recipe.rules) = (size, rules);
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
        (
            Level::Easy,
            Size::TwentyFive,
            Rules::Windoku,
            RecipeError::TooLarge(Rules::Windoku, Size::TwentyFive),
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
