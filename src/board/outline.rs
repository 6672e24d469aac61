//! The pieces that some cells form, and the lines around them. Lengths are hundredths of a cell.

const HALF: isize = 50;
/// The gap that an outline leaves for the corner's text.
const TEXT_HEIGHT: isize = 33;
const CHARACTER_WIDTH: isize = 17;
/// Up, right, down and left.
const WAYS: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Each connected piece, starting with its first cell. Cells that touch only at a corner are not
/// connected. `cells` are in rising order.
pub fn pieces(cells: &[usize], cols: usize) -> Vec<Vec<usize>> {
    let (mut left, mut pieces) = (cells.to_vec(), Vec::new());
    while !left.is_empty() {
        let (mut piece, mut followed) = (vec![left.remove(0)], 0);
        while let Some(&cell) = piece.get(followed) {
            let is_beside = |&mut other: &mut usize| {
                (cell / cols).abs_diff(other / cols) + (cell % cols).abs_diff(other % cols) == 1
            };
            piece.extend(left.extract_if(.., is_beside));
            followed += 1;
        }
        pieces.push(piece);
    }
    pieces
}

/// One path that fills the cells.
pub fn squares(cells: impl IntoIterator<Item = usize>, cols: usize) -> String {
    let unit = 2 * HALF as usize;
    let corner = |cell| (cell % cols * unit, cell / cols * unit);
    let square = |(x, y)| format!("M{x} {y}h{unit}v{unit}h-{unit}z");
    cells.into_iter().map(corner).map(square).collect()
}

/// One line around each piece of the cells and each hole in them, so that dashes run on evenly.
/// `cells` are in rising order. `text_in` gives the number of characters in a cell's corner.
pub fn inset_outline(
    cells: &[usize],
    cols: usize,
    inset: isize,
    text_in: &dyn Fn(usize) -> usize,
) -> String {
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
                    (2 * at + 1) * HALF + outward * (HALF - inset) + onward * on
                };
                (along(x, out_x, on_x), along(y, out_y, on_y))
            };
            if !has(x + on_x, y + on_y) {
                turns.push(turn_at(HALF - inset));
                way = (way + 1) % 4;
            } else if has(x + on_x + out_x, y + on_y + out_y) {
                turns.push(turn_at(HALF + inset));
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
            turns.push((x + inset, y + TEXT_HEIGHT));
            turns.insert(0, (x + inset + text * CHARACTER_WIDTH, y + inset));
        }
        for (index, (x, y)) in turns.into_iter().enumerate() {
            path += &format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        }
        path += if text > 0 { "" } else { "z" };
    }
    path
}
