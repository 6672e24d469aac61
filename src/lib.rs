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

#[cfg(test)]
mod agreement;
pub mod notation;

// The command and the bindings are crates of their own, so what they use must be `pub`. Whatever
// is hidden from the docs is for them alone, and may change in any release.
#[doc(hidden)]
pub mod answer;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod drawing;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod hint;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod reading;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod recognition;
#[doc(hidden)]
pub mod sliced;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod watch;
#[doc(hidden)]
pub mod wording;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{
    Cage, CageTextError, Cell, Constraint, ConstraintError, Figure, FigureTextError, Grid,
    GridError, Motif, Regions, RegionsError, Rules, Size, Symbol, UnknownRules,
};
pub use exact_cover::Strategy;
pub use generate::{Generated, Generator, Recipe, RecipeError, generate};
#[doc(inline)]
pub use hexadoku_exact_cover as exact_cover;
pub use hint::{Explainer, Explanation, Level, Step, Technique, explain};
pub use reading::parse;
pub use solve::{
    Checker, Count, Counter, Diagnosis, NumberRepair, Repair, Solver, SumRepair, Verdict, check,
    count, solve,
};
