//! A record that opens can be played through, and saves as one that opens the same.

#![no_main]

use hexadoku::game::{Mode, Move, SavedGame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = serde_json::from_slice(bytes) else {
        return;
    };
    let Ok((mut game, about)) = SavedGame::open(record) else {
        return;
    };
    let saved = serde_json::to_value(SavedGame::new(&game, about)).unwrap();
    let (again, _) = SavedGame::open(saved).unwrap();
    assert_eq!(again.position(), game.position());
    while game.can_redo(Mode::Edit) {
        game.redo(Mode::Edit);
        game.position().shown().clashes();
    }
    game.play(Move::FillMarks);
    game.play(game.way_back(game.position().clues()));
    game.undo(Mode::Edit);
});
