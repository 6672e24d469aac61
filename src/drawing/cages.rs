//! Cages as print has them: an inset outline, and the sum in a corner. Lengths are hundredths of a cell.

use super::CELL;
use crate::board::Shape;
use crate::wording::statements::first_cells_of_pieces;

const HALF: isize = CELL as isize / 2;
/// How far the outline lies inside the cage's edge.
const INSET: isize = 9;
/// The gap that it leaves for the corner's text.
const TEXT_HEIGHT: isize = 33;
const CHARACTER_WIDTH: isize = 17;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The text in each cell's corner. A cage has its sum in its first cell. If it is in several
/// pieces, each piece also gets the cage's letter, or they would look like separate cages.
pub fn corners(shape: &Shape) -> Vec<Option<String>> {
    let mut corners = vec![None; shape.size().cell_count()];
    let mut letters = ('a'..='z').cycle();
    for cage in shape.cages() {
        let firsts = first_cells_of_pieces(cage, shape.size());
        let letter = String::from_iter(letters.by_ref().take(usize::from(firsts.len() > 1)));
        let mut sum = cage.sum.as_ref().map(usize::to_string);
        for cell in firsts {
            let text = sum.take().unwrap_or_default() + &letter;
            corners[cell] = Some(text).filter(|text| !text.is_empty());
        }
    }
    corners
}

/// One SVG path for all the cages.
pub fn cage_outlines(shape: &Shape) -> String {
    let (corners, mut path) = (corners(shape), String::new());
    let text_in = |cell: usize| corners[cell].as_ref().map_or(0, String::len);
    for cage in shape.cages() {
        path += &outline(&cage.cells, shape.size().side(), &text_in);
    }
    path
}

/// One line around each piece of the cells and each hole in them, so that dashes run on evenly.
/// `cells` are in rising order. `text_in` gives the number of characters in a cell's corner.
pub fn outline(cells: &[usize], cols: usize, text_in: &dyn Fn(usize) -> usize) -> String {
    let cols = cols as isize;
    let has = |x: isize, y: isize| {
        (0..cols).contains(&x) && y >= 0 && cells.contains(&((y * cols + x) as usize))
    };
    let (mut traced_tops, mut path) = (Vec::new(), String::new());
    for &first in cells {
        let (left, top) = (first as isize % cols, first as isize / cols);
        if has(left, top - 1) || traced_tops.contains(&(left, top)) {
            continue;
        }
        // It walks clockwise, along the side of the cell at x, y that faces `way`.
        let (mut x, mut y, mut way, mut turns) = (left, top, 0, Vec::new());
        loop {
            if way == 0 {
                traced_tops.push((x, y));
            }
            let (out_x, out_y) = WAYS[way];
            let (on_x, on_y) = (-out_y, out_x);
            let turn_at = |on: isize| {
                let along = |at, outward, onward| {
                    (2 * at + 1) * HALF + outward * (HALF - INSET) + onward * on
                };
                (along(x, out_x, on_x), along(y, out_y, on_y))
            };
            if !has(x + on_x, y + on_y) {
                turns.push(turn_at(HALF - INSET));
                way = (way + 1) % 4;
            } else if has(x + on_x + out_x, y + on_y + out_y) {
                turns.push(turn_at(HALF + INSET));
                (x, y, way) = (x + on_x + out_x, y + on_y + out_y, (way + 3) % 4);
            } else {
                (x, y) = (x + on_x, y + on_y);
            }
            if (x, y, way) == (left, top, 0) {
                break;
            }
        }
        let text = text_in(first) as isize;
        if text > 0 {
            let (x, y) = (2 * HALF * left, 2 * HALF * top);
            turns.pop();
            turns.push((x + INSET, y + TEXT_HEIGHT));
            turns.insert(0, (x + INSET + text * CHARACTER_WIDTH, y + INSET));
        }
        for (index, (x, y)) in turns.into_iter().enumerate() {
            path += &format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        }
        path += if text > 0 { "" } else { "z" };
    }
    path
}
