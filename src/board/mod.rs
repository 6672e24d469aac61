//! The board: its size and houses, its cells and symbols, and a grid of them.

mod cell;
mod grid;
mod item;
mod region_text;
mod regions;
mod rules;
mod shape;
mod size;
mod symbol;
#[cfg(test)]
mod tests;

pub use cell::Cell;
pub use grid::{Grid, GridError};
pub(crate) use item::{Candidate, Item, ItemBlock, bits};
pub(crate) use region_text::RegionText;
pub use regions::{Regions, RegionsError};
pub use rules::{Rules, UnknownRules};
pub(crate) use shape::{HouseKind, Shape};
pub(crate) use size::BoxSize;
pub use size::Size;
pub use symbol::Symbol;
pub(crate) use symbol::SymbolSet;
