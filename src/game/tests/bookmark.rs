use super::*;

#[test]
fn returning_undoes_the_trial_but_keeps_prize_cells_and_the_bookmark() {
    let mut game = after(PUZZLE, [Move::FillMarks, enter(15, 0), Move::SetBookmark]);
    let before = game.position().clone();
    for change in [enter(0, 1), mark(&[1], 1), colour(&[8], None, 1)] {
        assert!(game.play(change));
    }
    assert_eq!(
        [0, 15].map(|cell| game.position().is_on_trial(cell)),
        [true, false]
    );
    game.play(Move::ReturnToBookmark);
    assert_eq!(game.position(), &before);
    game.play(Move::Prize { cells: vec![5] });
    assert!(!game.play(Move::ReturnToBookmark));
}

#[test]
fn without_a_bookmark_there_is_no_return() {
    let mut game = after(
        PUZZLE,
        [Move::SetBookmark, enter(0, 0), Move::RemoveBookmark],
    );
    assert!(!game.play(Move::ReturnToBookmark));
    assert!(!game.position().is_on_trial(0));
}

#[test]
fn a_bookmark_outlasts_a_change_of_clues_but_its_lists_do_not() {
    let marked = [
        Move::FillMarks,
        mark(&[0], 1),
        enter(15, 0),
        Move::SetBookmark,
    ];
    let later = [enter(8, 1), set_clue(15, Some(0)), Move::ReturnToBookmark];
    let game = after(PUZZLE, [&marked[..], &later].concat());
    assert_eq!(
        (game.position().entry_count(), game.position().ruled_out()),
        (0, vec![])
    );
}
