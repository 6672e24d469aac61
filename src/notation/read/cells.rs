//! One record to one line of marks.

use super::frame;
use super::line::{LONG, Line, Look, Style, is_sound, nearest_sound};
use super::split::{delimiter, fields, named, unquote, words};
use crate::notation::Alphabet;
use crate::notation::mark::Mark;

/// Reads the text as cells, and adds their marks. Where that gives no sound row, but leaving out
/// a remark after the cells or a name before them does, it is left out.
pub fn read<'a>(text: &'a str, marks: &mut Vec<Mark>) -> Line<'a> {
    let start = marks.len();
    let parts = [Some, before_remark, |text| Some(named(text)?.1)];
    for part in parts.iter().filter_map(|part| part(text)) {
        let line = read_all(part, marks);
        if is_sound(line.count())
            && line.look != Look::Words
            && !marks[start..].contains(&Mark::Stray)
        {
            return line;
        }
        marks.truncate(start);
    }
    read_all(text, marks)
}

pub fn is_cell_sized(token: &str) -> bool {
    token.chars().nth(2).is_none() || Mark::of(token) != Mark::Stray
}

/// Whether there are tokens enough for a row, and nearly all could be cells.
pub fn are_cells<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let (all, cells) = tokens.fold((0, 0), |(all, cells), token| {
        (all + 1, cells + usize::from(is_cell_sized(token)))
    });
    all >= 4 && 4 * cells >= 3 * all
}

fn read_all<'a>(text: &'a str, marks: &mut Vec<Mark>) -> Line<'a> {
    let values = delimiter(text).map(|delimiter| fields(text, delimiter).map(unquote));
    let mut line = if let Some(cells) = frame::cells(text) {
        collect(text, Style::Framed, cells.into_iter(), marks)
    } else if let Some(values) = values.filter(|values| are_cells(values.clone())) {
        collect(text, Style::Delimited, values, marks)
    } else if are_cells(words(text)) {
        collect(text, Style::Spaced, words(text), marks)
    } else {
        // Some one-line puzzles have a slash between rows, or in JSON an escaped line end.
        let has_slashes = text.len() > LONG && text.contains('/');
        let characters = text
            .split("\\n")
            .flat_map(|row| words(row.trim_end_matches("\\r")))
            .flat_map(|word| word.matches(|mark| mark != '/' || !has_slashes));
        collect(text, Style::Packed, characters, marks)
    };
    line.look = look(text, line.style, &marks[line.range()]);
    line
}

fn collect<'a>(
    text: &'a str,
    style: Style,
    tokens: impl Iterator<Item = &'a str>,
    marks: &mut Vec<Mark>,
) -> Line<'a> {
    let (start, mut stray) = (marks.len(), None);
    marks.extend(tokens.map(|token| {
        let mark = Mark::of(token);
        if mark == Mark::Stray {
            stray.get_or_insert(token);
        }
        mark
    }));
    Line {
        text: stray.unwrap_or(text.trim_start()),
        start: start as u32,
        len: (marks.len() - start) as u32,
        style,
        look: Look::Cells,
        after_gap: false,
    }
}

fn look(text: &str, style: Style, marks: &[Mark]) -> Look {
    let count = |test: fn(&Mark) -> bool| marks.iter().filter(|mark| test(mark)).count();
    if marks.iter().all(|mark| mark.also_rules_lines()) {
        return Look::Vacant;
    }
    let blanks = count(|mark| mark.is_blank());
    let is_wordy = match style {
        Style::Packed => is_prose(text, marks, blanks),
        _ => 2 * count(|mark| *mark == Mark::Stray) >= (marks.len() - blanks).max(1),
    };
    if is_wordy { Look::Words } else { Look::Cells }
}

/// Prose has letters that no alphabet has, or capitalised words, or words of uneven length.
fn is_prose(text: &str, marks: &[Mark], blanks: usize) -> bool {
    let first_len = words(text).next().map_or(0, str::len);
    let is_even = words(text).all(|word| word.len() == first_len);
    if is_even && marks.len() >= LONG && is_sound(marks.len()) {
        return false;
    }
    let misfits_in =
        |alphabet: Alphabet| marks.iter().filter(|&&mark| !alphabet.admits(mark)).count();
    let misfits = Alphabet::of_size(nearest_sound(marks.len()).1)
        .map(misfits_in)
        .min()
        .unwrap_or(0);
    let has_few_blanks = 8 * blanks < marks.len();
    misfits >= 2 + blanks / 2
        || !is_even && (misfits > 0 || has_few_blanks) && blanks < marks.len() / 3
        || blanks < marks.len() / 3 && words(text).any(is_capitalised)
        || words(text).any(|word| word.len() > 3 && is_capitalised(word)) && misfits > 0
}

fn is_capitalised(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() >= 2 && rest.iter().all(u8::is_ascii_lowercase))
}

/// The text up to the first word that is plainly not cells: a tag, a rating or a plain word.
fn before_remark(text: &str) -> Option<&str> {
    let first_len = words(text).next()?.len();
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_remark = |word: &&str| {
        let is_tag = word.len() > 1 && word.contains(['=', '#', ':']);
        let is_rating = word
            .split_once('.')
            .is_some_and(|(whole, part)| is_number(whole) && is_number(part));
        let is_plain =
            word.len() > 2 && word.chars().all(char::is_alphabetic) && !is_cell_sized(word);
        is_tag || (is_rating || is_plain) && word.len() != first_len
    };
    let remark = words(text).skip(1).find(is_remark)?;
    let before =
        text[..remark.as_ptr().addr() - text.as_ptr().addr()].trim_end_matches([' ', '"', '\'']);
    Some(before.strip_suffix([',', ';', '\t']).unwrap_or(before))
}
