use super::*;

fn received(moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = game_of(PUZZLE);
    let progress = after(PUZZLE, moves).position().progress().clone();
    game.receive(progress).unwrap();
    game
}

fn rewind(game: &mut Game, mode: Mode) {
    while game.undo(mode) {}
}

#[test]
fn play_neither_undoes_nor_redoes_an_edit() {
    let mut game = game_of(PUZZLE);
    game.play(enter(15, 0));
    game.make(set_clue(0, Some(0)), Mode::Edit);
    game.play(enter(1, 1));
    rewind(&mut game, Mode::Play);
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCBA");
    assert!(!game.take_back(Mode::Play) && game.can_redo(Mode::Play));

    assert!(game.undo(Mode::Edit) && !game.redo(Mode::Play));
    // The entry before the edit is within reach again, and so is a move in the edit's place.
    game.play(enter(8, 1));
    rewind(&mut game, Mode::Play);
    assert_eq!(shown(&game), PUZZLE);
}

#[test]
fn play_undoes_its_own_repairs_and_a_solution_that_was_shown_in_edit() {
    let repair = Move::Repair {
        cell: 0,
        symbol: 0,
        from: None,
    };
    let limits = adding("r1c2-AB");
    let mut game = after(PUZZLE, [repair, Move::Prize { cells: vec![1] }]);
    assert!(game.make(show(SOLUTION), Mode::Edit) && game.play(limits));
    rewind(&mut game, Mode::Play);
    assert_eq!(game.position(), game_of(PUZZLE).position());
}

#[test]
fn received_progress_outlasts_undo_and_names_the_game() {
    let start = || received([enter(0, 0), Move::Prize { cells: vec![1] }]);
    let mut game = start();
    game.play(enter(1, 1));
    rewind(&mut game, Mode::Edit);
    assert_eq!(game.position(), start().position());
    game.play(enter(8, 1));
    assert!(game.begins_like(&start()) && !game.begins_like(&game_of(PUZZLE)));
}

#[test]
fn going_back_takes_only_the_mistakes_out_of_received_progress() {
    let solution = SOLUTION.parse().unwrap();
    let wrong_entry = [enter(0, 0), enter(15, 1), enter(1, 1)];
    let mut game = received(wrong_entry);
    game.play(enter(8, 1));
    game.play(game.way_back(&solution));
    assert_eq!(shown(&game), "ABCDCDAB.ADCDCB.");

    let mut game = received([Move::FillMarks, enter(15, 0), mark(&[0], 0)]);
    game.play(game.way_back(&solution));
    assert_eq!(
        (shown(&game), marks(&game, 0)),
        ("..CDCDAB.ADCDCBA".into(), "AB".into())
    );
}

#[test]
fn going_back_does_not_pass_a_restart() {
    let mut game = received([enter(15, 1)]);
    for change in [enter(15, 0), enter(0, 0), game.way_to_start(9)] {
        assert!(game.play(change));
    }
    game.play(game.way_back(&SOLUTION.parse().unwrap()));
    assert_eq!(shown(&game), PUZZLE);
}

#[test]
fn starting_again_keeps_received_progress_until_that_is_cleared() {
    let mut game = received([enter(0, 0)]);
    assert!(game.is_at_start() && game.play(enter(1, 1)) && !game.is_at_start());
    game.play(game.way_to_start(20));
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCB.");
    game.play(game.way_to_clues(3));
    game.play(enter(8, 1));
    game.play(game.way_to_start(100));
    assert_eq!(
        (shown(&game), game.restarts().seconds),
        (PUZZLE.into(), 123)
    );
    game.undo(Mode::Play);
    assert_eq!(game.restarts().seconds, 23);
}

#[test]
fn received_lists_do_not_return_once_the_clues_have_changed() {
    let mut game = received([Move::FillMarks, mark(&[0], 1)]);
    game.make(set_clue(2, None), Mode::Edit);
    game.play(enter(15, 0));
    game.play(game.way_to_start(0));
    assert_eq!(game.position().ruled_out(), []);
}

#[test]
fn a_second_finish_is_a_replay_unless_it_is_redone() {
    let finish = [enter(0, 0), enter(1, 1), enter(8, 1), enter(15, 0)];
    let mut game = after(PUZZLE, finish.clone());
    assert!(game.undo(Mode::Play) && game.redo(Mode::Play) && !game.is_replay());
    game.play(game.way_to_start(0));
    finish.into_iter().for_each(|each| assert!(game.play(each)));
    assert!(game.is_replay());
}
