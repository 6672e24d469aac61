use super::{Drawing, outline};
use crate::board::{Grid, Size, SymbolSet};
use crate::progress::Jotting;

fn plain(cells: &[usize]) -> String {
    outline(cells, 4, &|_| 0)
}

#[test]
fn an_outline_turns_inside_each_outer_corner_and_around_each_inner_one() {
    assert_eq!(plain(&[0, 1, 4]), "M191 9L191 91L91 91L91 191L9 191L9 9z");
}

#[test]
fn an_outline_has_a_line_for_each_piece_and_hole() {
    let ring = [0, 1, 2, 4, 6, 8, 9, 10];
    let (corner_to_corner, across_rows, horseshoe) = ([0, 5], [3, 4], [0, 2, 4, 5, 6]);
    let shapes: [&[usize]; 4] = [&ring, &corner_to_corner, &across_rows, &horseshoe];
    assert_eq!(
        shapes.map(|cells| plain(cells).matches('M').count()),
        [2, 2, 2, 1]
    );
}

#[test]
fn an_outline_leaves_its_top_left_corner_to_the_sum() {
    assert_eq!(outline(&[0], 4, &|_| 2), "M43 9L91 9L91 91L9 91L9 33");
}

#[test]
fn a_drawing_has_both_kinds_of_mark_without_those_that_are_covered() {
    let size = Size::with_side(16).unwrap();
    let set = |mask| SymbolSet::from_mask(mask, size).unwrap();
    let mut jottings = vec![Jotting::default(); size.cell_count()];
    jottings[0].marks = set(0b111 << 8);
    jottings[0].corner_marks = set(0b11 << 10);
    jottings[0].covered = set(1 << 10);
    let grid = Grid::empty(size);
    let drawing = Drawing {
        clues: &grid,
        shown: &grid,
        jottings: &jottings,
        alphabet: "1-16".parse().unwrap(),
        title: "",
        rules: "",
        millimetres: 180,
        typeface: None,
    };
    let svg = drawing.svg();
    let drawn = |name: &str| -> Vec<_> {
        let mut parts = svg.split("data-part=\"");
        let part = parts.find(|part| part.starts_with(name)).unwrap();
        let marks = part.split("data-text=\"").skip(1);
        marks
            .map(|mark| (mark.split('"').next().unwrap(), mark.contains("skewX")))
            .collect()
    };
    assert_eq!(drawn("marks"), [("9", false), ("10", false)]);
    assert_eq!(drawn("corner-marks"), [("12", true)]);
}
