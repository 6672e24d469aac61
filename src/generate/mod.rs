//! New puzzles: a random full grid (`filling`), perhaps with regions (`jigsaw`), figures (`motif`) or cages (`killer`),
//! from which clues are taken away (`thinning`).
//!
//! Nothing here reads a clock, so a recipe gives the same puzzle on every machine. Each stage has a
//! limit on its effort, so the work always ends.

mod caging;
mod filling;
mod jigsaw;
mod killer;
mod limits;
mod motif;
pub mod practice;
mod recipe;
mod thinning;

use std::cell::RefCell;
use std::rc::Rc;

pub use self::recipe::{Recipe, RecipeError};
use crate::board::Grid;
use crate::hint::Level;
use crate::sliced::{Sliced, finish};

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Makes a puzzle, or tells why none can be made to the recipe.
pub fn generate(recipe: Recipe) -> Result<Generated, RecipeError> {
    recipe.check()?;
    let latest = RefCell::new(Ok(None));
    finish(make(recipe, &latest))?;
    let out_of_reach = RecipeError::OutOfReach(recipe.level, recipe.size);
    latest.into_inner()?.ok_or(out_of_reach)
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its clues and rules.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// The recipe's level, unless that [may be easier](Recipe::may_be_easier).
    pub level: Level,
}

/// Makes one puzzle. It can be stopped and resumed.
///
/// ```
/// use hexadoku::{Generator, Level, Recipe, Verdict, solve};
///
/// let mut generator = Generator::new(Recipe::new(Level::Medium, 2026))?;
/// let made = generator.run_while(|| true).unwrap();
/// assert_eq!(solve(&made.puzzle), Verdict::Unique(made.solution));
/// # Ok::<(), hexadoku::RecipeError>(())
/// ```
pub struct Generator {
    work: Sliced,
    latest: Rc<Latest>,
}

/// The puzzle as it stands, or why there will be none.
type Latest = RefCell<Result<Option<Generated>, RecipeError>>;

impl Generator {
    /// Prepares the work, or refuses a recipe that is known not to work.
    pub fn new(recipe: Recipe) -> Result<Self, RecipeError> {
        recipe.check()?;
        let latest = Rc::new(RefCell::new(Ok(None)));
        let shared = Rc::clone(&latest);
        let work = Sliced::new(async move {
            if let Err(failure) = make(recipe, &shared).await {
                *shared.borrow_mut() = Err(failure);
            }
        });
        Ok(Self { work, latest })
    }

    /// Works until it has the puzzle, until `go_on` returns false, or until it gives up.
    /// [`Self::failure`] tells the last two apart.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> Option<Generated> {
        self.work.run_while(go_on).then(|| self.latest()).flatten()
    }

    /// Why it has given up, if it has. More work will then bring nothing.
    pub fn failure(&self) -> Option<RecipeError> {
        self.latest.borrow().as_ref().err().cloned()
    }

    /// The puzzle as it stands, which may not have its level yet.
    #[doc(hidden)]
    pub fn latest(&self) -> Option<Generated> {
        self.latest.borrow().clone().ok().flatten()
    }
}

async fn make(wanted: Recipe, latest: &Latest) -> Result<(), RecipeError> {
    let empty = wanted.empty_grid()?;
    for recipe in wanted.at_each_level() {
        let rng = &mut recipe.rng(&empty);
        let mut full = filling::fill(&empty, rng).await?;
        for _ in 0..most_grids(&recipe) {
            let mut solution = match recipe.is_jigsaw {
                true => jigsaw::with_regions(full.clone(), rng).await?,
                false => full.clone(),
            };
            if let Some(motif) = recipe.motif {
                solution = motif.drawn_on(&solution, rng).await?;
            }
            let report = |puzzle: &Grid| {
                *latest.borrow_mut() = Ok(Some(Generated {
                    puzzle: puzzle.clone(),
                    solution: solution.with_rules_of(puzzle),
                    level: recipe.level,
                }));
            };
            let has_level = match recipe.is_killer {
                true => killer::cage(&solution, &recipe, rng, report).await?,
                false => thinning::thin(&solution, &recipe, rng, report).await,
            };
            if has_level {
                return Ok(());
            }
            filling::replace(&mut full, rng).await?;
        }
    }
    Err(RecipeError::OutOfReach(wanted.level, wanted.size))
}

/// Small grids are quick to try, and few of them have a hard puzzle.
fn most_grids(recipe: &Recipe) -> usize {
    match recipe.is_killer {
        true => (600 / recipe.size.cell_count()).max(3),
        false => (4000 / recipe.size.cell_count()).max(8),
    }
}
