//! Taking clues away, steered toward a level.
//!
//! A clue goes only if the level's techniques still finish the puzzle, so it is never too hard.
//! If no more can go and it is still too easy, a few come back, and others get their turn.

use rand::seq::SliceRandom;

use super::{Recipe, Rng};
use crate::board::Grid;
use crate::exact_cover::Strategy;
use crate::hint::{Explainer, Grader, Level};
use crate::sliced::pause;
use crate::solve::Tally;

/// An easy puzzle keeps this many clues in a hundred cells, as a magazine's does.
const EASY_CLUE_PERCENT: usize = 46;
/// With figures it keeps fewer, so that they are needed.
const EASY_CLUE_PERCENT_WITH_FIGURES: usize = 24;
/// Once the level is reached, thinning ends after this many clues have had to stay.
const PATIENCE: usize = 12;
const CLUES_PUT_BACK: usize = 3;
/// Some grids have no puzzle of the level within easy reach.
const MOST_PASSES: usize = 40;
/// In dead ends. The solver only spares the slower techniques a puzzle with several solutions, so
/// it need not try for long.
const SOLVER_EFFORT: u64 = 300;

/// Reports each thinner puzzle. Tells whether the last of them has the recipe's level.
pub async fn thin(solution: &Grid, recipe: &Recipe, rng: &mut Rng, report: impl Fn(&Grid)) -> bool {
    let mut thinning = Thinning {
        puzzle: solution.clone(),
        level: Level::Easy,
        recipe,
    };
    let cell_count = recipe.size.cell_count();
    let mut cells = Vec::from_iter(
        0..if recipe.is_symmetric {
            cell_count.div_ceil(2)
        } else {
            cell_count
        },
    );
    for _ in 0..MOST_PASSES {
        cells.shuffle(rng);
        let mut patience = PATIENCE;
        for &cell in &cells {
            if !thinning.has_clue(cell) {
                continue;
            }
            if thinning.try_without(cell).await {
                report(&thinning.puzzle);
            } else if thinning.level == recipe.level && recipe.level > Level::Easy {
                patience -= 1;
            }
            if patience == 0 || thinning.is_easy_enough() {
                break;
            }
        }
        // The hints decide the level. They skip needless steps, so they may rate it lower than the
        // grader.
        if thinning.level == recipe.level && explained_level(&thinning.puzzle).await == recipe.level
        {
            return true;
        }
        cells.shuffle(rng);
        let blanks = Vec::from_iter(
            cells
                .iter()
                .filter(|&&cell| !thinning.has_clue(cell))
                .take(CLUES_PUT_BACK),
        );
        for &cell in blanks {
            thinning.put_back(cell, solution);
        }
    }
    false
}

struct Thinning<'a> {
    puzzle: Grid,
    /// The grader's level when a clue was last taken away. Putting one back resets it to easy.
    level: Level,
    recipe: &'a Recipe,
}

impl Thinning<'_> {
    fn has_clue(&self, cell: usize) -> bool {
        self.puzzle.cells()[cell].is_some()
    }

    async fn try_without(&mut self, cell: usize) -> bool {
        pause().await;
        let [one, other] = with_partner(cell, self.recipe);
        let thinner = self.puzzle.with(one, None).with(other, None);
        let grader = Grader::new(&thinner);
        if !grader.is_done() && has_several_solutions(grader.grid()).await {
            return false;
        }
        let Some(level) = grader.level(self.recipe.level).await else {
            return false;
        };
        (self.puzzle, self.level) = (thinner, level);
        true
    }

    fn put_back(&mut self, cell: usize, solution: &Grid) {
        for cell in with_partner(cell, self.recipe) {
            self.puzzle.cells_mut()[cell] = solution.cells()[cell];
        }
        self.level = Level::Easy;
    }

    fn is_easy_enough(&self) -> bool {
        let percent = match self.recipe.motif {
            Some(_) => EASY_CLUE_PERCENT_WITH_FIGURES,
            None => EASY_CLUE_PERCENT,
        };
        self.recipe.level == Level::Easy
            && 100 * self.puzzle.filled().count() <= percent * self.recipe.size.cell_count()
    }
}

/// The cell and its image under a half turn, or the cell twice if the recipe is not symmetric.
pub fn with_partner(cell: usize, recipe: &Recipe) -> [usize; 2] {
    match recipe.is_symmetric {
        true => [cell, recipe.size.cell_count() - 1 - cell],
        false => [cell, cell],
    }
}

async fn has_several_solutions(puzzle: &Grid) -> bool {
    Tally::new(puzzle, 2, Strategy::Learning)
        .run_within(SOLVER_EFFORT)
        .await
        .found()
        == 2
}

pub async fn explained_level(puzzle: &Grid) -> Level {
    let mut explainer = Explainer::new(puzzle);
    while !explainer.run_while(|| false) {
        pause().await;
    }
    explainer.so_far().hardest().level()
}
