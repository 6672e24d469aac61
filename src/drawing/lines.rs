//! All that lies under the symbols: shading, borders and cages.

use super::{CELL, Drawing, cage_outlines};

pub(super) fn draw(drawing: &Drawing) -> String {
    let shape = drawing.clues.shape();
    let (mut shade, mut through, mut prize) = (String::new(), String::new(), String::new());
    for (cells, is_line) in shape.added_houses() {
        match (is_line, cells) {
            (true, &[first, .., last]) => {
                let [from, to] = [first, last].map(|cell| centre(drawing, cell));
                through += &format!("M{from}L{to}");
            }
            _ => cells
                .iter()
                .for_each(|&cell| shade += &square(drawing, cell)),
        }
    }
    for (cell, jotting) in drawing.jottings.iter().enumerate() {
        if jotting.is_prize {
            prize += &square(drawing, cell);
        }
    }

    let (thin, heavy) = (drawing.units(0.2), drawing.units(0.6));
    let (dash, gap) = (drawing.units(0.8), drawing.units(0.55));
    let (hairlines, borders) = borders(drawing);
    [
        path("shade", &shade, r##"fill="#f1e8d8""##),
        path("prize", &prize, r##"fill="#d4d4d4""##),
        path("through", &through, r##"fill="none" stroke="#e7dcc8" stroke-width="30" stroke-linecap="round""##),
        path("hairline", &hairlines, &format!(r##"fill="none" stroke="#808080" stroke-width="{thin}""##)),
        path("heavy", &borders, &format!(r##"fill="none" stroke="#000" stroke-width="{heavy}" stroke-linecap="square""##)),
        path(
            "cages",
            &cage_outlines(shape),
            &format!(r##"fill="none" stroke="#333" stroke-width="{thin}" stroke-dasharray="{dash} {gap}""##),
        ),
    ]
    .concat()
}

fn path(name: &str, data: &str, looks: &str) -> String {
    match data {
        "" => String::new(),
        _ => format!(r#"<path data-part="{name}" {looks} d="{data}"/>"#),
    }
}

/// The hairlines between cells, and the heavy lines around regions.
fn borders(drawing: &Drawing) -> (String, String) {
    let (shape, side) = (drawing.clues.shape(), drawing.side());
    let width = side * CELL;
    let mut hairlines = String::new();
    for at in (CELL..width).step_by(CELL) {
        hairlines += &format!("M{at} 0v{width}M0 {at}h{width}");
    }
    let mut heavy = format!("M0 0h{width}v{width}H0z");
    for cell in (0..side * side).filter(|_| shape.has_boxes()) {
        let (x, y) = drawing.corner_of(cell);
        let is_apart = |back: usize| shape.region_of(cell - back) != shape.region_of(cell);
        if x > 0 && is_apart(1) {
            heavy += &format!("M{x} {y}v{CELL}");
        }
        if y > 0 && is_apart(side) {
            heavy += &format!("M{x} {y}h{CELL}");
        }
    }
    (hairlines, heavy)
}

fn square(drawing: &Drawing, cell: usize) -> String {
    let (x, y) = drawing.corner_of(cell);
    format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
}

fn centre(drawing: &Drawing, cell: usize) -> String {
    let (x, y) = drawing.corner_of(cell);
    format!("{} {}", x + CELL / 2, y + CELL / 2)
}
