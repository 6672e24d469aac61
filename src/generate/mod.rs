//! New puzzles: a random [full grid](filling), from which clues are [taken away](thinning).
//!
//! No step reads a clock, so a recipe gives the same
//! puzzle on every machine.

mod filling;
mod thinning;

use std::cell::RefCell;
use std::rc::Rc;

use rand::SeedableRng;

use crate::board::{Grid, Rules, Size};
use crate::hint::Level;
use crate::sliced::Sliced;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// All that decides a new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The level that an [`Explainer`](crate::Explainer) will give it.
    pub level: Level,
    /// Any number.
    pub seed: u64,
    /// 16×16 unless changed.
    pub size: Size,
    /// Classic unless changed.
    pub rules: Rules,
    /// Whether a half turn leaves the pattern of clues as it is. True unless changed.
    pub is_symmetric: bool,
}

impl Recipe {
    /// The recipe for a puzzle like a magazine's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            size: Size::default(),
            rules: Rules::default(),
            is_symmetric: true,
        }
    }

    pub(crate) fn check(&self) -> Result<(), RecipeError> {
        match (self.level, self.size, self.rules) {
            (Level::Extreme, ..) => Err(RecipeError::Extreme),
            (level, Size::Four, _) if level > Level::Easy => Err(RecipeError::TooSmall(self.size)),
            (_, Size::TwentyFive, Rules::Windoku) => {
                Err(RecipeError::TooLarge(self.rules, self.size))
            }
            _ => Ok(()),
        }
    }

    /// Recipes that differ in any way get unrelated solutions, so that one cannot spoil another.
    fn rng(&self) -> Rng {
        let kind = [
            self.level as u8,
            self.size.side() as u8,
            self.rules as u8,
            self.is_symmetric.into(),
        ];
        Rng::seed_from_u64(self.seed ^ u64::from(u32::from_be_bytes(kind)).rotate_right(32))
    }
}

/// No puzzle can be made to this [`Recipe`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// Extreme puzzles may need search, which explains nothing.
    #[error("puzzles are made at the levels easy, medium, hard and expert")]
    Extreme,
    /// The board is too small to be more than easy.
    #[error("a {0} puzzle can only be easy")]
    TooSmall(Size),
    /// Filling such a grid takes minutes.
    #[error("{0} puzzles are not made at {1}")]
    TooLarge(Rules, Size),
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its clues.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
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
    draft: Rc<RefCell<Option<Generated>>>,
}

impl Generator {
    /// Prepares the work.
    pub fn new(recipe: Recipe) -> Result<Self, RecipeError> {
        recipe.check()?;
        let draft = Rc::new(RefCell::new(None));
        Ok(Self {
            work: Sliced::new(generate(recipe, Rc::clone(&draft))),
            draft,
        })
    }

    /// Works until it has the puzzle, or until `go_on` returns false.
    pub fn run_while(&mut self, go_on: impl FnMut() -> bool) -> Option<Generated> {
        self.work.run_while(go_on).then(|| self.draft()).flatten()
    }

    /// The puzzle as it stands, which may not have its level yet.
    pub(crate) fn draft(&self) -> Option<Generated> {
        self.draft.borrow().clone()
    }
}

async fn generate(recipe: Recipe, draft: Rc<RefCell<Option<Generated>>>) {
    let rng = &mut recipe.rng();
    loop {
        let solution = filling::fill(recipe.size, recipe.rules, rng).await;
        let report = |puzzle: &Grid| {
            draft.replace(Some(Generated {
                puzzle: puzzle.clone(),
                solution: solution.clone(),
            }));
        };
        if thinning::thin(&solution, &recipe, rng, report).await {
            return;
        }
    }
}
