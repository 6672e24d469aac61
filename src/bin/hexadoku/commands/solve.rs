use std::time::{Duration, Instant};

use hexadoku::answer::Solved;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Solver, Strategy, Verdict};
use serde::Serialize;

use crate::input::Puzzle;
use crate::run::Task;
use crate::writer::{Form, FormOptions};

pub struct Solve {
    pub strategy: Strategy,
    pub form: Form,
    pub options: FormOptions,
}

impl Task for Solve {
    type Answer = (Verdict, Duration);

    fn answer(&self, puzzle: &Puzzle, go_on: impl FnMut() -> bool) -> Self::Answer {
        let start = Instant::now();
        let verdict = Solver::new(&puzzle.reading.grid, self.strategy).run_while(go_on);
        (verdict, start.elapsed())
    }

    fn plain(&self, (verdict, _): &Self::Answer, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        self.form
            .write_solution(&puzzle.reading, verdict, alphabet, &self.options)
    }

    fn json(
        &self,
        (verdict, time): &Self::Answer,
        puzzle: &Reading,
        _: Alphabet,
    ) -> impl Serialize {
        Solved::new(puzzle, verdict, *time)
    }

    fn is_set_apart(&self) -> bool {
        self.form.is_set_apart()
    }

    fn is_several((verdict, _): &Self::Answer) -> bool {
        matches!(verdict, Verdict::Multiple(..))
    }

    fn is_trouble((verdict, _): &Self::Answer) -> bool {
        !matches!(verdict, Verdict::Unique(_))
    }
}
