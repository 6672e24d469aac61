use super::choices::{Choices, LEAST_CHANCE};
use super::entries::Entry;
use super::{Picture, Request, read, settle, symmetry};
use crate::board::{Grid, Size, Symbol};

const PUZZLE: &str = "A..D..A..A..D.B.";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn symbol(letter: char) -> Option<Symbol> {
    Size::Four.symbols().nth("ABCD".find(letter)?)
}

/// Settles a grid in which each character of `text` has weight 1. `doubts` adds other choices, each
/// as a cell, a character and a weight.
fn settled(text: &str, doubts: &[(usize, char, f32)]) -> String {
    let choices = |(cell, character)| {
        let others = doubts.iter().filter(|doubt| doubt.0 == cell);
        Choices::new(
            others
                .map(|&(_, character, weight)| (symbol(character), weight))
                .chain([(symbol(character), 1.0)]),
        )
    };
    let cells = Vec::from_iter(text.chars().enumerate().map(choices));
    settle::likeliest(&cells, Grid::empty(Size::Four))
        .0
        .to_string()
}

#[test]
fn a_reading_with_one_solution_stands() {
    assert_eq!(settled(PUZZLE, &[(1, 'B', 0.9), (0, '.', 0.9)]), PUZZLE);
}

#[test]
fn a_reading_with_no_solution_gives_way_to_the_likeliest_that_has_one() {
    let doubts = [(0, 'A', 0.01), (0, 'C', 0.5), (14, 'A', 0.8)];
    assert_eq!(settled("D..D..A..A..D.B.", &doubts), PUZZLE);
}

#[test]
fn a_choice_that_the_picture_does_not_support_is_never_taken() {
    let clashing = "D..D..A..A..D.B.";
    assert_eq!(settled(clashing, &[(0, 'A', LEAST_CHANCE / 2.0)]), clashing);
}

#[test]
fn a_faint_clue_is_taken_only_if_it_is_likely_enough() {
    let several = "A..D..A..A..D...";
    assert_eq!(crate::solve(&grid(several)).name(), "multiple");
    assert_eq!(settled(several, &[(14, 'B', 0.2)]), PUZZLE);
    assert_eq!(settled(several, &[(14, 'B', 0.003)]), several);
}

fn own_puzzle() -> Grid {
    grid(
        include_str!("../../examples/puzzles/easy.txt")
            .lines()
            .next()
            .unwrap(),
    )
}

#[test]
fn symmetry_is_seen_only_where_it_is_and_decides_a_toss_up() {
    let puzzle = own_puzzle();
    let mut cells = Vec::from_iter(
        puzzle
            .cells()
            .iter()
            .map(|&clue| Choices::new([(clue, 1.0)])),
    );
    let blank = puzzle.cells().iter().position(Option::is_none).unwrap();
    cells[blank] = Choices::new([(symbol('A'), 0.7), (None, 0.3)]);
    assert!(symmetry::holds(&cells));
    assert_eq!(symmetry::applied(&cells)[blank].likeliest(), None);
    cells[blank] = Choices::new([(symbol('A'), 1.0), (None, LEAST_CHANCE / 2.0)]);
    assert_eq!(symmetry::applied(&cells)[blank].chance_of(None), 0.0);
    cells.rotate_left(3);
    assert!(!symmetry::holds(&cells));
}

#[cfg(feature = "cli")]
#[test]
fn rough_corners_in_any_order_find_the_grid_and_wild_ones_find_none() {
    let picture = Picture::decode(include_bytes!(
        "../../tests/fixtures/pictures/screenshot.png"
    ))
    .unwrap();
    let read_at = |corners| {
        let request = Request {
            corners: Some(corners),
            ..Request::default()
        };
        let scan = read(&picture, &request, |_| ()).unwrap().scan;
        scan.ok().map(|scan| scan.reading.grid)
    };
    let rough = [[680.0, 660.0], [18.0, 41.0], [40.0, 682.0], [661.0, 22.0]];
    assert_eq!(read_at(rough), Some(own_puzzle()));
    for wild in [0.0, f32::NAN, f32::INFINITY, 1e30, -5e3, 3.0] {
        assert_eq!(
            read_at([[0.0, 0.0], [wild, 0.0], [wild, wild], [0.0, wild]]),
            None
        );
    }
}

#[test]
fn corners_round_a_damaged_grid_give_its_side_and_not_half_of_it() {
    // The top row is not drawn, so only the corners say where the grid is.
    for side in [6, 8, 12, 16] {
        let (cell, width) = (480 / side, 520);
        let grey = |x: u32, y: u32| {
            let is_on_line =
                |place: u32| (20..=500).contains(&place) && (place - 20).is_multiple_of(cell);
            let is_shown = (20..=500).contains(&x) && (20 + cell..=500).contains(&y);
            if is_shown && (is_on_line(x) || is_on_line(y)) {
                0
            } else {
                255
            }
        };
        let pixels = (0..width * width).map(|at| grey(at % width, at / width));
        let bytes = Vec::from_iter(pixels.flat_map(|grey| [grey, grey, grey, 255]));
        let picture = Picture::from_rgba(&bytes, width, width).unwrap();
        let corners = [[20.0, 20.0], [500.0, 20.0], [500.0, 500.0], [20.0, 500.0]];
        assert_eq!(
            picture.grid_at(corners, None).unwrap().side(),
            side as usize
        );
    }
}

#[test]
fn a_picture_of_a_few_pixels_gets_advice() {
    let sides = [1, 2, 3, 16, 17, 300];
    for (width, height) in sides
        .into_iter()
        .flat_map(|width| [1, 2, 17].map(|height| (width, height)))
    {
        let bytes = Vec::from_iter((0..4 * width * height).map(|at| (at * 37) as u8));
        let picture = Picture::from_rgba(&bytes, width, height).unwrap();
        let [right, bottom] = [width as f32, height as f32];
        let whole = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
        for corners in [None, Some(whole)] {
            let request = Request {
                corners,
                ..Request::default()
            };
            assert!(read(&picture, &request, |_| ()).unwrap().scan.is_err());
        }
    }
}

#[test]
fn writing_is_never_taken_for_a_symbol_that_it_does_not_resemble() {
    let read = |weights: [f32; 4], is_print, right| {
        let written = Choices::new("ABCD".chars().map(symbol).zip(weights));
        let entry = Entry::new(0, &written, is_print, symbol(right)).unwrap();
        (Some(entry.symbol), entry.is_doubtful)
    };
    let (clear, unclear) = ([0.97, 0.01, 0.01, 0.01], [0.6, 0.38, 0.01, 0.01]);
    assert_eq!(read(clear, false, 'A'), (symbol('A'), false));
    assert_eq!(read(unclear, false, 'B'), (symbol('B'), false));
    assert_eq!(read(clear, false, 'B'), (symbol('A'), true));
    assert_eq!(read(unclear, true, 'C'), (symbol('A'), true));
    // Clear print is plainly a mistake.
    assert_eq!(read(clear, true, 'B'), (symbol('A'), false));
    // There is no solution to go by.
    assert_eq!(read(clear, false, '.'), (symbol('A'), false));
    assert_eq!(read(unclear, false, '.'), (symbol('A'), true));
}
