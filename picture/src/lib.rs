//! Finds the Sudoku grids in a picture, and tells what each cell is likely to hold.
//!
//! It knows what a grid looks like, but none of its rules. `docs/pictures.md` has the method.

// A browser optimises a wasm function only for its next call. So the long loops here call
// functions that are marked `#[inline(never)]`, or they would run unoptimised to their end.

mod error;
#[cfg(feature = "files")]
mod file;
mod find;
mod glyph;
mod lattice;
mod network;
mod patch;
mod picture;
mod point;
mod pyramid;
mod shading;
mod sight;
mod twins;

pub use error::PictureError;
#[cfg(feature = "files")]
pub use file::{MAX_BYTES, MAX_PIXELS, is_picture};
pub use glyph::Glyph;
pub use lattice::{BoxSize, Corners, Lattice};
pub use network::Likelihoods;
pub use picture::Picture;
pub use sight::Sight;
