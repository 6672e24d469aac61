//! Unpacks lz-string's Base64, in which f-puzzles keeps its data.
//!
//! The existing crates cannot limit the output, which may grow with the square of the input.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Damaged,
    TooLarge,
}

const NARROW_LITERAL: usize = 0;
const WIDE_LITERAL: usize = 1;
const END: usize = 2;

/// The text, if it has at most `limit` UTF-16 units.
pub fn unpack(packed: &str, limit: usize) -> Result<String, Failure> {
    // Each character gives six bits, highest first, but a number is read lowest bit first. `N` is
    // 13, or `001101`, so `take(2)` gives 0 and then `take(4)` gives `0b1011`.
    let sextets = packed.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |at| sextet >> at & 1));
    let mut take = |count: u32| {
        let add = |value, at| Some(value | usize::from(bits.next()?) << at);
        (0..count).try_fold(0, add).ok_or(Failure::Damaged)
    };

    // Every phrase already occurs in the output, so the dictionary holds only ranges of `text`.
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut latest: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The next dictionary entry: the previous phrase plus the first unit of this one, which
        // directly follows it in `text`.
        let extended = latest.map(|latest| latest.start..latest.end + 1);
        match take(phrases.len().ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW_LITERAL | WIDE_LITERAL) => {
                text.push(take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let is_newest = code == phrases.len();
                let phrase = phrases
                    .get(code)
                    .or(extended.as_ref().filter(|_| is_newest));
                let phrase = phrase.ok_or(Failure::Damaged)?;
                text.extend_from_within(phrase.start..phrase.end - 1);
                text.push(text[phrase.end - 1]);
            }
        }
        if text.len() > limit {
            return Err(Failure::TooLarge);
        }
        phrases.extend(extended);
        latest = Some(start..text.len());
    }
}

/// A link may have turned `+` into a space, and lz-string's own form for links has `-` for `/`.
fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
