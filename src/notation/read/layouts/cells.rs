//! One record to one line of marks.

use super::super::sizes::Sizes;
use super::super::split::{delimiter, fields, is_bare, unquote, words};
use super::line::{Fate, Line, Look, Sheet, Style};
use super::{frame, look};
use crate::notation::mark::Mark;

/// No puzzle takes more bytes than this, even as 625 floating-point numbers.
const LONGEST: usize = 1 << 15;

/// Reads the text as cells, and adds their marks. `tokens` is only room to work in.
pub fn read<'a>(text: &'a str, sheet: &mut Sheet, tokens: &mut Vec<&'a str>) -> Line<'a> {
    let (sizes, marks) = (sheet.sizes, &mut sheet.marks);
    let start = marks.len();
    let mut line = Line {
        text,
        numbers: (0, 0),
        start: start as u32,
        len: 0,
        style: Style::Packed,
        look: Look::Words,
        gap: 0,
        fate: Fate::Open,
    };
    if text.len() > LONGEST {
        return line;
    }
    tokens.clear();
    if is_bare(text) {
        marks.extend(text.bytes().map(Mark::of_byte));
    } else {
        line.style = split(text, sizes, tokens);
        marks.extend(tokens.iter().map(|token| Mark::of(token)));
    }
    line.len = (marks.len() - start) as u32;
    line.look = look::judge(text, line.style, &marks[start..], tokens, sizes);
    line
}

/// The text of the line's first stray mark.
pub fn first_stray<'a>(line: &Line<'a>, sizes: Sizes) -> &'a str {
    let mut tokens = Vec::new();
    split(line.text, sizes, &mut tokens);
    tokens
        .into_iter()
        .find(|token| Mark::of(token) == Mark::STRAY)
        .unwrap_or(line.text)
}

pub fn is_cell_sized(token: &str) -> bool {
    token.len() <= 2 || token.chars().nth(2).is_none() || Mark::of(token) != Mark::STRAY
}

/// Whether there are tokens enough for a row, and nearly all could be cells.
pub fn are_cells<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let (all, cells) = tokens.fold((0, 0), |(all, cells), token| {
        (all + 1, cells + usize::from(is_cell_sized(token)))
    });
    all >= 4 && 4 * cells >= 3 * all
}

/// Splits the text in the first style that gives cells.
fn split<'a>(text: &'a str, sizes: Sizes, tokens: &mut Vec<&'a str>) -> Style {
    if frame::cells(text, sizes, tokens).is_some() {
        return Style::Framed;
    }
    if let Some(delimiter) = delimiter(text) {
        // A row of a LaTeX table ends in `\\`, and perhaps `\hline`.
        let row = if delimiter == b'&' {
            text.split('\\').next().unwrap_or(text)
        } else {
            text
        };
        tokens.clear();
        tokens.extend(fields(row, delimiter).map(unquote));
        if are_cells(tokens.iter().copied()) {
            return Style::Delimited;
        }
    }
    tokens.clear();
    tokens.extend(words(text));
    if are_cells(tokens.iter().copied()) {
        return Style::Spaced;
    }
    // Some one-line puzzles have a slash between rows, or in JSON an escaped line end.
    let has_slashes = text.len() > sizes.long() && text.contains('/');
    tokens.clear();
    for word in words(text) {
        let mut rest = word;
        while let Some(mark) = rest.chars().next() {
            let is_line_end = rest.starts_with("\\n") || rest.starts_with("\\r");
            let (token, after) = rest.split_at(if is_line_end { 2 } else { mark.len_utf8() });
            if !(is_line_end || has_slashes && mark == '/') {
                tokens.push(token);
            }
            rest = after;
        }
    }
    Style::Packed
}
