//! New puzzles.

use super::{Report, Work};
use hexadoku::generate::Generator;
use hexadoku::wording::prose::sentence;

impl Work for Generator {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        Generator::run_while(self, go_on).is_some() || self.failure().is_some()
    }

    fn report(&mut self) -> Report {
        let latest = self.latest();
        Report::Generate {
            clues: latest.as_ref().map(|latest| latest.puzzle.filled().count()),
            level: latest.as_ref().map(|latest| latest.level),
            made: latest.map(|latest| (latest.puzzle, latest.solution)),
            fault: self.failure().map(|failure| sentence(&failure)),
        }
    }
}
