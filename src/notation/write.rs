//! Grids to text.

use std::fmt::Write;

use super::Alphabet;
use crate::board::Grid;

/// How a grid's cells are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// All on one line.
    Line,
    /// A line for each row.
    Rows,
    /// Rows, with lines around the boxes.
    Framed,
    /// Rows of comma-separated fields, which are empty for blanks.
    Csv,
}

/// The grid as lines, each ended by a line feed. An alphabet for another size stands for
/// [its like](Alphabet::for_size).
pub fn write(grid: &Grid, layout: Layout, alphabet: Alphabet) -> String {
    let size = grid.size();
    let (alphabet, side, box_side) = (alphabet.for_size(size), size.side(), size.box_side());
    let space = if alphabet.width() > 1 { " " } else { "" };
    let (blank, between, width) = match layout {
        Layout::Line => (".", space, 0),
        Layout::Rows => (".", space, alphabet.width()),
        Layout::Framed => (".", " ", alphabet.width()),
        Layout::Csv => ("", ",", 0),
    };
    let row_len = if layout == Layout::Line {
        size.cell_count()
    } else {
        side
    };
    let framed = layout == Layout::Framed;
    let rule = format!("+{}", "-".repeat(box_side * (width + 1) + 1)).repeat(box_side) + "+\n";

    let mut text = String::new();
    for (row, cells) in grid.cells().chunks(row_len).enumerate() {
        if framed && row % box_side == 0 {
            text += &rule;
        }
        for (col, cell) in cells.iter().enumerate() {
            text += if col > 0 { between } else { "" };
            text += if framed && col % box_side == 0 {
                "| "
            } else {
                ""
            };
            // Writing to a string cannot fail.
            let _ = match cell {
                Some(symbol) => write!(text, "{:>width$}", alphabet.label(*symbol)),
                None => write!(text, "{blank:>width$}"),
            };
        }
        text += if framed { " |\n" } else { "\n" };
    }
    if framed { text + &rule } else { text }
}
