//! Reads an `.ods`.

mod extent;

use std::io::Cursor;

use calamine::{Ods, Reader, SheetVisible};
use quick_xml::events::Event;

use crate::archive::Archive;
use crate::error::{WorkbookError, damaged};
use crate::text::Text;

pub fn read(mut archive: Archive) -> Result<String, WorkbookError> {
    check_not_encrypted(&mut archive)?;
    let empty_cells = extent::check(archive.xml("content.xml")?)?;
    let mut workbook = Ods::new(Cursor::new(archive.bytes())).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut text = Text::default();
    for (index, sheet) in sheets.iter().enumerate() {
        // Of sheets with one name, calamine keeps only the last.
        if sheets[..index].iter().any(|other| other.name == sheet.name) {
            return Err(WorkbookError::Damaged);
        }
        if sheet.visible != SheetVisible::Visible {
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (row as u64, column as u64);
            text.add(u64::from(top) + row, u64::from(left) + column, value)?;
        }
        for cell in empty_cells.get(index).into_iter().flatten() {
            match cell.has_formula {
                true => text.add_uncomputed(cell.row, cell.column),
                false => text.add_formatted(cell.row, cell.column),
            }
        }
        text.end_sheet()?;
    }
    Ok(text.finish())
}

/// Encrypted content would otherwise be taken for damaged XML.
fn check_not_encrypted(archive: &mut Archive) -> Result<(), WorkbookError> {
    let mut manifest = archive.xml("META-INF/manifest.xml")?;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match manifest.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "encryption-data" => {
                return Err(WorkbookError::Encrypted);
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
