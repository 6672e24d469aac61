//! A first judgement of one line: cells, or words?
//!
//! It goes by the line alone, and may take a damaged puzzle for words. The count of a grid's rows,
//! or else the check of [leftovers](super::leftovers), then finds the damage.

use std::sync::LazyLock;

use super::super::sizes::Sizes;
use super::super::split::{is_figure, words};
use super::line::{Look, Style};
use crate::board::Size;
use crate::notation::Alphabet;
use crate::notation::token::{Token, TokenSet};

/// For each size and token, a bit for each of the size's alphabets that rejects the token. Bits
/// that stand for no alphabet are set too.
///
/// 9×9 has `A-I` in bit 0 and `1-9` in bit 1, so `C` gives `0b1111_1110` and `3` gives
/// `0b1111_1101`. ORed together they make `u8::MAX`: no alphabet admits both.
static REFUSALS: LazyLock<[[u8; Token::COUNT]; Size::ALL.len()]> = LazyLock::new(|| {
    let mut all = [[u8::MAX; Token::COUNT]; Size::ALL.len()];
    for size in Size::ALL {
        let refusals = &mut all[size as usize];
        for (bit, alphabet) in Alphabet::of_size(size).enumerate() {
            for token in Token::all().filter(|&token| alphabet.admits(token)) {
                refusals[token.index()] &= !(1 << bit);
            }
        }
    }
    all
});

/// `lexemes` are the tokens as they were written. It is empty if the text is one word with no
/// stray.
pub fn judge(text: &str, style: Style, tokens: &[Token], lexemes: &[&str], sizes: Sizes) -> Look {
    if tokens.iter().all(|token| token.also_rules_lines()) {
        return Look::Vacant;
    }
    let misfits = misfits(tokens, lexemes, sizes);
    let blanks = || tokens.iter().filter(|token| token.may_be_blank()).count();
    let is_wordy = match style {
        Style::Packed => {
            let (cells, is_oblong) = (tokens.len(), sizes.oblong().is_sound(tokens.len()));
            let is_other_text = match is_oblong && cells >= sizes.long() {
                // A UUID is as long as a 6×6, and many a hash as an 8×8.
                true => misfits >= 4,
                false => is_spelled(text, tokens) || is_oblong && misfits >= 3,
            };
            is_other_text || is_prose(text, cells, blanks(), misfits, lexemes.is_empty(), sizes)
        }
        _ => misfits >= 3 || misfits > 0 && 2 * misfits >= tokens.len() - blanks(),
    };
    if is_wordy { Look::Words } else { Look::Cells }
}

/// The first of the size's alphabets that admits all the tokens.
pub fn fitting_alphabet(tokens: &[Token], size: Size) -> Option<Alphabet> {
    Alphabet::of_size(size).find(|alphabet| tokens.iter().all(|&token| alphabet.admits(token)))
}

pub fn fits_an_alphabet(tokens: &[Token], sizes: Sizes) -> bool {
    let refusals = refusals_for(tokens.len(), sizes);
    tokens
        .iter()
        .fold(0, |all, token| all | refusals[token.index()])
        != u8::MAX
}

/// A line whose length fits no size is judged as a 16×16 or a 25×25, whose alphabets admit the
/// most.
fn refusals_for(count: usize, sizes: Sizes) -> &'static [u8; Token::COUNT] {
    let size = sizes.size_for(count).unwrap_or(match count {
        21..=30 | 400.. => Size::TwentyFive,
        _ => Size::Sixteen,
    });
    &REFUSALS[size as usize]
}

/// How many distinct tokens the best-fitting alphabet lacks. An unknown blank such as `@` counts
/// once however often it occurs, so its grid gets an error that names it, and is not skipped as
/// words.
fn misfits(tokens: &[Token], lexemes: &[&str], sizes: Sizes) -> usize {
    if fits_an_alphabet(tokens, sizes) {
        return 0;
    }
    let (refusals, mut seen) = (refusals_for(tokens.len(), sizes), TokenSet::default());
    let (mut by_alphabet, mut strays) = ([0; u8::BITS as usize], Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        if token == Token::STRAY && strays.len() < 4 && !strays.contains(&lexemes.get(at)) {
            strays.push(lexemes.get(at));
        } else if token != Token::STRAY && !seen.contains(token) {
            seen.insert(token);
            for (bit, count) in by_alphabet.iter_mut().enumerate() {
                *count += usize::from(refusals[token.index()] >> bit & 1);
            }
        }
    }
    by_alphabet.into_iter().min().unwrap_or(0) + strays.len()
}

/// A row has no symbol twice, but a word such as `hidden-single` has several letters twice.
fn is_spelled(text: &str, tokens: &[Token]) -> bool {
    if tokens.len() >= Sizes::SQUARE.long() || !text.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return false;
    }
    let letters = tokens
        .iter()
        .copied()
        .filter(|token| token.as_letter().is_some() && !token.may_be_blank());
    let different = TokenSet::from_iter(letters.clone()).len();
    different > 4 && letters.count() >= different + 3
}

fn is_prose(
    text: &str,
    cells: usize,
    blanks: usize,
    misfits: usize,
    is_one_word: bool,
    sizes: Sizes,
) -> bool {
    let (has_few_blanks, has_many_blanks) = (8 * blanks < cells, 3 * blanks >= cells);
    let is_whole_puzzle = cells >= sizes.long() && sizes.is_sound(cells);
    if has_few_blanks && misfits >= if is_whole_puzzle { 4 } else { 2 } {
        return true;
    }
    if is_one_word {
        return is_capitalised(text);
    }
    let is_doubtful = misfits > 0 || has_few_blanks && !is_whole_puzzle;
    words(text).any(is_capitalised) && (misfits > 0 || !has_many_blanks)
        || !is_even(text)
            && (is_doubtful
                || has_both_cases(text)
                || sizes.is_sound(cells) && is_out_of_step(text))
}

fn is_even(text: &str) -> bool {
    let mut lengths = words(text).map(|word| word.chars().count());
    let first = lengths.next();
    lengths.all(|length| Some(length) == first)
}

/// Whether a line has a valid length only by chance: it has lost a cell, but gained a number at one
/// end or a cell in another group. That shifts the groups, which a harmless stray space does not.
fn is_out_of_step(text: &str) -> bool {
    let lengths = Vec::from_iter(words(text).map(|word| word.chars().count()));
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
    let is_out_of_step = |&usual: &usize| {
        let groups = starts.iter().filter(|(_, length)| *length == usual);
        2 * groups.clone().count() > starts.len()
            && groups.clone().any(|(start, _)| start % usual != 0)
    };
    lengths[..4].iter().any(is_out_of_step)
}

pub fn is_capitalised(word: &str) -> bool {
    let letters = word.trim_end_matches(['.', ':', '?']).as_bytes();
    matches!(letters, [b'A'..=b'Z', rest @ ..] if rest.len() >= 2 && rest.iter().all(u8::is_ascii_lowercase))
}

pub fn has_both_cases(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_uppercase())
        && text.contains(|character: char| character.is_ascii_lowercase())
}
