use super::*;

fn corner_marks(game: &Game) -> [u32; 3] {
    [0, 1, 2].map(|cell| {
        game.position().jottings()[cell]
            .visible_corner_marks()
            .mask()
    })
}

#[test]
fn a_corner_mark_goes_into_all_blanks_before_it_leaves_any() {
    let mut game = after(PUZZLE, [corner_mark(&[0], Some(1))]);
    assert_eq!(game.position().standing(), Standing::UnderWay);
    game.play(corner_mark(&[0, 1, 2], Some(1)));
    assert_eq!(corner_marks(&game), [0b10, 0b10, 0]);
    game.play(corner_mark(&[0, 1, 2], Some(1)));
    assert_eq!(corner_marks(&game), [0; 3]);
}

#[test]
fn each_kind_of_mark_is_cleared_without_the_other() {
    let both = [mark(&[0], 0), corner_mark(&[0], Some(1))];
    let mut game = after(PUZZLE, both);
    game.play(erase(0));
    assert_eq!((marks(&game, 0), corner_marks(&game)[0]), ("".into(), 0b10));
    game.undo(Mode::Play);
    game.play(corner_mark(&[0], None));
    assert_eq!((marks(&game, 0), corner_marks(&game)[0]), ("A".into(), 0));
}

#[test]
fn corner_marks_never_rule_anything_out() {
    let solution = SOLUTION.parse().unwrap();
    let wrong = corner_mark(&[0, 1, 8, 15], Some(1));
    for mut game in [game_of(PUZZLE), after(PUZZLE, [Move::FillMarks])] {
        let candidates = game.position().candidates();
        assert!(game.play(wrong.clone()));
        assert_eq!(game.position().candidates(), candidates);
        assert_eq!(game.position().ruled_out(), []);
        assert_eq!(game.position().mistakes(&solution).count(), 0);
    }
}

#[test]
fn an_entry_covers_corner_marks_and_a_hint_removes_them() {
    let mut game = after(PUZZLE, [corner_mark(&[0, 1], Some(1)), enter(8, 1)]);
    assert_eq!(corner_marks(&game), [0, 0b10, 0]);
    game.play(Move::FillMarks);
    assert_eq!(corner_marks(&game), [0, 0b10, 0]);
    game.play(erase(8));
    assert_eq!(corner_marks(&game), [0b10, 0b10, 0]);
    game.play(rule_out(1, 1));
    assert_eq!(corner_marks(&game), [0b10, 0, 0]);
}
