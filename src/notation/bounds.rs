//! How much is read, so that no text takes unbounded time or memory.

/// The most bytes that are read as one text.
pub const MAX_BYTES: usize = 256 << 20;
/// The most puzzles that are read from one text.
pub const MAX_PUZZLES: usize = 500_000;
/// Forty lines for each of `MAX_PUZZLES` puzzles.
pub const MAX_LINES: usize = 20_000_000;

/// The most characters that a link's data may unpack to. A full 25×25 has a tenth as many.
pub const MAX_UNPACKED: usize = 1 << 20;
/// Nor may it grow more than this many times, so that a file of such links is read in linear time.
pub const MAX_GROWTH: usize = 100;

/// How many times over a text may be wrapped in a JSON string or in a link.
pub const DEEPEST: usize = 3;
