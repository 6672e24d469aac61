//! Which of the gaps between rows stand between grids.
//!
//! Gaps also occur inside a grid, between its bands or after every row, but those are narrower. So
//! the rows are split at the narrowest width of gap that leaves most of them in whole grids.

use super::super::line::{Fate, counts_up};
use super::state::Rows;

/// Two rows with more than this many other lines between them are never in one block.
const MOST_STRANGERS: usize = 2;
/// Gaps of more empty lines than this all count as this wide.
const WIDEST_TOLD: usize = 8;
/// The width of a gap that has a title in it, or any other line.
const WIDEST: usize = usize::MAX;

/// What stands between a row and the one before.
#[derive(Clone, Copy)]
struct Gap {
    width: usize,
    strangers: usize,
}

pub fn cut<'l>(rows: &Rows, lines: &'l [usize]) -> Vec<&'l [usize]> {
    let gaps = Vec::from_iter((0..lines.len()).map(|row| gap_before(rows, lines, row)));
    let parts_at = |width: usize| {
        let lengths = gaps
            .chunk_by(move |_, next| next.width < width)
            .map(<[_]>::len);
        lengths.scan(0, |end, length| {
            *end += length;
            Some(*end - length..*end)
        })
    };
    let is_about_whole = |part: &[usize]| {
        let is_near = |count: usize| count + 1 >= rows.side && (count + 1) % rows.side <= 2;
        is_near(part.len()) || is_near(rows.solid(part).count())
    };
    let cuts_into_grids = |&width: &usize| {
        let whole = parts_at(width).filter(|part| is_about_whole(&lines[part.clone()]));
        2 * whole.map(|part| part.len()).sum::<usize>() >= lines.len()
    };
    let mut widths = (1..=WIDEST_TOLD).filter(|&width| gaps.iter().any(|gap| gap.width == width));
    let width = widths.find(cuts_into_grids).unwrap_or(WIDEST);

    let mut blocks: Vec<std::ops::Range<usize>> = Vec::new();
    let mut is_last_about_whole = false;
    for part in parts_at(width) {
        let strangers = gaps[part.start].strangers;
        let is_part_about_whole = is_about_whole(&lines[part.clone()]);
        let goes_on = blocks.last().is_some_and(|block| {
            let (behind, ahead) = (block.len() % rows.side, part.len() % rows.side);
            let has_heading = ahead > 0 && counts_up(rows.sheet.tokens_at(lines[block.start]));
            let fits_one_grid = block.len() + part.len() <= rows.side + usize::from(has_heading);
            let has_damaged_row =
                strangers > 0 && behind > 0 && ahead > 0 && behind + strangers + ahead == rows.side;
            strangers <= MOST_STRANGERS
                && (fits_one_grid
                    || has_damaged_row
                    || !is_last_about_whole && !is_part_about_whole)
        });
        match blocks.last_mut().filter(|_| goes_on) {
            Some(block) => {
                block.end = part.end;
                is_last_about_whole =
                    block.len() + 1 >= rows.side && (block.len() + 1) % rows.side <= 2;
            }
            None => {
                blocks.push(part);
                is_last_about_whole = is_part_about_whole;
            }
        }
    }
    blocks.into_iter().map(|block| &lines[block]).collect()
}

/// Whether some gap falls inside a grid of these rows, while none falls where that grid ends.
pub fn gaps_are_out_of_step(rows: &Rows, lines: &[usize]) -> bool {
    let has_gap = |row: usize| gap_before(rows, lines, row).width > 0;
    let is_at_boundary = |row: &usize| row.is_multiple_of(rows.side);
    !(1..lines.len()).filter(is_at_boundary).all(has_gap)
        && (1..lines.len())
            .filter(|row| !is_at_boundary(row))
            .any(has_gap)
}

fn gap_before(rows: &Rows, lines: &[usize], row: usize) -> Gap {
    let between = row
        .checked_sub(1)
        .map_or(lines[row], |above| lines[above] + 1)..lines[row];
    let strangers = between.clone().filter(|&at| rows.is_stranger(at)).count();
    // A grid never reaches across another puzzle.
    let has_puzzle = between.clone().any(|at| rows.line(at).fate == Fate::Taken);
    let empty_lines: usize = (between.start..=between.end)
        .map(|at| usize::from(rows.line(at).gap))
        .sum();
    Gap {
        width: if strangers > 0 {
            WIDEST
        } else {
            (empty_lines + between.len()).min(WIDEST_TOLD)
        },
        strangers: if has_puzzle {
            MOST_STRANGERS + 1
        } else {
            strangers
        },
    }
}
