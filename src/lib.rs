//! A 16×16 Sudoku solver on Dancing Links that learn. It solves other sizes from 4×4 to 25×25
//! too, and killers and other variants.
//!
//! ```
//! use hexadoku::{Level, Recipe, Verdict, check, count, explain, generate, parse, solve};
//!
//! // One puzzle, in any notation.
//! let puzzle = parse(". . 3 4 \n 3 4 1 2 \n . 1 4 3 \n 4 3 . .")?;
//!
//! match solve(&puzzle) {
//!     Verdict::Unique(solution) => println!("{solution}"),
//!     other => println!("{other}"),
//! }
//! assert_eq!(count(&puzzle, 1000).solutions, 1);
//!
//! // Human steps, and the level that they give.
//! assert_eq!(explain(&puzzle).hardest().level(), Level::Easy);
//!
//! // What is wrong with a mistyped one.
//! let repairs = check(&parse("1234 3412 2143 4322")?).repairs;
//! assert_eq!(repairs[0].cell.to_string(), "r4c4");
//!
//! // A new 16×16, from a seed.
//! let made = generate(Recipe::new(Level::Medium, 2026))?;
//! assert!(made.solution.solves(&made.puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | One call | In slices that can be stopped and resumed |
//! |---|---|---|
//! | Read a puzzle | [`parse()`] | |
//! | Solve it | [`solve()`] | [`Solver`] |
//! | Count its solutions | [`count()`] | [`Counter`] |
//! | Find a mistyped clue | [`check()`] | [`Checker`] |
//! | Explain it | [`explain()`] | [`Explainer`] |
//! | Make a new one | [`generate()`] | [`Generator`] |
//!
//! [`notation`] reads and writes files of puzzles, and [`exact_cover`] is the engine by itself.

// Much is used only by the page or only by the command, so it takes a build with both to tell
// what is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "page", feature = "answers")),
    allow(dead_code, unused_imports)
)]

#[cfg(test)]
mod agreement;
#[cfg(feature = "answers")]
#[doc(hidden)]
pub mod answer;
mod board;
mod drawing;
#[cfg(not(fuzzing))]
mod game;
#[cfg(fuzzing)]
#[allow(missing_docs)]
pub mod game;
mod generate;
mod hint;
pub mod notation;
mod progress;
mod reading;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod recognition;
mod sliced;
mod solve;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod wasm;
mod watch;
mod wording;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{
    Cage, CageTextError, Cell, Constraint, ConstraintError, Grid, GridError, Regions, RegionsError,
    Rules, Size, Symbol, UnknownRules,
};
pub use exact_cover::Strategy;
pub use generate::{Generated, Generator, Recipe, RecipeError, generate};
#[doc(inline)]
pub use hexadoku_exact_cover as exact_cover;
pub use hint::{Explainer, Explanation, Level, Step, Technique, explain};
pub use reading::parse;
pub use solve::{
    Checker, Count, Counter, Diagnosis, Repair, Solver, SumRepair, Verdict, check, count, solve,
};
