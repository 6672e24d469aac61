//! Finds where each grid lies in a workbook, which does not store an edge that has no clue.
//!
//! The text has a space for each empty cell that is formatted, and those may show the grid's
//! extent. Otherwise the solver chooses among the placements.

use std::ops::Range;

use super::{Choices, Contents};
use crate::board::{Grid, Size};
use crate::notation::{Fault, ReadError, read_one};

/// The most rows or columns without a clue that a grid's edges are taken to have.
const MOST_BLANK_LINES: usize = 3;
/// A workbook of more lines is a list of puzzles, and is read as it is.
const MOST_ROWS: usize = 10_000;

type Row<'a> = Vec<&'a str>;

/// Some cells of a sheet.
#[derive(Clone, PartialEq)]
struct Block {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// The text with a full stop in each empty cell of the grids that have a blank edge.
pub fn with_whole_grids(text: &str, choices: &Choices) -> Result<String, ReadError> {
    let mut whole = String::with_capacity(text.len());
    let mut first_line = 0;
    for sheet in text.split("\n\n") {
        let mut rows = Vec::from_iter(sheet.lines().map(|line| Vec::from_iter(line.split('\t'))));
        let count = rows.len();
        if count <= MOST_ROWS {
            complete(&mut rows, choices)
                .map_err(|row| ReadError::at(first_line + row, Fault::DoubtfulPlacement))?;
        }
        whole += &(text_of(&rows) + "\n");
        first_line += count + 1;
    }
    Ok(whole)
}

/// The rows from A1 to the last value.
fn text_of(rows: &[Row]) -> String {
    let width = |row: &Row| {
        row.iter()
            .rposition(|cell| has_value(cell))
            .map_or(0, |at| at + 1)
    };
    let height = rows
        .iter()
        .rposition(|row| width(row) > 0)
        .map_or(0, |at| at + 1);
    let width = rows.iter().map(width).max().unwrap_or(0);
    let line = |row: &Row| {
        let cells = (0..width).map(|col| row.get(col).map_or("", |cell| cell.trim()));
        Vec::from_iter(cells).join("\t") + "\n"
    };
    rows[..height].iter().map(line).collect()
}

/// Gives the first row of a grid that cannot be placed.
fn complete(rows: &mut Vec<Row>, choices: &Choices) -> Result<(), usize> {
    let mut as_stored = None;
    let mut free_from = 0;
    while let Some((clues, side)) = next_grid(rows, free_from) {
        let placements = placements(rows, &clues, side, free_from);
        free_from = clues.rows.end;
        let is_whole = clues.rows.len() == side && clues.cols.len() == side;
        if is_whole || placements.is_empty() {
            continue;
        }
        let Some(chosen) = choose(rows, &placements, choices) else {
            // The block may be no grid at all, but one with its headings or a part of a list.
            let reads = as_stored.get_or_insert_with(|| is_other_layout(rows, side, choices));
            match *reads
                || placements
                    .iter()
                    .all(|each| grid_in(rows, each, choices).is_none())
            {
                true => continue,
                false => return Err(clues.rows.start),
            }
        };
        rows.resize(rows.len().max(chosen.rows.end), Vec::new());
        for row in &mut rows[chosen.rows.clone()] {
            row.resize(row.len().max(chosen.cols.end), "");
            let empty = row[chosen.cols.clone()]
                .iter_mut()
                .filter(|cell| !has_value(cell));
            empty.for_each(|cell| *cell = ".");
        }
        free_from = chosen.rows.end;
    }
    Ok(())
}

/// Whether the sheet reads as it is stored, and gives only sound puzzles or ones of another size.
fn is_other_layout(rows: &[Row], side: usize, choices: &Choices) -> bool {
    let as_text = Choices {
        is_workbook: false,
        ..choices.clone()
    };
    Contents::of(&text_of(rows), &as_text).is_ok_and(|contents| {
        let is_sound = |grid: &Grid| grid.size().side() != side || choices.is_unique(grid);
        contents
            .places
            .iter()
            .all(|place| place.as_ref().is_ok_and(|it| is_sound(&it.grid)))
    })
}

fn has_value(cell: &str) -> bool {
    !cell.trim().is_empty()
}

/// Words, or the columns' numbers from 0. One long value among clues is a typo in a row.
fn is_title(row: &Row) -> bool {
    let values = row.iter().filter(|cell| has_value(cell));
    let long = values.clone().filter(|cell| cell.trim().len() > 2).count();
    let is_heading = values.clone().nth(3).is_some()
        && (0..)
            .zip(values.clone())
            .all(|(number, cell)| cell.parse() == Ok(number));
    is_heading || long > 0 && 2 * long >= values.count()
}

fn has_clues(row: &Row) -> bool {
    !is_title(row) && row.iter().any(|cell| has_value(cell))
}

/// The smallest block around the next grid's clues, and that grid's side.
fn next_grid(rows: &[Row], from: usize) -> Option<(Block, usize)> {
    let top = (from..rows.len()).find(|&row| has_clues(&rows[row]))?;
    let around = |most_rows: usize| {
        let near = (top..rows.len())
            .take(most_rows)
            .take_while(|&row| !is_title(&rows[row]));
        let used = near.flat_map(|row| {
            let cols = rows[row]
                .iter()
                .enumerate()
                .filter(|(_, cell)| has_value(cell));
            cols.map(move |(col, _)| (row, col))
        });
        let (bottom, _) = used.clone().last()?;
        let cols = used.map(|(_, col)| col);
        Some(Block {
            rows: top..bottom + 1,
            cols: cols.clone().min()?..cols.max()? + 1,
        })
    };
    let widest = around(Size::TwentyFive.side())?;
    let mut symbols = Vec::from_iter(
        rows[widest.rows.clone()]
            .iter()
            .flatten()
            .map(|cell| cell.trim()),
    );
    symbols.retain(|cell| cell.starts_with(char::is_alphanumeric));
    symbols.sort_unstable();
    symbols.dedup();
    let is_alone = widest.rows.len() <= widest.cols.len() + MOST_BLANK_LINES;
    let least = [
        widest.cols.len(),
        symbols.len(),
        if is_alone { widest.rows.len() } else { 0 },
    ];
    let sides = Size::ALL.into_iter().map(Size::side);
    // Where no size fits, one row stands for the block, and has no placement.
    let side = sides
        .into_iter()
        .find(|side| least.iter().all(|least| side >= least));
    Some((around(side.unwrap_or(1))?, side.unwrap_or(0)))
}

/// The squares of this side that hold the clues and nothing else. One that is formatted all over,
/// where no other is, is the only one.
fn placements(rows: &[Row], clues: &Block, side: usize, free_from: usize) -> Vec<Block> {
    let starts = |used: &Range<usize>, first: usize| match side.checked_sub(used.len()) {
        Some(spare @ ..=MOST_BLANK_LINES) => {
            used.start.saturating_sub(spare).max(first)..used.start + 1
        }
        _ => 0..0,
    };
    let is_free = |row: usize| {
        clues.rows.contains(&row)
            || rows
                .get(row)
                .is_none_or(|row| !row.iter().any(|cell| has_value(cell)))
    };
    let tops = starts(&clues.rows, free_from).filter(|&top| (top..top + side).all(is_free));
    let all = Vec::from_iter(tops.flat_map(|top| {
        starts(&clues.cols, 0).map(move |left| Block {
            rows: top..top + side,
            cols: left..left + side,
        })
    }));
    match Vec::from_iter(all.iter().filter(|block| is_formatted(rows, block)))[..] {
        [only] => vec![only.clone()],
        _ => all,
    }
}

fn cells<'a>(rows: &'a [Row], block: &'a Block) -> impl Iterator<Item = &'a str> {
    block.rows.clone().flat_map(move |row| {
        let cell = move |col| {
            rows.get(row)
                .and_then(|row| row.get(col))
                .copied()
                .unwrap_or("")
        };
        block.cols.clone().map(cell)
    })
}

fn grid_in(rows: &[Row], block: &Block, choices: &Choices) -> Option<Grid> {
    let cells = cells(rows, block).map(|cell| if has_value(cell) { cell } else { "." });
    Some(
        read_one(&Vec::from_iter(cells).join("\t"), choices.alphabet)
            .ok()?
            .grid,
    )
}

/// The placement that the formatting shows, or else the only one that has exactly one solution.
fn choose(rows: &[Row], placements: &[Block], choices: &Choices) -> Option<Block> {
    let mut sound = placements.iter().filter(|block| {
        let is_shown = placements.len() == 1 && is_formatted(rows, block);
        grid_in(rows, block, choices).is_some_and(|grid| is_shown || choices.is_unique(&grid))
    });
    sound.next().filter(|_| sound.next().is_none()).cloned()
}

fn is_formatted(rows: &[Row], block: &Block) -> bool {
    cells(rows, block).all(|cell| !cell.is_empty())
}
