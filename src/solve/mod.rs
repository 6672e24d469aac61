//! From a grid to the matrix and back: verdicts, counts and diagnoses.

mod check;
mod counter;
mod model;
mod roaming;
mod sieve;
mod solver;
pub(crate) mod swapping;
mod tally;
mod verdict;

pub use check::{Checker, Diagnosis, NumberRepair, Repair, SumRepair, check};
pub use counter::{Count, Counter, count};
pub use model::{CageItems, CageSet, FigurePart, Model, Need};
#[cfg(test)]
pub(crate) use sieve::{Sifted, sift};
pub use solver::{Solver, solve};
pub(crate) use tally::Tally;
pub use verdict::Verdict;
