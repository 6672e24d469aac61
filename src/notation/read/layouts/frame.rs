//! Rows between bars, in which an empty place is a blank.

use super::super::split::{is_bar, is_space, trim, words};
use crate::notation::mark::Mark;

/// No frame's row has more characters than this.
const WIDEST_ROW: usize = 400;
const MOST_BOXES: usize = 5;

/// Whether the text is a frame's rule, and could not be a row of blanks.
pub fn is_rule(text: &str) -> bool {
    let only_in_rules = |mark| {
        matches!(mark, '+' | '=' | '~' | ':' | '—' | '\u{2500}'..='\u{257f}') && !is_bar(mark)
    };
    let has_corners = || text.contains("---") && text.contains(['.', '*', '\'', '/']);
    !text.contains(char::is_alphanumeric) && (text.contains(only_in_rules) || has_corners())
}

/// Adds the cells of a row that starts and ends with a bar, if they line up with its bars.
pub fn cells<'a>(text: &'a str, row: &mut Vec<&'a str>) -> Option<()> {
    let inside = trim(text).strip_prefix(is_bar)?;
    // LaTeX's sudoku package ends each row with a full stop.
    let inside = inside
        .strip_suffix("|.")
        .or_else(|| inside.strip_suffix(is_bar))?;
    let width = |part: &str| {
        if part.is_ascii() {
            part.len()
        } else {
            part.chars().count()
        }
    };
    let is_cell = |word: &str| word.len() <= 2 || width(word) <= 2 || Mark::of(word) != Mark::STRAY;
    if width(inside) > WIDEST_ROW {
        return None;
    }
    // Most frames have a mark in every place, and then their words are their cells.
    let bars = inside.bytes().filter(|&byte| byte == b'|').count();
    row.extend(words(inside));
    if bars > 0 && row.len() == (bars + 1).pow(2) && row.iter().all(|word| word.len() <= 2) {
        return Some(());
    }
    row.clear();
    let parts = Vec::from_iter(inside.split(is_bar).filter(|part| !part.is_empty()));
    if parts.len() > MOST_BOXES || parts.iter().all(|part| width(part) < parts.len()) {
        row.extend(parts.iter().map(|part| without_bold(trim(part))));
        return row.iter().all(|cell| is_cell(cell)).then_some(());
    }

    let box_side = parts.len();
    for part in &parts {
        let start = row.len();
        row.extend(words(part));
        if row.len() != start + box_side || !row[start..].iter().all(|word| is_cell(word)) {
            row.truncate(start);
            let is_even = parts.iter().all(|other| width(other) == width(part));
            row.extend(places(part, box_side).filter(|_| is_even)?);
        }
    }
    (box_side > 1).then_some(())
}

/// Markdown tables often have their clues in bold type.
fn without_bold(cell: &str) -> &str {
    let inside = cell
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    inside.filter(|inside| !inside.is_empty()).unwrap_or(cell)
}

/// Lays evenly spaced, centred places over a box. All the ways that fit must agree.
fn places(part: &str, count: usize) -> Option<Vec<&str>> {
    let mut edges: Vec<usize> = part.char_indices().map(|(at, _)| at).collect();
    let width = edges.len();
    edges.push(part.len());
    let ink = |text: &str| text.chars().filter(|&mark| !is_space(mark)).count();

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
