//! The reader, on workbooks that are made as the tests run.

mod limits;
mod making;
mod values;

use std::io::{Cursor, Read};

use zip::ZipArchive;

/// The archive, with one part's text changed.
fn edited(archive: &[u8], name: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let parts: Vec<(String, String)> = (0..archive.len())
        .map(|index| {
            let mut part = archive.by_index(index).unwrap();
            let mut text = String::new();
            part.read_to_string(&mut text).unwrap();
            let part_name = part.name().unwrap().to_string();
            let text = if part_name == name { edit(text) } else { text };
            (part_name, text)
        })
        .collect();
    making::zip(&parts)
}
