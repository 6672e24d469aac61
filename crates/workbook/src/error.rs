//! Why a file is refused.

use crate::limits::{CELLS, MEBIBYTE, SHEETS, TEXT_BYTES, UNPACKED_BYTES};

/// Why a file gives no text. Each message continues "the file …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorkbookError {
    /// It does not start as a zip archive does.
    #[error("is not an .xlsx or .ods workbook")]
    NotAnArchive,
    /// It starts as a zip archive, but its list of parts cannot be read.
    #[error("is an archive that is damaged or cut short")]
    DamagedArchive,
    /// It is a zip archive of something else.
    #[error("is an archive, but not a workbook")]
    OtherArchive,
    /// One of its parts cannot be read.
    #[error("is a damaged workbook")]
    Damaged,
    /// It is an encrypted `.ods`. An encrypted `.xlsx` is not an archive at all.
    #[error("is a workbook that needs a password")]
    Encrypted,
    /// A program has written a formula, and no spreadsheet has worked it out since.
    #[error(
        "has a formula with no stored result, in row {row} and column {column}; open it in a spreadsheet, and save it again"
    )]
    NoResult {
        /// From 1.
        row: u64,
        /// From 1.
        column: u64,
    },
    /// It is over [`UNPACKED_BYTES`].
    #[error(
        "is a workbook that unpacks to more than the limit of {} MiB",
        UNPACKED_BYTES / MEBIBYTE
    )]
    TooLargeUnpacked,
    /// It is over [`CELLS`].
    #[error(
        "is a workbook whose sheets span more than the limit of {} million cells",
        CELLS / 1_000_000
    )]
    TooManyCells,
    /// It is over [`TEXT_BYTES`].
    #[error(
        "is a workbook whose cells hold more than the limit of {} MiB of text",
        TEXT_BYTES / MEBIBYTE
    )]
    TooMuchText,
    /// It is over [`SHEETS`].
    #[error("is a workbook with more than the limit of {SHEETS} sheets")]
    TooManySheets,
    /// Its styles would take far more memory than any that a spreadsheet writes.
    #[error("is a workbook with too many styles")]
    TooManyStyles,
}

/// A [`WorkbookError`] as data, for a program that has words of its own. A number that the error
/// does not have is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The variant's name in kebab case, such as `no-result`.
    pub kind: &'static str,
    /// From 1.
    pub row: u64,
    /// From 1.
    pub column: u64,
    /// The limit that was passed, in the unit of the message: MiB, millions of cells, or sheets.
    pub limit: u64,
}

impl WorkbookError {
    /// All that its message says.
    pub fn facts(self) -> Facts {
        let (kind, limit) = match self {
            Self::NotAnArchive => ("not-an-archive", 0),
            Self::DamagedArchive => ("damaged-archive", 0),
            Self::OtherArchive => ("other-archive", 0),
            Self::Damaged => ("damaged", 0),
            Self::Encrypted => ("encrypted", 0),
            Self::NoResult { .. } => ("no-result", 0),
            Self::TooLargeUnpacked => ("too-large-unpacked", UNPACKED_BYTES / MEBIBYTE),
            Self::TooManyCells => ("too-many-cells", CELLS / 1_000_000),
            Self::TooMuchText => ("too-much-text", TEXT_BYTES / MEBIBYTE),
            Self::TooManySheets => ("too-many-sheets", SHEETS as u64),
            Self::TooManyStyles => ("too-many-styles", 0),
        };
        let (row, column) = match self {
            Self::NoResult { row, column } => (row, column),
            _ => (0, 0),
        };
        Facts {
            kind,
            row,
            column,
            limit,
        }
    }
}

/// The libraries' own messages name XML nodes, which would help nobody who has such a file.
pub(crate) fn damaged(_cause: impl std::error::Error) -> WorkbookError {
    WorkbookError::Damaged
}
