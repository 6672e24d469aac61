//! What is written in the cells: symbols, pencil marks, limits and sums.

use super::lettering::{ADVANCE, Lettering};
use super::{CELL, Drawing, corners, rounded};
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
    entries: String,
    clues: String,
    sums: String,
}

pub(super) fn draw(drawing: &Drawing, lettering: &mut Lettering) -> String {
    let (shape, labels) = (drawing.clues.shape(), drawing.alphabet.labels());
    let is_wide = labels.iter().any(|label| label.len() > 1);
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

        // Each mark has its own place, in rows that are as near to a square as may be.
        let cols = (drawing.side() - 1).isqrt() + 1;
        let inset = if is_caged { 12.0 } else { 4.0 };
        let top = if corner.is_some() { 30.0 } else { inset };
        let width = (whole - 2.0 * inset) / cols as f64;
        let height = (whole - inset - top) / drawing.side().div_ceil(cols) as f64;
        let size = (width * if is_wide { 0.78 } else { 0.91 }).min(height * 1.1);
        let limit =
            Some(shape.allowed(cell)).filter(|&limit| limit != SymbolSet::all(shape.size()));
        for symbol in shape.size().symbols() {
            let left = x + inset + width * (symbol.index() % cols) as f64;
            let top = y + top + height * (symbol.index() / cols) as f64;
            let is_in_limit = limit.is_some_and(|limit| limit.contains(symbol));
            if is_in_limit {
                let [x, y, width, height] =
                    [left + 1.0, top + 1.0, width - 2.0, height - 2.0].map(rounded);
                layers.limits +=
                    &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4"/>"#);
            }
            if is_in_limit || drawing.jottings[cell].visible_marks().contains(symbol) {
                let centre = (left + width / 2.0, top + height / 2.0);
                layers.marks += &lettering.write(&labels[symbol.index()], centre, size);
            }
        }
    }
    // The glyphs come in one weight, so a stroke around them makes the bold.
    format!(
        r##"<g data-part="limits" fill="#e9e0d1">{}</g><g data-part="marks" fill="#4c4942">{}</g><g data-part="entries" fill="#1d56b8">{}</g><g data-part="clues" stroke="#000" stroke-width="7" stroke-linejoin="round">{}</g><g data-part="sums" stroke="#000" stroke-width="4">{}</g>"##,
        layers.limits, layers.marks, layers.entries, layers.clues, layers.sums
    )
}
