//! New puzzles.

use super::{Report, Work};
use crate::generate::Generator;
use crate::notation::prose::sentence;

impl Work for Generator {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        Generator::run_while(self, go_on).is_some() || self.failure().is_some()
    }

    fn report(&mut self) -> Report {
        let draft = self.draft();
        Report::Generate {
            clues: draft.as_ref().map(|draft| draft.puzzle.filled().count()),
            level: draft.as_ref().map(|draft| draft.level),
            made: draft.map(|draft| (draft.puzzle, draft.solution)),
            fault: self.failure().map(|failure| sentence(&failure)),
        }
    }
}
