//! Lays out cells as tab-separated values.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use calamine::{Data, ExcelDateTime};

use crate::error::WorkbookError;
use crate::limits::{CELLS, TEXT_BYTES};

/// The text of a workbook, which is given its cells a sheet at a time.
#[derive(Default)]
pub struct Text {
    finished: String,
    finished_cells: u64,
    field_bytes: u64,
    /// The open sheet, by row and column, as a file may list its cells in any order.
    fields: BTreeMap<(u64, u64), String>,
    rows: u64,
    columns: u64,
    /// The open sheet's cells that have a format, such as a border, but no value.
    formatted: Vec<(u64, u64)>,
    /// Its formulas that have no stored result.
    uncomputed: Vec<(u64, u64)>,
}

/// How far past the last value a formatted cell still counts. Some sheets are formatted to their end.
const MARGIN: u64 = 4;

impl Text {
    /// Puts a value in the open sheet. Rows and columns are numbered from 0.
    pub fn add(&mut self, row: u64, column: u64, value: &Data) -> Result<(), WorkbookError> {
        let field = field(value);
        if field.is_empty() {
            return Ok(());
        }
        self.rows = self.rows.max(row + 1);
        self.columns = self.columns.max(column + 1);
        if self.rows.saturating_mul(self.columns) > CELLS - self.finished_cells {
            return Err(WorkbookError::TooManyCells);
        }
        self.field_bytes += field.len() as u64;
        if self.field_bytes > TEXT_BYTES {
            return Err(WorkbookError::TooMuchText);
        }
        self.fields.insert((row, column), field);
        Ok(())
    }

    pub fn add_formatted(&mut self, row: u64, column: u64) {
        if (self.formatted.len() as u64) < CELLS {
            self.formatted.push((row, column));
        }
    }

    pub fn add_uncomputed(&mut self, row: u64, column: u64) {
        self.uncomputed.push((row, column));
    }

    /// A formula that stands apart from the values, such as a total, is not missed.
    fn check_formulas(&mut self) -> Result<(), WorkbookError> {
        let is_among_values = |&(row, column): &(u64, u64)| {
            self.fields.is_empty() || row <= self.rows && column <= self.columns
        };
        match std::mem::take(&mut self.uncomputed)
            .into_iter()
            .find(is_among_values)
        {
            Some((row, column)) => Err(WorkbookError::NoResult {
                row: row + 1,
                column: column + 1,
            }),
            None => Ok(()),
        }
    }

    fn keep_formatted(&mut self) {
        let (rows, columns) = (self.rows + MARGIN, self.columns + MARGIN);
        let has_room = !self.fields.is_empty() && rows * columns <= CELLS - self.finished_cells;
        for (row, column) in std::mem::take(&mut self.formatted) {
            if has_room && row < rows && column < columns {
                self.fields
                    .entry((row, column))
                    .or_insert_with(|| " ".to_owned());
                self.rows = self.rows.max(row + 1);
                self.columns = self.columns.max(column + 1);
            }
        }
    }

    pub fn end_sheet(&mut self) -> Result<(), WorkbookError> {
        self.check_formulas()?;
        self.keep_formatted();
        if !self.fields.is_empty() && !self.finished.is_empty() {
            self.finished.push('\n');
        }
        let mut fields = std::mem::take(&mut self.fields).into_iter().peekable();
        for row in 0..self.rows {
            let mut tabs = 0;
            while let Some(((_, column), field)) = fields.next_if(|((at, _), _)| *at == row) {
                self.finished
                    .extend(repeat_n('\t', (column - tabs) as usize));
                self.finished.push_str(&field);
                tabs = column;
            }
            let missing_tabs = self.columns - 1 - tabs;
            self.finished.extend(repeat_n('\t', missing_tabs as usize));
            self.finished.push('\n');
        }
        self.finished_cells += self.rows * self.columns;
        (self.rows, self.columns) = (0, 0);
        Ok(())
    }

    pub fn finish(self) -> String {
        self.finished
    }
}

fn field(value: &Data) -> String {
    let text = match value {
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        // The pattern also matches −0, which would be written with its sign.
        Data::Float(0.0) => "0".to_owned(),
        // Only the first digits of such a number are stored, so the others are not made up.
        Data::Float(number) if number.abs() >= 1e16 => format!("{number:E}").replace('E', "E+"),
        Data::DateTime(moment) => date_or_days(moment),
        other => other.to_string(),
    };
    if text.contains(ends_field) {
        text.replace("\r\n", " ").replace(ends_field, " ")
    } else {
        text
    }
}

fn ends_field(character: char) -> bool {
    matches!(character, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// As a count of days, a date in a title could pass for a row of clues.
fn date_or_days(moment: &ExcelDateTime) -> String {
    const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if moment.is_duration() || !(0.0..DAYS_TO_YEAR_10000).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = format!("{hour:02}:{minute:02}:{second:02}");
    if days < 1.0 {
        time
    } else if days.fract() == 0.0 {
        date
    } else {
        format!("{date}T{time}")
    }
}
