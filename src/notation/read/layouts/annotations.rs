//! The label before a line's cells, and the remark after them.

use super::super::split::{is_figure, named, words};
use super::cells::is_cell_sized;
use super::look::is_capitalised;

/// The text without its remark, without its label, and without both, as far as it has them.
///
/// `has_other_letters` says that the line has letters which no grid would. Only then can a word of
/// letters alone start a remark.
pub fn stripped(text: &str, has_other_letters: bool) -> impl Iterator<Item = &str> {
    let unlabelled = after_label(text);
    let bare = unlabelled.and_then(|rest| before_remark(rest, has_other_letters));
    [before_remark(text, has_other_letters), unlabelled, bare]
        .into_iter()
        .flatten()
}

/// A label ends in a colon or an equals sign. Before cells that are packed in groups, it may also
/// be a word, a number or both: `Puzzle 2`, `17.` or `#3`.
fn after_label(text: &str) -> Option<&str> {
    if let Some((_, value)) = named(text) {
        return Some(value);
    }
    let group_len = words(text).last().filter(|it| !is_cell_sized(it))?.len();
    let mut rest = words(text).peekable();
    let name = rest.next_if(|word| is_capitalised(word) || word.eq_ignore_ascii_case("puzzle"));
    let number = rest.next_if(|word| {
        let digits = word.trim_start_matches('#').trim_end_matches(['.', ')']);
        word.len() != group_len && digits.len() <= 7 && digits.parse::<u32>().is_ok()
    });
    name.or(number)?;
    Some(&text[offset_in(text, rest.next()?)..])
}

/// The text up to the first word that is plainly not cells: a tag, a rating or a plain word.
fn before_remark(text: &str, has_other_letters: bool) -> Option<&str> {
    let first_len = words(text).next()?.len();
    let is_remark = |word: &&str| {
        // In source code, a plus joins one row's string to the next.
        let is_tag = word.len() > 1 && word.contains(['=', '#', ':']) || *word == "+";
        let is_cell = first_len <= 2 && is_cell_sized(word);
        let is_rating = !is_cell && is_figure(word) && word.matches('.').count() == 1;
        let is_plain =
            has_other_letters && word.chars().all(char::is_alphabetic) && !is_cell_sized(word);
        is_tag || (is_rating || is_plain) && word.len() != first_len
    };
    let remark = words(text).skip(1).find(is_remark)?;
    let before = text[..offset_in(text, remark)].trim_end_matches([' ', '"', '\'']);
    Some(before.strip_suffix([',', ';', '\t']).unwrap_or(before))
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
