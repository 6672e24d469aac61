//! Finds the Sudoku grids in a picture, and tells what each cell is likely to hold.
//!
//! It knows what a grid looks like, but none of its rules. `docs/pictures.md` has the method.

// A browser switches to a wasm function's optimised code only at its next call, so one long call
// would stay slow throughout. The long loops here therefore call `#[inline(never)]` functions.

mod cells;
mod edges;
mod error;
#[cfg(feature = "files")]
mod file;
mod find;
mod glyph;
mod lattice;
mod network;
mod orientation;
mod patch;
mod picture;
mod point;
mod pyramid;
mod shading;
mod sight;
mod style;
mod sums;
mod twins;

pub use cells::Likelihoods;
pub use edges::Edge;
pub use error::{PictureError, PictureLimit};
#[cfg(feature = "files")]
pub use file::{MAX_BYTES, MAX_PIXELS, is_picture};
pub use glyph::Glyph;
pub use lattice::{BoxSize, Corners, Lattice};
pub use picture::Picture;
pub use point::quantile;
pub use sight::Sight;
pub use style::Style;
pub use sums::Corner;
