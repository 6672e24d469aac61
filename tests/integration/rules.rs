//! Rules that combine, through the library and the command.

use hexadoku::{
    Cage, Checker, Constraint, Counter, Diagnosis, Grid, Size, Strategy, Verdict, notation, solve,
};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use serde_json::json;

/// The cages of a 4×4 whose one solution is ABCD CDAB BADC DCBA.
const CAGES: &str = "1:r1c1 5:r1c2,r1c3 6:r1c4,r2c4 5:r2c1,r3c1 5:r2c2,r2c3 4:r3c2,r4c2 9:r3c3,r3c4,r4c3 4:r4c1 1:r4c4";
const EMPTY: &str = "....\n....\n....\n....\n";

fn killer(size: Size, cages: &str) -> Result<Grid, String> {
    let cages = Cage::read_list(cages).map_err(|error| error.to_string())?;
    let grid = Grid::empty(size).with_constraints(cages.into_iter().map(Constraint::Cage));
    grid.map_err(|error| error.to_string())
}

fn diagnosis(puzzle: &Grid) -> Diagnosis {
    let mut checker = Checker::new(puzzle);
    checker.run_while(|| true);
    checker.diagnosis()
}

fn with_sum(puzzle: &Grid, cage: &Cage, sum: usize) -> Option<Grid> {
    let changed = puzzle.constraints().iter().map(|each| match each {
        Constraint::Cage(own) if own == cage => {
            Constraint::Cage(Cage::new(sum, own.cells().to_vec()))
        }
        other => other.clone(),
    });
    puzzle.with_constraints(changed).ok()
}

fn cages_of(puzzle: &Grid) -> Vec<Cage> {
    let cages = puzzle.constraints().iter().filter_map(|each| match each {
        Constraint::Cage(cage) => Some(cage.clone()),
        _ => None,
    });
    cages.collect()
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn every_published_variant_gets_its_solution() {
    let folder = corpus::required_folder();
    for row in corpus::table(&folder.join("rules/expected.tsv")) {
        let readings =
            notation::read(&corpus::text(&folder.join("rules").join(&row[0])), None).unwrap();
        let solutions = Vec::from_iter(row[1].split(' '));
        assert_eq!(readings.len(), solutions.len(), "{}", row[0]);
        // The later extreme killers take seconds each, and the benchmark solves them.
        let most = if row[0] == "killer-extreme.txt" {
            4
        } else {
            usize::MAX
        };
        for (reading, expected) in readings.iter().zip(solutions).take(most) {
            let Verdict::Unique(solution) = solve(&reading.grid) else {
                panic!("{}: {:?}", row[0], reading.grid);
            };
            assert_eq!(solution.to_string(), expected, "{}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn a_mistyped_sum_is_found_in_published_killers() {
    let folder = corpus::required_folder();
    for name in ["solo-killer", "killer-gaps", "killer-16"] {
        let text = corpus::text(&folder.join(format!("rules/{name}.txt")));
        let puzzle = notation::read(&text, None).unwrap().remove(0).grid;
        let mut unsolvable = 0;
        for cage in cages_of(&puzzle).iter().take(3) {
            let mistyped = [cage.sum() + 1, cage.sum() - 1].map(|sum| with_sum(&puzzle, cage, sum));
            let found = diagnosis(mistyped.iter().flatten().next().unwrap());
            if found.verdict == Verdict::None {
                let is_listed = found
                    .sum_repairs
                    .iter()
                    .any(|each| each.cage == *cage && each.is_unique);
                assert!(is_listed, "{name}: {cage}");
                unsolvable += 1;
            }
        }
        assert!(unsolvable > 0, "{name}");
    }
}

#[test]
fn the_sum_repairs_are_all_that_trying_every_sum_finds() {
    let with_gap = CAGES.replace(" 4:r4c1 1:r4c4", "");
    for cages in [CAGES, &with_gap] {
        let mistyped = killer(Size::Four, &cages.replace("9:", "8:")).unwrap();
        let mut expected = Vec::new();
        for cage in cages_of(&mistyped) {
            let fits = |&sum: &usize| {
                with_sum(&mistyped, &cage, sum).is_some_and(|grid| solve(&grid) != Verdict::None)
            };
            expected.extend(
                (1..=10)
                    .filter(fits)
                    .map(|sum| Cage::new(sum, cage.cells().to_vec())),
            );
        }
        let mut found = Vec::from_iter(
            diagnosis(&mistyped)
                .sum_repairs
                .into_iter()
                .map(|each| each.cage),
        );
        found.sort();
        assert!(!expected.is_empty());
        assert_eq!(found, expected);
    }
}

#[test]
fn two_faults_are_blamed_on_a_few_cages() {
    let cages = "3:r1c1,r1c2 3:r1c3,r1c4 17:r5c1,r5c2 17:r5c3,r5c4 10:r9c1,r9c2";
    let found = diagnosis(&killer(Size::Nine, cages).unwrap());
    assert_eq!(
        (found.sum_repairs.len(), found.rules_are_impossible),
        (0, false)
    );
    assert_eq!(
        Vec::from_iter(found.suspect_cages.iter().map(Cage::sum)),
        [17, 17]
    );
}

#[test]
fn check_says_when_no_grid_keeps_the_rules() {
    let run = hexadoku(
        &["check", "--rules", "anti-king"],
        "1...\n....\n....\n....\n",
    );
    assert_eq!(
        run.stdout,
        "no solution\nNo grid can keep these rules, whatever its clues.\n"
    );
}

#[test]
fn a_bad_cage_is_refused_by_name() {
    for (cages, message) in [
        (
            "3:r1c1,r1c2 21:r2c1,r2c2",
            "the cage at r2c1 has 2 cells, so its sum is from 3 to 17, and cannot be 21",
        ),
        (
            "3:r1c1,r1c2 5:r1c2,r1c3",
            "the cage at r1c2 shares r1c2 with the cage at r1c1",
        ),
        ("3:r1c1,r1c1", "the cage at r1c1 has r1c1 twice"),
        (
            "3:r9c9,r10c9",
            "the cage at r9c9 has the cell r10c9, which is not in a 9×9 grid",
        ),
        ("7", "the cage with the sum 7 has no cells"),
        (
            "0:r1c1r1c2r1c3r1c4r1c5r2c1r2c2r2c3r2c4r2c5",
            "the cage at r1c1 has 10 cells, but there are only 9 different symbols",
        ),
    ] {
        assert_eq!(killer(Size::Nine, cages).unwrap_err(), message);
    }
    for text in [
        "r1c1",
        "3:r0c1",
        "3:r1",
        "x:r1c1",
        "-3:r1c1",
        "99999999999999999999999:r1c1",
    ] {
        assert!(
            killer(Size::Nine, text)
                .unwrap_err()
                .contains("does not fit"),
            "{text}"
        );
    }
}

#[test]
fn cages_with_too_many_sets_are_refused() {
    let ten_cells = |row| {
        format!(
            "130:{}",
            String::from_iter((1..=10).map(|col| format!("r{row}c{col}")))
        )
    };
    assert!(killer(Size::TwentyFive, &ten_cells(1)).is_ok());
    let refusal = killer(Size::TwentyFive, &[1, 2, 3, 4].map(ten_cells).join(" ")).unwrap_err();
    assert!(refusal.contains("too large"), "{refusal}");
}

#[test]
fn the_options_combine_and_show_in_json() {
    let args = [
        "solve",
        "--json",
        "--rules",
        "Falling-Diagonal,classic",
        "--cages",
        "0:r1c2,r2c3 3:r1c1,r1c3",
    ];
    let answer = hexadoku(&args, EMPTY).json().remove(0);
    assert_eq!(answer["rules"], json!(["falling-diagonal"]));
    let cells = json!([{"row": 1, "col": 1}, {"row": 1, "col": 3}]);
    assert_eq!(answer["cages"][0], json!({"sum": 3, "cells": cells}));
    assert_eq!(answer["cages"][1]["sum"], 0);
    assert_eq!(
        hexadoku(&["solve", "--json"], EMPTY).json()[0].get("rules"),
        None
    );

    let mistyped = hexadoku(
        &["check", "--json", "--cages", &CAGES.replace("9:", "8:")],
        EMPTY,
    );
    let repairs = mistyped.json().remove(0)["sum_repairs"].take();
    assert!(
        repairs
            .as_array()
            .unwrap()
            .iter()
            .any(|each| each["sum"] == 9)
    );
}

#[test]
fn an_option_replaces_only_its_own_kind_of_rule_and_says_so() {
    let puzzle = "A...............:windoku::3r1c1r1c2";
    let run = hexadoku(&["convert", "--json", "--rules", "diagonal"], puzzle);
    assert_eq!(run.json()[0]["rules"], json!(["diagonal"]));
    assert_eq!(run.json()[0]["cages"][0]["sum"], 3);
    assert!(
        run.stderr
            .contains("the options replace rules that the input gives")
    );
}

#[test]
fn boxes_can_be_turned_but_must_fit() {
    let puzzle = "1.....\n......\n.1....\n......\n......\n......\n";
    assert_eq!(hexadoku(&["solve"], puzzle).stdout, "several solutions\n");
    assert_eq!(
        hexadoku(&["solve", "--box", "3x2"], puzzle).stdout,
        "no solution\n"
    );
    let misfit = hexadoku(&["solve", "--box", "3x4"], puzzle);
    assert_eq!(misfit.status, 2);
    assert!(misfit.stderr.contains("boxes of 3×4 do not fit a 6×6 grid"));
}

#[test]
fn convert_writes_the_rules_or_says_that_it_does_not() {
    let options = [
        "--alphabet",
        "A-D",
        "--rules",
        "rising-diagonal,anti-knight",
        "--cages",
        CAGES,
    ];
    let convert = |more: &[&str]| hexadoku(&[&["convert"], more, &options].concat(), EMPTY);
    let written = convert(&["--to", "constraints"]);
    assert_eq!((written.stdout.lines().count(), &*written.stderr), (1, ""));
    let read_back = hexadoku(&["convert", "--json"], written.stdout).json();
    for field in ["puzzle", "rules", "cages"] {
        assert!(!read_back[0][field].is_null(), "{field}");
        assert_eq!(read_back[0][field], convert(&["--json"]).json()[0][field]);
    }
    assert!(convert(&[]).stderr.contains("leaves out its rules"));
}

#[test]
fn latin_squares_of_order_four_number_576() {
    let empty = Grid::empty(Size::Four)
        .with_constraints([Constraint::NoBoxes])
        .unwrap();
    let mut counter = Counter::new(&empty, 1000, Strategy::Learning);
    counter.run_while(|| true);
    assert_eq!(counter.count().solutions, 576);
}

#[test]
fn sizes_are_ordered_by_their_side() {
    assert!(Size::Four < Size::Six && Size::Six < Size::Nine && Size::Twelve < Size::Sixteen);
}
