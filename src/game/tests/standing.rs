use super::*;

fn standing(moves: impl IntoIterator<Item = Move>) -> Standing {
    after(PUZZLE, moves).position().standing()
}

fn right_entries() -> [Move; 4] {
    [enter(0, 0), enter(1, 1), enter(8, 1), enter(15, 0)]
}

#[test]
fn clues_and_prize_cells_leave_a_game_fresh() {
    let prize = Move::Prize { cells: vec![1] };
    assert_eq!(standing([set_clue(0, Some(0)), prize]), Standing::Fresh);
    assert_eq!(standing([enter(0, 0), erase(0)]), Standing::Fresh);
    assert_eq!(game_of(SOLUTION).position().standing(), Standing::Fresh);
}

#[test]
fn an_entry_a_mark_or_a_removal_puts_it_under_way() {
    for change in [enter(0, 0), mark(&[0], 0), rule_out(0, 1)] {
        assert_eq!(standing([change]), Standing::UnderWay);
    }
}

#[test]
fn only_right_entries_in_every_blank_win() {
    assert_eq!(standing(right_entries()), Standing::Won);
    let with_a_wrong_one = right_entries().into_iter().chain([enter(0, 1)]);
    assert_eq!(standing(with_a_wrong_one), Standing::UnderWay);
}

#[test]
fn a_solution_that_is_shown_is_no_win() {
    let game = after(PUZZLE, [enter(0, 0), enter(1, 3), show(SOLUTION)]);
    assert_eq!(game.position().standing(), Standing::Shown);
    assert_eq!(game.position().entry_count(), 2);
}
