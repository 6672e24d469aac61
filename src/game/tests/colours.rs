use super::*;

fn of_cells(game: &Game) -> [u8; 3] {
    [0, 1, 2].map(|cell| game.position().jottings()[cell].colour)
}

/// The colours of the mark B in the first two cells.
fn of_marks(game: &Game) -> [usize; 2] {
    [0, 1].map(|cell| game.position().jottings()[cell].colour_of_mark(Symbol::new(1).unwrap()))
}

#[test]
fn a_colour_goes_onto_all_cells_before_it_leaves_any() {
    let mut game = after(PUZZLE, [colour(&[0], None, 2), colour(&[0, 2], None, 2)]);
    assert_eq!(
        (of_cells(&game), game.position().standing()),
        ([2, 0, 2], Standing::UnderWay)
    );
    game.play(colour(&[0, 2], None, 2));
    assert_eq!(of_cells(&game), [0; 3]);
    assert!(!game.play(colour(&[0], None, 5)));
}

#[test]
fn only_a_mark_on_show_is_coloured_and_its_colour_goes_with_it() {
    let coloured = [
        mark(&[0], 1),
        colour(&[0, 1], Some(1), 1),
        colour(&[0, 1], Some(1), 3),
    ];
    assert_eq!(of_marks(&after(PUZZLE, coloured.clone())), [3, 0]);
    for ending in [
        mark(&[0], 1),
        erase(0),
        colour(&[0, 1], Some(1), 3),
        colour(&[0], None, 0),
    ] {
        let mut game = after(PUZZLE, coloured.clone());
        assert!(game.play(ending));
        assert_eq!(of_marks(&game), [0, 0]);
    }
}

#[test]
fn a_covered_mark_comes_back_in_its_colour() {
    let game = after(
        PUZZLE,
        [
            Move::FillMarks,
            colour(&[0], Some(1), 2),
            enter(1, 1),
            erase(1),
        ],
    );
    assert_eq!(of_marks(&game), [2, 0]);
}
