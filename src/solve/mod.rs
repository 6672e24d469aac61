//! From a grid to the matrix and back, with a verdict.

mod model;
mod solver;
mod verdict;

pub use solver::{Solver, solve};
pub use verdict::Verdict;
