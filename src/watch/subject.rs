//! What is searched: a puzzle, or any problem.

use crate::board::Grid;
use crate::exact_cover::{Matrix, Problem, Search, Strategy};
use crate::solve::Model;

pub enum Subject {
    Puzzle(Model),
    Problem(Problem),
}

impl Subject {
    /// The search does all the work: nothing is sifted or refuted beforehand.
    pub fn puzzle(puzzle: &Grid) -> (Self, Matrix) {
        let (model, matrix) = Model::plain(puzzle);
        (Self::Puzzle(model), matrix)
    }

    pub fn problem(problem: Problem) -> (Self, Matrix) {
        let matrix = problem.matrix().clone();
        (Self::Problem(problem), matrix)
    }

    pub fn search(&self, matrix: Matrix, strategy: Strategy) -> Search {
        match self {
            Self::Puzzle(model) => model.search(matrix, strategy),
            Self::Problem(_) => Search::new(matrix, strategy),
        }
    }

    /// A second solution settles a puzzle's verdict, but a problem's are all wanted.
    pub fn most_solutions(&self) -> u64 {
        match self {
            Self::Puzzle(_) => 2,
            Self::Problem(_) => u64::MAX,
        }
    }
}
