//! Grids to text.

use super::{Alphabet, constraint_string};
use crate::board::{Grid, SymbolSet};
use crate::progress::Progress;

/// How a grid's cells are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
    /// A constraint string, as Interactive Sudoku Solver has them: one line, with the rules.
    /// Symbols are written as numbers, whatever the alphabet.
    Constraints,
}

/// The grid as lines, each ended by a line feed. An alphabet for another size is converted with
/// [`Alphabet::for_size`].
pub fn write(grid: &Grid, layout: Layout, alphabet: Alphabet) -> String {
    let size = grid.size();
    let (alphabet, side) = (alphabet.for_size(size), size.side());
    let boxes = grid.shape().box_size();
    let space = if alphabet.width() > 1 { " " } else { "" };
    let (blank, between, width) = match layout {
        Layout::Line => (".", space, 0),
        Layout::Rows => (".", space, alphabet.width()),
        Layout::Framed => (".", " ", alphabet.width()),
        Layout::Csv => ("", ",", 0),
        Layout::Constraints => return constraint_string::write(grid),
    };
    let row_len = if layout == Layout::Line {
        size.cell_count()
    } else {
        side
    };
    let padded = |symbol| format!("{:>width$}", alphabet.label(symbol));
    let labels = Vec::from_iter(size.symbols().map(padded));
    let blank = format!("{blank:>width$}");
    let framed = layout == Layout::Framed;
    let rule = format!("+{}", "-".repeat(boxes.cols * (width + 1) + 1)).repeat(boxes.rows) + "+\n";

    let mut text = String::new();
    for (row, cells) in grid.cells().chunks(row_len).enumerate() {
        if framed && row % boxes.rows == 0 {
            text += &rule;
        }
        for (col, cell) in cells.iter().enumerate() {
            text += if col > 0 { between } else { "" };
            text += if framed && col % boxes.cols == 0 {
                "| "
            } else {
                ""
            };
            text += cell.map_or(&blank, |symbol| &labels[symbol.index()]);
        }
        text += if framed { " |\n" } else { "\n" };
    }
    if framed { text + &rule } else { text }
}

/// A position as forums write it: each cell's symbol or remaining candidates, one character for
/// each, or `.` where none is left.
pub fn write_pencil_marks(clues: &Grid, progress: &Progress, alphabet: Alphabet) -> String {
    let (size, alphabet) = (clues.size(), alphabet.for_size(clues.size()).narrow());
    let (side, boxes) = (size.side(), clues.shape().box_size());
    let word = |left: SymbolSet| match left.mask() {
        0 => ".".to_owned(),
        _ => left
            .iter()
            .map(|symbol| alphabet.label(symbol).to_string())
            .collect(),
    };
    let words = Vec::from_iter(progress.remaining(clues).into_iter().map(word));
    let widths = Vec::from_iter((0..side).map(|col| {
        words
            .iter()
            .skip(col)
            .step_by(side)
            .map(String::len)
            .max()
            .unwrap_or(1)
    }));
    let dashes = |widths: &[usize]| {
        format!(
            "+{}",
            "-".repeat(widths.iter().sum::<usize>() + boxes.cols + 1)
        )
    };
    let rule = String::from_iter(widths.chunks(boxes.cols).map(dashes)) + "+\n";

    let mut text = rule.clone();
    for band in words.chunks(side * boxes.rows) {
        for row in band.chunks(side) {
            for (col, (word, &width)) in row.iter().zip(&widths).enumerate() {
                text += if col % boxes.cols == 0 { "| " } else { "" };
                text += &format!("{word:width$} ");
            }
            text += "|\n";
        }
        text += &rule;
    }
    text
}
