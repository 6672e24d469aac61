//! Rows between bars, in which an empty place is a blank.

use super::super::sizes::Sizes;
use super::super::split::{is_bar, is_space, trim, words};
use crate::notation::token::Token;

/// No frame's row has more characters than this.
const WIDEST_ROW: usize = 400;
const MOST_BOXES: usize = 5;

/// Whether the text is a frame's ruled line, such as `+---+---+`, and cannot be a row of blanks.
pub fn is_rule(text: &str) -> bool {
    let only_in_rules = |character| {
        matches!(
            character,
            '+' | '=' | '~' | ':' | '—' | '\u{2500}'..='\u{257f}'
        ) && !is_bar(character)
    };
    let has_corners = || text.contains("---") && text.contains(['.', '*', '\'', '/']);
    !text.contains(char::is_alphanumeric) && (text.contains(only_in_rules) || has_corners())
}

/// Adds the cells of a row that starts and ends with a bar, if they line up with its bars.
pub fn cells<'a>(text: &'a str, sizes: Sizes, row: &mut Vec<&'a str>) -> Option<()> {
    let inside = trim(text).strip_prefix(is_bar)?;
    // LaTeX's sudoku package ends each row with a full stop.
    let inside = inside
        .strip_suffix("|.")
        .or_else(|| inside.strip_suffix(is_bar))?;
    if width(inside) > WIDEST_ROW {
        return None;
    }
    let bars = inside.bytes().filter(|&byte| byte == b'|').count();
    row.extend(words(inside));
    let is_square = bars > 0 && row.len() == (bars + 1).pow(2);
    let has_room = !is_square || width(inside) != 2 * (row.len() + bars) + 1;
    let parts = || Vec::from_iter(inside.split(is_bar).filter(|part| !part.is_empty()));
    let mut oblong = sizes.oblong().iter().rev().filter(|_| has_room);
    if let Some(cells) = oblong.find_map(|size| oblong_row(&parts(), size.side())) {
        *row = cells;
        return Some(());
    }
    // Most frames have a token in every place, and then their words are their cells.
    if is_square && row.iter().all(|word| word.len() <= 2) {
        return Some(());
    }
    row.clear();
    let parts = parts();
    if parts.len() > MOST_BOXES || parts.iter().all(|part| width(part) < parts.len()) {
        row.extend(parts.iter().map(|part| without_bold(trim(part))));
        return row.iter().all(|cell| is_cell(cell)).then_some(());
    }
    add_boxes(&parts, parts.len(), row).filter(|()| parts.len() > 1)
}

fn width(text: &str) -> usize {
    match text.is_ascii() {
        true => text.len(),
        false => text.chars().count(),
    }
}

fn is_cell(word: &str) -> bool {
    word.len() <= 2 || width(word) <= 2 || Token::of(word) != Token::STRAY
}

/// The cells of a row of this length, if its parts can share them evenly.
fn oblong_row<'a>(parts: &[&'a str], side: usize) -> Option<Vec<&'a str>> {
    let boxes = Some(parts.len())
        .filter(|&boxes| (2..=MOST_BOXES).contains(&boxes) && side.is_multiple_of(boxes))?;
    // Such a row is a table's, with a cell in each part.
    if parts
        .iter()
        .all(|part| matches!(part.as_bytes(), [b' ', _, b' ']))
        && boxes == 4
    {
        return None;
    }
    let mut row = Vec::new();
    add_boxes(parts, side / boxes, &mut row)?;
    // If the row writes its blanks out, an empty place is not a blank. It is the spacing of a row
    // with fewer cells.
    let has_blank_token = row
        .iter()
        .any(|cell| !cell.is_empty() && Token::of(cell).is_blank());
    (!has_blank_token || !row.contains(&"")).then_some(row)
}

/// Adds `count` cells from each of the parts between the bars.
fn add_boxes<'a>(parts: &[&'a str], count: usize, row: &mut Vec<&'a str>) -> Option<()> {
    for part in parts {
        let start = row.len();
        row.extend(words(part));
        if row.len() != start + count || !row[start..].iter().all(|word| is_cell(word)) {
            row.truncate(start);
            let is_even = parts.iter().all(|other| width(other) == width(part));
            row.extend(places(part, count).filter(|_| is_even)?);
        }
    }
    Some(())
}

/// Markdown tables often have their clues in bold type.
fn without_bold(cell: &str) -> &str {
    let inside = cell
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    inside.filter(|inside| !inside.is_empty()).unwrap_or(cell)
}

/// Finds a box's cells by their positions, for frames in which a blank is a space: `" 1   3 "`
/// holds `1`, a blank and `3`.
///
/// It tries each likely spacing and cell width, centred in the box. All that fit must agree.
fn places(part: &str, count: usize) -> Option<Vec<&str>> {
    let mut edges: Vec<usize> = part.char_indices().map(|(at, _)| at).collect();
    let width = edges.len();
    edges.push(part.len());
    let ink = |text: &str| {
        text.chars()
            .filter(|&character| !is_space(character))
            .count()
    };

    let mut agreed: Option<Vec<&str>> = None;
    for (pitch, cell) in [(1, 1), (2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (5, 2)] {
        let Some(padding @ 0..=4) = width.checked_sub((count - 1) * pitch + cell) else {
            continue;
        };
        for left in padding / 2..=padding.div_ceil(2) {
            let starts = (0..count).map(|place| left + place * pitch);
            let cells: Vec<_> = starts
                .map(|at| part[edges[at]..edges[at + cell]].trim_matches(is_space))
                .collect();
            let fits = cells.iter().map(|cell| ink(cell)).sum::<usize>() == ink(part);
            if fits && *agreed.get_or_insert_with(|| cells.clone()) != cells {
                return None;
            }
        }
    }
    agreed
}
