//! Each command's work, and its two forms of output.

mod check;
mod convert;
mod count;
mod cover;
mod explain;
mod generate;
mod rate;
mod solve;

pub use check::Check;
pub use convert::Convert;
pub use count::Count;
pub use cover::cover;
pub use explain::Explain;
pub use generate::generate;
pub use rate::Rate;
pub use solve::Solve;
