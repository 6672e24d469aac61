//! Lines, dots and outside clues, through the library and the command.

use hexadoku::notation::{self, Alphabet, Layout};
use hexadoku::{
    Constraint, Figure, Grid, Level, Motif, Recipe, Size, Technique, Verdict, check, explain,
    generate, parse, solve,
};
use hexadoku_testing::cli::hexadoku;
use hexadoku_testing::corpus;
use serde_json::json;

/// One of each way to write a kind.
const FIGURES: &str = "thermometer.r1c1r1c2r2c3 pill-arrow.2.r3c1r3c2r4c3r4c4 whisper.4.r5c1r5c2 \
    white-dot.1.r6c1r6c2 white-dot.3.r6c3r7c3 black-dot.2.r7c1r7c2 greater-than.r9c2r9c1 \
    quadruple.1.1.5.r1c8r2c9 all-white-dots.1 all-black-dots.2 all-black-dots.3 all-xs odd.r5c5 \
    clone.r2c2r8c8 row-indexer.r3c3 sum.17.r4c8r5c9 extra-region.r1c5r2c5r3c5r4c5r5c6r6c6r7c6r8c6r9c6 \
    little-killer.20.r1c4r2c3 sandwich.0.r2c1r2c2 skyscraper.3.r9c4r8c4 x-sum.20.r4c1r4c2";

fn drawn(figures: &str) -> Grid {
    let figures = figures
        .split(' ')
        .map(|text| Constraint::Figure(text.parse().unwrap()));
    Grid::empty(Size::Nine).with_constraints(figures).unwrap()
}

fn made(motif: Motif, level: Level, seed: u64) -> Grid {
    let mut recipe = Recipe::new(level, seed);
    (recipe.size, recipe.motif) = (Size::Nine, Some(motif));
    generate(recipe).unwrap().puzzle
}

fn refusal(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn every_form_that_has_rules_reads_back_as_the_same_puzzle() {
    let puzzle = drawn(FIGURES);
    let line = format!("{puzzle:#}");
    assert_eq!(parse(&line).unwrap(), puzzle);
    for form in [
        &["convert", "--to", "constraints"][..],
        &["convert", "--to", "link"],
        &["solve", "--json"],
        &["check", "--json", "--time-limit", "1"],
    ] {
        let text = hexadoku(form, line.clone()).stdout;
        assert_eq!(parse(&text).unwrap(), puzzle, "{text}");
    }
    let string = notation::write(&puzzle, Layout::Constraints, Alphabet::letters(Size::Nine));
    assert_eq!(parse(&string.replace('.', "\n.")).unwrap(), puzzle);
    let answer = &hexadoku(&["solve", "--json"], line).json()[0];
    let cells = json!([{"row": 5, "col": 1}, {"row": 5, "col": 2}]);
    assert_eq!(
        answer["constraints"][2],
        json!({"kind": "whisper", "numbers": [4], "cells": cells})
    );
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_figures_is_refused() {
    let link = hexadoku(
        &["convert", "--to", "link"],
        format!("{:#}", drawn(FIGURES)),
    )
    .stdout;
    for end in link.find("&rules").unwrap()..link.find("&alphabet").unwrap() {
        assert!(parse(&link[..end]).is_err(), "{}", &link[..end]);
    }
}

#[test]
fn a_constraint_string_may_say_much_in_one_item() {
    for (text, figures) in [
        (".X~R1C1~R5C5~R1C2~R2C2", "x.r1c1r1c2 x.r1c2r2c2"),
        (".XSum~C2~27~9", "x-sum.27.r1c2r2c2 x-sum.9.r9c2r8c2"),
        (".LittleKiller~9~R9C7", "little-killer.9.r9c7r8c8"),
        (
            ".Whisper~R1C1~R1C2.StrictXV",
            "whisper.5.r1c1r1c2 all-xs all-vs",
        ),
        (
            ".Indexing~C~R1C1~R2C1",
            "column-indexer.r1c1 column-indexer.r2c1",
        ),
        (
            ".AllDifferent~R1C1~R5C5.AllDifferent~R5C5~R9C9",
            "extra-region.r1c1r5c5 extra-region.r5c5r9c9",
        ),
    ] {
        assert_eq!(parse(text).unwrap(), drawn(figures), "{text}");
    }
}

#[test]
fn f_puzzles_data_keeps_its_own_meanings() {
    let read = |mut board: serde_json::Value| {
        (board["size"], board["grid"]) = (json!(9), json!(vec![vec![json!({}); 9]; 9]));
        parse(&board.to_string())
    };
    let dot = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
    for (board, figures) in [
        (
            json!({"ratio": dot, "negative": ["ratio"]}),
            "black-dot.3.r1c1r1c2 all-black-dots.3",
        ),
        (
            json!({"difference": dot, "nonconsecutive": true}),
            "white-dot.3.r1c1r1c2 all-white-dots",
        ),
        (
            json!({"skyscraper": [{"cell": "R3C10", "value": 2}, {"cell": "R0C1"}]}),
            "skyscraper.2.r3c9r3c8",
        ),
        (
            json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C2", "R3C2"], ["R1C1"]]}]}),
            "pill-arrow.2.r1c1r1c2r2c2r3c2",
        ),
    ] {
        assert_eq!(read(board).unwrap(), drawn(figures));
    }
    let unknown = read(json!({"nabner": [{"lines": [["R1C1", "R1C2"]]}]}));
    assert!(unknown.unwrap_err().to_string().contains("\"nabner\""));
}

#[test]
fn a_figure_that_does_not_fit_is_refused_by_name() {
    for (text, cause) in [
        (
            ".Thermo~R1C1",
            "The thermometer at r1c1 needs two cells or more",
        ),
        (".Quad~R9C9~1", "which is not in a 9×9 grid"),
        (
            ".Quad~R1C1~1~12",
            "has the number 12, but needs one from 1 to 9",
        ),
        (".Shape~8x8.Entropic~R1C1~R1C2", "divide into thirds"),
        (
            ".SameValues~2~R1C1~R2C2~R5C5~R6C6",
            "a rule that Hexadoku does not support",
        ),
        (".X~R1C1~R5C5", "X~R1C1~R5C5"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn rules_that_are_too_large_or_too_many_are_refused() {
    let refused = |figures: Vec<Figure>| {
        let constraints = figures.into_iter().map(Constraint::Figure);
        Grid::empty(Size::TwentyFive)
            .with_constraints(constraints)
            .unwrap_err()
            .to_string()
    };
    let all = Figure::new("sum", [8000], Size::TwentyFive.cells()).unwrap();
    assert!(refused(vec![all.clone()]).contains("too large"));
    assert!(refused(vec![all; 2001]).contains("too many"));
}

#[test]
fn a_clash_names_only_the_cells_that_break_the_rule() {
    let puzzle = parse(".Thermo~R1C1~R1C2~R1C3~R1C4~R1C5.~R1C1_1~R1C2_5~R1C4_6").unwrap();
    assert_eq!(
        Vec::from_iter(puzzle.clashes().iter().map(ToString::to_string)),
        ["r1c2", "r1c4"]
    );
}

#[test]
fn check_finds_a_mistyped_number_and_suspects_a_misdrawn_line() {
    let puzzle = made(Motif::Sandwich, Level::Medium, 1);
    let mut constraints = puzzle.constraints().to_vec();
    let Constraint::Figure(right) = constraints.remove(4) else {
        panic!("it has only figures");
    };
    let typed = Figure::new(
        "sandwich",
        [right.numbers()[0] + 50],
        right.cells().to_vec(),
    )
    .unwrap();
    constraints.push(Constraint::Figure(typed.clone()));
    let repair = check(&puzzle.with_constraints(constraints).unwrap())
        .number_repairs
        .remove(0);
    assert_eq!(
        (repair.figure, repair.typed, repair.is_unique),
        (right, typed, true)
    );

    let diagnosis = check(&drawn(
        "thermometer.r1c1r1c2 greater-than.r1c1r1c2 odd.r9c9",
    ));
    let suspects = Vec::from_iter(diagnosis.suspect_figures.iter().map(Figure::kind));
    assert_eq!(suspects, ["thermometer", "greater-than"]);
    assert!(!diagnosis.rules_are_impossible);
}

#[test]
fn each_motif_is_made_at_each_level_and_its_figures_are_needed() {
    for motif in [
        Motif::Thermometer,
        Motif::Arrow,
        Motif::Dot,
        Motif::Xv,
        Motif::Sandwich,
    ] {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            let puzzle = made(motif, level, 2);
            let explanation = explain(&puzzle);
            assert!(matches!(explanation.verdict, Verdict::Unique(_)));
            assert_eq!(explanation.hardest().level(), level, "{puzzle:?}");
            assert!(matches!(
                solve(&puzzle.with_constraints([]).unwrap()),
                Verdict::Multiple(..)
            ));
        }
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn public_puzzles_get_their_verdicts_and_keep_them_as_constraint_strings() {
    for name in ["published", "hard", "f-puzzles"] {
        let path = corpus::required_folder().join(format!("drawn/{name}.txt"));
        let expected = corpus::table(&path.with_extension("expected"));
        for (line, row) in corpus::text(&path).lines().zip(expected) {
            let puzzle = notation::read(line, None).unwrap().remove(0).grid;
            let string = notation::write(
                &puzzle,
                Layout::Constraints,
                Alphabet::letters(puzzle.size()),
            );
            let verdict = solve(&parse(&string).unwrap());
            assert_eq!(verdict.name(), row[0], "{line}");
            if let Verdict::Unique(solution) = verdict {
                assert_eq!(solution.to_string(), row[1], "{line}");
                assert!(solution.with_rules_of(&puzzle).solves(&puzzle), "{line}");
            }
        }
    }
}

#[test]
#[ignore = "needs HEXADOKU_CORPUS"]
fn nine_in_ten_published_puzzles_are_explained_soundly_without_search() {
    let text = corpus::text(&corpus::required_folder().join("drawn/published.txt"));
    let mut searched = 0;
    for line in text.lines() {
        let explanation = explain(&parse(line).unwrap());
        let solution = explanation.verdict.solutions().next().unwrap();
        let is_true = |&(cell, symbol): &(_, _)| solution.get(cell) == Some(symbol);
        for step in &explanation.steps {
            assert!(step.placements().iter().all(is_true) && !step.removals().iter().any(is_true));
        }
        searched += usize::from(explanation.hardest() == Technique::Search);
    }
    assert!(10 * searched <= text.lines().count(), "{searched}");
}
