//! What every command does around its own work: read, share out, show progress, print in order.

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

use hexadoku::notation::{Alphabet, Reading};
use serde_json::{Value, json};

use crate::args::Common;
use crate::failure::Failure;
use crate::input::read_puzzles;
use crate::parallel::map_in_order;
use crate::progress::Progress;

/// One command's work on one puzzle.
pub trait Task: Send + Sync + 'static {
    type Answer;

    /// `go_on` turns false at the time limit.
    fn answer(&self, puzzle: &Reading, go_on: impl FnMut() -> bool) -> Self::Answer;

    /// The answer as lines of text.
    fn plain(&self, answer: &Self::Answer, puzzle: &Reading, alphabet: Alphabet) -> String;

    /// The answer as an object of the fields beside `puzzle`.
    fn json(&self, answer: &Self::Answer, puzzle: &Reading, alphabet: Alphabet) -> Value;

    /// Whether the answer calls for exit status 1.
    fn is_trouble(_: &Self::Answer) -> bool {
        false
    }

    /// The solutions found so far, if the task keeps such a figure for the progress bar.
    fn running_figure(&self) -> Option<Arc<AtomicU64>> {
        None
    }

    /// Whether an empty line goes between two plain answers.
    fn is_set_apart(&self) -> bool {
        true
    }
}

pub fn run<T: Task>(args: &Common, task: T) -> Result<ExitCode, Failure> {
    let puzzles = read_puzzles(args)?;
    let Common {
        json,
        output_alphabet,
        time_limit,
        threads,
        ..
    } = *args;
    let is_unused = |alphabet: &Alphabet| {
        puzzles
            .iter()
            .all(|puzzle| puzzle.grid.size() != alphabet.size())
    };
    if let Some(alphabet) = output_alphabet.filter(is_unused) {
        return Err(Failure::UnusedAlphabet(alphabet));
    }

    let progress = Progress::new(puzzles.len(), task.running_figure());
    let between = if task.is_set_apart() && !json {
        "\n"
    } else {
        ""
    };
    let work = move |puzzle: &Reading| {
        let start = Instant::now();
        let answer = task.answer(puzzle, || {
            time_limit.is_none_or(|limit| start.elapsed() < limit)
        });
        let alphabet = output_alphabet
            .unwrap_or(puzzle.alphabet)
            .for_size(puzzle.grid.size());
        let text = if json {
            let mut object = json!({ "puzzle": puzzle.grid.to_string() });
            if let (Value::Object(object), Value::Object(fields)) =
                (&mut object, task.json(&answer, puzzle, alphabet))
            {
                object.extend(fields);
            }
            format!("{object}\n")
        } else {
            task.plain(&answer, puzzle, alphabet)
        };
        (text, T::is_trouble(&answer))
    };

    let (mut any_trouble, mut before) = (false, "");
    map_in_order(puzzles, threads, work, |(text, is_trouble)| {
        any_trouble |= is_trouble;
        progress.print(&(std::mem::replace(&mut before, between).to_owned() + &text))
    })?;
    Ok(ExitCode::from(u8::from(any_trouble)))
}
