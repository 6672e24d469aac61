use super::*;

const PUZZLE: &str = ".BCDCDABBADCDCB.";
const SOLUTION: &str = "ABCDCDABBADCDCBA";

fn game() -> Game {
    Game::new(PUZZLE.parse().unwrap(), "A-D".parse().unwrap())
}

fn shown(game: &Game) -> String {
    game.position().shown().to_string()
}

fn show(solution: &str) -> Move {
    Move::ShowSolution {
        solution: solution.parse().unwrap(),
    }
}

fn set_clue(cell: usize, symbol: Option<usize>) -> Move {
    Move::SetClue { cell, symbol }
}

#[test]
fn undo_and_redo_retrace_every_kind_of_move() {
    let mut game = game();
    let open = Move::Open {
        puzzle: ".".repeat(81).parse().unwrap(),
        alphabet: "1-9".parse().unwrap(),
    };
    let mut positions = vec![game.position().clone()];
    for step in [
        show(SOLUTION),
        set_clue(1, None),
        Move::Repair {
            cell: 0,
            symbol: 2,
            from: Some(2),
        },
        Move::SetAlphabet {
            alphabet: "1-4".parse().unwrap(),
        },
        Move::Clear,
        open,
        set_clue(80, Some(8)),
    ] {
        game.play(step);
        positions.push(game.position().clone());
    }
    for position in positions.iter().rev().skip(1) {
        game.undo();
        assert_eq!(game.position(), position);
    }
    assert!(!game.can_undo());
    for position in &positions[1..] {
        game.redo();
        assert_eq!(game.position(), position);
    }
    assert!(!game.can_redo());
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = game();
    game.play(Move::Clear);
    game.undo();
    game.play(set_clue(0, Some(0)));
    assert!(!game.can_redo());
}

#[test]
fn changing_a_clue_takes_the_solution_away() {
    let mut game = game();
    game.play(show(SOLUTION));
    assert_eq!(
        [0, 1].map(|cell| game.position().kind(cell)),
        [Kind::Solved, Kind::Clue]
    );
    game.play(set_clue(1, None));
    assert_eq!(shown(&game), "..CDCDABBADCDCB.");
}

#[test]
fn idle_and_illegal_moves_leave_no_trace() {
    let mut game = game();
    let other_puzzles_solution = show("BACDCDBAABDCDCAB");
    for step in [
        set_clue(1, Some(1)),
        set_clue(16, Some(0)),
        set_clue(0, Some(4)),
        other_puzzles_solution,
    ] {
        game.play(step);
    }
    assert_eq!((shown(&game).as_str(), game.can_undo()), (PUZZLE, false));
}

fn set_entry(cell: usize, symbol: usize) -> Move {
    Move::SetEntry {
        cell,
        symbol: Some(symbol),
    }
}

#[test]
fn entries_go_beside_the_clues_and_never_over_them() {
    let mut game = game();
    [set_entry(0, 2), set_entry(1, 0)]
        .into_iter()
        .for_each(|step| game.play(step));
    assert_eq!(shown(&game), "CBCDCDABBADCDCB.");
    assert_eq!(game.position().clues().to_string(), PUZZLE);
    assert_eq!(game.position().kind(0), Kind::Entry);
}

#[test]
fn the_solution_covers_wrong_entries_and_keeps_right_ones() {
    let mut game = game();
    [set_entry(0, 2), set_entry(15, 0), show(SOLUTION)]
        .into_iter()
        .for_each(|step| game.play(step));
    assert_eq!(
        [0, 15].map(|cell| game.position().kind(cell)),
        [Kind::Solved, Kind::Entry]
    );
    game.undo();
    assert_eq!(shown(&game), "CBCDCDABBADCDCBA");
}

#[test]
fn removals_last_until_a_clue_changes() {
    let mut game = game();
    let removals = |game: &Game| game.position().removed()[0].iter().count();
    game.play(Move::Deduce {
        place: vec![(15, 0)],
        remove: vec![(0, 3)],
    });
    game.play(set_entry(15, 1));
    assert_eq!(removals(&game), 1);
    game.play(set_clue(1, None));
    assert_eq!(removals(&game), 0);
}
