//! New puzzles.

use super::{Report, Work};
use crate::generate::{Generated, Generator};

impl Work for Generator {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        Generator::run_while(self, go_on).is_some()
    }

    fn report(&mut self) -> Report {
        let draft = self.draft();
        Report::Generate {
            clues: draft.as_ref().map(|draft| draft.puzzle.filled().count()),
            made: draft.map(|Generated { puzzle, solution }| (puzzle, solution)),
        }
    }
}
