//! Reading an exact-cover problem, and searching it or a puzzle without a watcher.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Report, Work};
use crate::failure::Failure;
use hexadoku::exact_cover::{Format, Outcome, Problem, Search, Strategy};
use hexadoku::watch::Subject;
use hexadoku::wording::prose::sentence;

/// A problem is drawn if it has no more than these.
const MOST_ITEMS: usize = 400;
const MOST_OPTIONS: usize = 5000;
const MOST_NODES: usize = 40_000;
const MOST_BYTES: usize = 1 << 20;

/// A search, and what it searches.
#[derive(PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Searched {
    /// A `Grid`, or a problem as it was written.
    text: String,
    is_puzzle: bool,
    #[tsify(optional)]
    format: Option<Format>,
    strategy: Strategy,
}

impl Searched {
    pub(super) fn start(&self) -> Result<(Subject, Search), Failure> {
        Ok(match self.is_puzzle {
            true => Subject::puzzle(&self.text.parse()?, self.strategy),
            false => Subject::problem(Problem::read(&self.text, self.format)?, self.strategy),
        })
    }
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemView {
    /// Why it was refused, as a sentence, and the line at fault.
    fault: Option<(String, usize)>,
    notes: Vec<String>,
    item_count: usize,
    primary_count: usize,
    option_count: usize,
    /// The names of the items, and the items of each option, unless they are too many to draw.
    drawn: Option<(Vec<String>, Vec<Vec<usize>>)>,
}

impl ProblemView {
    pub fn read(text: &str, format: Option<Format>) -> Self {
        let problem = match Problem::read(text, format) {
            Ok(problem) => problem,
            Err(error) => {
                let fault = Some((sentence(&error), error.line()));
                return Self {
                    fault,
                    ..Self::default()
                };
            }
        };
        let matrix = problem.matrix();
        let (item_count, option_count) = (matrix.item_count(), matrix.option_count());
        let is_drawn = item_count <= MOST_ITEMS
            && option_count <= MOST_OPTIONS
            && matrix.node_count() <= MOST_NODES
            && text.len() <= MOST_BYTES;
        let items_of = |option| {
            matrix
                .items_of(option as u32)
                .map(|item| item as usize)
                .collect()
        };
        Self {
            fault: None,
            notes: problem.notes().iter().map(|note| sentence(note)).collect(),
            item_count,
            primary_count: matrix.primary_count(),
            option_count,
            drawn: is_drawn.then(|| {
                (
                    problem.names().to_vec(),
                    (0..option_count).map(items_of).collect(),
                )
            }),
        }
    }
}

impl Work for ProblemView {
    fn run_while(&mut self, _: &mut dyn FnMut() -> bool) -> bool {
        true
    }

    fn report(&mut self) -> Report {
        Report::Problem {
            view: std::mem::take(self),
        }
    }
}

/// Counts solutions up to a limit, and reports the wanted ones.
pub struct Covering {
    subject: Subject,
    search: Search,
    wanted: Range<u64>,
    limit: u64,
    found: u64,
    is_exhausted: bool,
    unreported: Vec<(Vec<usize>, String)>,
}

impl Covering {
    pub fn new(searched: &Searched, wanted: Range<u64>, limit: u64) -> Result<Self, Failure> {
        let (subject, search) = searched.start()?;
        Ok(Self {
            limit: limit.min(subject.most_solutions()),
            subject,
            search,
            wanted,
            found: 0,
            is_exhausted: false,
            unreported: Vec::new(),
        })
    }

    fn note(&mut self, options: Vec<usize>) {
        if let Subject::Problem(problem) = &self.subject
            && self.wanted.contains(&self.found)
        {
            let mut text = String::new();
            for &option in &options {
                text += &problem.line_of(option);
                text.push('\n');
            }
            self.unreported.push((options, text));
        }
        self.found += 1;
    }
}

impl Work for Covering {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        loop {
            match self.search.run(Search::SLICE) {
                Outcome::Paused => {}
                Outcome::Exhausted => self.is_exhausted = true,
                Outcome::Found(options) => self.note(options),
            }
            let is_done = self.is_exhausted || self.found >= self.limit;
            if is_done || !go_on() {
                return is_done;
            }
        }
    }

    fn report(&mut self) -> Report {
        Report::Cover {
            solutions: std::mem::take(&mut self.unreported),
            count: self.found,
            exact: self.is_exhausted,
            counters: self.search.counters(),
        }
    }
}
