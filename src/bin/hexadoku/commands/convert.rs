use std::sync::Once;

use hexadoku::answer::{Export, Read, Subject};
use hexadoku::message;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Solver, Strategy, Verdict};
use serde::Serialize;

use crate::args::Shown;
use crate::input::Puzzle;
use crate::notes::remark;
use crate::run::Task;
use crate::writer::{Form, FormOptions};

pub struct Convert {
    pub form: Form,
    pub show: Shown,
    pub options: FormOptions,
}

impl Task for Convert {
    /// There is a verdict only if the solution is to be shown.
    type Answer = Option<Verdict>;

    const LISTS_DOUBTFUL: bool = true;

    fn answer(&self, puzzle: &Puzzle, go_on: impl FnMut() -> bool) -> Self::Answer {
        let solve = || Solver::new(&puzzle.reading.grid, Strategy::default()).run_while(go_on);
        (self.show == Shown::Solution).then(solve)
    }

    fn plain(&self, verdict: &Self::Answer, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        static TOLD: Once = Once::new();
        let subject = match (verdict, self.show) {
            (Some(verdict), _) => {
                return self
                    .form
                    .write_solution(&puzzle.reading, verdict, alphabet, &self.options);
            }
            (None, Shown::Position) => Subject::Position,
            (None, _) => Subject::Puzzle,
        };
        if !self.form.has_rules() && !puzzle.reading.grid.constraints().is_empty() {
            TOLD.call_once(|| remark(&message!("command-layout-drops-rules")));
        }
        self.form.write(
            &Export::new(&puzzle.reading, subject),
            alphabet,
            &self.options,
        )
    }

    fn json(&self, _: &Self::Answer, puzzle: &Reading, _: Alphabet) -> impl Serialize {
        Read::new(puzzle)
    }

    fn is_trouble(verdict: &Self::Answer) -> bool {
        !matches!(verdict, None | Some(Verdict::Unique(_)))
    }

    fn is_set_apart(&self) -> bool {
        self.form.is_set_apart()
    }
}
