use serde_json::{Value, json};

use super::saved::fixture;
use super::*;

/// Opens a record, and checks that it opens the same once it is saved again.
fn reopened(record: Value) -> (Game, About) {
    let (game, about) = SavedGame::open(record).unwrap();
    let saved = json!(SavedGame::new(&game, about.clone()));
    assert_eq!(saved["version"], 3);
    let (again, about_again) = SavedGame::open(saved.clone()).unwrap();
    assert_eq!(json!(SavedGame::new(&again, about_again)), saved);
    assert_eq!(again.position(), game.position());
    (game, about)
}

/// Opens a record of version 2.
fn opened(moves: &[Move], made: usize) -> (Game, About) {
    let mut record = fixture(1, 0);
    (record["version"], record["made"]) = (json!(2), json!(made));
    record["moves"] = json!(moves);
    reopened(record)
}

fn restore(moves: impl IntoIterator<Item = Move>) -> Move {
    let progress = after(PUZZLE, moves).position().progress().clone();
    Move::Restore { progress }
}

#[test]
fn typed_clues_become_the_setting_and_repairs_do_not() {
    let repair = Move::Repair {
        cell: 1,
        symbol: 1,
        from: None,
    };
    let prize = Move::Prize { cells: vec![8] };
    let (mut game, _) = opened(&[set_clue(0, Some(0)), repair, prize, enter(15, 0)], 4);
    while game.undo(Mode::Play) {}
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCB.");
    assert!(game.undo(Mode::Edit));
}

#[test]
fn progress_from_a_link_becomes_the_setting_unless_it_was_undone() {
    let moves = [restore([enter(0, 0)]), enter(1, 1)];
    let (mut game, about) = opened(&moves, 2);
    assert_eq!(about.timing, Some(Timing::CameWithEntries));
    while game.undo(Mode::Edit) {}
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCB.");

    let (mut game, _) = opened(&moves, 0);
    assert_eq!(shown(&game), PUZZLE);
    while game.redo(Mode::Play) {}
    assert_eq!(shown(&game), "ABCDCDAB.ADCDCB.");
}

#[test]
fn a_restart_is_known_to_lack_its_time() {
    let (game, about) = opened(&[enter(0, 0), restore([]), restore([enter(1, 1)])], 3);
    assert_eq!((game.restarts().untimed, about.timing), (1, None));
}

#[test]
fn a_mark_that_was_put_back_counts_unless_that_would_change_later_marks() {
    let moves = [rule_out(0, 1), mark(&[0], 1), Move::FillMarks];
    assert_eq!(opened(&moves[..2], 2).0.position().ruled_out(), []);
    let (mut game, _) = opened(&moves, 3);
    assert_eq!(marks(&game, 0), "A");
    game.undo(Mode::Play);
    assert_eq!(marks(&game, 0), "B");
}

#[test]
fn set_rules_still_leaves_one_rule_alone() {
    let mut record = fixture(2, 0);
    record["moves"][5] = json!({ "kind": "setRules", "rules": "diagonal" });
    assert_eq!(rules_of(&reopened(record).0), "diagonal");
}

#[test]
fn a_version_1_record_opens_with_its_whole_history() {
    let (mut game, about) = reopened(fixture(1, 0));
    assert_eq!(
        (json!(about.name), about.seconds),
        (json!("Every kind of move"), 754)
    );
    assert_eq!(
        (shown(&game), marks(&game, 0)),
        ("..CDCDAB.ADCDCBA".into(), "A".into())
    );
    (0..5).for_each(|_| assert!(game.redo(Mode::Edit)));
    assert!(format!("{:#}", game.position().clues()).ends_with(":diagonal:AAABCABBCCDBCDDD"));
    assert_eq!(
        (shown(&game), marks(&game, 0)),
        ("...CCDAB.ADCDCBA".into(), "A".into())
    );
    assert!(game.position().jottings()[5].is_prize && !game.can_redo(Mode::Edit));
}

#[test]
fn a_version_2_record_opens_with_its_whole_history() {
    let (mut game, about) = reopened(fixture(2, 0));
    assert!(about.unapplied_rules.is_some());
    assert_eq!(
        rules_of(&game),
        "rising-diagonal,non-consecutive,no-boxes::4r1c1r1c2_0r2c1r2c2:r6c5-CDE_r6c6-B"
    );
    let changed_sum =
        json!({ "kind": "changeRules", "remove": ["3r1c1r1c2"], "add": ["4r1c1r1c2"] });
    assert_eq!((game.moves.len(), json!(game.moves[2])), (7, changed_sum));
    game.redo(Mode::Edit);
    assert_eq!(
        rules_of(&game),
        "classic:AAAABBAACBBBCCCDDBCCDDDDEEEFFFEEEFFF"
    );
    (0..6).for_each(|_| assert!(game.undo(Mode::Edit)));
    assert_eq!(
        rules_of(&game),
        "anti-king,box-3x2::3r1c1r1c2_12r1c3r1c4r2c4:r6c6-AB"
    );
}

#[test]
fn the_version_2_fixture_has_colours_lists_and_a_bookmark() {
    let record = fixture(2, 1);
    let (mut game, about) = reopened(record.clone());
    assert!(about.timing == Some(Timing::Settled) && game.position().is_on_trial(15));
    let stored: Vec<Move> = serde_json::from_value(record["moves"].clone()).unwrap();
    assert_eq!(game.moves, stored);
    let position = game.position().clone();
    assert_eq!(
        (position.jottings()[2].colour, position.ruled_out()),
        (1, vec![(0, 1).into()])
    );
    // The last move restores this position from its text.
    let progress = position.progress().clone();
    assert_eq!(stored[8], Move::Restore { progress });
    (0..3).for_each(|_| assert!(game.redo(Mode::Edit)));
    assert_eq!(game.position(), &position);
}

/// The name of a record of that version, once it is saved again.
fn migrated_name(version: usize, name: &str) -> Value {
    let mut record = fixture(version, 0);
    record["about"]["name"] = json!(name);
    json!(reopened(record).1.name)
}

#[test]
fn the_names_that_the_page_gave_become_data() {
    let day = |month, day| json!({ "year": 2026, "month": month, "day": day });
    let dated = |date, number| json!({ "kind": "dated", "date": date, "number": number });
    let made = |level, rules: &[&str], seed| json!({ "kind": "made", "level": level, "rules": rules, "seed": seed });
    let daily = |side, level, rules: &[&str], date| json!({ "kind": "daily", "side": side, "level": level, "rules": rules, "date": date });
    let in_file = |file, number| json!({ "kind": "inFile", "file": file, "number": number });
    let mix = ["rising-diagonal", "anti-king", "latin", "killer"];
    let names = [
        (1, "Puzzle of 2 Jan 2026", dated(day(1, 2), 1)),
        (1, "Puzzle of 30 Sept 2026", dated(day(9, 30), 1)),
        (2, "Puzzle 12 of 30 Sep 2026", dated(day(9, 30), 12)),
        (
            1,
            "Sparse",
            json!({ "kind": "example", "example": "sparse" }),
        ),
        (1, "Medium no. 0", made("medium", &[], 0)),
        (
            1,
            "Easy windoku no. 999999999",
            made("easy", &["windoku"], 999_999_999),
        ),
        (
            2,
            "Hard rising diagonal anti-king Latin killer no. 7",
            made("hard", &mix, 7),
        ),
        (
            1,
            "Expert, 25 Dec 2026",
            daily(4, "expert", &[], day(12, 25)),
        ),
        (
            2,
            "Easy jigsaw, 25 Dec 2026",
            daily(6, "easy", &["jigsaw"], day(12, 25)),
        ),
        (
            2,
            "Puzzle 1 of best of 2026.txt",
            in_file("best of 2026.txt", 1),
        ),
        (2, "Puzzle 1,024 of a.xlsx", in_file("a.xlsx", 1024)),
        (2, "Sudoku, 9×9", json!({ "kind": "embedded", "side": 9 })),
    ];
    for (version, text, given) in names {
        assert_eq!(migrated_name(version, text), given, "{text}");
    }
}

#[test]
fn any_other_name_stays_as_it_was_typed() {
    let names = [
        "",
        "mine.txt",
        "gentle",
        "Gentle one",
        "Puzzle of the week",
        "Puzzle of 02 Jan 2026",
        "Puzzle of 31 Apr 2026",
        "Puzzle of 2 Jan 26",
        "Puzzle of 2 Jan 2026 (hard)",
        "Puzzle 1 of 2 Jan 2026",
        "Puzzle 3 of my book",
        "Puzzle 1024 of a.txt",
        "Puzzle 0 of a.txt",
        "Hard no. 007",
        "Hard no. 99999999999",
        "Hard  no. 7",
        "Hard thermo no. 7",
        "Hard killer jigsaw no. 7",
        "Hard jigsawkiller no. 7",
        "Hard, for Sunday",
        "Sudoku, 9×6",
    ];
    for text in names {
        assert_eq!(migrated_name(2, text), text);
    }
    // From version 3 on, text is always the player's.
    assert_eq!(migrated_name(3, "Gentle"), "Gentle");
}

#[test]
fn the_sentence_about_drawings_is_parted_from_the_setters_words() {
    let migrated = |text: &str| {
        let mut record = fixture(2, 0);
        record["about"]["unappliedRules"] = json!(text);
        let (_, about) = reopened(record);
        json!([about.unapplied_rules, about.drawings])
    };
    let sentence = "The puzzle has drawings that may stand for rules: outlines, coloured cells.";
    assert_eq!(migrated(sentence), json!([null, ["cage", "colour"]]));
    let both = migrated(&format!("One.\nTwo.\n{sentence}"));
    assert_eq!(both, json!(["One.\nTwo.", ["cage", "colour"]]));
    let other = sentence.replace("outlines", "arrows");
    assert_eq!(migrated(&other), json!([other, null]));
}
