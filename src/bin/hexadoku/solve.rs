//! `hexadoku solve`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use hexadoku::{Grid, Solver, Strategy, Verdict, notation};
use serde::Serialize;

use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::input::read_puzzles;
use crate::parallel::map_in_order;

struct Answer {
    puzzle: Grid,
    verdict: Verdict,
    time: Duration,
}

#[derive(Serialize)]
struct Json<'a> {
    puzzle: &'a Grid,
    verdict: &'static str,
    solution: Option<&'a Grid>,
    other: Option<&'a Grid>,
    millis: f64,
}

pub fn run(args: &SolveArgs) -> Result<ExitCode, Failure> {
    let puzzles = read_puzzles(&args.files)?;
    let (strategy, limit) = (args.search.into(), args.time_limit);
    let mut out = io::stdout().lock();
    let (mut all_unique, mut separator) = (true, "");
    let work = move |puzzle: &Grid| Answer::find(puzzle, strategy, limit);
    map_in_order(puzzles, args.threads, work, |answer| {
        all_unique &= matches!(answer.verdict, Verdict::Unique(_));
        let text = if args.json {
            serde_json::to_string(&answer.json())? + "\n"
        } else {
            std::mem::replace(&mut separator, "\n").to_owned() + &answer.plain()
        };
        out.write_all(text.as_bytes())
    })?;
    Ok(ExitCode::from(u8::from(!all_unique)))
}

impl Answer {
    fn find(puzzle: &Grid, strategy: Strategy, limit: Option<Duration>) -> Self {
        let start = Instant::now();
        let verdict = Solver::new(puzzle, strategy)
            .run_while(|| limit.is_none_or(|limit| start.elapsed() < limit));
        Self {
            time: start.elapsed(),
            puzzle: puzzle.clone(),
            verdict,
        }
    }

    fn plain(&self) -> String {
        match &self.verdict {
            Verdict::Unique(solution) => notation::rows(solution),
            Verdict::Multiple(..) => "several solutions\n".to_owned(),
            Verdict::None => "no solution\n".to_owned(),
            Verdict::Undecided => "undecided\n".to_owned(),
        }
    }

    fn json(&self) -> Json<'_> {
        let mut solutions = self.verdict.solutions();
        let millis = self.time.as_micros() as f64 / 1000.0;
        Json {
            puzzle: &self.puzzle,
            verdict: self.verdict.name(),
            solution: solutions.next(),
            other: solutions.next(),
            millis,
        }
    }
}
