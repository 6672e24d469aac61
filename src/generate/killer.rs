//! A killer at a level, with no clue if that can be done.
//!
//! First it *climbs*: where the techniques get stuck, a few cages are cut afresh, and the change
//! stays unless it leaves more candidates. Once the techniques finish the puzzle, it *loosens*:
//! cages are cut larger until the puzzle needs the level's hardest techniques.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::caging::{Caging, Style};
use super::thinning::{explained_level, with_partner};
use super::{Recipe, Rng};
use crate::board::{ConstraintError, Grid, Size};
use crate::hint::{Grader, Level};
use crate::sliced::pause;

/// The most attempts while climbing, and while loosening. Each runs the techniques once.
const MOST_CLIMBS: usize = 300;
const MOST_LOOSENINGS: usize = 150;
/// A large board has its sums tightened so many times at most, which is far quicker than climbing.
const MOST_TIGHTENINGS: usize = 12;
/// A fresh cut often comes out as it was.
const TRIES_AT_A_CUT: usize = 8;

const LOOSE: Style = Style {
    sizes: &[3, 3, 4, 4, 5],
    shapes: 1,
};

/// Small cages tell more, so low levels and large boards have more of them.
fn style(recipe: &Recipe) -> Style {
    const SIZES: [&[usize]; 4] = [
        &[2, 2, 2, 2, 3, 3, 4],
        &[2, 2, 2, 3, 3, 3, 4],
        &[2, 2, 3, 3, 3, 4, 4, 5],
        &[2, 3, 3, 4, 4, 5],
    ];
    let level = match is_large(recipe) {
        true => recipe.level.min(Level::Medium),
        false => recipe.level,
    };
    Style {
        sizes: SIZES[level as usize],
        shapes: 8,
    }
}

fn is_large(recipe: &Recipe) -> bool {
    recipe.size > Size::Nine
}

/// Cuts the solution into cages. Reports each puzzle that may do, and tells whether the last of
/// them has the recipe's level.
pub async fn cage(
    solution: &Grid,
    recipe: &Recipe,
    rng: &mut Rng,
    report: impl Fn(&Grid),
) -> Result<bool, ConstraintError> {
    let trial = climb(solution, recipe, rng).await?;
    if trial.blanks.is_empty() {
        loosen(trial.caging, recipe, rng, report).await
    } else {
        let puzzle = with_clues(trial.caging.puzzle()?, solution, recipe, rng).await;
        report(&puzzle);
        Ok(explained_level(&puzzle).await == recipe.level)
    }
}

/// Looks for cages with which the techniques finish, and gives the best that it finds.
async fn climb<'a>(
    solution: &'a Grid,
    recipe: &Recipe,
    rng: &mut Rng,
) -> Result<Trial<'a>, ConstraintError> {
    // The harder techniques are slow to find that they are stuck on a large board.
    let ceiling = match is_large(recipe) {
        true => recipe.level.min(Level::Medium),
        false => recipe.level,
    };
    let (style, cells) = (style(recipe), recipe.size.cell_count());
    let mut best = Trial::new(Caging::new(solution, style, rng), ceiling).await?;
    for _ in 0..MOST_TIGHTENINGS {
        if !is_large(recipe) || 2 * best.blanks.len() < cells {
            break;
        }
        best.caging.tighten(cells, style, rng).await;
        best = Trial::new(best.caging, ceiling).await?;
    }
    for _ in 0..MOST_CLIMBS {
        // A cell with few candidates is nearly solved, so a new cut there is the likeliest to help.
        let Some(&(_, cell)) = best.blanks.sample(rng, 2).min() else {
            break;
        };
        if let Some(caging) = (0..TRIES_AT_A_CUT).find_map(|_| best.caging.recut(cell, style, rng))
        {
            let trial = Trial::new(caging, ceiling).await?;
            if trial.candidates() <= best.candidates() {
                best = trial;
            }
        }
    }
    Ok(best)
}

/// Recuts cages until the puzzle has the recipe's level. The level's techniques must finish the
/// cages that it starts from, and it keeps only cuts that they still finish.
async fn loosen(
    mut finished: Caging<'_>,
    recipe: &Recipe,
    rng: &mut Rng,
    report: impl Fn(&Grid),
) -> Result<bool, ConstraintError> {
    // How many cuts to make before grading again. It grows while the puzzle stays too easy.
    let mut stride = 0;
    for _ in 0..MOST_LOOSENINGS {
        pause().await;
        let mut caging = finished.clone();
        for _ in 0..stride {
            let cell = rng.random_range(0..recipe.size.cell_count());
            if let Some(looser) = (0..TRIES_AT_A_CUT).find_map(|_| caging.recut(cell, LOOSE, rng)) {
                caging = looser;
            }
        }
        let puzzle = caging.puzzle()?;
        let level = lowest_level(&puzzle, recipe.level).await;
        if level == Some(recipe.level) {
            report(&puzzle);
            // The hints decide the level. They skip needless steps, so they may rate it lower than
            // the grader.
            if explained_level(&puzzle).await == recipe.level {
                return Ok(true);
            }
        }
        (finished, stride) = match level {
            Some(_) => (caging, stride + 1),
            None => (finished, 1),
        };
    }
    Ok(false)
}

/// The lowest level whose techniques finish the puzzle, unless that is above the ceiling.
async fn lowest_level(puzzle: &Grid, ceiling: Level) -> Option<Level> {
    let mut grader = Grader::new(puzzle);
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    for level in levels.into_iter().filter(|&level| level <= ceiling) {
        grader.advance(level).await;
        if grader.is_done() {
            return Some(level);
        }
    }
    None
}

/// Cages, and how far the techniques get with them.
struct Trial<'a> {
    caging: Caging<'a>,
    /// For each cell that they leave blank: its number of candidates, and the cell.
    blanks: Vec<(usize, usize)>,
}

impl<'a> Trial<'a> {
    async fn new(caging: Caging<'a>, ceiling: Level) -> Result<Self, ConstraintError> {
        let blanks = blanks_left(&caging.puzzle()?, ceiling).await;
        Ok(Self { caging, blanks })
    }

    fn candidates(&self) -> usize {
        self.blanks.iter().map(|&(candidates, _)| candidates).sum()
    }
}

async fn blanks_left(puzzle: &Grid, ceiling: Level) -> Vec<(usize, usize)> {
    pause().await;
    let mut grader = Grader::new(puzzle);
    grader.advance(ceiling).await;
    let counts = grader.candidate_counts().zip(0..);
    counts.filter(|&(candidates, _)| candidates > 0).collect()
}

/// Gives clues until the techniques finish, and then takes back each that they can do without.
async fn with_clues(mut puzzle: Grid, solution: &Grid, recipe: &Recipe, rng: &mut Rng) -> Grid {
    let mut given = Vec::new();
    loop {
        let blanks = blanks_left(&puzzle, recipe.level).await;
        let Some(&(_, cell)) = blanks.sample(rng, recipe.size.side()).max() else {
            break;
        };
        for cell in with_partner(cell, recipe) {
            puzzle.cells_mut()[cell] = solution.cells()[cell];
        }
        given.push(cell);
    }
    for cell in given {
        let [one, other] = with_partner(cell, recipe);
        let thinner = puzzle.with(one, None).with(other, None);
        if blanks_left(&thinner, recipe.level).await.is_empty() {
            puzzle = thinner;
        }
    }
    puzzle
}
