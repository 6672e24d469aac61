use super::*;

/// Opens a record of version 2, and checks that it opens the same once it is saved again.
fn opened(moves: &[Move], made: usize) -> (Game, About) {
    let mut record = fixture();
    (record["version"], record["made"]) = (json!(2), json!(made));
    record["moves"] = json!(moves);
    let (game, about) = SavedGame::open(|| &record).unwrap();
    let saved = json!(SavedGame::new(&game, about.clone()));
    let (again, about_again) = SavedGame::open(|| &saved).unwrap();
    assert_eq!(json!(SavedGame::new(&again, about_again)), saved);
    assert_eq!(again.position(), game.position());
    (game, about)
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
    let hint = Move::Deduce {
        place: vec![],
        remove: vec![(0, 1).into()],
        tidies: true,
    };
    let moves = [hint, mark(&[0], 1), Move::FillMarks];
    assert_eq!(opened(&moves[..2], 2).0.position().ruled_out(), []);
    let (mut game, _) = opened(&moves, 3);
    assert_eq!(marks(&game, 0), "A");
    game.undo(Mode::Play);
    assert_eq!(marks(&game, 0), "B");
}

#[test]
fn the_version_3_fixture_opens_and_is_saved_as_it_was() {
    let mut file: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/games-3.json")).unwrap();
    let mut open = |index: usize| {
        let mut record = file["games"][index].take();
        record.as_object_mut().unwrap().remove("id");
        let (game, about) = SavedGame::open(|| &record).unwrap();
        assert_eq!(json!(SavedGame::new(&game, about)), record);
        (game, record)
    };
    let (mut linked, linked_record) = open(0);
    assert_eq!(linked.restarts().seconds, 65);
    while linked.undo(Mode::Edit) {}
    assert_eq!(shown(&linked), "..CDCDAB.ADCDCBA");

    let (mut scanned, scanned_record) = open(1);
    assert_eq!(marks(&scanned, 0), "AB");
    while scanned.undo(Mode::Play) {}
    assert_eq!(shown(&scanned), PUZZLE);

    let larger = json!(game_of(&".".repeat(81)).position().progress());
    for (record, path, value) in [
        (&linked_record, "/progress", larger),
        (&linked_record, "/about/timing", json!("late")),
        (&scanned_record, "/edits/0", json!(4)),
        (&scanned_record, "/about/doubts/0/cell", json!(16)),
    ] {
        let mut damaged = record.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        assert_eq!(
            SavedGame::open(|| &damaged).err(),
            Some(RecordError::Damaged)
        );
    }
}
