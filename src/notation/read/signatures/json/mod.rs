//! JSON that has rules in it, or is this program's own. It may have any spacing, order or nesting.
//!
//! Other JSON has only grids. The general reader takes those, so that they share an alphabet.

mod fields;
mod walk;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::super::found::Place;
use super::super::ledger::Ledger;
use super::stated;
use super::taken::{ReadInner, Taken};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};

/// Reads the documents of one text, from the top down.
#[derive(Default)]
pub(super) struct Documents {
    /// The bytes before this one have been parsed, and are not parsed again.
    parsed: usize,
}

impl Documents {
    pub fn read(
        &mut self,
        ledger: &Ledger,
        number: usize,
        given: Option<Alphabet>,
        inner: ReadInner,
    ) -> Option<Taken> {
        let line = ledger.lines[number];
        let (line_start, bracket) = (ledger.offset_of(line), start_in(line)?);
        if line_start + bracket < self.parsed {
            return None;
        }
        let (mut start, mut end, mut places) = (line_start + bracket, number + 1, Vec::new());
        // Documents may follow one another on a line.
        loop {
            let (text, own) = self.document(&ledger.text[start..], start, given, inner);
            if text.is_empty() || own.is_empty() {
                break;
            }
            places.extend(own);
            end = ledger.span(text, end - 1).end;
            let last = ledger.lines[end - 1];
            let after = start + text.len();
            let rest = &ledger.text[after..after.max(ledger.offset_of(last) + last.len())];
            let Some(next) = start_in(rest) else { break };
            start = after + next;
        }
        if let (Err(fault), [first, ..]) = (
            stated::check_beside(stated::words(&line[..bracket])),
            &mut places[..],
        ) {
            *first = Err(fault.into());
        }
        (!places.is_empty()).then(|| Taken::on_first(number..end, places))
    }

    /// The document at the start of the text, and its places if it is one that is read here.
    fn document<'a>(
        &mut self,
        text: &'a str,
        start: usize,
        given: Option<Alphabet>,
        inner: ReadInner,
    ) -> (&'a str, Vec<Place>) {
        // A first pass finds its end, and builds nothing.
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let (document, error) = match values.next() {
            Some(Err(error)) => (up_to_fault(text, &error), Some(error)),
            _ => (&text[..values.byte_offset()], None),
        };
        self.parsed = start + document.len();
        let damaged = |why| vec![Err(Fault::Damaged(Format::Json, why).into())];
        let read = |document: &str| {
            let value =
                (has_rules(document) || is_own(document)).then(|| serde_json::from_str(document));
            value.map_or(Ok(Vec::new()), |value| {
                value.map(|it: Value| walk::places(&it, given, inner))
            })
        };
        let places = match error {
            None => read(document).unwrap_or_else(|_| damaged(message!("damage-nested"))),
            // The rules may be in the part that is missing.
            Some(error) if is_own(document) && is_cut(text, &error) => {
                damaged(message!("damage-cut-or-broken"))
            }
            Some(_) if document.contains(['\'', 'N']) => {
                read(&from_python(document)).unwrap_or_default()
            }
            Some(_) => Vec::new(),
        };
        (document, places)
    }
}

/// What Python prints for a dictionary, or writes for a missing number, as JSON.
fn from_python(document: &str) -> String {
    let words = [
        ("'", "\""),
        (" None", " null"),
        (" NaN", " null"),
        (" True", " true"),
        (" False", " false"),
    ];
    words
        .iter()
        .fold(document.to_owned(), |text, (word, json)| {
            text.replace(word, json)
        })
}

/// Whether the text or a line ends too soon. The general reader copes with a stray comma or the like.
fn is_cut(text: &str, error: &serde_json::Error) -> bool {
    let line = || {
        text.lines()
            .nth(error.line().saturating_sub(1))
            .unwrap_or_default()
    };
    error.is_eof()
        || error.column() <= 1 && error.line() > 1 && !line().starts_with(['}', ']', '/'])
}

/// Where a document may start: at a bracket, or at the quote of a string that has escapes.
fn start_in(line: &str) -> Option<usize> {
    let at = memchr::memchr3(b'{', b'[', b'\\', line.as_bytes())?;
    let is_string = line.starts_with('"') && line.ends_with('"') && line.contains('\\');
    // A log may put a label in square brackets first.
    let is_after_label = |&brace: &usize| {
        let [opening, closing] = ['[', ']'].map(|bracket| line[..brace].matches(bracket).count());
        opening == closing
    };
    let brace = memchr::memchr(b'{', line.as_bytes()).filter(is_after_label);
    Some(if is_string { 0 } else { brace.unwrap_or(at) })
}

/// The text to the end of the line at fault, unless that line starts a document of its own.
fn up_to_fault<'a>(text: &'a str, error: &serde_json::Error) -> &'a str {
    let lines = text.split_inclusive('\n').take(error.line().max(1));
    let (mut end, mut last) = (0, "");
    lines.for_each(|line| (end, last) = (end + line.len(), line));
    let is_another = last.len() < end && (last.starts_with('{') || error.column() == 0);
    text[..if is_another { end - last.len() } else { end }].trim_end()
}

fn has_rules(document: &str) -> bool {
    // f-puzzles writes a blank cell as `{}`.
    const SIGNS: [&str; 11] = [
        "rules",
        "constraints",
        "{}",
        "region",
        "cages",
        "limits",
        "\"box",
        "\"given",
        "~",
        "#p=",
        "\\",
    ];
    SIGNS.iter().any(|sign| document.contains(sign))
}

/// Whether it has a `puzzle` in letters and full stops, as this program writes it.
fn is_own(document: &str) -> bool {
    const KEY: &str = "\"puzzle\"";
    document.match_indices(KEY).any(|(at, _)| {
        let value = document[at + KEY.len()..].trim_start_matches([' ', ':', '\n', '\r', '\t']);
        let cells = value
            .strip_prefix('"')
            .and_then(|rest| rest.split(['"', ':', '\n', '\r']).next());
        cells.is_some_and(|cells| {
            cells.len() >= 16 && cells.bytes().all(|byte| matches!(byte, b'A'..=b'Y' | b'.'))
        })
    })
}
