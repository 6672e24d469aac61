use super::*;
use crate::notation::read;

fn solution() -> Grid {
    SOLUTION.parse().unwrap()
}

fn mistakes(game: &Game) -> Vec<usize> {
    game.position().mistakes(&solution()).collect()
}

#[test]
fn a_mark_struck_from_a_list_is_ruled_out_until_it_is_put_back() {
    let mut game = after(PUZZLE, [Move::FillMarks, mark(&[0], 1)]);
    assert_eq!(game.position().ruled_out(), [(0, 1).into()]);
    assert!(!game.position().places(Symbol::new(1).unwrap()).contains(&0));
    assert_eq!(mistakes(&game), [0; 0]);
    game.play(mark(&[0], 1));
    assert_eq!(game.position().ruled_out(), []);
}

#[test]
fn erasing_the_marks_or_changing_a_clue_ends_a_list() {
    for ending in [erase(0), set_clue(2, None)] {
        let mut game = after(PUZZLE, [Move::FillMarks, mark(&[0], 0), ending]);
        game.play(mark(&[0], 3));
        assert_eq!(
            (game.position().ruled_out(), mistakes(&game)),
            (vec![], vec![])
        );
    }
}

#[test]
fn jotted_marks_are_no_list_however_many_cells_have_them() {
    let everywhere = [0, 1, 8, 15];
    let game = after(
        PUZZLE,
        [mark(&everywhere, 0), mark(&everywhere, 1), mark(&[0], 0)],
    );
    let mut receiver = game_of(PUZZLE);
    let text = game.position().progress().to_string();
    receiver.receive(text.parse().unwrap()).unwrap();
    for game in [game, receiver] {
        assert_eq!(
            (game.position().ruled_out(), mistakes(&game)),
            (vec![], vec![])
        );
    }
}

#[test]
fn what_a_wrong_entry_covers_is_not_struck() {
    let mut game = after(PUZZLE, [Move::FillMarks, enter(1, 0)]);
    assert_eq!(mistakes(&game), [1]);
    game.play(erase(1));
    assert_eq!(game.position().ruled_out(), []);
}

#[test]
fn a_struck_true_symbol_is_a_mistake_with_two_remedies() {
    let moves = [Move::FillMarks, mark(&[0], 0), enter(15, 0)];
    let mut game = after(PUZZLE, moves.clone());
    assert_eq!(
        (game.position().ruled_out(), mistakes(&game)),
        (vec![(0, 0).into()], vec![0])
    );
    game.play(game.way_to_unstrike(&solution()));
    assert_eq!(
        (marks(&game, 0), game.position().entry_count()),
        ("AB".into(), 1)
    );

    let mut game = after(PUZZLE, moves);
    game.play(game.way_back(&solution()));
    assert_eq!(
        (marks(&game, 0), game.position().entry_count()),
        ("AB".into(), 0)
    );
}

#[test]
fn the_right_entry_settles_a_struck_true_symbol() {
    let game = after(PUZZLE, [Move::FillMarks, mark(&[0], 0), enter(0, 0)]);
    assert_eq!(
        (game.position().ruled_out(), mistakes(&game)),
        (vec![], vec![])
    );
}

#[test]
fn an_imported_grid_of_candidates_is_lists() {
    let text = format!("12 1234 1234 1234\n{}", "1234 1234 1234 1234\n".repeat(3));
    let reading = read(&text, None).unwrap().remove(0);
    let mut game = Game::new(reading.grid, reading.alphabet);
    game.receive(reading.progress.unwrap()).unwrap();
    assert_eq!(game.position().ruled_out(), [(0, 2).into(), (0, 3).into()]);
}

#[test]
fn a_mark_that_a_hint_removed_is_a_candidate_once_it_is_put_back() {
    for first in [Move::FillMarks, mark(&[0], 0)] {
        let mut game = after(PUZZLE, [first, rule_out(0, 1), mark(&[0], 1)]);
        assert_eq!(game.position().ruled_out(), []);
        game.play(Move::FillMarks);
        assert_eq!(marks(&game, 0), "AB");
    }
}
