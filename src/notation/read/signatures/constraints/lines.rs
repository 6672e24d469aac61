//! Finds the lines of constraint strings, without their names, remarks and comments.

use super::super::super::addresses::has_link;
use super::super::super::ledger::{Ledger, Reason};
use super::super::super::split::{self, is_comment, trim};
use super::super::stated;
use super::super::taken::Taken;
use super::items;
use crate::notation::fault::Fault;
use crate::notation::figure_items;

/// Whole items. A line that was wrapped within an item is joined up again.
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// An error if a grid stands beside it.
    pub beside: Result<(), Fault>,
}

impl Line {
    pub fn has_shape(&self) -> bool {
        self.text.contains("Shape~")
    }
}

/// The strings from this line on, as far as only empty lines and comments stand between them.
pub(super) fn gather(ledger: &Ledger, first: usize) -> Option<(Vec<Line>, Taken)> {
    let line = ledger.lines[first];
    if !line.contains('~') && !starts_with_keyword(trim(line)) {
        return None;
    }
    let (mut lines, mut taken) = (Vec::<Line>::new(), Taken::all(first..first, Vec::new()));
    let mut side = 9;
    for (number, &line) in ledger.lines.iter().enumerate().skip(first) {
        if number > first
            && (is_comment(line) || trim(line).starts_with('#') && !line.contains('~'))
        {
            taken
                .unused
                .extend((!trim(line).is_empty()).then_some((number..number + 1, Reason::Comment)));
            continue;
        }
        if number > first && (line.contains('{') || has_link(line)) {
            break;
        }
        let code = [" # ", " //"].iter().fold(line, |code, sign| {
            code.split_once(sign).map_or(code, |(code, _)| code)
        });
        let words = Vec::from_iter(stated::words(code).flat_map(|word| word.split([',', ':'])));
        let last = words.iter().rposition(|word| is_part(word));
        let above = lines.last_mut().filter(|_| taken.lines.end == number);
        if let (Some(above), Some(word)) = (above, words.first())
            && goes_on(&above.text, word, side)
            && !is_label(ledger, number, word, words.len() > 1)
        {
            above.text += &words[..=last.unwrap_or(0)].concat();
        } else if let Some(last) = last.filter(|_| words.iter().any(|word| is_telling(word))) {
            let start = words.iter().position(|word| is_part(word)).unwrap_or(0);
            let others = words[..start].iter().chain(&words[last + 1..]);
            let text = words[start..=last].concat();
            side = items::stated_side(&text).unwrap_or(side);
            lines.push(Line {
                number,
                text,
                beside: stated::check_beside(others.copied()),
            });
        } else {
            break;
        }
        taken.lines.end = number + 1;
    }
    taken
        .unused
        .retain(|(comment, _)| comment.start < taken.lines.end);
    (!lines.is_empty()).then_some((lines, taken))
}

/// Whether the word is the rest of the string above.
fn goes_on(above: &str, word: &str, side: usize) -> bool {
    if word.starts_with('.') || word.contains("Shape~") {
        return false;
    }
    let item = || above.rsplit('.').next().unwrap_or_default();
    if word.contains('~') {
        return true;
    }
    match item().strip_prefix("Jigsaw~") {
        Some(layout) => layout.len() < side * side,
        None => {
            let rest = word.split('.').next().unwrap_or_default();
            let shape = if [item(), rest].concat().starts_with("Shape") {
                String::new()
            } else {
                format!(".Shape~{side}x{side}")
            };
            !word.contains("..") && items::puzzle(&format!("{shape}.{}{rest}", item())).is_ok()
        }
    }
}

/// Whether the word numbers the next string. It would otherwise turn a last clue of 1 into 12.
/// Below two lines of one width it is no label, since those were wrapped.
fn is_label(ledger: &Ledger, number: usize, word: &str, has_more: bool) -> bool {
    let is_wrapped =
        number >= 2 && ledger.lines[number - 1].len() == ledger.lines[number - 2].len();
    let precedes_string = has_more
        || ledger
            .lines
            .get(number + 1)
            .is_some_and(|next| next.contains('~'));
    split::number(word.trim_end_matches('.')).is_some() && precedes_string && !is_wrapped
}

/// Whether the text starts as `.AntiKnight` does, which could otherwise pass for a row of cells.
pub fn starts_with_keyword(text: &str) -> bool {
    // `X` and `V` are symbols too.
    let is_of_a_figure = || {
        let keyword = text.strip_prefix('.')?.split(['.', '~']).next()?;
        Some(keyword.len() > 1 && figure_items::is_keyword(keyword))
    };
    matches!(
        text.as_bytes(),
        [
            b'.',
            b'A'..=b'Z',
            b'a'..=b'z',
            b'a'..=b'z' | b'A'..=b'Z',
            b'a'..=b'z',
            ..,
        ]
    ) || text.contains(char::is_lowercase) && is_of_a_figure() == Some(true)
}

/// Whether the word can only be a constraint string, or what is left of one.
pub(super) fn is_telling(word: &str) -> bool {
    let has_cell = |argument: &str| {
        matches!(
            argument.as_bytes(),
            [b'R', _, b'C', ..] | [b'r', b'1'..=b'9', b'c', ..]
        )
    };
    let has_keyword = |item: &str| {
        let keyword = item.split_once('~').map_or("", |(keyword, _)| keyword);
        matches!(keyword.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
            && keyword.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    starts_with_keyword(word)
        || matches!(word.as_bytes(), [b'.', b'~', b'R' | b'r', ..])
        || word.split('~').skip(1).any(has_cell)
        || word.split('.').skip(1).any(has_keyword)
}

/// A string may have spaces in it, a name before it and a remark after it.
fn is_part(word: &str) -> bool {
    let has_keyword = matches!(word.as_bytes(), [b'.', b'A'..=b'Z', b'a'..=b'z', ..]);
    is_telling(word) || has_keyword || word.starts_with(['~', '_']) && word.contains('C')
}
