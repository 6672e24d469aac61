//! The words for a board: the names of its parts, and the sentences that state its rules.

pub mod names;
pub mod prose;
pub mod statements;
