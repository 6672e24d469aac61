use super::*;

fn progress_of(entries: &[(usize, usize)]) -> Progress {
    let moves = entries.iter().map(|&(cell, symbol)| enter(cell, symbol));
    after(PUZZLE, moves).position().progress().clone()
}

fn photographed(entries: &[(usize, usize)]) -> Game {
    let mut game = game_of(PUZZLE);
    game.receive(progress_of(entries)).unwrap();
    game
}

fn catch_up(game: &mut Game, seen: &[(usize, usize)], unclear: &[usize]) -> bool {
    game.play(game.way_to_catch_up(&progress_of(seen), unclear, true))
}

fn set_entry(cell: usize, symbol: usize) -> Move {
    Move::SetEntries {
        cells: vec![cell],
        symbol: Some(symbol),
    }
}

#[test]
fn a_later_picture_adds_and_corrects_entries_in_one_move() {
    let mut game = photographed(&[(0, 1)]);
    game.play(mark(&[15], 0));
    assert!(catch_up(&mut game, &[(0, 0), (1, 1)], &[]));
    assert_eq!(shown(&game), "ABCDCDAB.ADCDCB.");
    assert_eq!(marks(&game, 15), "A");
    assert!(!catch_up(&mut game, &[(0, 0), (1, 1)], &[]));
    game.undo(Mode::Play);
    assert_eq!(shown(&game), "B.CDCDAB.ADCDCB.");
}

#[test]
fn entries_that_were_made_here_stay_even_if_wrong() {
    let mut game = photographed(&[(0, 1)]);
    game.play(enter(0, 0));
    game.play(enter(1, 3));
    assert!(!catch_up(&mut game, &[(0, 1)], &[]));
}

#[test]
fn of_the_entries_that_have_gone_from_the_page_only_wrong_ones_are_erased() {
    let mut game = photographed(&[(0, 0)]);
    game.make(set_entry(1, 3), Mode::Edit);
    catch_up(&mut game, &[(0, 0), (1, 3), (8, 3), (15, 3)], &[]);
    catch_up(&mut game, &[], &[15]);
    assert_eq!(shown(&game), "A.CDCDAB.ADCDCBD");
}

#[test]
fn entries_that_are_copied_before_play_belong_to_the_start() {
    let mut game = photographed(&[(0, 0)]);
    game.make(set_entry(1, 3), Mode::Edit);
    game.make(set_entry(8, 1), Mode::Edit);
    assert!(game.is_at_start() && !game.can_undo(Mode::Play));
    game.play(game.way_back(&SOLUTION.parse().unwrap()));
    assert_eq!(shown(&game), "A.CDCDABBADCDCB.");
    game.make(set_entry(15, 0), Mode::Edit);
    assert!(game.can_undo(Mode::Play));
}

#[test]
fn a_clue_that_becomes_an_entry_changes_the_setting() {
    let mut game = after(PUZZLE, [enter(0, 0)]);
    game.make(set_entry(2, 2), Mode::Edit);
    assert_eq!(game.position().kind(2), Kind::Entry);
    assert!(!game.can_undo(Mode::Play));
}
