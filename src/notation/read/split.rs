//! Cutting a record into fields and words.

use std::ops::RangeInclusive;

/// White space, and the invisible characters that come along with pasted text.
pub fn is_space(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{200b}')
}

pub fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

fn is_between_words(mark: char) -> bool {
    !mark.is_ascii_alphanumeric()
        && (is_space(mark) || is_bar(mark) || matches!(mark, ',' | ';' | '"' | '\''))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_between_words).filter(|word| !word.is_empty())
}

/// The commonest of comma, semicolon and tab, if there is any.
pub fn delimiter(text: &str) -> Option<u8> {
    let count = |delimiter| {
        (
            text.bytes().filter(|&byte| byte == delimiter).count(),
            delimiter,
        )
    };
    [b'\t', b';', b',']
        .map(count)
        .into_iter()
        .max()
        .filter(|&(count, _)| count > 0)
        .map(|(_, delimiter)| delimiter)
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

    /// Skips to the end of the line, and returns where that is.
    pub fn skip_line(&mut self) -> usize {
        self.at += self.bytes[self.at..]
            .iter()
            .take_while(|byte| !matches!(byte, b'\n' | b'\r'))
            .count();
        self.at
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
        Some(text[std::mem::replace(start, end + 1)..end].trim_matches(is_space))
    })
}

pub fn unquote(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"')
        .or_else(|| inside('\''))
        .map_or(field, |inner| inner.trim_matches(is_space))
}

/// Splits `name: value` or `"name": value`.
pub fn named(text: &str) -> Option<(&str, &str)> {
    text.find(':')?;
    let (colon, _) = Unquoted::new(text).find(|&(_, byte)| byte == b':')?;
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
