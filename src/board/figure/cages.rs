//! Cages as print has them: an inset outline, and the sum in a corner. Lengths are hundredths of a cell.

use crate::board::Shape;
use crate::board::outline::{inset_outline, pieces};

/// How far the outline lies inside the cage's edge.
const INSET: isize = 9;

/// The text in each cell's corner. A cage has its sum in its first cell. If it is in several
/// pieces, each piece also gets the cage's letter, or they would look like separate cages.
pub fn corners(shape: &Shape) -> Vec<Option<String>> {
    let mut corners = vec![None; shape.size().cell_count()];
    let mut letters = ('a'..='z').cycle();
    for cage in shape.cages() {
        let pieces = pieces(&cage.cells, shape.size().side());
        let letter = String::from_iter(letters.by_ref().take(usize::from(pieces.len() > 1)));
        let mut sum = cage.sum.as_ref().map(usize::to_string);
        for piece in pieces {
            let text = sum.take().unwrap_or_default() + &letter;
            corners[piece[0]] = Some(text).filter(|text| !text.is_empty());
        }
    }
    corners
}

/// One SVG path for all the cages.
pub(super) fn cage_outlines(shape: &Shape) -> String {
    let (corners, mut path) = (corners(shape), String::new());
    let text_in = |cell: usize| corners[cell].as_ref().map_or(0, String::len);
    for cage in shape.cages() {
        path += &outline(&cage.cells, shape.size().side(), &text_in);
    }
    path
}

/// The same, for any cells. `text_in` gives the number of characters in a cell's corner.
pub fn outline(cells: &[usize], cols: usize, text_in: &dyn Fn(usize) -> usize) -> String {
    inset_outline(cells, cols, INSET, text_in)
}
