//! A block that is not whole grids: which of its grids is damaged, and which line is to blame.

use super::super::super::sizes::Sizes;
use super::super::super::split::{is_bar, is_figure, trim};
use super::super::line::{Fate, Line, Look, Style};
use super::super::look::{fitting_alphabet, has_both_cases};
use super::state::Rows;
use crate::notation::ReadError;
use crate::notation::fault::Fault;

/// Adds the block's sound grids, and an error in the place of each of the others.
pub fn locate(rows: &mut Rows, mut block: Vec<usize>) {
    let (side, len) = (rows.side, block.len());
    take_back_rows(rows, &mut block);
    take_cut_row(rows, &mut block, len < side);

    // If every row has a line, even a damaged one, counting lines shows which grid each belongs to.
    let is_accounted_for = block.len().is_multiple_of(side)
        && (block.len() > len || block.iter().any(|&at| !rows.is_row(at)));
    if is_accounted_for && !has_spacers(rows, &block) {
        for grid in block.chunks(side) {
            let stranger = grid.iter().find(|&&at| !rows.is_row(at));
            rows.add(
                grid,
                stranger.map_or(Ok(rows.size), |&at| Err(blame_row(rows, rows.line(at)))),
            );
        }
        return;
    }

    // Otherwise grids are counted from both ends, for as long as they are free of clashes.
    // One row over is a row too many, and more are the start of another grid.
    let grids = (block.len() - 1).div_ceil(side).max(1);
    let is_sound = |grid: &&[usize]| grid.iter().all(|&at| rows.is_row(at)) && !rows.clashes(grid);
    let from_front = block
        .chunks(side)
        .take(grids - 1)
        .take_while(is_sound)
        .count();
    let from_back = block
        .rchunks(side)
        .take(grids - 1)
        .take_while(is_sound)
        .count();
    // Where the two counts overlap, the damage may be in any grid that both reach.
    let suspects = from_front.min(grids - 1 - from_back)..=from_front.max(grids - 1 - from_back);
    let with_repeat = rows.repeated_row(&block).map(|row| (row - 1) / side);
    let (first, last) =
        match with_repeat.filter(|grid| block.len() % side == 1 && suspects.contains(grid)) {
            Some(grid) => (grid, grid),
            None => suspects.into_inner(),
        };
    let (front, back) = (first, grids - 1 - last);
    let (before, rest) = block.split_at(front * side);
    let (middle, after) = rest.split_at(rest.len() - back * side);
    rows.add_grids(before);
    rows.add_grids(after);

    let (mut middle, places) = (middle.to_vec(), grids - front - back);
    if places == 1 && len >= side {
        take_cut_row(rows, &mut middle, true);
    }
    let error = blame(rows, &middle, places);
    for _ in 1..places {
        rows.add(&middle[..1], Err(error.clone()));
    }
    rows.add(&middle, Err(error));
}

/// Vacant lines in a block of several grids could be spacers, which would upset the count.
fn has_spacers(rows: &Rows, block: &[usize]) -> bool {
    let clashes = |grid: &[usize]| grid.iter().all(|&at| rows.is_row(at)) && rows.clashes(grid);
    rows.solid(block).count() < block.len()
        && block.len() > rows.side
        && block.chunks(rows.side).any(clashes)
}

/// Reclaims lines at the block's ends that were taken for words, if they have the shape of its rows
/// and complete it.
fn take_back_rows(rows: &Rows, block: &mut Vec<usize>) {
    let missing = block.len().next_multiple_of(rows.side) - block.len();
    // Titles are often as long as an oblong size's rows.
    let is_title = |at: usize| {
        Sizes::OBLONG.contains(rows.size)
            && fitting_alphabet(rows.sheet.tokens_at(at), rows.size).is_none()
    };
    let is_free_row = |&at: &usize| {
        rows.line(at).fate == Fate::Open
            && rows.line(at).look == Look::Words
            && rows.is_row(at)
            && !is_title(at)
    };
    let after = Vec::from_iter(
        (block[block.len() - 1] + 1..rows.sheet.lines.len())
            .take(missing)
            .take_while(|at| is_free_row(at) && rows.line(*at).gap == 0),
    );
    let before = Vec::from_iter(
        (0..block[0])
            .rev()
            .take(missing - after.len())
            .take_while(is_free_row),
    );
    if before.len() + after.len() == missing {
        block.splice(..0, before.into_iter().rev());
        block.extend(after);
    }
}

/// Adds to a short block the adjacent line that is most like a damaged row.
///
/// Unlikely lines, such as a number or a ruler, are accepted only with `if_need_be`. In a block of
/// many grids, a wrong choice would shift them all.
fn take_cut_row(rows: &Rows, block: &mut Vec<usize>, if_need_be: bool) {
    let (side, first, last) = (rows.side, block[0], block[block.len() - 1]);
    let missing = block.len().next_multiple_of(side) - block.len();
    let likeness = |at: usize, is_apart: bool| {
        let line = rows
            .sheet
            .lines
            .get(at)
            .filter(|line| line.fate == Fate::Open)?;
        let is_near = line.count().abs_diff(side) <= side / 4;
        let is_framed_alike =
            trim(line.text).starts_with(is_bar) && trim(rows.model.text).starts_with(is_bar);
        let is_number = is_figure(trim(line.text));
        let is_cut_off = at + 1 == rows.sheet.lines.len()
            && !is_number
            && line.count() < side
            && is_cell_like(rows, line);
        let is_likely = match line.look {
            Look::Cells | Look::Words if is_cut_off => true,
            Look::Cells => {
                is_near || is_framed_alike || !is_number && !is_apart && line.count() < side
            }
            Look::Vacant => {
                line.count().abs_diff(side) == 1 && line.style == rows.model.style && !is_apart
            }
            _ => {
                is_near
                    && line.style == rows.model.style
                    && !is_apart
                    && line.style != Style::Packed
            }
        };
        // A short number above a grid is the count of the text's puzzles.
        let is_possible = if_need_be
            && !is_apart
            && line.look != Look::Words
            && line.count() < 2 * side
            && (at > last || !is_number || line.count() >= 3);
        let is_row_of_another = rows.is_row(at) && line.look != Look::Words;
        ((is_likely || is_possible) && !is_row_of_another)
            .then_some((is_likely, !is_apart, is_near, at))
    };
    let before = first
        .checked_sub(1)
        .filter(|_| missing == 1)
        .and_then(|at| likeness(at, rows.line(first).gap > 0));
    let is_apart = rows
        .sheet
        .lines
        .get(last + 1)
        .is_some_and(|line| line.gap > 0);
    let after =
        likeness(last + 1, is_apart).filter(|_| missing == 1 || missing > 0 && block.len() < side);
    match before.max(after) {
        Some((.., at)) if at < first => block.insert(0, at),
        Some((.., at)) => block.push(at),
        None => {}
    }
}

fn is_cell_like(rows: &Rows, line: &Line) -> bool {
    !has_both_cases(line.text)
        && rows
            .sheet
            .tokens(line)
            .iter()
            .any(|token| token.may_be_blank())
}

fn blame(rows: &Rows, block: &[usize], places: usize) -> ReadError {
    let (found, expected) = (block.len(), rows.side);
    if let Some(&at) = block
        .iter()
        .find(|&&at| !rows.is_row(at) || rows.line(at).look == Look::Words)
    {
        return blame_row(rows, rows.line(at));
    }
    let (row, fault) = match rows.repeated_row(block) {
        Some(row) if found > expected => (row, Fault::RepeatedRow { found, expected }),
        _ if places > 1 => (
            0,
            Fault::Indivisible {
                found,
                side: expected,
            },
        ),
        _ => (0, Fault::RowCount { found, expected }),
    };
    rows.line(block[row]).refuse(fault)
}

fn blame_row(rows: &Rows, line: &Line) -> ReadError {
    let has_left_frame = rows.model.style == Style::Framed
        && line.style != Style::Framed
        && trim(line.text).starts_with(is_bar);
    line.refuse(match line.look {
        _ if has_left_frame && !is_cell_like(rows, line) => Fault::OutOfFrame,
        _ if line.count() == rows.side => Fault::NotARow,
        Look::Words
            if has_both_cases(line.text)
                || line.count().abs_diff(rows.side) > 1 && !is_cell_like(rows, line) =>
        {
            Fault::NotARow
        }
        _ => Fault::RowLength {
            found: line.count(),
            expected: rows.side,
        },
    })
}
