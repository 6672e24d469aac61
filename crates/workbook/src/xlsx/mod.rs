//! Reads an `.xlsx` a cell at a time, so that a sheet's rectangle is never allocated.

mod position;
mod styles;

use std::cell::Cell;
use std::collections::HashSet;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use crate::archive::Archive;
use crate::error::{WorkbookError, damaged};
use crate::limits::SHEETS;
use crate::text::Text;
use position::WatchedCursor;

pub fn read(mut archive: Archive) -> Result<String, WorkbookError> {
    styles::check(&mut archive)?;
    let position = Cell::new(0);
    let mut workbook =
        Xlsx::new(WatchedCursor::new(archive.bytes(), &position)).map_err(damaged)?;
    if workbook.sheets_metadata().len() > SHEETS {
        return Err(WorkbookError::TooManySheets);
    }
    let mut text = Text::default();
    let mut part_ends = HashSet::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, column) = (cell.pos.0.into(), cell.pos.1.into());
            match (Data::from(cell.value), cell.formula) {
                (Data::Empty, Some(_)) => text.add_uncomputed(row, column),
                (Data::Empty, None) => text.add_formatted(row, column),
                (Data::String(blank), _) if blank.is_empty() => text.add_formatted(row, column),
                (value, _) => text.add(row, column, &value)?,
            }
        }
        // Sheets that shared a part would each inflate it again, beyond the size that was measured.
        if !part_ends.insert(position.get()) {
            return Err(WorkbookError::Damaged);
        }
        text.end_sheet()?;
    }
    Ok(text.finish())
}
