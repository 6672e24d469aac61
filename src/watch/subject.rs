//! What is searched: a puzzle, or any problem.

use crate::board::Grid;
use crate::exact_cover::{Problem, Search, Strategy};
use crate::solve::Model;

pub enum Subject {
    Puzzle(Model),
    Problem(Problem),
}

impl Subject {
    /// The search does all the work: nothing is sifted or refuted beforehand.
    pub fn puzzle(puzzle: &Grid, strategy: Strategy) -> (Self, Search) {
        let (model, matrix) = Model::plain(puzzle);
        let search = model.search(matrix, strategy);
        (Self::Puzzle(model), search)
    }

    pub fn problem(problem: Problem, strategy: Strategy) -> (Self, Search) {
        let search = Search::new(problem.matrix().clone(), strategy);
        (Self::Problem(problem), search)
    }

    /// A second solution settles a puzzle's verdict, but a problem's are all wanted.
    pub fn most_solutions(&self) -> u64 {
        match self {
            Self::Puzzle(_) => 2,
            Self::Problem(_) => u64::MAX,
        }
    }
}
