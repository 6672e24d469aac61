//! Solving, counting, checking and making puzzles.

use std::time::Duration;

use hexadoku::answer::{COUNT_LIMIT, Checked, Counted, Generated, Refusal, Solved};
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::wording::Worded;
use hexadoku::{Checker, Counter, Generator, Grid, Solver, Strategy, Verdict};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Report;
use super::host::{Host, now};
use super::options::{CountOptions, GenerateOptions};

#[derive(Deserialize, Tsify)]
pub struct Listed {
    grid: Grid,
    alphabet: Alphabet,
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    #[tsify(type = "Verdict")]
    verdict: &'static str,
    /// In the judge's format.
    text: String,
}

pub async fn solve(host: &Host, puzzle: &Reading, strategy: Strategy) {
    let start = now();
    let mut solver = Solver::new(&puzzle.grid, strategy);
    loop {
        let verdict = solver.run_while(|| host.has_turn());
        let time = Duration::from_micros(((now() - start) * 1000.0) as u64);
        let report = || Report::Solve {
            answer: Solved::new(puzzle, &verdict, time),
            counters: solver.counters(),
        };
        if !host.goes_on(verdict != Verdict::Undecided, report).await {
            break;
        }
    }
}

pub async fn solve_all(host: &Host, puzzles: Vec<Listed>) {
    let mut answers = Vec::new();
    for Listed { grid, alphabet } in puzzles {
        let mut solver = Solver::new(&grid, Strategy::default());
        let mut verdict = Verdict::Undecided;
        while verdict == Verdict::Undecided {
            let report = || Report::Batch {
                answers: std::mem::take(&mut answers),
            };
            if !host.goes_on(false, report).await {
                return;
            }
            verdict = solver.run_while(|| host.has_turn());
        }
        answers.push(Answer {
            verdict: verdict.name(),
            text: verdict.to_text(alphabet),
        });
    }
    host.send(&Report::Batch { answers });
}

pub async fn count(host: &Host, puzzle: &Reading, options: CountOptions, estimates: bool) {
    let limit = options.limit.unwrap_or(COUNT_LIMIT).get();
    let mut counter = Counter::new(&puzzle.grid, limit, Strategy::default());
    if estimates {
        counter = counter.estimating();
    }
    loop {
        let is_done = counter.run_while(|| host.has_turn());
        let report = || Report::Count {
            answer: Counted::new(puzzle, counter.count(), counter.estimate()),
        };
        if !host.goes_on(is_done, report).await {
            break;
        }
    }
}

pub async fn check(host: &Host, puzzle: &Reading) {
    let mut checker = Checker::new(&puzzle.grid);
    loop {
        let is_done = checker.run_while(|| host.has_turn());
        let report = || {
            let diagnosis = checker.diagnosis();
            Report::Check {
                answer: Checked::new(puzzle, &diagnosis, is_done),
                solutions: diagnosis.verdict.solutions().cloned().collect(),
                rules_are_impossible: diagnosis.rules_are_impossible,
            }
        };
        if !host.goes_on(is_done, report).await {
            break;
        }
    }
}

pub async fn generate(host: &Host, options: GenerateOptions) -> Result<(), Refusal> {
    let seed = options.seed.unwrap_or_default();
    let mut generator = Generator::new(options.recipe()?).map_err(Refusal::of)?;
    loop {
        let is_made = generator.run_while(|| host.has_turn()).is_some();
        let fault = generator.failure().map(|failure| failure.wording());
        let is_done = is_made || fault.is_some();
        let report = || {
            let latest = generator.latest();
            Report::Generate {
                answer: latest.as_ref().map(|made| Generated::new(made, seed)),
                clues: latest.as_ref().map(|made| made.puzzle.filled().count()),
                made: latest.map(|made| (made.puzzle, made.solution)),
                refusal: fault.as_ref().map(|own| host.catalogue().clause(own)),
                fault,
            }
        };
        if !host.goes_on(is_done, report).await {
            return Ok(());
        }
    }
}
