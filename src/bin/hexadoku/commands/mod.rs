//! Each command's work, and its two forms of output.

mod check;
mod convert;
mod count;
mod explain;
mod solve;

pub use check::Check;
pub use convert::Convert;
pub use count::Count;
pub use explain::Explain;
pub use solve::Solve;
