//! Any file is refused, or gives sheets whose rows all have one length.
//!
//! Most mutations of a zip would just fail its checksums. So an input that is not an archive is
//! packed into one: it lists a part's name, its content, the next name and so on, with NULs
//! between.

#![no_main]

use std::io::{Cursor, Write};

use hexadoku_workbook::{is_workbook, limits, to_text};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

fn packed(listing: &[u8]) -> Option<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut pieces = listing.split(|&byte| byte == 0);
    while let (Some(name), Some(content)) = (pieces.next(), pieces.next()) {
        zip.start_file(str::from_utf8(name).ok()?, options).ok()?;
        zip.write_all(content).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}

fn check(bytes: &[u8]) {
    let Ok(text) = to_text(bytes) else { return };
    assert!(is_workbook(bytes));
    let most_separators = limits::CELLS + limits::SHEETS as u64;
    assert!(text.len() as u64 <= limits::TEXT_BYTES + most_separators);
    for sheet in text.split("\n\n") {
        let rows = sheet.lines().filter(|row| !row.is_empty());
        let mut lengths = rows.map(|row| row.split('\t').count());
        let first = lengths.next();
        assert!(lengths.all(|length| Some(length) == first));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if input.starts_with(b"PK") {
        check(input);
    } else if let Some(archive) = packed(input) {
        check(&archive);
    }
});
