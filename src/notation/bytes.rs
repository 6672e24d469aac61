//! A file's bytes to text.

use std::borrow::Cow;

use infer::MatcherType;

use super::fault::Fault;
use super::{MAX_BYTES, ReadError};

/// How many bytes at the start of a file are enough to identify its type.
pub const TELLING_BYTES: usize = 8192;

/// Turns a file's bytes into text: UTF-8, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    match bytes.len() > MAX_BYTES {
        true => Err(Fault::TooManyBytes.into()),
        false => Ok(encoding_rs::UTF_8.decode(bytes).0),
    }
}

/// Refuses a file that is not text, and says what it is. Only its first bytes are looked at.
pub fn expect_text(bytes: &[u8]) -> Result<(), ReadError> {
    let start = &bytes[..bytes.len().min(TELLING_BYTES)];
    let is_utf16 = start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff");
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25);
    let controls = if is_utf16 {
        0
    } else {
        start.iter().filter(is_control).count()
    };
    // A program may leave a stray zero byte in its text.
    let is_binary = controls > 2 && 100 * controls > start.len();
    // Some signatures are two letters, such as BM, with which a puzzle may start too.
    let kind = infer::get(start).filter(|_| controls > 0 || start.starts_with(b"%PDF"));
    let fault = match kind {
        Some(file) => Fault::OtherFile {
            kind: match (file.matcher_type(), file.extension()) {
                (MatcherType::Image, _) => "picture",
                (MatcherType::Audio | MatcherType::Video, _) => "recording",
                (MatcherType::Doc | MatcherType::Book, _) | (_, "pdf") => "document",
                (MatcherType::Archive, _) => "archive",
                _ => "binary",
            },
            extension: file.extension().to_uppercase(),
        },
        None if is_binary && is_wide(start) => Fault::WideEncoding,
        None if is_binary => Fault::BinaryFile,
        None => return Ok(()),
    };
    Err(fault.into())
}

/// Whether it is plain text among zero bytes, as in UTF-16 or UTF-32.
fn is_wide(start: &[u8]) -> bool {
    let others = start.iter().filter(|&&byte| byte != 0);
    let is_text = |byte: &&u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let count = others.clone().count();
    5 * count >= start.len() && 10 * others.filter(is_text).count() >= 9 * count
}

/// Whether these first bytes are those of a workbook or another zip archive. The workbook reader
/// then opens or refuses the file.
pub fn may_be_workbook(start: &[u8]) -> bool {
    infer::get(start).is_some_and(|kind| ["xlsx", "ods", "zip"].contains(&kind.extension()))
}
