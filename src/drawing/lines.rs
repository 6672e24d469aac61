//! All that lies under the symbols: shading, borders and cages.

use super::paths::LinePaths;
use super::{CELL, Drawing};
use crate::board::Sketch;
use crate::board::outline::squares;

pub(super) fn draw(drawing: &Drawing, sketch: &Sketch, washes: &str) -> String {
    let shape = drawing.clues.shape();
    let paths = LinePaths::of(shape, CELL);
    let prizes = (0..drawing.jottings.len()).filter(|&cell| drawing.jottings[cell].is_prize);
    let prize = squares(prizes, drawing.side());

    let (thin, heavy) = (drawing.units(0.2), drawing.units(0.6));
    let (dash, gap) = (drawing.units(0.8), drawing.units(0.55));
    [
        path("shade", &sketch.shade, r##"fill="#f1e8d8""##),
        path("prize", &prize, r##"fill="#d4d4d4""##),
        path("through", &sketch.through, r##"fill="none" stroke="#e7dcc8" stroke-width="30" stroke-linecap="round""##),
        washes.to_owned(),
        path("hairline", &paths.hairline, &format!(r##"fill="none" stroke="#808080" stroke-width="{thin}""##)),
        path("heavy", &paths.heavy, &format!(r##"fill="none" stroke="#000" stroke-width="{heavy}" stroke-linecap="square""##)),
        path(
            "cages",
            &sketch.cages,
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
