use std::time::{Duration, Instant};

use hexadoku::notation::{Alphabet, Reading};
use hexadoku::{Grid, Solver, Strategy, Verdict};
use serde_json::{Value, json};

use crate::run::Task;

pub struct Solve {
    pub strategy: Strategy,
}

impl Task for Solve {
    type Answer = (Verdict, Duration);

    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Self::Answer {
        let start = Instant::now();
        let verdict = Solver::new(&puzzle.grid, self.strategy).run_while(go_on);
        (verdict, start.elapsed())
    }

    fn plain(&self, (verdict, _): &Self::Answer, _: &Reading, alphabet: Alphabet) -> String {
        verdict.to_text(alphabet)
    }

    fn json(&self, (verdict, time): &Self::Answer, _: &Reading, _: Alphabet) -> Value {
        json!({
            "verdict": verdict.name(),
            "solution": verdict.solutions().next().map(Grid::to_string),
            "other": verdict.solutions().nth(1).map(Grid::to_string),
            "millis": time.as_micros() as f64 / 1000.0,
        })
    }

    fn is_several((verdict, _): &Self::Answer) -> bool {
        matches!(verdict, Verdict::Multiple(..))
    }

    fn is_trouble((verdict, _): &Self::Answer) -> bool {
        !matches!(verdict, Verdict::Unique(_))
    }
}
