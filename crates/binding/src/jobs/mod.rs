//! The kinds of job: what each is asked, and what it reports.
//!
//! The page and the package ask alike. Where the command does the same work, the report's `answer`
//! is the command's JSON, and the report's other fields are what only the page shows.

mod answering;
mod covering;
mod hinting;
mod host;
pub mod job;
mod measuring;
pub mod options;
mod practising;
mod reading;
mod source;
mod watching;

use hexadoku::answer::{
    Checked, Counted, Cover, Estimated, Explained, Generated, Read, Refusal, Solved, Total,
};
use hexadoku::board::{Candidate, Grid};
use hexadoku::exact_cover::{Counters, Descent, Format, Part, Strategy};
use hexadoku::hint::Level;
use hexadoku::hint::diagram::Diagram;
use hexadoku::watch::Frame;
use hexadoku::wording::Message;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use tsify::Tsify;

use self::answering::{Answer, Listed};
use self::covering::{ProblemView, Searched};
use self::hinting::HintRequest;
use self::host::Host;
use self::options::{CountOptions, CoverOptions, EstimateOptions, GenerateOptions};
use self::reading::{Place, ReadRequest, ReadSummary};
use self::source::{Source, Written};
use self::watching::WatchRequest;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    /// Every puzzle in a text, or a refusal of the whole.
    Convert {
        written: Written,
    },
    Solve {
        source: Source,
        #[serde(default)]
        strategy: Strategy,
    },
    Count {
        source: Source,
        #[serde(deserialize_with = "options::read")]
        options: CountOptions,
        /// Whether to estimate the solutions, if they pass the limit.
        #[serde(default)]
        estimates: bool,
    },
    Check {
        source: Source,
    },
    Explain {
        source: Source,
    },
    Generate {
        #[serde(deserialize_with = "options::read")]
        options: GenerateOptions,
    },
    Cover {
        searched: Searched,
        #[serde(deserialize_with = "options::read")]
        options: CoverOptions,
        /// So many solutions are counted before the first one that is listed.
        #[serde(default)]
        skipped: u64,
    },
    Estimate {
        searched: Searched,
        #[serde(deserialize_with = "options::read")]
        options: EstimateOptions,
    },
    /// So many of Knuth's plain probes.
    Probe {
        searched: Searched,
        probes: u32,
    },
    /// Counts a part of the textbook search's tree, for a short while.
    Part {
        searched: Searched,
        part: Part,
        pieces: usize,
    },
    /// What a text holds, with the ways to mend it if it is refused.
    Read {
        ask: ReadRequest,
    },
    Batch {
        puzzles: Vec<Listed>,
    },
    Hint {
        ask: HintRequest,
    },
    Rate {
        puzzle: Grid,
    },
    Practise {
        name: String,
        side: usize,
        seed: u64,
    },
    Watch {
        ask: WatchRequest,
    },
    Problem {
        text: String,
        #[serde(default)]
        format: Option<Format>,
    },
}

/// What a job has found. Its kind is that of the request, and a list has only what is new since the
/// last report.
#[skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report<'a> {
    Convert {
        answers: Vec<Read>,
    },
    Solve {
        answer: Solved,
        counters: Counters,
    },
    Count {
        answer: Counted,
    },
    #[serde(rename_all = "camelCase")]
    Check {
        answer: Checked,
        /// Those on which the verdict rests.
        solutions: Vec<Grid>,
        rules_are_impossible: bool,
    },
    Explain {
        answer: Explained,
    },
    Generate {
        /// The puzzle as it stands, which has its level only once the job is done.
        answer: Option<Generated>,
        /// The same puzzle and its solution, each with its rules.
        made: Option<(Grid, Grid)>,
        clues: Option<usize>,
        /// Why the job has ended without a puzzle, as a sentence.
        fault: Option<Message>,
        /// The same in words, for the package.
        refusal: Option<String>,
    },
    Cover {
        answers: Vec<Cover<'a>>,
        /// The numbers of each answer's options.
        chosen: Vec<Vec<usize>>,
        total: Total,
        /// Only a single search has them.
        counters: Option<Counters>,
        /// How much of the textbook search's tree is done, from 0 to 1.
        share: Option<f64>,
    },
    #[serde(rename_all = "camelCase")]
    Estimate {
        answer: Estimated,
        /// Whether the probes met enough solutions for that figure to mean much.
        is_well_founded: bool,
    },
    Probe {
        descents: Vec<Descent>,
    },
    Part {
        found: u64,
        /// How much of the whole tree it has done.
        share: f64,
        rest: Vec<Part>,
    },
    Read {
        places: Vec<Place>,
        /// Only the first report has it.
        summary: Option<ReadSummary>,
    },
    Batch {
        answers: Vec<Answer>,
    },
    Hint {
        #[tsify(type = "Verdict")]
        verdict: &'static str,
        /// The solution, or the first of two.
        solution: Option<Grid>,
        /// The cells that have wrong entries, and those whose true symbols are ruled out.
        mistakes: Vec<usize>,
        struck: Vec<usize>,
        /// The title of the technique that is being tried.
        trying: Option<Message>,
        steps: Vec<Diagram>,
    },
    /// The level of the steps so far.
    Rate {
        level: Level,
        /// The title of its hardest technique, unless it is extreme.
        hardest: Option<Message>,
    },
    /// The position, once it is found.
    Practise {
        puzzle: Option<Grid>,
        removed: Vec<Candidate>,
    },
    Watch {
        frame: Box<Frame>,
    },
    Problem {
        view: ProblemView,
    },
}

impl Request {
    async fn serve(self, host: &Host) -> Result<(), Refusal> {
        match self {
            Self::Convert { written } => written.convert(host).await?,
            Self::Solve { source, strategy } => {
                answering::solve(host, &source.read(host).await?, strategy).await;
            }
            Self::Count {
                source,
                options,
                estimates,
            } => {
                answering::count(host, &source.read(host).await?, options, estimates).await;
            }
            Self::Check { source } => answering::check(host, &source.read(host).await?).await,
            Self::Explain { source } => hinting::explain(host, &source.read(host).await?).await,
            Self::Generate { options } => answering::generate(host, options).await?,
            Self::Cover {
                searched,
                options,
                skipped,
            } => covering::cover(host, searched, options, skipped).await?,
            Self::Estimate {
                mut searched,
                options,
            } => {
                searched.format = options.format.or(searched.format);
                measuring::estimate(host, searched).await?;
            }
            Self::Probe { searched, probes } => measuring::probe(host, &searched, probes)?,
            Self::Part {
                searched,
                part,
                pieces,
            } => measuring::count_part(host, searched, part, pieces).await?,
            Self::Read { ask } => reading::read(host, ask).await,
            Self::Batch { puzzles } => answering::solve_all(host, puzzles).await,
            Self::Hint { ask } => hinting::hint(host, ask).await,
            Self::Rate { puzzle } => hinting::rate(host, &puzzle).await,
            Self::Practise { name, side, seed } => {
                practising::practise(host, &name, side, seed).await?;
            }
            Self::Watch { ask } => watching::travel(host, ask).await?,
            Self::Problem { text, format } => {
                let view = ProblemView::read(&text, format);
                host.send(&Report::Problem { view });
            }
        }
        Ok(())
    }
}
