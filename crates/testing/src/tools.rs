//! What other programs do to text that passes through them.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::Rng;

pub type Tool = fn(&str, &mut Rng) -> String;

/// These lose nothing, so what they give must be read.
pub const FAITHFUL: [(&str, Tool); 11] = [
    ("pretty JSON", |text, _| {
        rewritten(text, |json| format!("{json:#}"))
    }),
    ("sorted JSON", |text, _| {
        rewritten(text, |mut json| {
            json.sort_all_objects();
            json.to_string().replace(',', ", ").replace(':', ": ")
        })
    }),
    ("nested JSON", |text, _| {
        let inner = serde_json::from_str(text).unwrap_or(Value::from(text));
        serde_json::json!({ "id": 7, "data": [{ "item": inner }] }).to_string()
    }),
    ("JSON string", |text, _| Value::from(text).to_string()),
    ("HTML", |text, _| {
        format!(
            "<p>{}</p>",
            text.replace('&', "&amp;").replace('"', "&quot;")
        )
    }),
    ("mail quote", |text, _| {
        String::from_iter(text.lines().map(|line| format!("> > {line}\r\n")))
    }),
    ("code fence", |text, _| {
        format!("Try this:\n```\n{text}\n```\nThanks")
    }),
    ("grep", |text, _| format!("puzzles.txt:12:{text}")),
    ("CSV field", |text, _| {
        format!("7,\"{}\"", text.replace('"', "\"\""))
    }),
    ("word processor", |text, _| {
        let text = text.replace("...", "…").replace(' ', "\u{a0}");
        let marks = ['“', '”'].into_iter().cycle();
        let parts = text
            .split('"')
            .zip(marks)
            .map(|(part, mark)| format!("{part}{mark}"));
        let mut curled = String::from_iter(parts);
        curled.pop();
        curled
    }),
    ("full width", |text, _| {
        let wide = |each: char| {
            char::from_u32(u32::from(each) + 0xfee0).filter(|_| each.is_ascii_graphic())
        };
        text.chars()
            .map(|each| wide(each).unwrap_or(each))
            .collect()
    }),
];

/// What these give may be refused.
pub const ROUGH: [(&str, Tool); 14] = [
    ("hard wrap", |text, rng| {
        wrapped(text, rng.random_range(30..=120), "\n")
    }),
    ("indented wrap", |text, rng| {
        wrapped(text, rng.random_range(60..=80), "\n    ")
    }),
    ("quoted-printable", |text, _| {
        wrapped(&text.replace('=', "=3D"), 75, "=\n")
    }),
    ("break at a sign", |text, rng| {
        let signs = Vec::from_iter(text.match_indices(['&', '-', ':', ',', '~', '_', '+']));
        let at = signs
            .choose(rng)
            .map_or(0, |(at, _)| at + rng.random_range(0..2));
        format!("{}\n{}", &text[..at], &text[at..])
    }),
    ("break at every &", |text, _| text.replace('&', "\n&")),
    ("redirect", |text, _| {
        format!("https://example.org/out?url={}&id=3", encoded(text))
    }),
    ("percent-encoding", |text, _| encoded(text)),
    ("Python", |text, _| {
        text.replace('"', "'")
            .replace(',', ", ")
            .replace("':", "': ")
    }),
    ("YAML", |text, _| {
        rewritten(text, |json| {
            let lines = format!("{json:#}").replace(['"', '{', '}', '[', ']'], "");
            lines.replace(",\n", "\n")
        })
    }),
    ("Markdown", |text, _| {
        text.replace('_', "\\_")
            .replace('~', "\\~")
            .replace('#', "\\#")
    }),
    ("Go's JSON", |text, _| {
        Value::from(text)
            .to_string()
            .replace('&', "\\u0026")
            .replace('/', "\\/")
    }),
    ("line numbers", |text, _| {
        String::from_iter(
            (1..)
                .zip(text.lines())
                .map(|(number, line)| format!("{number:6}\t{line}\n")),
        )
    }),
    ("upper case", |text, _| text.to_uppercase()),
    ("lower case", |text, _| text.to_lowercase()),
];

fn rewritten(text: &str, write: fn(Value) -> String) -> String {
    let json = serde_json::from_str(text).ok().filter(Value::is_object);
    json.map_or(text.to_owned(), write)
}

pub fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines = text.lines().flat_map(|line| {
        let characters = Vec::from_iter(line.chars());
        Vec::from_iter(characters.chunks(width).map(String::from_iter))
    });
    Vec::from_iter(lines).join(line_end)
}

pub fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes())
        .collect::<String>()
        .replace('+', "%20")
}
