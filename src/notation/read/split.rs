//! Cutting a record into fields and words.

use std::ops::RangeInclusive;

/// White space, and the invisible characters that come along with pasted text.
pub fn is_space(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}')
}

#[inline]
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_space),
    }
}

pub fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

/// The ASCII characters that stand between words, as a table for speed.
const IS_SEPARATOR: [bool; 256] = {
    let (separators, mut table, mut at) = (b" \t\n\r\x0b\x0c|!,;\"'", [false; 256], 0);
    while at < separators.len() {
        table[separators[at] as usize] = true;
        at += 1;
    }
    table
};

pub fn is_separator(byte: u8) -> bool {
    IS_SEPARATOR[usize::from(byte)]
}

/// What stands between spaces, bars, commas, semicolons and quotes.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    // The length of the separator that starts at this byte, if one does.
    let separator_at = move |at: usize| match text.as_bytes()[at] {
        byte @ ..0xc0 => is_separator(byte).then_some(1),
        _ => text[at..]
            .chars()
            .next()
            .filter(|&mark| is_space(mark) || is_bar(mark))
            .map(char::len_utf8),
    };
    let mut at = 0;
    std::iter::from_fn(move || {
        while at < text.len()
            && let Some(len) = separator_at(at)
        {
            at += len;
        }
        let start = at;
        while at < text.len() && separator_at(at).is_none() {
            at += 1;
        }
        (start < at).then(|| &text[start..at])
    })
}

/// The commonest of comma, semicolon, tab and LaTeX's ampersand, if there is any.
pub fn delimiter(text: &str) -> Option<u8> {
    let count = |delimiter| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    let counts = [b'&', b'\t', b';', b','].map(|delimiter| (count(delimiter), delimiter));
    let (count, delimiter) = counts.into_iter().max_by_key(|&(count, _)| count)?;
    (count > 0).then_some(delimiter)
}

/// Walks the bytes that stand outside quotes. A quote opens only where a value starts, and only
/// if it closes on its line, so an apostrophe is not one.
#[derive(Clone)]
pub struct Unquoted<'a> {
    bytes: &'a [u8],
    at: usize,
    value_is_due: bool,
}

impl<'a> Unquoted<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            bytes: text.as_bytes(),
            at: 0,
            value_is_due: true,
        }
    }
}

impl Iterator for Unquoted<'_> {
    type Item = (usize, u8);

    #[inline]
    fn next(&mut self) -> Option<(usize, u8)> {
        let (at, byte) = (self.at, *self.bytes.get(self.at)?);
        self.at += 1;
        if self.value_is_due && matches!(byte, b'"' | b'\'') {
            let rest = &self.bytes[self.at..];
            let end = rest
                .iter()
                .position(|next| [byte, b'\n', b'\r'].contains(next));
            self.at += end
                .filter(|&end| rest[end] == byte)
                .map_or(0, |end| end + 1);
        }
        if byte != b' ' {
            self.value_is_due = matches!(
                byte,
                b',' | b';' | b'\t' | b':' | b'=' | b'[' | b'{' | b'(' | b'\n' | b'\r'
            );
        }
        Some((at, byte))
    }
}

/// The fields between delimiters, trimmed, with their quotes still on.
pub fn fields(text: &str, delimiter: u8) -> impl Iterator<Item = &str> + Clone {
    let ends = Unquoted::new(text)
        .filter(move |&(_, byte)| byte == delimiter)
        .map(|(at, _)| at);
    ends.chain([text.len()]).scan(0, |start, end| {
        Some(trim(&text[std::mem::replace(start, end + 1)..end]))
    })
}

#[inline]
pub fn unquote(field: &str) -> &str {
    match field.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => trim(&field[1..field.len() - 1]),
        _ => field,
    }
}

/// Splits `name: value`, `"name": value` or `name = value`.
pub fn named(text: &str) -> Option<(&str, &str)> {
    memchr::memchr2(b':', b'=', text.as_bytes())?;
    let (colon, _) = Unquoted::new(text).find(|(_, byte)| b":=".contains(byte))?;
    Some((&text[..colon], text[colon + 1..].trim_matches(is_space)))
}

/// Whether a column's heading or a key says that what it holds is an answer, and so no puzzle.
pub fn names_an_answer(name: &str) -> bool {
    const NAME_LENGTHS: RangeInclusive<usize> = 5..=24;
    if name.len() < *NAME_LENGTHS.start() {
        return false;
    }
    let name = name.trim_matches(|mark: char| !mark.is_alphanumeric());
    NAME_LENGTHS.contains(&name.len()) && {
        let name = name.to_ascii_lowercase();
        name == "other"
            || ["solution", "solved", "answer"]
                .iter()
                .any(|word| name.starts_with(word))
    }
}

/// Whether the word is a count, a decimal, a date or the like. A run of zeros shows it to be cells.
pub fn is_figure(word: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = word.split(['.', '-', '/', ':']);
    word.len() <= 14
        && !word.starts_with("00")
        && parts.clone().count() <= 4
        && parts.clone().all(is_number)
}
