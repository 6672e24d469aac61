//! Undoes what word processors, web pages and mail programs do to text. Lines keep their numbers.

use std::borrow::Cow;

use html_escape::decode_html_entities;
use memchr::memchr;
use serde::de::IgnoredAny;
use unicode_normalization::UnicodeNormalization;

use super::MAX_BYTES;

/// A page that quotes another page escapes its `&amp;` once more.
const MOST_ESCAPINGS: usize = 3;
/// Anything longer without a space is cells, and not prose.
const LONGEST_WORD: usize = 20;
/// How JSON starts in a CSV field, where each quote is doubled.
const JSON_IN_CSV: &str = "{\"\"";
/// This key's value is the setter's own words, which are kept as they are.
const PROSE_KEY: &str = "\"unapplied_rules\":";

pub fn clean(text: &str) -> Cow<'_, str> {
    if !may_be_altered(text) || text.len() > MAX_BYTES {
        return text.into();
    }
    let (dashes, mut cleaned) = (Dashes::of(text), String::with_capacity(text.len()));
    for line in text.split_inclusive(['\n', '\r']) {
        if !may_be_altered(line) {
            cleaned += line;
            continue;
        }
        let mut rest = without_mail_quote(line);
        while let Some((before, prose, after)) = around_prose(rest) {
            add(&mut cleaned, before, dashes);
            cleaned += prose;
            rest = after;
        }
        add(&mut cleaned, rest, dashes);
    }
    cleaned.into()
}

fn may_be_altered(text: &str) -> bool {
    let bytes = text.as_bytes();
    let has = |byte| memchr(byte, bytes).is_some();
    has_foreign(text)
        || has(b'&') && has(b';')
        || has(b'>')
        || has(b'{') && text.contains(JSON_IN_CSV)
}

/// Frames are common and have nothing to undo, so their lines do not count.
fn has_foreign(text: &str) -> bool {
    !text.is_ascii() && text.contains(|each: char| !each.is_ascii() && !('─'..='╿').contains(&each))
}

/// One space after the last `>` is part of the quoting. Any others may align a grid.
fn without_mail_quote(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

fn around_prose(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(PROSE_KEY)? + PROSE_KEY.len());
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (prose, after) = rest.split_at(values.byte_offset());
    Some((before, prose, after))
}

fn add(cleaned: &mut String, part: &str, dashes: Dashes) {
    let content = part.trim_end_matches(['\n', '\r']);
    let mut text = Cow::from(content);
    for _ in 0..MOST_ESCAPINGS {
        if let Cow::Owned(decoded) = decode_html_entities(&text) {
            text = decoded.replace(['\n', '\r'], " ").into();
        }
        if has_foreign(&text) {
            // A few characters expand manyfold. A text that outgrows the limit is refused anyway.
            let room = (MAX_BYTES + 1).saturating_sub(cleaned.len());
            text = String::from_iter(as_typed(&text, dashes).nfkc().take(room)).into();
        }
        if !text.contains('&') {
            break;
        }
    }
    match text.contains(JSON_IN_CSV) {
        true => *cleaned += &text.replace("\"\"", "\""),
        false => *cleaned += &text,
    }
    *cleaned += &part[content.len()..];
}

/// Undoes the replacements that NFKC leaves alone.
fn as_typed(text: &str, dashes: Dashes) -> impl Iterator<Item = char> {
    // Beside straight quotes, curly ones are part of what is quoted.
    let straightens = !text.contains('"');
    let typed = move |each| match each {
        "“" | "”" | "„" | "″" if straightens => "\"",
        "‘" | "’" | "‚" | "′" => "'",
        "‐" | "‑" | "−" => "-",
        "–" => dashes.en,
        "—" => dashes.em,
        "˜" | "∼" | "〜" => "~",
        "×" => "x",
        "\u{ad}" | "\u{200b}" | "\u{200c}" | "\u{200d}" | "\u{200e}" | "\u{200f}" | "\u{2060}" => {
            ""
        }
        other => other,
    };
    text.matches(|_| true).map(typed).flat_map(str::chars)
}

/// What was typed where the text has an en dash, and an em dash.
#[derive(Clone, Copy)]
struct Dashes {
    en: &'static str,
    em: &'static str,
}

impl Dashes {
    /// A program that joins hyphens into dashes leaves the odd one over, beside a dash. Some
    /// make an en dash of two and an em dash of three.
    fn of(text: &str) -> Self {
        let mut words = text
            .split_whitespace()
            .filter(|word| word.len() > LONGEST_WORD);
        let has_both =
            words.any(|word| word.contains('—') && (word.contains('–') || word.contains("--")));
        let has_odd =
            |dash| text.contains(&format!("{dash}-")) || text.contains(&format!("-{dash}"));
        let (en, em) = match () {
            () if has_both || has_odd('–') || text.contains("—–") => ("--", "---"),
            () if has_odd('—') => ("-", "--"),
            () => ("–", "-"),
        };
        Self { en, em }
    }
}
