//! A 16×16 Sudoku solver on Dancing Links that learn. It solves other sizes from 4×4 to 25×25
//! too, and killers and other variants.
//!
//! ```
//! use hexadoku::{Grid, Verdict, solve};
//!
//! let puzzle: Grid = "A..D..A..A..D..A".parse()?;
//! match solve(&puzzle) {
//!     Verdict::Unique(solution) => println!("{solution}"),
//!     other => println!("{}", other.name()),
//! }
//! # Ok::<(), hexadoku::notation::ReadError>(())
//! ```
//!
//! [`notation`] reads files of puzzles, and [`exact_cover`] is the engine by itself. A
//! [`Solver`], a [`Counter`], a [`Checker`], which finds mistyped clues, an [`Explainer`],
//! which gives human steps, and a [`Generator`] can each be stopped and resumed.

// Much is used only by the page's binding, so only a build for wasm can tell what is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "page")),
    allow(dead_code, unused_imports)
)]

#[cfg(test)]
mod agreement;
mod board;
pub mod exact_cover;
#[cfg(not(fuzzing))]
mod game;
#[cfg(fuzzing)]
#[allow(missing_docs)]
pub mod game;
mod generate;
mod hint;
pub mod notation;
mod ordering;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod picture;
mod sliced;
mod solve;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod wasm;
mod watch;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{
    Cage, CageTextError, Cell, Constraint, ConstraintError, Grid, GridError, Regions, RegionsError,
    Rules, Size, Symbol, UnknownRules,
};
pub use exact_cover::Strategy;
pub use generate::{Generated, Generator, Recipe, RecipeError};
pub use hint::{Explainer, Explanation, Level, Step, Technique};
pub use solve::{Checker, Count, Counter, Diagnosis, Repair, Solver, SumRepair, Verdict, solve};
