//! Explanations, through the public API and the command.

use hexadoku::notation::read;
use hexadoku::{Explainer, Grid, Technique};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::{corpus, referee, seeded, shuffle::shuffled};
use serde_json::json;

/// Gives the grid that the steps fill, and how many of them are searches. Checks that none removes
/// a symbol of that grid.
fn follow_steps(puzzle: Grid) -> (Grid, usize) {
    let mut explainer = Explainer::new(&puzzle);
    assert!(explainer.run_while(|| true));
    let (steps, mut grid) = (explainer.into_explanation().steps, puzzle.clone());
    for (cell, symbol) in steps.iter().flat_map(|step| step.placements()) {
        assert_eq!(grid.get(cell), None, "{puzzle:#}");
        grid.set(cell, Some(symbol)).unwrap();
    }
    for (cell, symbol) in steps.iter().flat_map(|step| step.removals()) {
        assert_ne!(grid.get(cell), Some(symbol), "{puzzle:#}");
    }
    let searches = steps
        .iter()
        .filter(|step| step.technique() == Technique::Search);
    (grid, searches.count())
}

/// Checks that the steps solve the puzzle. Tells whether any is a search.
fn needs_search(puzzle: &str) -> bool {
    let (grid, searches) = follow_steps(puzzle.parse().unwrap());
    assert!(referee::solves(puzzle, &grid.to_string()), "{puzzle}");
    searches > 0
}

#[test]
fn own_puzzles_are_explained_soundly_and_without_search() {
    let searched = |set| {
        corpus::own_puzzles(set)
            .iter()
            .filter(|puzzle| needs_search(puzzle))
            .count()
    };
    assert_eq!(searched("easy"), 0);
    assert_eq!(searched("expert"), 0);
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn public_sets_are_explained_soundly_and_mostly_without_search() {
    let folder = corpus::required_folder();
    // By set: how many puzzles to try, which keeps this quick, and how many may need search.
    let plan = [
        ("magazine", 61, 0),
        ("graded", 60, 0),
        ("judge", 5, 0),
        ("tarek206", 206, 0),
        ("clues55", 1, 0),
        ("hardest9", 10, 3),
        ("top44", 10, 0),
        ("blue15", 1, 1),
    ];
    let (sets, rng) = (corpus::public_sets(&folder), &mut seeded(1));
    for (name, tried, allowed) in plan {
        let cases = &sets.iter().find(|set| set.name == name).unwrap().cases[..tried];
        let searched = cases
            .iter()
            .filter(|case| needs_search(&shuffled(&case.puzzle, rng)))
            .count();
        assert!(searched <= allowed, "{name}: {searched}");
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn public_variants_are_explained_soundly_to_the_end() {
    let folder = corpus::required_folder();
    for row in corpus::table(&folder.join("rules/expected.tsv")) {
        let (name, solutions) = (row[0].as_str(), row[1].split(' '));
        // By file: how many puzzles to try, which keeps this quick, and how many search steps each may need.
        let (tried, allowed) = match name {
            "killer-extreme.txt" | "killer-tarek.txt" => (2, 20),
            "killer-human.txt" => (4, 1),
            _ => (2, 5),
        };
        let puzzles = read(&corpus::text(&folder.join("rules").join(name)), None).unwrap();
        for (puzzle, solution) in puzzles.into_iter().zip(solutions).take(tried) {
            let (grid, searches) = follow_steps(puzzle.grid);
            assert_eq!(grid.to_string(), solution, "{name}");
            assert!(searches <= allowed, "{name}: {searches}");
        }
    }
}

#[test]
fn the_command_prints_steps_rating_and_level() {
    let puzzle = ".234 3412 2143 4321";
    let text = "The cell in row 1, column 1 is the last empty one of its row, and only 1 is missing there. So row 1, column 1 is 1.";
    assert_eq!(
        hexadoku(&["explain"], puzzle).stdout,
        format!("  1. Hidden single: {text}\nLevel easy, rating 1.0 (Hidden single)\n")
    );
    let line = &hexadoku(&["explain", "--json"], puzzle).json()[0];
    let step = json!({ "technique": "hidden-single", "place": [{ "row": 1, "col": 1, "value": "A" }], "remove": [], "text": text });
    assert_eq!(
        (&line["level"], &line["rating"], &line["steps"]),
        (&json!("easy"), &json!(1.0), &json!([step]))
    );
}

#[test]
fn a_puzzle_without_one_solution_is_not_explained() {
    let run = hexadoku(&["explain"], "A...............\nAA..............");
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (1, "several solutions\n\nno solution\n")
    );
}
