use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::game::saved::RecordError;

const FIXTURES: [&str; 3] = [
    include_str!("../../../tests/fixtures/games-1.json"),
    include_str!("../../../tests/fixtures/games-2.json"),
    include_str!("../../../tests/fixtures/games-3.json"),
];

/// One record from the export of that version.
pub fn fixture(version: usize, index: usize) -> Value {
    let mut file: Value = serde_json::from_str(FIXTURES[version - 1]).unwrap();
    file["games"][index].take()
}

#[test]
fn every_kind_of_move_reads_back_as_it_was_written() {
    let progress = json!(game_of(PUZZLE).position().progress());
    let moves = json!([
        { "kind": "setClues", "cells": [1], "symbol": 2 },
        { "kind": "setEntries", "cells": [1], "symbol": 2 },
        { "kind": "catchUp", "place": [[1, 2]], "erase": [3], "tidies": true },
        { "kind": "changeRules", "remove": ["anti-king", "box-3x2", "no-boxes", "AABBAABBCCDDCCDD"],
          "add": ["3r1c1r1c2", "0r2c1", "r1c1-ABY", "whisper.5.r1c1r1c2", "renban.r1c1r1c2"] },
        { "kind": "repair", "cell": 1, "symbol": 2, "from": 3 },
        { "kind": "enter", "cells": [1], "symbol": 2, "tidies": true },
        { "kind": "mark", "cells": [1], "symbol": 2 },
        { "kind": "cornerMark", "cells": [1], "symbol": 2 },
        { "kind": "erase", "cells": [1] },
        { "kind": "fillMarks" },
        { "kind": "prize", "cells": [1] },
        { "kind": "colour", "cells": [1], "symbol": 2, "colour": 3 },
        { "kind": "setBookmark" },
        { "kind": "returnToBookmark" },
        { "kind": "removeBookmark" },
        { "kind": "deduce", "place": [[1, 2]], "remove": [[3, 0]], "tidies": false },
        { "kind": "showSolution", "solution": SOLUTION },
        { "kind": "restore", "progress": progress },
        { "kind": "startAgain", "progress": progress, "seconds": 65 },
        { "kind": "takeOver", "puzzle": PUZZLE, "progress": progress },
    ]);
    assert_eq!(json!(Vec::<Move>::deserialize(&moves).unwrap()), moves);
}

#[test]
fn the_current_fixture_opens_and_is_saved_as_it_was() {
    let open = |index| {
        let mut record = fixture(3, index);
        record.as_object_mut().unwrap().remove("id");
        let (game, about) = SavedGame::open(record.clone()).unwrap();
        assert_eq!(json!(SavedGame::new(&game, about)), record);
        game
    };
    let mut linked = open(0);
    assert_eq!(linked.restarts().seconds, 65);
    while linked.undo(Mode::Edit) {}
    assert_eq!(shown(&linked), "..CDCDAB.ADCDCBA");

    let mut scanned = open(1);
    assert_eq!(marks(&scanned, 0), "AB");
    while scanned.undo(Mode::Play) {}
    assert_eq!(shown(&scanned), PUZZLE);
}

#[test]
fn damaged_and_newer_records_are_told_apart() {
    let newer = SavedGame::open(json!({ "version": 4 }));
    assert_eq!(newer.err(), Some(RecordError::Newer));
    let larger = json!(game_of(&".".repeat(81)).position().progress());
    for (mut record, path, value) in [
        (fixture(1, 0), "", json!(null)),
        (fixture(1, 0), "/version", json!(0)),
        (fixture(1, 0), "/made", json!(12)),
        (fixture(1, 0), "/puzzle", json!("AB")),
        (fixture(1, 0), "/about", json!([])),
        (fixture(1, 0), "/about/savedAt", json!(1_u64 << 53)),
        (fixture(1, 0), "/moves", json!("none")),
        (fixture(1, 0), "/moves/0", json!(7)),
        (fixture(1, 0), "/moves/0/cells/0", json!(16)),
        (fixture(1, 0), "/moves/0/symbol", json!(4)),
        (fixture(1, 0), "/moves/1/kind", json!("fly")),
        (fixture(1, 0), "/moves/1/kind", json!("mark")),
        (fixture(1, 0), "/moves/1/kind", json!("setRules")),
        (fixture(2, 0), "/moves/0/cells/0", json!(36)),
        (fixture(2, 0), "/moves/4/limits/0/1", json!(64)),
        (fixture(2, 0), "/moves/5/rules/0", json!("thermo")),
        (fixture(2, 0), "/moves/6/regions", json!("AAABCABBCCDBCDDD")),
        (fixture(3, 0), "/progress", larger),
        (fixture(3, 0), "/about/timing", json!("late")),
        (fixture(3, 1), "/edits/0", json!(4)),
        (fixture(3, 1), "/about/doubts/0/cell", json!(16)),
    ] {
        *record.pointer_mut(path).unwrap() = value;
        let refusal = SavedGame::open(record).err();
        assert_eq!(refusal, Some(RecordError::Damaged), "{path}");
    }
}
