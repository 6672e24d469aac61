//! Measures the sheets before calamine loads them, as it expands every repeated row and cell at
//! once. It does so for hidden sheets and for formulas too, so those count here.
//!
//! It also notes the empty cells that have a style or a formula, of which calamine says nothing.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use crate::error::{WorkbookError, damaged};
use crate::limits::{CELLS, SHEETS, TEXT_BYTES};

/// More repeats than this style a whole row or column, and not a table in it.
const MOST_REPEATS: u64 = 32;

pub struct EmptyCell {
    pub row: u64,
    pub column: u64,
    pub has_formula: bool,
}

/// Gives each sheet's empty cells.
pub fn check(
    mut xml: quick_xml::Reader<impl BufRead>,
) -> Result<Vec<Vec<EmptyCell>>, WorkbookError> {
    let mut extent = Extent::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => extent.start(&tag)?,
            Event::End(tag) => extent.end(tag.name().as_ref())?,
            Event::Text(text) => extent.add_text(text.len() as u64),
            Event::GeneralRef(reference) => extent.add_text(reference.len() as u64),
            Event::Eof if extent.level == Level::Document => return Ok(extent.empty_cells),
            Event::Eof => return Err(WorkbookError::Damaged),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Level {
    #[default]
    Document,
    Sheet,
    Row,
    Cell,
}

impl Level {
    /// The level that an element opens, and the one in which it must stand.
    fn with_parent(element: &str) -> Option<(Self, Self)> {
        match element {
            "table:table" => Some((Self::Sheet, Self::Document)),
            "table:table-row" => Some((Self::Row, Self::Sheet)),
            "table:table-cell" | "table:covered-table-cell" => Some((Self::Cell, Self::Row)),
            _ => None,
        }
    }
}

/// The rows, or the columns, that the open element stands for.
#[derive(Default)]
struct Run {
    end: u64,
    repeats: u64,
}

impl Run {
    fn advance(&mut self, repeats: u64) {
        self.end += repeats;
        self.repeats = repeats;
    }
}

#[derive(Default)]
struct Extent {
    level: Level,
    empty_cells: Vec<Vec<EmptyCell>>,
    empty_cell_count: u64,
    earlier_cells: u64,
    text_bytes: u64,
    rows: Run,
    columns: Run,
    used_rows: u64,
    used_columns: u64,
    cell_is_used: bool,
    cell_bytes: u64,
    cell_has_style: bool,
    cell_has_formula: bool,
    /// Whether it has a value, or a paragraph such as a formula's empty text.
    cell_has_result: bool,
}

impl Extent {
    fn start(&mut self, tag: &BytesStart) -> Result<(), WorkbookError> {
        let Some((level, parent)) = Level::with_parent(tag.name().as_ref()) else {
            self.cell_has_result |= tag.name().as_ref() == "text:p";
            match tag.name().as_ref() {
                "text:s" => self.add_text(count(tag, "text:c")?),
                _ => self.add_text(1),
            }
            return Ok(());
        };
        // Refuses odd nesting, such as a table within a cell, which calamine would load differently
        // from how it is measured here.
        if self.level != parent {
            return Err(WorkbookError::Damaged);
        }
        self.level = level;
        match level {
            Level::Sheet => self.start_sheet(),
            Level::Row => self.start_row(tag),
            _ => self.start_cell(tag),
        }
    }

    fn start_sheet(&mut self) -> Result<(), WorkbookError> {
        self.earlier_cells += self.used_rows * self.used_columns;
        (self.rows, self.used_rows, self.used_columns) = Default::default();
        self.empty_cells.push(Vec::new());
        if self.empty_cells.len() > SHEETS {
            return Err(WorkbookError::TooManySheets);
        }
        Ok(())
    }

    fn start_row(&mut self, tag: &BytesStart) -> Result<(), WorkbookError> {
        self.rows.advance(count(tag, "table:number-rows-repeated")?);
        self.columns = Run::default();
        Ok(())
    }

    fn start_cell(&mut self, tag: &BytesStart) -> Result<(), WorkbookError> {
        self.columns
            .advance(count(tag, "table:number-columns-repeated")?);
        (self.cell_is_used, self.cell_bytes) = (false, 0);
        (
            self.cell_has_style,
            self.cell_has_formula,
            self.cell_has_result,
        ) = Default::default();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let name = attribute.key.as_ref();
            if name.ends_with("value") || name == "table:formula" {
                self.cell_is_used = true;
                self.add_text(attribute.value.len() as u64);
            }
            self.cell_is_used |= name.ends_with("value-type");
            self.cell_has_style |= name == "table:style-name";
            self.cell_has_formula |= name == "table:formula";
            self.cell_has_result |= name.ends_with("value");
        }
        Ok(())
    }

    fn add_text(&mut self, bytes: u64) {
        self.cell_bytes += bytes;
    }

    fn end(&mut self, element: &str) -> Result<(), WorkbookError> {
        let Some((level, parent)) = Level::with_parent(element) else {
            return Ok(());
        };
        self.level = parent;
        if level == Level::Cell && self.cell_is_used {
            self.count_cell()?;
        }
        if level == Level::Cell
            && !self.cell_has_result
            && (self.cell_has_style || self.cell_has_formula)
        {
            self.note_empty_cell();
        }
        Ok(())
    }

    fn note_empty_cell(&mut self) {
        let is_table = self.rows.repeats.max(self.columns.repeats) <= MOST_REPEATS;
        let Some(sheet) = self
            .empty_cells
            .last_mut()
            .filter(|_| is_table && self.empty_cell_count < CELLS)
        else {
            return;
        };
        let has_formula = self.cell_has_formula;
        for row in self.rows.end - self.rows.repeats..self.rows.end {
            let columns = self.columns.end - self.columns.repeats..self.columns.end;
            sheet.extend(columns.map(|column| EmptyCell {
                row,
                column,
                has_formula,
            }));
        }
        self.empty_cell_count += self.rows.repeats * self.columns.repeats;
    }

    fn count_cell(&mut self) -> Result<(), WorkbookError> {
        self.used_rows = self.rows.end;
        self.used_columns = self.used_columns.max(self.columns.end);
        if self.used_rows.saturating_mul(self.used_columns) > CELLS - self.earlier_cells {
            return Err(WorkbookError::TooManyCells);
        }
        let copies = self.rows.repeats * self.columns.repeats;
        let bytes = copies.saturating_mul(self.cell_bytes);
        if bytes > TEXT_BYTES - self.text_bytes {
            return Err(WorkbookError::TooMuchText);
        }
        self.text_bytes += bytes;
        Ok(())
    }
}

/// The number in an attribute, which is 1 if absent. It is capped so that no sum can overflow.
fn count(tag: &BytesStart, name: &str) -> Result<u64, WorkbookError> {
    let mut found = None;
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.key.as_ref() == name && found.replace(attribute.value).is_some() {
            return Err(WorkbookError::Damaged);
        }
    }
    let count: u64 = found.map_or(Ok(1), |text| text.parse()).map_err(damaged)?;
    Ok(count.clamp(1, u32::MAX.into()))
}
