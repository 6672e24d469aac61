//! A first judgement of one line: cells, or words?
//!
//! It goes by the line alone, and may take a damaged puzzle for words. The count of a grid's rows,
//! or else the check of [leftovers](super::leftovers), then finds the damage.

use std::sync::LazyLock;

use super::super::split::{is_figure, words};
use super::line::{LONG, Look, Style, is_sound, size_for};
use crate::board::Size;
use crate::notation::Alphabet;
use crate::notation::mark::{Mark, MarkSet};

/// Each alphabet's size, and the marks that a grid in it may have.
static ADMITTED: LazyLock<Vec<(Size, MarkSet)>> = LazyLock::new(|| {
    let marks_of = |alphabet: Alphabet| Mark::all().filter(|&mark| alphabet.admits(mark)).collect();
    Alphabet::all()
        .map(|alphabet| (alphabet.size(), marks_of(alphabet)))
        .collect()
});

/// `tokens` are the marks as they were written. They may be left out if none is a stray.
pub fn judge(text: &str, style: Style, marks: &[Mark], tokens: &[&str]) -> Look {
    if marks.iter().all(|mark| mark.also_rules_lines()) {
        return Look::Vacant;
    }
    let misfits = misfits(marks, tokens);
    let blanks = || marks.iter().filter(|mark| mark.may_be_blank()).count();
    let is_wordy = match style {
        Style::Packed => {
            is_spelled(text, marks)
                || is_prose(text, marks.len(), blanks(), misfits, tokens.is_empty())
        }
        _ => misfits >= 3 || misfits > 0 && 2 * misfits >= marks.len() - blanks(),
    };
    if is_wordy { Look::Words } else { Look::Cells }
}

/// How many different marks the best-fitting alphabet lacks. A blank that is unknown counts once,
/// so that its grid is refused by name and not passed over.
pub fn misfits(marks: &[Mark], tokens: &[&str]) -> usize {
    let size = size_for(marks.len()).unwrap_or(match marks.len() {
        21..=30 | 400.. => Size::TwentyFive,
        _ => Size::Sixteen,
    });
    let present = MarkSet::from_iter(marks.iter().copied());
    let admitted = ADMITTED.iter().filter(|(own, _)| *own == size);
    let fewest = admitted
        .map(|&(_, admitted)| present.without(admitted).len())
        .min();
    let mut strays = Vec::new();
    if present.contains(Mark::STRAY) {
        for (_, token) in marks
            .iter()
            .zip(tokens)
            .filter(|(mark, _)| **mark == Mark::STRAY)
        {
            if strays.len() < 4 && !strays.contains(&token) {
                strays.push(token);
            }
        }
    }
    fewest.unwrap_or(0) + strays.len().saturating_sub(1)
}

/// A row has no symbol twice, but a word such as `hidden-single` has several letters twice.
fn is_spelled(text: &str, marks: &[Mark]) -> bool {
    if marks.len() >= LONG || !text.contains(|mark: char| mark.is_ascii_lowercase()) {
        return false;
    }
    let letters = marks
        .iter()
        .copied()
        .filter(|mark| mark.as_letter().is_some() && !mark.may_be_blank());
    let different = MarkSet::from_iter(letters.clone()).len();
    different > 4 && letters.count() >= different + 3
}

fn is_prose(text: &str, cells: usize, blanks: usize, misfits: usize, is_one_word: bool) -> bool {
    let (has_few_blanks, has_many_blanks) = (8 * blanks < cells, 3 * blanks >= cells);
    let is_whole_puzzle = cells >= LONG && is_sound(cells);
    if has_few_blanks && misfits >= if is_whole_puzzle { 4 } else { 2 } {
        return true;
    }
    if is_one_word {
        return is_capitalised(text);
    }
    let is_doubtful = misfits > 0 || has_few_blanks && !is_whole_puzzle;
    words(text).any(is_capitalised) && (misfits > 0 || !has_many_blanks)
        || !is_even(text)
            && (is_doubtful || has_both_cases(text) || is_sound(cells) && is_out_of_step(text))
}

pub fn is_even(text: &str) -> bool {
    let mut lengths = words(text).map(|word| word.chars().count());
    let first = lengths.next();
    lengths.all(|length| Some(length) == first)
}

/// Whether a line has its right length only by chance: it has lost a cell, but has a number at one
/// end, or a group too long. A stray space, which does no harm, leaves the other groups in place.
fn is_out_of_step(text: &str) -> bool {
    let mut lengths = Vec::from_iter(words(text).map(|word| word.chars().count()));
    if lengths.len() <= 3 {
        let is_count =
            |word: Option<&str>| word.is_some_and(|word| word.len() <= 7 && is_figure(word));
        return lengths.iter().any(|&length| length >= 12)
            && (is_count(words(text).next()) || is_count(words(text).last()));
    }
    let starts = Vec::from_iter(lengths.iter().scan(0, |end, &length| {
        *end += length;
        Some((*end - length, length))
    }));
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let usual_groups = starts.iter().filter(|(_, length)| *length == usual);
    2 * usual_groups.clone().count() > starts.len()
        && usual_groups.clone().any(|(start, _)| start % usual != 0)
}

pub fn is_capitalised(word: &str) -> bool {
    let letters = word.trim_end_matches(['.', ':', '?']).as_bytes();
    matches!(letters, [b'A'..=b'Z', rest @ ..] if rest.len() >= 2 && rest.iter().all(u8::is_ascii_lowercase))
}

pub fn has_both_cases(text: &str) -> bool {
    text.contains(|mark: char| mark.is_ascii_uppercase())
        && text.contains(|mark: char| mark.is_ascii_lowercase())
}
