//! What every command does around its own work: read, share out, show progress, print in order.

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

use hexadoku::answer::{Cell, applied_rules};
use hexadoku::message;
use hexadoku::notation::{Alphabet, Reading};
use hexadoku::reading::limit_by_marks;
use hexadoku::sliced::finish;
use hexadoku::wording::{Message, Worded};
use serde::Serialize;
use serde_json::json;

use crate::args::Common;
use crate::failure::{Failure, Unreadable};
use crate::input::{Place, Puzzle, read_puzzles};
use crate::language::{catalogue, line};
use crate::notes::note;
use crate::parallel::map_in_order;
use crate::progress_bar::ProgressBar;

/// One command's work on one puzzle.
pub trait Task: Send + Sync + 'static {
    type Answer;

    /// Whether its JSON has the doubtful cells of a picture.
    const LISTS_DOUBTFUL: bool = false;

    /// `go_on` turns false at the time limit.
    fn answer(&self, puzzle: &Puzzle, go_on: impl FnMut() -> bool) -> Self::Answer;

    /// The answer as lines of text.
    fn plain(&self, answer: &Self::Answer, puzzle: &Puzzle, alphabet: Alphabet) -> String;

    fn json(&self, answer: &Self::Answer, puzzle: &Reading, alphabet: Alphabet) -> impl Serialize;

    /// Whether the answer calls for exit status 1.
    fn is_trouble(_: &Self::Answer) -> bool {
        false
    }

    /// What a plain answer leaves to standard error.
    fn note(_: &Self::Answer) -> Option<Message> {
        None
    }

    /// Whether the answer is that the clues have several solutions.
    fn is_several(_: &Self::Answer) -> bool {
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
        let has_other_size = |puzzle: &Puzzle| puzzle.reading.grid.size() != alphabet.size();
        puzzles
            .iter()
            .all(|place| place.as_ref().is_ok_and(has_other_size))
    };
    if let Some(alphabet) = output_alphabet.filter(is_unused) {
        return Err(Failure::UnusedAlphabet(alphabet));
    }

    let bar = ProgressBar::new(puzzles.len(), task.running_figure());
    let between = if task.is_set_apart() && !json {
        "\n"
    } else {
        ""
    };
    let work = move |place: &Place| {
        let mut given = match place {
            Ok(puzzle) => puzzle.clone(),
            Err(error) => return Output::unreadable(error, json),
        };
        let start = Instant::now();
        let go_on = || time_limit.is_none_or(|limit| start.elapsed() < limit);
        let uses_marks = finish(limit_by_marks(&mut given.reading, go_on));
        let (puzzle, answer) = (&given.reading, task.answer(&given, go_on));
        let alphabet = output_alphabet
            .unwrap_or(puzzle.alphabet)
            .for_size(puzzle.grid.size());
        let text = if json {
            json_line(&Line {
                answer: task.json(&answer, puzzle, alphabet),
                doubtful: given
                    .doubtful()
                    .filter(|_| T::LISTS_DOUBTFUL)
                    .map(Cell::list),
            })
        } else {
            task.plain(&answer, &given, alphabet)
        };
        let ignores_marks = T::is_several(&answer) && puzzle.marks_rule_out_more();
        let notes = [
            uses_marks.then(|| message!("command-marks-used")),
            ignores_marks.then(|| message!("command-marks-unused")),
            unapplied(&given),
            T::note(&answer).filter(|_| !json),
        ];
        Output {
            text,
            exit_status: T::is_trouble(&answer).into(),
            notes: notes.into_iter().flatten().collect(),
        }
    };

    let (mut exit_status, mut before, mut number) = (0, "", 0_usize);
    map_in_order(puzzles, threads, work, |output| {
        number += 1;
        exit_status = output.exit_status.max(exit_status);
        for news in &output.notes {
            note(&catalogue().say(&message!("command-puzzle", number)), news);
        }
        bar.print(&(std::mem::replace(&mut before, between).to_owned() + &output.text))
    })?;
    Ok(ExitCode::from(exit_status))
}

#[derive(Serialize)]
struct Line<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<Cell>>,
}

pub fn json_line(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("every key of an answer is a string") + "\n"
}

/// A setter's words may only restate the rules that are applied, so those are named first.
fn unapplied(puzzle: &Puzzle) -> Option<Message> {
    let applied = || applied_rules(&puzzle.reading.grid);
    if let Some(unread) = puzzle.unread() {
        return Some(message!(
            "command-unread",
            shown = unread.name(),
            applied = applied()
        ));
    }
    let words = catalogue().say(&puzzle.reading.unapplied().wording()?);
    let words = format!("\n{words}").replace('\n', "\n  ");
    Some(message!("command-unapplied", applied = applied(), words))
}

/// What is printed for one puzzle.
struct Output {
    text: String,
    exit_status: u8,
    /// For standard error.
    notes: Vec<Message>,
}

impl Output {
    fn unreadable(error: &Unreadable, json: bool) -> Self {
        let text = match json {
            true => json_line(
                &json!({ "error": catalogue().clause(&error.wording()), "line": error.line() }),
            ),
            false => line(&message!("command-unreadable")),
        };
        Self {
            text,
            exit_status: Failure::EXIT_STATUS,
            notes: Vec::new(),
        }
    }
}
