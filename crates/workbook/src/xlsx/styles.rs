//! Measures the styles before calamine loads them, as it copies a font's name and a number format
//! into every cell format that refers to them.

use std::io::BufRead;

use quick_xml::events::Event;

use crate::archive::Archive;
use crate::error::{WorkbookError, damaged};
use crate::limits::MEBIBYTE;

/// Excel's own limit of 65,490 cell formats fits in this.
const MOST_BYTES: u64 = 128 * MEBIBYTE;
/// About what calamine keeps for a font, a border or a cell format.
const ELEMENT_BYTES: u64 = 256;

pub fn check(archive: &mut Archive) -> Result<(), WorkbookError> {
    let is_styles = |name: &String| name.to_ascii_lowercase().ends_with("styles.xml");
    let names: Vec<String> = archive.names().filter(is_styles).collect();
    names
        .iter()
        .try_for_each(|name| check_part(archive.xml(name)?))
}

fn check_part(mut xml: quick_xml::Reader<impl BufRead>) -> Result<(), WorkbookError> {
    let (mut elements, mut cell_formats, mut longest) = (0, 0, 0);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                elements += 1;
                cell_formats += u64::from(tag.local_name().as_ref() == "xf");
                // The root is long with namespaces, and is never copied.
                if elements > 1 {
                    longest = longest.max(tag.len() as u64);
                }
            }
            Event::Text(text) => longest = longest.max(text.len() as u64),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if elements * ELEMENT_BYTES + cell_formats * longest > MOST_BYTES {
            return Err(WorkbookError::TooManyStyles);
        }
    }
}
