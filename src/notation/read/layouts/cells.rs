//! One record to one line of tokens.

use super::super::sizes::Sizes;
use super::super::split::{delimiter, fields, is_bare, unquote, words};
use super::line::{Fate, Line, Look, Sheet, Style};
use super::{frame, look};
use crate::notation::token::Token;

/// No puzzle takes more bytes than this, even as 625 floating-point numbers.
const LONGEST: usize = 1 << 15;

/// Reads the text as cells, and appends their tokens to the sheet. `lexemes` is a scratch buffer.
pub fn read<'a>(text: &'a str, sheet: &mut Sheet, lexemes: &mut Vec<&'a str>) -> Line<'a> {
    let (sizes, tokens) = (sheet.sizes, &mut sheet.tokens);
    let start = tokens.len();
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
    lexemes.clear();
    if is_bare(text) {
        tokens.extend(text.bytes().map(Token::of_byte));
    } else {
        line.style = split(text, sizes, lexemes);
        tokens.extend(lexemes.iter().map(|lexeme| Token::of(lexeme)));
    }
    line.len = (tokens.len() - start) as u32;
    line.look = look::judge(text, line.style, &tokens[start..], lexemes, sizes);
    line
}

/// The text of the line's first stray token.
pub fn first_stray<'a>(line: &Line<'a>, sizes: Sizes) -> &'a str {
    let mut lexemes = Vec::new();
    split(line.text, sizes, &mut lexemes);
    lexemes
        .into_iter()
        .find(|lexeme| Token::of(lexeme) == Token::STRAY)
        .unwrap_or(line.text)
}

pub fn is_cell_sized(lexeme: &str) -> bool {
    lexeme.len() <= 2 || lexeme.chars().nth(2).is_none() || Token::of(lexeme) != Token::STRAY
}

/// Whether there are enough lexemes for a row, and at least three in four could be cells.
pub fn are_cells<'a>(lexemes: impl Iterator<Item = &'a str>) -> bool {
    let (all, cells) = lexemes.fold((0, 0), |(all, cells), lexeme| {
        (all + 1, cells + usize::from(is_cell_sized(lexeme)))
    });
    all >= 4 && 4 * cells >= 3 * all
}

/// Splits the text in the first style that gives cells.
fn split<'a>(text: &'a str, sizes: Sizes, lexemes: &mut Vec<&'a str>) -> Style {
    if frame::cells(text, sizes, lexemes).is_some() {
        return Style::Framed;
    }
    if let Some(delimiter) = delimiter(text) {
        // A row of a LaTeX table ends in `\\`, and perhaps `\hline`.
        let row = if delimiter == b'&' {
            text.split('\\').next().unwrap_or(text)
        } else {
            text
        };
        lexemes.clear();
        lexemes.extend(fields(row, delimiter).map(unquote));
        if are_cells(lexemes.iter().copied()) {
            return Style::Delimited;
        }
    }
    lexemes.clear();
    lexemes.extend(words(text));
    if are_cells(lexemes.iter().copied()) {
        return Style::Spaced;
    }
    // Some one-line puzzles have a slash between rows, or in JSON an escaped line end.
    let has_slashes = text.len() > sizes.long() && text.contains('/');
    lexemes.clear();
    for word in words(text) {
        let mut rest = word;
        while let Some(character) = rest.chars().next() {
            let is_line_end = rest.starts_with("\\n") || rest.starts_with("\\r");
            let (lexeme, after) = rest.split_at(if is_line_end { 2 } else { character.len_utf8() });
            if !(is_line_end || has_slashes && character == '/') {
                lexemes.push(lexeme);
            }
            rest = after;
        }
    }
    Style::Packed
}
