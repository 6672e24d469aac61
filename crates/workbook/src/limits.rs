//! The most that one workbook may hold.

pub(crate) const MEBIBYTE: u64 = 1 << 20;

/// The bytes to which all its parts inflate.
pub const UNPACKED_BYTES: u64 = 64 * MEBIBYTE;

/// The cells of all its sheets together, each sheet counted from A1 to its last row and column.
pub const CELLS: u64 = 1_000_000;

/// The bytes of text in all those cells. A workbook can store a text once and show it many times.
pub const TEXT_BYTES: u64 = 16 * MEBIBYTE;

/// Its sheets, hidden or not.
pub const SHEETS: usize = 1_000;
