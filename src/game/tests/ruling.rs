use super::*;

const BLANKS: &str = "................";
const FIXTURE_2: &str = include_str!("../../../tests/fixtures/games-2.json");

fn cage(cells: &[usize], sum: usize) -> Move {
    Move::SetCage {
        cells: cells.to_vec(),
        sum,
    }
}

fn rules_of(game: &Game) -> String {
    let text = format!("{:#}", game.position().clues());
    text.split_once(':').unwrap_or_default().1.to_owned()
}

#[test]
fn a_bad_cage_is_refused_by_name_and_changes_nothing() {
    let mut game = after(BLANKS, [cage(&[0, 1], 3)]);
    for (change, cause) in [
        (cage(&[1, 2], 5), "shares r1c2 with the cage at r1c1"),
        (cage(&[1, 0], 8), "the cage at r1c1 has 2 cells"),
        (cage(&[4, 5, 6, 7, 8], 0), "the cage at r2c1 has 5 cells"),
    ] {
        let refusal = game.rules_after(&change).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(!game.play(change));
    }
    assert_eq!(rules_of(&game), "classic::3r1c1r1c2");
}

#[test]
fn a_killer_is_in_numbers_for_as_long_as_it_has_a_cage() {
    let mut game = after(PUZZLE, [cage(&[0, 1], 3)]);
    assert_eq!(game.alphabets(), ["1-4".parse().unwrap()]);
    assert!(game.link(false).ends_with("&alphabet=1-4"));
    game.take_back(Mode::Edit);
    assert_eq!(game.alphabet().to_string(), "A-D");
    assert!(!game.can_redo(Mode::Edit));
}

#[test]
fn the_move_of_version_1_still_leaves_one_rule_alone() {
    let change = Move::SetRules {
        rules: Rules::Diagonal,
        regions: None,
    };
    let game = after(&format!("{BLANKS}:anti-king::3r1c1r1c2"), [change]);
    assert_eq!(rules_of(&game), "diagonal");
}

#[test]
fn marks_become_limits_only_where_they_rule_out_more() {
    let mut game = after(PUZZLE, [Move::FillMarks, mark(&[0], 1)]);
    assert!(game.play(game.way_to_limits()));
    assert_eq!(rules_of(&game), "classic:::r1c1-A");
    let position = game.position();
    assert!(!position.progress().marks_rule_out_more(position.clues()));
}

#[test]
fn a_version_2_record_opens_with_its_whole_history() {
    let record = serde_json::from_str::<Value>(FIXTURE_2).unwrap()["games"][0].take();
    let (mut game, about) = SavedGame::open(|| &record).unwrap();
    assert!(about.unapplied_rules.is_some());
    assert_eq!(
        rules_of(&game),
        "rising-diagonal,non-consecutive,no-boxes::4r1c1r1c2_0r2c1r2c2:r6c5-CDE_r6c6-B"
    );
    assert_eq!(
        serde_json::to_value(SavedGame::new(&game, about)).unwrap()["moves"],
        record["moves"]
    );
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

    for (path, value) in [
        ("/moves/0/cells/0", json!(36)),
        ("/moves/4/limits/0/1", json!(64)),
        ("/moves/5/rules/0", json!("thermo")),
        ("/moves/6/regions", json!("AAABCABBCCDBCDDD")),
    ] {
        let mut damaged = record.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        assert_eq!(
            SavedGame::open(|| &damaged).err(),
            Some(RecordError::Damaged)
        );
    }
}
