//! Rows between bars, in which an empty place is a blank.

use super::split::{is_bar, is_space, words};

/// No box of a frame is wider than this.
const WIDEST_BOX: usize = 40;
const MOST_BOXES: usize = 5;

/// Whether the text is a frame's rule, and could not be a row of blanks.
pub fn is_rule(text: &str) -> bool {
    let only_in_rules = |mark| {
        matches!(mark, '+' | '=' | '~' | ':' | '—' | '\u{2500}'..='\u{257f}') && !is_bar(mark)
    };
    let has_corners = || text.contains("---") && text.contains(['.', '*', '\'', '/']);
    !text.contains(char::is_alphanumeric) && (text.contains(only_in_rules) || has_corners())
}

/// The cells of a row that starts and ends with a bar, if they line up with its bars.
pub fn cells(text: &str) -> Option<Vec<&str>> {
    let inside = text
        .trim_matches(is_space)
        .strip_prefix(is_bar)?
        .strip_suffix(is_bar)?;
    let parts: Vec<&str> = inside
        .split(is_bar)
        .filter(|part| !part.is_empty())
        .take(64)
        .collect();
    let width = |part: &str| part.chars().count();
    if parts.len() == 64 || parts.iter().any(|part| width(part) > WIDEST_BOX) {
        return None;
    }
    if parts.len() > MOST_BOXES || parts.iter().all(|part| width(part) < parts.len()) {
        let cells: Vec<_> = parts
            .iter()
            .map(|part| part.trim_matches(is_space))
            .collect();
        return cells.iter().all(|cell| width(cell) <= 2).then_some(cells);
    }

    let (box_side, mut row) = (parts.len(), Vec::new());
    let is_even = parts.iter().all(|part| width(part) == width(parts[0]));
    for part in parts {
        if words(part).count() == box_side && words(part).all(|word| width(word) <= 2) {
            row.extend(words(part));
        } else if is_even {
            row.extend(places(part, box_side)?);
        } else {
            return None;
        }
    }
    (box_side > 1).then_some(row)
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
