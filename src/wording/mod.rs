//! Messages as data, and the catalogues that put them into words. `docs/languages.md` has the design.

mod catalogue;
mod errors;
#[cfg(feature = "cli")]
mod file_errors;
mod message;
mod names;
mod problems;
pub mod statements;

pub use catalogue::{Catalogue, CatalogueError};
pub use errors::{Worded, excerpt};
pub use message::{Message, Value};
pub use names::Names;
