//! The links of f-puzzles and SudokuPad.

use hexadoku::game::Game;
use hexadoku::notation::{Reading, read};
use serde_json::{Value, json};

use crate::refusals::checked;

fn link_to(json: &str) -> String {
    let data = lz_str::compress_to_base64(json);
    format!("https://www.f-puzzles.com/?load={data}")
}

/// An empty board, with these keys added or replaced.
fn board(side: usize, keys: Value) -> Value {
    let mut board = json!({ "size": side, "grid": vec![vec![json!({}); side]; side] });
    for (key, value) in keys.as_object().unwrap() {
        board[key] = value.clone();
    }
    board
}

#[track_caller]
fn only(text: &str) -> Reading {
    let [reading] = read(text, None).unwrap().try_into().unwrap();
    reading
}

fn reading(board: &Value) -> Reading {
    only(&link_to(&board.to_string()))
}

fn rules_of(board: &Value) -> String {
    let line = format!("{:#}", reading(board).grid);
    line.split_once(':').unwrap_or_default().1.to_owned()
}

#[track_caller]
fn assert_refused(link: &str, cause: &str) {
    let error = read(&format!("A..D.D....D.D..A\n{link}"), None).expect_err(link);
    let error = checked(error);
    assert!(
        error.starts_with("line 2 ") && error.contains(cause),
        "{error}"
    );
}

fn killer() -> Value {
    let mut killer = board(
        4,
        json!({
            "title": "Un défi 🙂",
            "diagonal+": true,
            "antiking": false,
            "nonconsecutive": true,
            "thermometer": [],
            "killercage": [
                { "cells": ["R1C2", "R1C3"], "value": "5" },
                { "cells": ["R4C1", "R4C2"], "value": "" },
            ],
        }),
    );
    killer["grid"][0][0] = json!({ "value": 4, "given": true });
    killer["grid"][1][0] = json!({ "value": 2 });
    killer["grid"][2][3] = json!({ "givenPencilMarks": [1, 3], "centerPencilMarks": [1] });
    killer
}

#[test]
fn every_form_of_link_gives_the_puzzle() {
    let link = link_to(&killer().to_string());
    let data = link.split_once('=').unwrap().1;
    for text in [
        link.clone(),
        format!("Try [this]({link}), please."),
        format!("https://example.org/?load={data}"),
        format!("https://sudokupad.app/fpuzzles{data}?setting-nogrid=1"),
        format!(
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
            data.replace('+', "%2B").replace('/', "%2F")
        ),
        format!("fpuzzles{data}"),
        data.to_owned(),
    ] {
        let reading = only(&text);
        assert_eq!(
            format!("{:#}", reading.grid),
            "D...............:rising-diagonal,non-consecutive::5r1c2r1c3_0r4c1r4c2:r3c4-AC"
        );
        assert_eq!(reading.unapplied_rules, None);
    }
}

#[test]
fn both_kinds_of_mark_are_kept_apart() {
    let mut marked = board(4, json!({}));
    marked["grid"][0][0] = json!({ "centerPencilMarks": [1, 2], "cornerPencilMarks": [4] });
    let Reading {
        grid,
        alphabet,
        progress,
        ..
    } = reading(&marked);
    let mut game = Game::new(grid, alphabet);
    game.receive(progress.unwrap()).unwrap();
    let jotting = game.position().jottings()[0];
    assert_eq!(
        (jotting.marks.mask(), jotting.corner_marks.mask()),
        (0b11, 0b1000)
    );
}

#[test]
fn regions_are_boxes_a_jigsaw_or_none() {
    let with_regions = |side: usize, region: fn(usize, usize) -> Value| {
        let row = |row| Vec::from_iter((0..side).map(|col| json!({ "region": region(row, col) })));
        rules_of(&board(
            side,
            json!({ "grid": Vec::from_iter((0..side).map(row)) }),
        ))
    };
    assert_eq!(with_regions(6, |row, col| json!(row / 2 * 2 + col / 3)), "");
    assert_eq!(
        with_regions(6, |row, col| json!(row / 3 * 3 + col / 2)),
        "box-3x2"
    );
    assert_eq!(with_regions(4, |_, _| Value::Null), "no-boxes");

    let mut jigsaw = board(4, json!({}));
    jigsaw["grid"][0][2] = json!({ "region": 0 });
    assert_refused(&link_to(&jigsaw.to_string()), "has 5 cells");
    jigsaw["grid"][1][1] = json!({ "region": 1 });
    assert_eq!(rules_of(&jigsaw), "classic:AAABABBBCCDDCCDD");
}

#[test]
fn extra_regions_may_be_the_windows() {
    let with =
        |cells: [&str; 4]| rules_of(&board(4, json!({ "extraregion": [{ "cells": cells }] })));
    assert_eq!(with(["R2C2", "R2C3", "R3C2", "R3C3"]), "windoku");
    assert_eq!(
        with(["R1C1", "R1C4", "R4C1", "R4C4"]),
        "classic::::extra-region.r1c1r1c4r4c1r4c4"
    );
}

#[test]
fn words_and_drawings_are_handed_on_unapplied() {
    let unapplied = |keys| reading(&board(4, keys)).unapplied_rules;
    assert_eq!(
        unapplied(json!({ "ruleset": "Digits <b>rise</b>\r\nalong\u{1b} lines. " })).unwrap(),
        "Digits <b>rise</b>\nalong  lines."
    );
    let drawn = json!({
        "line": [{ "lines": [["R1C1", "R1C2"]] }],
        "text": [{ "cells": ["R1C1"], "value": "7" }],
        "cage": [{ "value": "rules: Mind the line." }, { "value": "msgcorrect: Well done" }],
    });
    assert_eq!(
        unapplied(drawn).unwrap(),
        "Mind the line.\n[The puzzle has drawings that may stand for rules: lines, text.]"
    );
}

#[test]
fn any_other_rule_is_refused_by_name() {
    for (keys, cause) in [
        (
            json!({ "nabner": [{ "lines": [["R1C1", "R1C2"]] }] }),
            "has \"nabner\", a rule that Hexadoku does not support",
        ),
        (json!({ "odd": [{ "cell": "R1C1", "not": 1 }] }), "\"not\""),
        (
            json!({ "negative": ["quadruple"] }),
            "\"negative quadruple\"",
        ),
        (json!({ "newfangled": 0 }), "\"newfangled\", a rule"),
        (
            json!({ "killercage": [{ "cells": ["R1C1"], "value": "<4" }] }),
            "a cage marked \"<4\"",
        ),
        (
            json!({ "killercage": [{ "cells": ["R1C1"], "product": 4 }] }),
            "\"product\"",
        ),
        (
            json!({ "killercage": [{ "cells": ["R1C1"], "value": 5 }] }),
            "The cage at r1c1",
        ),
        (
            json!({ "killercage": [{ "cells": ["R5C1"] }] }),
            "damaged f-puzzles link",
        ),
        (json!({ "size": 6 }), "does not have its size"),
        (json!({ "size": 11 }), "11×11"),
    ] {
        assert_refused(&link_to(&board(4, keys).to_string()), cause);
    }
    let drawing = lz_str::compress_to_base64(&killer().to_string());
    assert_refused(
        &format!("https://sudokupad.app/scl{drawing}"),
        "only a drawing",
    );
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = link_to(&killer().to_string());
    // The last few characters are padding.
    for kept in link.find('=').unwrap() + 1..link.trim_end_matches(['=', 'A']).len() {
        assert_refused(&link[..kept], "damaged f-puzzles link");
    }
}

#[test]
fn data_that_unpacks_past_the_limits_is_refused() {
    let titled = |title: String| link_to(&board(4, json!({ "title": title })).to_string());
    let counting = |len| {
        String::from_iter(
            (0..)
                .flat_map(|n: u32| n.to_string().into_bytes())
                .take(len)
                .map(char::from),
        )
    };
    assert_eq!(only(&titled(counting(1_000_000))).grid.size().side(), 4);
    for title in [counting(1 << 20), "a".repeat(200_000)] {
        assert_refused(&titled(title), "the limit is 1048576 characters");
    }
    assert_refused(&link_to(&"[".repeat(5000)), "is not JSON");
}
