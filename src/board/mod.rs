//! The board: its size and rules, its cells and symbols, and a grid of them.

mod cage;
mod cell;
pub mod condition;
mod constraint;
mod figure;
mod grid;
mod group;
mod item;
pub mod kinds;
mod matching;
pub mod outline;
mod region_text;
mod regions;
mod rules;
mod shape;
mod size;
pub(crate) mod subsets;
pub mod sums;
mod symbol;
#[cfg(test)]
mod tests;
mod totals;

pub use cage::{Cage, CageTextError};
pub use cell::Cell;
pub use constraint::{Constraint, ConstraintError};
pub use figure::{
    Entry, Figure, FigureTextError, Kind, Label, Motif, Number, Placed, Sketch, Tint, Trace, cages,
};
pub use grid::{Grid, GridError};
pub use group::Group;
pub use item::{Candidate, Item, ItemBlock, bits};
pub use matching::can_share_out;
pub use region_text::RegionText;
pub use regions::{Regions, RegionsError};
pub use rules::{Effect, Rules, UnknownRules};
pub use shape::{HouseKind, Shape, Tie};
pub use size::BoxSize;
pub use size::Size;
pub use symbol::Symbol;
pub use symbol::SymbolSet;
pub(crate) use totals::Total;
