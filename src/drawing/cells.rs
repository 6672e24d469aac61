//! What is written in the cells: symbols, pencil marks, limits and sums.

use super::lettering::{ADVANCE, Lettering};
use super::{CELL, Drawing, MarkedCell, corners, rounded};
use crate::board::SymbolSet;

const SYMBOL_SIZE: f64 = 60.0;
/// A symbol in a cage is smaller and lower, to keep clear of the sum.
const CAGED_SYMBOL_SIZE: f64 = 52.0;
const CAGED_DROP: f64 = 6.0;
/// Two digits share a cell at this fraction of one symbol's size.
const WIDE: f64 = 0.88;
const SUM_SIZE: f64 = 25.0;

#[derive(Default)]
struct Layers {
    limits: String,
    marks: String,
    corner_marks: String,
    entries: String,
    clues: String,
    sums: String,
}

pub(super) fn draw(drawing: &Drawing, inked: &[usize], lettering: &mut Lettering) -> String {
    let (shape, labels) = (drawing.clues.shape(), drawing.alphabet.labels());
    let lengths = Vec::from_iter(labels.iter().map(String::len));
    let is_wide = lengths.iter().any(|&length| length > 1);
    let mut layers = Layers::default();
    for (cell, corner) in corners(shape).iter().enumerate() {
        let (x, y) = drawing.corner_of(cell);
        let (x, y, whole) = (x as f64, y as f64, CELL as f64);
        let is_caged = shape.cage_of(cell).is_some();
        if let Some(text) = corner {
            let middle = x + 7.0 + text.len() as f64 * ADVANCE * SUM_SIZE / 2.0;
            layers.sums += &lettering.write(text, (middle, y + 18.0), SUM_SIZE);
        }
        if let Some(symbol) = drawing.shown.cells()[cell] {
            let (size, drop) = if is_caged {
                (CAGED_SYMBOL_SIZE, CAGED_DROP)
            } else {
                (SYMBOL_SIZE, 0.0)
            };
            let size = if is_wide { size * WIDE } else { size };
            let layer = match drawing.clues.cells()[cell] {
                Some(_) => &mut layers.clues,
                None => &mut layers.entries,
            };
            let centre = (x + whole / 2.0, y + whole / 2.0 + drop);
            *layer += &lettering.write(&labels[symbol.index()], centre, size);
            continue;
        }

        let jotting = &drawing.jottings[cell];
        let limit = Some(shape.allowed(cell))
            .filter(|&limit| limit != SymbolSet::all(shape.size()))
            .unwrap_or_default();
        // Paper has no pixels to run short of, so every cell is laid out as a large one.
        let marked = MarkedCell {
            side: whole,
            lengths: &lengths,
            centre: jotting.visible_marks().with(limit),
            apart: jotting.visible_corner_marks(),
            is_ringed: false,
            is_caged: is_caged || inked.contains(&cell),
            has_sum: corner.is_some(),
        };
        let layout = marked.lay_out();
        for (group, layer, is_slanted) in [
            (&layout.centre, &mut layers.marks, false),
            (&layout.apart, &mut layers.corner_marks, true),
        ] {
            for mark in &group.boxes {
                let (across, down) = mark.middle();
                let centre = (x + across, y + down);
                *layer += &lettering.write_mark(&labels[mark.symbol], centre, group, is_slanted);
            }
        }
        for (symbol, mark) in marked.centre.iter().zip(&layout.centre.boxes) {
            if limit.contains(symbol) {
                let [x, y, width, height] =
                    [x + mark.x, y + mark.y, mark.width, mark.height].map(rounded);
                layers.limits +=
                    &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4"/>"#);
            }
        }
    }
    // The glyphs come in one weight, so a stroke around them makes the bold.
    format!(
        r##"<g data-part="limits" fill="#e9e0d1">{}</g><g data-part="marks" fill="#4c4942">{}</g><g data-part="corner-marks" fill="#1d56b8" stroke="#1d56b8" stroke-width="9" stroke-linejoin="round">{}</g><g data-part="entries" fill="#1d56b8">{}</g><g data-part="clues" stroke="#000" stroke-width="7" stroke-linejoin="round">{}</g><g data-part="sums" stroke="#000" stroke-width="4">{}</g>"##,
        layers.limits, layers.marks, layers.corner_marks, layers.entries, layers.clues, layers.sums
    )
}
