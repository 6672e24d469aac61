mod bookmark;
mod colours;
mod copies;
mod corner_marks;
mod link;
mod lists;
mod migration;
mod pictures;
mod retyping;
mod ruling;
mod saved;
mod setting;
mod standing;

use super::*;
use crate::board::{Constraint, Rules, Symbol};

const PUZZLE: &str = "..CDCDAB.ADCDCB.";
const SOLUTION: &str = "ABCDCDABBADCDCBA";

fn game_of(puzzle: &str) -> Game {
    Game::new(puzzle.parse().unwrap(), "A-D".parse().unwrap())
}

fn after(puzzle: &str, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = game_of(puzzle);
    moves
        .into_iter()
        .for_each(|change| assert!(game.play(change)));
    game
}

fn shown(game: &Game) -> String {
    game.position().shown().to_string()
}

fn marks(game: &Game, cell: usize) -> String {
    let marks = game.position().jottings()[cell].visible_marks().iter();
    marks
        .map(|symbol| (b'A' + symbol.index() as u8) as char)
        .collect()
}

fn rules_of(game: &Game) -> String {
    let text = format!("{:#}", game.position().clues());
    text.split_once(':').unwrap_or_default().1.to_owned()
}

fn show(solution: &str) -> Move {
    Move::ShowSolution {
        solution: solution.parse().unwrap(),
    }
}

fn set_clue(cell: usize, symbol: Option<usize>) -> Move {
    Move::SetClues {
        cells: vec![cell],
        symbol,
    }
}

fn enter(cell: usize, symbol: usize) -> Move {
    Move::Enter {
        cells: vec![cell],
        symbol,
        tidies: true,
    }
}

fn mark(cells: &[usize], symbol: usize) -> Move {
    Move::Mark {
        cells: cells.to_vec(),
        symbol,
    }
}

fn corner_mark(cells: &[usize], symbol: Option<usize>) -> Move {
    Move::CornerMark {
        cells: cells.to_vec(),
        symbol,
    }
}

fn erase(cell: usize) -> Move {
    Move::Erase { cells: vec![cell] }
}

fn colour(cells: &[usize], symbol: Option<usize>, colour: usize) -> Move {
    Move::Colour {
        cells: cells.to_vec(),
        symbol,
        colour,
    }
}

/// Applies a hint that removes one candidate.
fn rule_out(cell: usize, symbol: usize) -> Move {
    Move::Deduce {
        place: vec![],
        remove: vec![(cell, symbol).into()],
        tidies: true,
    }
}

fn adding(constraint: &str) -> Move {
    Move::ChangeRules {
        remove: vec![],
        add: vec![constraint.parse().unwrap()],
    }
}

fn diagonal(regions: Option<&str>) -> Move {
    let regions = regions.map(|text| text.parse().unwrap());
    Move::ChangeRules {
        remove: vec![],
        add: Vec::from_iter(
            regions
                .into_iter()
                .chain([Rules::Diagonal].map(Constraint::Named)),
        ),
    }
}

fn every_kind_of_move() -> Vec<Move> {
    vec![
        mark(&[0, 1], 3),
        corner_mark(&[0, 8], Some(0)),
        Move::FillMarks,
        enter(1, 0),
        Move::Prize { cells: vec![0, 5] },
        Move::Deduce {
            place: vec![(15, 0).into()],
            remove: vec![(0, 1).into()],
            tidies: false,
        },
        Move::SetBookmark,
        colour(&[0, 2], None, 1),
        colour(&[8], Some(1), 4),
        erase(1),
        Move::ReturnToBookmark,
        Move::RemoveBookmark,
        show(SOLUTION),
        set_clue(3, None),
        Move::Repair {
            cell: 3,
            symbol: 2,
            from: Some(2),
        },
        game_of(PUZZLE).way_to_start(0),
        diagonal(Some("AAABCABBCCDBCDDD")),
        Move::TakeOver {
            puzzle: PUZZLE.parse().unwrap(),
            progress: after(PUZZLE, [enter(0, 0)]).position().progress().clone(),
        },
    ]
}

#[test]
fn undo_and_redo_retrace_every_kind_of_move() {
    let mut game = game_of(PUZZLE);
    let mut positions = vec![game.position().clone()];
    for change in every_kind_of_move() {
        assert!(game.play(change));
        positions.push(game.position().clone());
    }
    for position in positions.iter().rev().skip(1) {
        game.undo(Mode::Edit);
        assert_eq!(game.position(), position);
    }
    assert_eq!(game.moves_made(), 0);
    for position in &positions[1..] {
        game.redo(Mode::Edit);
        assert_eq!(game.position(), position);
    }
    assert!(!game.can_redo(Mode::Edit));
}

#[test]
fn a_new_move_ends_what_could_be_redone() {
    let mut game = after(PUZZLE, [enter(0, 0)]);
    game.undo(Mode::Edit);
    game.play(set_clue(0, Some(0)));
    assert!(!game.can_redo(Mode::Edit));
}

#[test]
fn changing_a_clue_takes_the_solution_away() {
    let game = after(PUZZLE, [show(SOLUTION), set_clue(2, None)]);
    assert_eq!(shown(&game), "...DCDAB.ADCDCB.");
}

#[test]
fn idle_and_illegal_moves_leave_no_trace() {
    let mut game = game_of(PUZZLE);
    let other_puzzles_solution = show("BACDCDBAABDCDCAB");
    for change in [
        set_clue(2, Some(2)),
        set_clue(16, Some(0)),
        set_clue(0, Some(4)),
        enter(2, 0),
        mark(&[2], 0),
        erase(2),
        other_puzzles_solution,
    ] {
        assert!(!game.play(change));
    }
    assert_eq!((shown(&game).as_str(), game.moves_made()), (PUZZLE, 0));
}

#[test]
fn the_solution_covers_wrong_entries_and_keeps_right_ones() {
    let mut game = after(PUZZLE, [enter(0, 2), enter(15, 0), show(SOLUTION)]);
    assert_eq!(
        [0, 2, 15].map(|cell| game.position().kind(cell)),
        [Kind::Solved, Kind::Clue, Kind::Entry]
    );
    game.undo(Mode::Edit);
    assert_eq!(shown(&game), "C.CDCDAB.ADCDCBA");
}

#[test]
fn removals_take_marks_and_last_until_a_clue_changes() {
    let mut game = after(PUZZLE, [Move::FillMarks, rule_out(0, 1), enter(15, 2)]);
    let places = |game: &Game| game.position().places(Symbol::new(1).unwrap());
    assert_eq!((marks(&game, 0), places(&game)), ("A".into(), vec![1, 8]));
    game.play(set_clue(2, None));
    assert_eq!(places(&game), [0, 1, 8]);
}

#[test]
fn a_mark_goes_into_all_cells_before_it_leaves_any() {
    let mut game = after(PUZZLE, [mark(&[0], 1), mark(&[0, 1, 2], 1)]);
    assert_eq!([0, 1, 2].map(|cell| marks(&game, cell)), ["B", "B", ""]);
    game.play(mark(&[0, 1, 2], 1));
    assert_eq!([0, 1].map(|cell| marks(&game, cell)), ["", ""]);
}

#[test]
fn a_wrong_entry_costs_no_marks() {
    for moves in [
        [Move::FillMarks, enter(1, 0)],
        [enter(1, 0), Move::FillMarks],
    ] {
        for mend in [erase(1), enter(1, 3)] {
            let mut game = after(PUZZLE, moves.clone());
            assert_eq!(marks(&game, 0), "B");
            game.play(mend);
            assert_eq!(marks(&game, 0), "AB");
        }
    }
    let game = after(PUZZLE, [Move::FillMarks, enter(0, 2), erase(0)]);
    assert_eq!(marks(&game, 0), "AB");
}

#[test]
fn marks_stay_unless_tidied_and_can_be_written_against_an_entry() {
    let untidy = Move::Enter {
        cells: vec![1],
        symbol: 1,
        tidies: false,
    };
    assert_eq!(marks(&after(PUZZLE, [Move::FillMarks, untidy]), 0), "AB");
    let mut game = after(PUZZLE, [Move::FillMarks, enter(1, 1), mark(&[0], 1)]);
    assert_eq!(marks(&game, 0), "AB");
    game.play(erase(0));
    assert_eq!(marks(&game, 0), "");
}

#[test]
fn the_way_back_is_one_move_to_the_last_sound_position() {
    let solution = SOLUTION.parse().unwrap();
    let mended_slip = [enter(15, 1), enter(15, 0), mark(&[1], 1)];
    let overlapping_slips = [enter(0, 1), enter(8, 3), erase(0)];
    let later = [Move::Prize { cells: vec![5] }, set_clue(2, None)];
    let mut game = after(
        PUZZLE,
        [&mended_slip[..], &overlapping_slips, &later].concat(),
    );
    assert!(game.position().mistakes(&solution).eq([8]));
    let before = game.position().clone();
    game.play(game.way_back(&solution));
    assert_eq!(
        (shown(&game), marks(&game, 1)),
        ("...DCDAB.ADCDCBA".into(), "B".into())
    );
    assert!(game.position().jottings()[5].is_prize);
    game.undo(Mode::Edit);
    assert_eq!(game.position(), &before);
}

#[test]
fn progress_reads_back_and_any_damage_is_noticed() {
    let sender = after(PUZZLE, every_kind_of_move().into_iter().take(10));
    let text = sender.position().progress().to_string();
    let mut receiver = game_of(PUZZLE);
    receiver.receive(text.parse().unwrap()).unwrap();
    assert_eq!(receiver.position(), sender.position());

    for at in 2..text.len() {
        let other = if &text[at..=at] == "A" { "B" } else { "A" };
        for damaged in [&text[..at], &[&text[..at], other, &text[at + 1..]].concat()] {
            assert_eq!(damaged.parse::<Progress>(), Err(ProgressError::Damaged));
        }
    }
    assert_eq!("4-AA".parse::<Progress>(), Err(ProgressError::Newer));
    for other in [SOLUTION, &".".repeat(81)] {
        let refusal = game_of(other).receive(text.parse().unwrap());
        assert_eq!(refusal, Err(ProgressError::OtherPuzzle));
    }
}
