//! Reading an exact-cover problem, and searching it or a puzzle without a watcher.

use std::num::NonZeroU64;

use hexadoku::answer::{Cover, Listing, Refusal};
use hexadoku::exact_cover::{Census, Format, Matrix, Outcome, Problem, Strategy};
use hexadoku::watch::Subject;
use hexadoku::wording::{Message, Worded};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Report;
use super::host::Host;
use super::options::CoverOptions;

/// A problem is drawn if it has no more than these.
const MOST_ITEMS: usize = 400;
const MOST_OPTIONS: usize = 8000;
const MOST_NODES: usize = 50_000;
const MOST_BYTES: usize = 1 << 20;
/// Writing a solution out can take far longer than finding it, so a slice ends after so many options.
const MOST_OPTIONS_A_REPORT: usize = 2000;

/// A search, and what it searches.
#[derive(PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Searched {
    /// A `Grid`, or a problem as it was written.
    text: String,
    is_puzzle: bool,
    #[tsify(optional)]
    pub(super) format: Option<Format>,
    /// With none, both searches take turns, and Watch shows the textbook search.
    #[tsify(optional)]
    pub(super) strategy: Option<Strategy>,
}

impl Searched {
    pub(super) fn read(&self, host: &Host) -> Result<(Subject, Matrix), Refusal> {
        if self.is_puzzle {
            return Ok(Subject::puzzle(&self.text.parse()?));
        }
        let problem = Problem::read(&self.text, self.format)?;
        host.notes.replace(notes_on(&problem));
        Ok(Subject::problem(problem))
    }
}

#[serde_with::skip_serializing_none]
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemView {
    /// Why it was refused, and the line at fault.
    fault: Option<(Message, usize)>,
    notes: Vec<Message>,
    item_count: usize,
    primary_count: usize,
    option_count: usize,
    has_colours: bool,
    has_multiplicities: bool,
    /// The names of the items, and the items of each option, unless they are too many to draw.
    drawn: Option<(Vec<String>, Vec<Vec<usize>>)>,
    /// If it is drawn and has any: each option as it was written, and each primary item's range.
    coloured: Option<Vec<Vec<String>>>,
    multiplicities: Option<Vec<(u32, u32)>>,
}

impl ProblemView {
    pub fn read(text: &str, format: Option<Format>) -> Self {
        let problem = match Problem::read(text, format) {
            Ok(problem) => problem,
            Err(error) => {
                let fault = Some((error.wording(), error.line()));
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
        let words_of = |option| problem.names_in(option).map(String::from).collect();
        let primary = 0..matrix.primary_count() as u32;
        Self {
            has_colours: matrix.has_colours(),
            has_multiplicities: matrix.has_multiplicities(),
            coloured: (is_drawn && matrix.has_colours())
                .then(|| (0..option_count).map(words_of).collect()),
            multiplicities: (is_drawn && matrix.has_multiplicities())
                .then(|| primary.map(|item| matrix.multiplicity(item)).collect()),
            fault: None,
            notes: notes_on(&problem),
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

fn notes_on(problem: &Problem) -> Vec<Message> {
    problem.typed_notes().iter().map(Message::from).collect()
}

pub async fn cover(
    host: &Host,
    mut searched: Searched,
    options: CoverOptions,
    skipped: u64,
) -> Result<(), Refusal> {
    searched.format = options.format.or(searched.format);
    let (subject, matrix) = searched.read(host)?;
    let (problem, limit, is_count) = match &subject {
        Subject::Puzzle(_) => (None, NonZeroU64::new(subject.most_solutions()), false),
        Subject::Problem(problem) => (Some(problem), options.limit, options.count == Some(true)),
    };
    let mut listing = match searched.strategy {
        Some(strategy) => Listing::of(subject.search(matrix, strategy), limit, is_count),
        None if is_count => return count(host, matrix, limit).await,
        None => Listing::both(matrix, limit),
    };
    let (mut unreported, mut option_count) = (Vec::new(), 0);
    loop {
        let outcome = listing.advance(|_| {});
        let is_done = outcome == Outcome::Exhausted;
        if let Outcome::Found(options) = outcome
            && listing.total().count > skipped
        {
            option_count += options.len();
            unreported.push(options);
        }
        let mut report = || Report::Cover {
            answers: Vec::from_iter(
                (unreported.iter()).filter_map(|options| Some(Cover::new(problem?, options))),
            ),
            chosen: std::mem::take(&mut unreported),
            total: listing.total(),
            counters: listing.counters(),
            share: listing.share(),
        };
        let goes_on = if option_count >= MOST_OPTIONS_A_REPORT {
            option_count = 0;
            host.send(&report());
            host.waits(is_done).await
        } else {
            host.goes_on(is_done, report).await
        };
        if !goes_on {
            return Ok(());
        }
    }
}

async fn count(host: &Host, matrix: Matrix, limit: Option<NonZeroU64>) -> Result<(), Refusal> {
    let mut census = Census::new(matrix).up_to(limit.map_or(u64::MAX, u64::from));
    loop {
        let is_done = census.run_while(|_| host.has_turn());
        let report = || Report::Cover {
            answers: Vec::new(),
            chosen: Vec::new(),
            total: (&census).into(),
            counters: None,
            share: census.share(),
        };
        if !host.goes_on(is_done, report).await {
            return Ok(());
        }
    }
}
