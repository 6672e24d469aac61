//! Mends a pasted table whose rows have lost their last empty cells.

use super::split::{delimiter, fields, unquote};
use crate::board::Size;

/// The text with empty fields at the end of each short row, if it has any such rows.
pub fn fill_short_rows(text: &str) -> Option<String> {
    let delimiter = delimiter(text)?;
    let width = |line: &str| {
        let cells = fields(line, delimiter);
        let is_row = !line.is_empty() && cells.clone().all(|cell| unquote(cell).len() <= 2);
        is_row.then(|| cells.count())
    };
    let widest = text.lines().filter_map(width).max()?;
    let rows = text.lines().filter_map(width).count();
    // Every row may be short, if the last column is blank.
    let side = Size::with_side(rows).map_or(widest, |size| size.side().max(widest));
    let (mut filled, mut has_short_row) = (String::new(), false);
    for line in text.lines() {
        let missing = width(line).map_or(0, |width| side - width);
        has_short_row |= missing > 0;
        filled += line;
        filled.extend(std::iter::repeat_n(char::from(delimiter), missing));
        filled.push('\n');
    }
    has_short_row.then_some(filled)
}
