//! Text to grids: the judge's rows of sixteen, and one-line puzzles.

use std::borrow::Cow;
use std::str::FromStr;

use super::{Fault, ReadError, is_blank_mark, symbol_for};
use crate::board::{Grid, Size};

const ROW_LEN: usize = 16;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn marks(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|mark| !mark.is_whitespace())
    }

    fn len(self) -> usize {
        self.marks().count()
    }

    fn error(self, fault: Fault) -> ReadError {
        ReadError {
            line: self.number,
            fault,
        }
    }
}

/// Turns a file's bytes into text: UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Reads every puzzle in the text, in order.
pub fn read(text: &str) -> Result<Vec<Grid>, ReadError> {
    let mut grids = Vec::new();
    let mut rows = Vec::new();
    for (index, text) in text.lines().enumerate() {
        let line = Line {
            number: index + 1,
            text,
        };
        match line.len() {
            0 if rows.len() % ROW_LEN != 0 => {}
            0 => read_rows(&std::mem::take(&mut rows), &mut grids)?,
            ROW_LEN => rows.push(line),
            len if rows.len() % ROW_LEN != 0 && Size::with_cell_count(len).is_none() => {
                return Err(line.error(Fault::RowLength(len)));
            }
            _ => {
                read_rows(&std::mem::take(&mut rows), &mut grids)?;
                grids.push(read_line(line)?);
            }
        }
    }
    read_rows(&rows, &mut grids)?;
    Ok(grids)
}

/// A line of sixteen cells is a row of a 16×16 or a whole 4×4. Sixteen of them are one 16×16.
fn read_rows(rows: &[Line], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
    let fits_four = |mark| mark == '.' || symbol_for(mark, Size::Four).is_some();
    if !rows.len().is_multiple_of(ROW_LEN) && rows.iter().all(|row| row.marks().all(fits_four)) {
        for &row in rows {
            grids.push(read_line(row)?);
        }
        return Ok(());
    }
    if !rows.len().is_multiple_of(ROW_LEN) {
        // Blame the first paragraph that is not whole grids, rather than the end of the file.
        let mut paragraphs = rows.chunk_by(|above, below| above.number + 1 == below.number);
        let damaged = paragraphs
            .find(|rows| !rows.len().is_multiple_of(ROW_LEN))
            .unwrap_or(rows);
        return Err(damaged[0].error(Fault::RowCount(damaged.len())));
    }
    for rows in rows.chunks(ROW_LEN) {
        grids.push(fill(Size::Sixteen, rows)?);
    }
    Ok(())
}

fn read_line(line: Line) -> Result<Grid, ReadError> {
    let len = line.len();
    fill(
        Size::with_cell_count(len).ok_or(line.error(Fault::LineLength(len)))?,
        &[line],
    )
}

fn fill(size: Size, lines: &[Line]) -> Result<Grid, ReadError> {
    let mut grid = Grid::empty(size);
    let marks = lines
        .iter()
        .flat_map(|&line| line.marks().map(move |mark| (line, mark)));
    for (cell, (line, mark)) in grid.cells_mut().iter_mut().zip(marks) {
        if !is_blank_mark(mark) {
            *cell =
                Some(symbol_for(mark, size).ok_or(line.error(Fault::UnknownSymbol(mark, size)))?);
        }
    }
    Ok(grid)
}

/// Reads one character a cell, row by row: letters from `A`, and `.` for a blank.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_line(Line { number: 1, text })
    }
}

impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let line = String::deserialize(deserializer)?;
        line.parse().map_err(serde::de::Error::custom)
    }
}
