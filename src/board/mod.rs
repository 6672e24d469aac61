//! The board: its size and houses, its cells and symbols, and a grid of them.

mod cell;
mod grid;
mod item;
mod shape;
mod size;
mod symbol;

pub use cell::Cell;
pub use grid::{Grid, GridError};
pub(crate) use item::{Candidate, Item, bits};
pub(crate) use shape::{HouseKind, Shape};
pub use size::Size;
pub use symbol::Symbol;
pub(crate) use symbol::SymbolSet;
