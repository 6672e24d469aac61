//! Cutting a record into fields and words.

use std::ops::RangeInclusive;

use crate::notation::token::Token;

/// White space, and the invisible characters that come along with pasted text.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_space),
    }
}

pub fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

/// A lookup table of the bytes that may end a word: these ASCII ones, and the first byte of any
/// multi-byte character, which the caller must then decode.
const fn ends_table(ascii: &[u8]) -> [bool; 256] {
    let (mut table, mut at) = ([false; 256], 0);
    while at < 256 {
        table[at] |= at >= 0xc0;
        if at < ascii.len() {
            table[ascii[at] as usize] = true;
        }
        at += 1;
    }
    table
}

static ENDS_WORD: [bool; 256] = ends_table(b" \t\n\r\x0b\x0c|!,;\"'");
static ENDS_COLUMN: [bool; 256] = ends_table(b" \t\n\r\x0b\x0c|!,;\"':=[]{}()");

pub fn is_separator(byte: u8) -> bool {
    byte.is_ascii() && ENDS_WORD[usize::from(byte)]
}

/// What stands between spaces, bars, commas, semicolons and quotes.
pub fn words(text: &str) -> Words<'_> {
    Words {
        rest: text,
        ends: &ENDS_WORD,
    }
}

/// Like words, but colons, equals signs and brackets part them too.
pub fn columns(text: &str) -> Words<'_> {
    Words {
        rest: text,
        ends: &ENDS_COLUMN,
    }
}

#[derive(Clone)]
pub struct Words<'a> {
    rest: &'a str,
    ends: &'static [bool; 256],
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (text, mut start, mut at) = (self.rest, 0, 0);
        let bytes = text.as_bytes();
        while let Some(run) = bytes[at..]
            .iter()
            .position(|&byte| self.ends[usize::from(byte)])
        {
            at += run;
            let character = if bytes[at].is_ascii() {
                ' '
            } else {
                text[at..].chars().next()?
            };
            let (end, is_between) = (
                at,
                character == ' ' || is_space(character) || is_bar(character),
            );
            at += character.len_utf8();
            if is_between && end > start {
                self.rest = &text[at..];
                return Some(&text[start..end]);
            }
            start = if is_between { at } else { start };
        }
        self.rest = "";
        Some(&text[start..]).filter(|word| !word.is_empty())
    }
}

/// The commonest of comma, semicolon, tab and LaTeX's ampersand, if there is any.
pub fn delimiter(text: &str) -> Option<u8> {
    const DELIMITERS: [u8; 4] = [b'&', b'\t', b';', b','];
    // One sum counts all four delimiters, in sixteen bits each: `a,b,c;d` gives
    // `0x0002_0001_0000_0000`. At most `u16::MAX` bytes are read, so no count overflows.
    const WEIGHTS: [u64; 256] = {
        let (mut weights, mut at) = ([0; 256], 0);
        while at < DELIMITERS.len() {
            weights[DELIMITERS[at] as usize] = 1 << (16 * at);
            at += 1;
        }
        weights
    };
    let start = &text.as_bytes()[..text.len().min(u16::MAX.into())];
    let sum: u64 = start.iter().map(|&byte| WEIGHTS[usize::from(byte)]).sum();
    let commonest = (0..DELIMITERS.len()).max_by_key(|at| (sum >> (16 * at)) as u16)?;
    (sum > 0).then_some(DELIMITERS[commonest])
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

    fn next(&mut self) -> Option<(usize, u8)> {
        let (at, byte) = (self.at, *self.bytes.get(self.at)?);
        self.at += 1;
        if self.value_is_due && matches!(byte, b'"' | b'\'') {
            let rest = &self.bytes[self.at..];
            let end = memchr::memchr3(byte, b'\n', b'\r', rest);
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
pub fn fields(text: &str, delimiter: u8) -> Fields<'_> {
    Fields {
        rest: Some(text),
        delimiter,
    }
}

#[derive(Clone)]
pub struct Fields<'a> {
    rest: Option<&'a str>,
    delimiter: u8,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (text, delimiter) = (self.rest?, self.delimiter);
        let end = match text
            .bytes()
            .position(|byte| byte == delimiter || byte == b'"' || byte == b'\'')
        {
            Some(at) if text.as_bytes()[at] != delimiter => Unquoted::new(text)
                .find(|&(_, byte)| byte == delimiter)
                .map(|(at, _)| at),
            end => end,
        };
        self.rest = end.map(|end| &text[end + 1..]);
        Some(trim(&text[..end.unwrap_or(text.len())]))
    }
}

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
    let name = name.trim_matches(|character: char| !character.is_alphanumeric());
    let starts_with = |word: &str| {
        name.get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    NAME_LENGTHS.contains(&name.len())
        && (name.eq_ignore_ascii_case("other")
            || ["solution", "solved", "answer"]
                .into_iter()
                .any(starts_with))
}

/// Whether the text is one word of cells, as most lines are. It then needs no splitting.
pub fn is_bare(text: &str) -> bool {
    text.bytes()
        .all(|byte| Token::of_byte(byte) != Token::STRAY)
}

/// Whether the word is a *figure*: a count, a decimal, a date or the like. One that starts with
/// `00` is taken for cells.
pub fn is_figure(word: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = word.split(['.', '-', '/', ':']);
    word.len() <= 14
        && !word.starts_with("00")
        && parts.clone().count() <= 4
        && parts.clone().all(is_number)
}

/// A number in plain digits. `parse` would take a sign too.
pub fn number(text: &str) -> Option<usize> {
    let is_plain = text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// The two numbers of `3x4`.
pub fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(['x', 'X'])?;
    Some((number(first)?, number(second)?))
}

/// Whether the line is empty, or a comment from its start.
pub fn is_comment(line: &str) -> bool {
    matches!(
        trim(line).as_bytes(),
        [] | [b'/', b'/', ..] | [b'#' | b'%', b' ', ..]
    )
}
