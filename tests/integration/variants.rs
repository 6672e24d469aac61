//! Diagonal, windoku and jigsaw rules.

use hexadoku::{Constraint, Grid, Regions, Rules};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::{corpus, referee};
use serde_json::Value;

const REGIONS: &str = "AAABCABBCCDBCDDD";

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn published_variants_are_solved_and_explained_soundly() {
    let folder = corpus::required_folder();
    for row in corpus::table(&folder.join("variants/expected.tsv")) {
        let (puzzle, solution) = (row[1].as_str(), row[2].as_str());
        let option = match row[0].as_str() {
            "jigsaw" => ["--regions", &row[3]],
            rules => ["--rules", rules],
        };
        let run = |command, puzzle: &str| {
            hexadoku(&[command, "--json", option[0], option[1]], puzzle)
                .json()
                .remove(0)
        };
        let solved = run("solve", puzzle);
        assert_eq!(
            (&solved["puzzle"], &solved["solution"]),
            (&puzzle.into(), &solution.into())
        );

        let is_true = |candidate: &Value| {
            let [row, col] =
                ["row", "col"].map(|line| candidate[line].as_u64().unwrap() as usize - 1);
            candidate["value"] == solution[16 * row + col..][..1]
        };
        // The sparsest need minutes of nested chains, so each gets a few more clues.
        let cells = puzzle.chars().zip(solution.chars()).enumerate();
        let puzzle = String::from_iter(
            cells.map(|(cell, (clue, answer))| if cell % 19 == 0 { answer } else { clue }),
        );
        let explanation = run("explain", &puzzle);
        let all = |field| {
            let steps = explanation["steps"].as_array().unwrap().iter();
            steps.flat_map(move |step| step[field].as_array().unwrap())
        };
        assert_eq!(
            all("place").filter(|each| is_true(each)).count(),
            puzzle.matches('.').count()
        );
        assert!(!all("remove").any(is_true));
    }
}

#[test]
fn counts_agree_with_trying_every_latin_square() {
    // Every row of four letters, with two bits of `code` for each: `0b11_10_01_00` is ABCD.
    let rows = Vec::from_iter(
        (0..256).map(|code| [0, 2, 4, 6].map(|shift| b'A' + (code >> shift & 3) as u8)),
    );
    let mut squares = vec![Vec::new()];
    for _ in 0..4 {
        let longer = squares
            .iter()
            .flat_map(|square: &Vec<u8>| rows.iter().map(move |row| [&square[..], row].concat()));
        let is_latin = |square: &Vec<u8>| {
            (0..square.len()).all(|a| {
                (0..a).all(|b| square[a] != square[b] || (a / 4 != b / 4 && a % 4 != b % 4))
            })
        };
        squares = longer.filter(is_latin).collect();
    }
    assert_eq!(squares.len(), 576);
    let empty = ".".repeat(16);
    for rules in ["classic", "diagonal", "windoku"] {
        for regions in [None, Some(REGIONS)] {
            let solves = |square: &&Vec<u8>| {
                referee::solves_under(rules, regions, &empty, str::from_utf8(square).unwrap())
            };
            let mut args = vec!["count", "--rules", rules];
            args.extend(
                regions
                    .into_iter()
                    .flat_map(|regions| ["--regions", regions]),
            );
            let expected = squares.iter().filter(solves).count();
            assert_eq!(
                hexadoku(&args, &*empty).stdout,
                format!("{expected}\n"),
                "{args:?}"
            );
        }
    }
}

#[test]
fn regions_are_read_as_people_write_them() {
    for text in [
        "aaab\r\ncabb\r\nccdb\r\ncddd\r\n",
        "1,1,1,2\n3,1,2,2\n3,3,4,2\n3,4,4,4",
        "9990 X900 XXq0 xQQQ",
        "10 10 10 2 3 10 2 2 3 3 16 2 3 16 16 16",
    ] {
        assert_eq!(text.parse::<Regions>().unwrap().to_string(), REGIONS);
    }
}

#[test]
fn bad_regions_are_refused_by_name() {
    let refusal = |regions, puzzle: &str| {
        let run = hexadoku(&["solve", "--regions", regions], puzzle);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        run.stderr
    };
    let empty = ".".repeat(16);
    assert!(
        refusal("AAABCABBCCDBCDDC", &empty)
            .contains("region C has 5 cells, region D has 3 cells, but each must have 4")
    );
    assert!(refusal(&REGIONS[1..], &empty).contains("cover 15 cells"));
    assert!(refusal(REGIONS, &".".repeat(81)).contains("for a 4×4 grid, but this one is 9×9"));
}

#[test]
fn a_grid_keeps_its_rules_through_serde() {
    let grid: Grid = "A...............".parse().unwrap();
    let regions = Constraint::Regions(REGIONS.parse().unwrap());
    for constraints in [
        vec![Constraint::Named(Rules::Windoku)],
        vec![Constraint::Named(Rules::Diagonal), regions],
    ] {
        let variant = grid.with_constraints(constraints).unwrap();
        assert_ne!(variant, grid);
        assert_eq!(variant.to_string(), grid.to_string());
        assert_eq!(
            serde_json::from_value::<Grid>(serde_json::to_value(&variant).unwrap()).unwrap(),
            variant
        );
    }
}

#[test]
fn check_suggests_the_rules_that_leave_one_solution_and_honours_them() {
    for rules in ["diagonal", "windoku"] {
        let puzzle = hexadoku(
            &[
                "generate", "--rules", rules, "--size", "9", "--seed", "1", "--to", "line",
            ],
            "",
        )
        .stdout;
        assert!(
            hexadoku(&["check"], &*puzzle)
                .stdout
                .contains(&format!("exactly one with --rules {rules}"))
        );
        assert_eq!(
            hexadoku(&["check", "--rules", rules], &*puzzle).stdout,
            "one solution\n"
        );
    }
    let report = hexadoku(&["check", "--rules", "diagonal"], "A..............A").stdout;
    assert!(report.contains("These clues clash: r1c1 r4c4"), "{report}");
}
