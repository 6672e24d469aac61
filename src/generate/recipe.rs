//! What is asked of the generator, and why it may refuse.

use rand::SeedableRng;

use super::{Rng, limits};
use crate::board::{Constraint, ConstraintError, Grid, Motif, Rules, Size};
use crate::hint::Level;
use crate::message;
use crate::wording::statements::name_of;
use crate::wording::{Message, Value, Worded};

/// All that decides a new puzzle.
///
/// ```
/// use hexadoku::{Generator, Level, Recipe, Rules, Size};
///
/// let mut recipe = Recipe::new(Level::Medium, 7).with_rules([Rules::Diagonal, Rules::AntiKing]);
/// (recipe.size, recipe.is_killer) = (Size::Nine, true);
/// let made = Generator::new(recipe)?.run_while(|| true).unwrap();
/// assert!(made.solution.solves(&made.puzzle));
/// # Ok::<(), hexadoku::RecipeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The level that an [`Explainer`](crate::Explainer) will give it.
    pub level: Level,
    /// Whether the nearest level below will do, if that one cannot be reached. False unless changed.
    pub may_be_easier: bool,
    /// Any number.
    pub seed: u64,
    /// 16×16 unless changed.
    pub size: Size,
    /// A bit for each rule, which keeps a recipe `Copy`.
    rules: u32,
    /// The rows and columns of a box, if they are not the size's usual ones. A jigsaw ignores them.
    pub boxes: Option<(usize, usize)>,
    /// Whether connected regions take the place of the boxes. False unless changed.
    pub is_jigsaw: bool,
    /// Whether cages cover the board, with as few clues as the level allows. False unless changed.
    pub is_killer: bool,
    /// The lines, dots or outside clues that it gets. None unless changed.
    pub motif: Option<Motif>,
    /// Whether a half turn leaves the pattern of clues as it is. True unless changed.
    pub is_symmetric: bool,
}

impl Recipe {
    /// The recipe for a puzzle like a magazine's.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            may_be_easier: false,
            seed,
            size: Size::default(),
            rules: 0,
            boxes: None,
            is_jigsaw: false,
            is_killer: false,
            motif: None,
            is_symmetric: true,
        }
    }

    /// The same recipe with all these rules, in place of those that it had. A new one has none.
    #[must_use]
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = Rules>) -> Self {
        self.rules = bits(Rules::tidied(rules));
        self
    }

    /// Its rules, in the canonical form of [`Rules::tidied`].
    #[doc(hidden)]
    pub fn rules(&self) -> Vec<Rules> {
        Vec::from_iter(Rules::all().filter(|&rule| self.rules & bits([rule]) != 0))
    }

    /// The board with its named rules and its boxes, from which a jigsaw starts too.
    pub(super) fn empty_grid(&self) -> Result<Grid, ConstraintError> {
        let boxes = self.boxes.filter(|_| !self.is_jigsaw);
        let boxes = boxes.map(|(rows, cols)| Constraint::Boxes { rows, cols });
        let named = self.rules().into_iter().map(Constraint::Named);
        Grid::empty(self.size).with_constraints(named.chain(boxes))
    }

    /// Refuses what is known not to work. It does no search, and so is instant.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), RecipeError> {
        self.empty_grid()?;
        limits::check_grid(self)?;
        match self.may_be_easier {
            true => Ok(()),
            false => limits::check_level(self),
        }
    }

    /// The recipe at each level that will do and is worth a try, hardest first.
    pub(super) fn at_each_level(self) -> impl Iterator<Item = Self> {
        let will_do =
            move |&level: &Level| level == self.level || self.may_be_easier && level < self.level;
        [Level::Expert, Level::Hard, Level::Medium, Level::Easy]
            .into_iter()
            .filter(will_do)
            .map(move |level| Self { level, ..self })
            .filter(|recipe| limits::check_level(recipe).is_ok())
    }

    /// The seed is mixed with the rest of the recipe. Otherwise one seed would give an easy and a
    /// hard puzzle with the same solution, and solving one would give away the other.
    pub(super) fn rng(&self, empty: &Grid) -> Rng {
        let mut rules = self.rules().into_iter();
        let kind = u32::from_be_bytes([
            self.level as u8,
            self.size.side() as u8,
            rules.next().unwrap_or_default() as u8,
            self.is_symmetric.into(),
        ]);
        let box_rows = empty.constraints().iter().find_map(|each| match each {
            Constraint::Boxes { rows, .. } => Some(*rows as u64),
            Constraint::NoBoxes => Some(1),
            _ => None,
        });
        // This is 0 for a puzzle with one rule and the usual boxes.
        let variant = self.motif.map_or(0, |motif| motif as u64 + 1) << 40
            | u64::from(bits(rules)) << 8
            | box_rows.unwrap_or(0) << 2
            | u64::from(self.is_jigsaw) << 1
            | u64::from(self.is_killer);
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        Rng::seed_from_u64(self.seed ^ u64::from(kind) << 32 ^ variant.wrapping_mul(SPREAD))
    }
}

fn bits(rules: impl IntoIterator<Item = Rules>) -> u32 {
    rules.into_iter().map(|rule| 1 << rule as u32).sum()
}

/// No puzzle can be made to this [`Recipe`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.in_english())]
pub enum RecipeError {
    /// Extreme puzzles may need search, which explains nothing.
    Extreme,
    /// The board is too small to be more than easy.
    TooSmall(Size),
    /// Grading such a killer takes minutes.
    KillerTooLarge(Size),
    /// So does grading such a puzzle with figures.
    MotifTooLarge(Size),
    /// The boxes do not fit the board.
    #[error(transparent)]
    Boxes(#[from] ConstraintError),
    /// No full grid keeps all these rules.
    Impossible(Vec<Rules>, Size),
    /// A full grid may keep all these rules, but a search of reasonable length finds none.
    TooHardToFill(Vec<Rules>, Size),
    /// The rules leave the regions too little room to differ from boxes.
    NoRegions(Vec<Rules>, Size),
    /// Puzzles of this size and kind stay easier than that.
    OutOfReach(Level, Size),
}

impl Worded for RecipeError {
    fn wording(&self) -> Message {
        match *self {
            Self::Extreme => message!("recipe-extreme"),
            Self::TooSmall(size) => message!("recipe-too-small", size),
            Self::KillerTooLarge(size) => message!("recipe-killer-too-large", size),
            Self::MotifTooLarge(size) => message!("recipe-figures-too-large", size),
            Self::Boxes(ref error) => error.wording(),
            Self::Impossible(ref rules, size) => {
                message!("recipe-impossible", size, rules = names_of(rules))
            }
            Self::TooHardToFill(ref rules, size) => {
                message!("recipe-too-hard-to-fill", size, rules = names_of(rules))
            }
            Self::NoRegions(ref rules, size) => {
                message!("recipe-no-regions", size, rules = names_of(rules))
            }
            Self::OutOfReach(level, size) => {
                message!("recipe-out-of-reach", size, level = level.to_string())
            }
        }
    }
}

fn names_of(rules: &[Rules]) -> Value {
    let rules = if rules.is_empty() {
        &[Rules::Classic]
    } else {
        rules
    };
    rules
        .iter()
        .filter_map(|&rule| name_of(&Constraint::Named(rule)))
        .collect()
}
