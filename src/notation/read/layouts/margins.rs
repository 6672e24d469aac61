//! A spreadsheet's empty columns, a closing delimiter, and a column of row numbers.

use std::ops::Range;

use super::super::sizes::Sizes;
use super::line::{Fate, Line, Look, Sheet, Style, counts_up};
use crate::board::Size;
use crate::notation::token::Token;

const LONGEST_WITH_MARGINS: usize = 700;

/// How many cells to remove from each end of a row.
#[derive(Clone, Copy)]
struct Margins {
    left: usize,
    right: usize,
    has_row_numbers: bool,
}

/// Trims each run of like lines where just one way of doing so leaves a sound number of cells.
pub fn trim(sheet: &mut Sheet) {
    let sizes = sheet.sizes;
    let mut counts = vec![0_usize; LONGEST_WITH_MARGINS];
    for line in sheet
        .lines
        .iter()
        .filter(|line| line.style == Style::Delimited)
    {
        counts[line.count().min(LONGEST_WITH_MARGINS - 1)] += 1;
    }
    // If valid one-line puzzles are at least as common, a line with an extra empty field is
    // damaged, and that field is not a margin.
    let is_odd_one = |count: usize| {
        let wholes = sizes.oblong().iter().map(Size::cell_count);
        let mut sound = wholes.chain([sizes.nearest_sound(count)]);
        let is_rare = |&lines: &usize| sound.any(|sound| counts[sound] >= lines.max(1));
        count >= sizes.long() && counts.get(count).is_none_or(is_rare)
    };

    let (mut start, mut latest) = (0, None);
    while let Some(&first) = sheet.lines.get(start) {
        let run = run_from(&sheet.lines, start, sizes);
        // A run that is too short to show its margins may have those of the grid before.
        let inherited = || {
            latest.filter(|&(shape, margins)| {
                shape == first.shape() && has_margins(sheet, run.clone(), margins)
            })
        };
        let own = margins_of(sheet, run.clone()).filter(|_| !is_odd_one(first.count()));
        start = match own.or_else(|| Some(inherited()?.1)) {
            Some(margins) => {
                latest = Some((first.shape(), margins));
                cut(sheet, run, margins)
            }
            // The run may have spanned a line of another length, which may start a run of its own.
            None => {
                start
                    + sheet.lines[run]
                        .iter()
                        .take_while(|line| line.shape() == first.shape())
                        .count()
            }
        };
    }
}

fn has_margins(sheet: &Sheet, run: Range<usize>, margins: Margins) -> bool {
    run.map(|at| sheet.tokens_at(at)).all(|row| {
        let left = &row[..margins.left - usize::from(margins.has_row_numbers)];
        left.iter()
            .chain(&row[row.len() - margins.right..])
            .all(|&token| token == Token::EMPTY)
    })
}

/// The run of lines with one shape. It continues across single rows that have one cell more or
/// fewer.
fn run_from(lines: &[Line], start: usize, sizes: Sizes) -> Range<usize> {
    let first = &lines[start];
    let is_like = |at: usize| {
        lines
            .get(at)
            .is_some_and(|line| line.shape() == first.shape())
    };
    let (mut end, mut bridges) = (start + 1, 0);
    while is_like(end)
        || bridges < 8
            && is_like(end + 1)
            && !sizes.is_sound(first.count())
            && lines[end].len.abs_diff(first.len) == 1
    {
        bridges += usize::from(!is_like(end));
        end += 1;
    }
    start..end
}

fn margins_of(sheet: &Sheet, run: Range<usize>) -> Option<Margins> {
    let first = sheet.lines[run.start];
    let sound = sheet
        .sizes
        .sound_counts()
        .rfind(|&sound| sound <= first.count())?;
    let extra = first.count() - sound;
    // A margin runs down a whole grid, though its last row may lack the closing delimiter.
    if extra == 0
        || first.style == Style::Packed
        || (run.len() + 1) * sound < sheet.sizes.size_for(sound)?.cell_count()
    {
        return None;
    }
    let lines = sheet.lines[run]
        .iter()
        .filter(|line| line.shape() == first.shape() && line.look == Look::Cells);
    let rows = lines.map(|line| sheet.tokens(line));
    let is_empty = |token: &&Token| **token == Token::EMPTY;
    let left = rows
        .clone()
        .map(|row| row.iter().take_while(is_empty).count())
        .min()?;
    let right = rows
        .clone()
        .map(|row| row.iter().rev().take_while(is_empty).count())
        .min()?;

    let column = Vec::from_iter(
        rows.map(|row| row[left])
            .filter(|&token| token != Token::EMPTY),
    );
    let steps = column
        .windows(2)
        .filter(|pair| pair[1].follows(pair[0]))
        .count();
    // A 4×4's own first column may count up by chance.
    let is_numbered = column.len() + 1 >= sound
        && 4 * steps >= 3 * (column.len() - 1)
        && (steps > 3 || steps == 3 && left + right != extra);
    let has_row_numbers = is_numbered && left < extra && extra - left - 1 <= right;
    let left = match (left, right) {
        _ if has_row_numbers => left + 1,
        _ if left + right == extra => left,
        (_, 0) if left > extra => extra,
        (0, _) if right > extra => 0,
        _ => return None,
    };
    Some(Margins {
        left,
        right: extra - left,
        has_row_numbers,
    })
}

/// Returns the index after the last line that was cut, so that no line loses its margins twice.
fn cut(sheet: &mut Sheet, run: Range<usize>, margins: Margins) -> usize {
    let first = sheet.lines[run.start];
    let is_near = |at: &usize| {
        sheet
            .lines
            .get(*at)
            .is_some_and(|line| line.style == first.style && line.len.abs_diff(first.len) == 1)
    };
    let before = run
        .start
        .checked_sub(1)
        .filter(|at| first.gap == 0 && is_near(at));
    let after = Some(run.end).filter(|at| is_near(at) && sheet.lines[*at].gap == 0);
    let mut end = run.end;
    // Damaged rows are trimmed too. Otherwise a row that lacks a cell could make up for it with its
    // margin, and pass as valid.
    for at in before.into_iter().chain(run).chain(after) {
        let (tokens, is_like) = (
            sheet.tokens_at(at),
            sheet.lines[at].shape() == first.shape(),
        );
        let lacks_margin = margins.right > 0 && !tokens.ends_with(&[Token::EMPTY])
            || margins.has_row_numbers && counts_up(tokens);
        if !is_like && lacks_margin && margins.left <= usize::from(margins.has_row_numbers) {
            continue;
        }
        let has_empty_corner = margins.has_row_numbers && tokens[margins.left - 1] == Token::EMPTY;
        end = end.max(at + 1);
        let line = &mut sheet.lines[at];
        line.start += margins.left as u32;
        line.len -= (margins.left + margins.right) as u32;
        if has_empty_corner && line.look == Look::Cells && counts_up(sheet.tokens_at(at)) {
            sheet.lines[at].fate = Fate::Heading;
        }
    }
    end
}
