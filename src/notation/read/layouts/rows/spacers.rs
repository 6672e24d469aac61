//! Spacers and headings: lines of a block that have the shape of rows, but are not rows.
//!
//! A line of dashes or empty fields may be a row of blanks or a spacer. Usually only one choice
//! makes whole grids. If several do, the one with the fewest clashes wins.

use super::super::line::{Look, Style, counts_up};
use super::blocks;
use super::state::Rows;
use crate::notation::token::Token;

/// The block without its spacers and headings, if what remains makes whole grids.
pub fn without(rows: &Rows, block: &[usize]) -> Option<Vec<usize>> {
    if !block.iter().all(|&at| rows.is_row(at)) {
        return None;
    }
    if block.len() == rows.side {
        return Some(block.to_vec());
    }
    let solid = Vec::from_iter(rows.solid(block));
    let mut readings = vec![block.to_vec()];
    // With a repeated row, dropping a line could make the count come out right while the rows are
    // shifted.
    if rows.repeated_row(&solid).is_none() {
        readings.extend(without_headings(rows, block));
        if solid.len() < block.len() {
            let is_empty = |&at: &usize| {
                rows.line(at).look != Look::Vacant || rows.sheet.tokens_at(at)[0] == Token::EMPTY
            };
            // Among several 4×4 grids, clashes are too few to tell a stray spacer from a row.
            let may_be_stray = rows.side > 4 || block.len() < 8;
            readings.extend(between_spacers(rows, block).filter(|_| may_be_stray));
            if are_regular(rows, block) {
                readings.insert(0, solid.clone());
            } else if may_be_stray && block.iter().all(is_empty) {
                readings.insert(1, solid.clone());
            }
        }
    }
    readings.retain(|reading| !reading.is_empty() && reading.len().is_multiple_of(rows.side));

    let clashing = |reading: &[usize]| {
        reading
            .chunks(rows.side)
            .filter(|grid| rows.clashes(grid))
            .count()
    };
    let best = match readings.len() {
        1 => readings.pop()?,
        _ => readings
            .into_iter()
            .min_by_key(|reading| clashing(reading))?,
    };
    let grids = best.len() / rows.side;
    let has_clash = || clashing(&best) > 0;
    let fits_unshifted = || {
        clashing(block) == 0
            || block
                .rchunks_exact(rows.side)
                .all(|grid| !rows.clashes(grid))
    };
    let is_shifted = best.len() < block.len() && has_clash() && fits_unshifted()
        || grids > 1 && solid.len() < block.len() && 2 * clashing(&best) > grids
        || grids > 1 && blocks::gaps_are_out_of_step(rows, &best) && has_clash();
    (!is_shifted).then_some(best)
}

/// The groups of rows between the block's vacant lines, if most of them are one sound grid.
pub fn groups(rows: &Rows, block: &[usize]) -> Option<Vec<Vec<usize>>> {
    let groups = block
        .split(|&at| rows.line(at).look == Look::Vacant)
        .filter(|group| !group.is_empty());
    let grids = groups.clone().filter(|group| group.len() == rows.side);
    // A 4×4 has too few symbols for the lack of a clash to prove anything.
    let are_spaced = rows.side > 4
        && groups
            .clone()
            .all(|group| group.len().abs_diff(rows.side) <= 1)
        && (2..=2 * grids.clone().count()).contains(&groups.clone().count())
        && !grids.clone().any(|grid| rows.clashes(grid));
    are_spaced.then(|| groups.map(<[_]>::to_vec).collect())
}

fn without_headings(rows: &Rows, block: &[usize]) -> Option<Vec<usize>> {
    let headed = block.chunks(rows.side + 1);
    // A Markdown table must have a heading, even an empty one, and has its only rule below that.
    let is_empty_heading = |grid: &[usize]| {
        let is_ruled = |row: usize| grid[row] > grid[row - 1] + 1 || rows.line(grid[row]).gap > 0;
        rows.model.style == Style::Framed
            && rows.line(grid[0]).look == Look::Vacant
            && is_ruled(1)
            && !(2..grid.len()).any(is_ruled)
    };
    let is_headed = |grid: &[usize]| {
        grid.len() > rows.side
            && (counts_up(rows.sheet.tokens_at(grid[0])) || is_empty_heading(grid))
    };
    headed
        .clone()
        .all(is_headed)
        .then(|| headed.flat_map(|grid| &grid[1..]).copied().collect())
}

/// Whether the vacant lines stand between all grids, between bands, or after every row.
fn are_regular(rows: &Rows, block: &[usize]) -> bool {
    let is_vacant = |at: usize| rows.line(at).look == Look::Vacant;
    let stretches = block.chunk_by(|&a, &b| is_vacant(a) == is_vacant(b));
    let lengths = |vacant: bool| {
        stretches
            .clone()
            .filter(move |lines| is_vacant(lines[0]) == vacant)
            .map(<[_]>::len)
    };
    let parts_all_grids = (lengths(true).count() + 1) * rows.side >= rows.solid(block).count();
    parts_all_grids
        && lengths(true).all(|length| length < rows.side)
        && (lengths(false).all(|length| length.is_multiple_of(rows.size.usual_box().rows))
            || lengths(false).all(|length| length == 1))
}

/// Takes grids that start and end on a solid row, and passes over the vacant lines between them.
fn between_spacers(rows: &Rows, mut block: &[usize]) -> Option<Vec<usize>> {
    let is_solid = |&at: &usize| rows.line(at).look != Look::Vacant;
    let (mut kept, spare) = (Vec::new(), block.len() % rows.side);
    while let Some(start) = block.iter().position(is_solid) {
        let (grid, rest) = block[start..].split_at_checked(rows.side)?;
        // A grid with a blank row may have lost another to the spacers.
        let repeats_blank_row =
            spare == 1 && grid.windows(2).any(|pair| !pair.iter().any(is_solid));
        let is_shifted = repeats_blank_row || !grid.iter().all(is_solid) && rows.clashes(grid);
        grid.last().filter(|at| is_solid(at) && !is_shifted)?;
        kept.extend(grid);
        block = rest;
    }
    Some(kept)
}
