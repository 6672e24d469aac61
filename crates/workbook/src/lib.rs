//! Reads `.xlsx` and `.ods` workbooks as the tab-separated text that a spreadsheet would save.
//!
//! A small file can describe a vast workbook, so each is measured against the [`limits`] first.

mod archive;
mod error;
pub mod limits;
mod ods;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod xlsx;

use archive::{Archive, Format};
pub use error::{Facts, WorkbookError};

/// Whether the bytes are an `.xlsx` or `.ods` workbook. Other zip archives are not, and nor is one
/// whose list of parts cannot be read.
pub fn is_workbook(bytes: &[u8]) -> bool {
    without_panic(|| Archive::open(bytes)?.format()).is_ok()
}

/// The visible sheets as tab-separated values, with an empty line between sheets.
///
/// A sheet runs from A1 to its last row and column with a value, so all its lines have the same
/// number of fields. A sheet with no value is left out. Formulas give their stored results.
///
/// An empty cell that has a format, such as a border, is a space. Those just past the last value are
/// kept too, so that a table keeps its extent.
pub fn to_text(bytes: &[u8]) -> Result<String, WorkbookError> {
    without_panic(|| {
        let mut archive = Archive::open(bytes)?;
        let format = archive.format()?;
        archive.check_unpacked_size()?;
        match format {
            Format::Xlsx => xlsx::read(archive),
            Format::Ods => ods::read(archive),
        }
    })
}

/// Turns a panic into an error, because the libraries may panic on damaged input. In wasm a panic
/// cannot be caught, and still traps.
fn without_panic<T>(
    read: impl FnOnce() -> Result<T, WorkbookError> + std::panic::UnwindSafe,
) -> Result<T, WorkbookError> {
    std::panic::catch_unwind(read).unwrap_or(Err(WorkbookError::Damaged))
}
