//! Each command's work, and its two forms of output.

mod check;
mod convert;
mod count;
mod solve;

pub use check::Check;
pub use convert::Convert;
pub use count::Count;
pub use solve::Solve;
