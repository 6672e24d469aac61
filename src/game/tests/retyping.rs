use super::*;

/// An `E` in the second cell of a diagonal 16×16 under `A-P`.
fn typed() -> Game {
    after(&".".repeat(256), [diagonal(None), set_clue(1, Some(4))])
}

fn retyped(game: &Game, alphabet: &str, strays: &[(usize, &str)]) -> Option<Game> {
    let strays = Vec::from_iter(strays.iter().map(|&(cell, text)| (cell, text.to_owned())));
    game.retyped(alphabet.parse().unwrap(), &strays)
}

#[test]
fn clues_keep_their_labels_and_strays_join_them_in_cell_order() {
    let game = retyped(&typed(), "0-F", &[(3, "5"), (0, "0")]).unwrap();
    let clues = [(0, 0), (1, 14), (3, 5)];
    assert_eq!(
        game.moves,
        clues.map(|(cell, symbol)| set_clue(cell, Some(symbol)))
    );
    assert_eq!(game.start, typed().position().clues().emptied());
    assert_eq!(game.alphabet().to_string(), "0-F");
}

#[test]
fn a_zero_that_the_alphabet_lacks_is_a_blank() {
    let game = retyped(&typed(), "1-G", &[(0, "0"), (2, "g")]).unwrap();
    assert!(shown(&game).starts_with(".NP."));
}

#[test]
fn prize_cells_are_kept() {
    let mut game = typed();
    game.play(Move::Prize { cells: vec![7] });
    assert!(retyped(&game, "0-F", &[]).unwrap().position().jottings()[7].is_prize);
}

#[test]
fn every_label_and_cell_must_fit() {
    assert!(retyped(&typed(), "1-16", &[]).is_none());
    assert!(retyped(&typed(), "0-F", &[(0, "G")]).is_none());
    assert!(retyped(&typed(), "0-F", &[(256, "5")]).is_none());
    assert!(retyped(&typed(), "A-Y", &[]).is_none());
}

#[test]
fn a_game_that_was_opened_or_played_is_not_retyped() {
    assert!(retyped(&game_of(PUZZLE), "A-D", &[]).is_none());
    let mut played = typed();
    played.play(mark(&[0], 0));
    assert!(retyped(&played, "0-F", &[]).is_none());
}
