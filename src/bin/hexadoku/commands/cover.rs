//! Any exact-cover problem.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use hexadoku::answer::{Cover, Estimated, Listing, Total};
use hexadoku::exact_cover::{Census, Estimator, Event, Outcome, Problem, Search, Strategy};
use hexadoku::{Verdict, message};

use crate::args::CoverArgs;
use crate::failure::Failure;
use crate::input::read_problems;
use crate::language::line;
use crate::notes::{note, print};
use crate::progress_bar::ProgressBar;
use crate::run::json_line;
use crate::writer::{counted, roughly, two_digits};

pub fn cover(args: &CoverArgs) -> Result<(), Failure> {
    let mut is_first = true;
    for (name, problem) in read_problems(&args.files, args.format.map(Into::into))? {
        let start = Instant::now();
        let run = Run {
            args,
            problem: &problem,
            start,
        };
        if args.estimate {
            let is_apart = !std::mem::take(&mut is_first) && !args.json;
            write!(
                io::stdout(),
                "{}{}",
                if is_apart { "\n" } else { "" },
                run.estimate()
            )?;
            continue;
        }
        if run.strategy() == Some(Strategy::Learning) && problem.matrix().has_multiplicities() {
            note(&name, &message!("command-textbook-instead"));
        }
        let total = match args.count && !args.stats {
            true => run.count(),
            false => run.list(&mut is_first)?,
        };
        let Total { count, exact } = total;
        match (args.count, count, exact) {
            (true, ..) if args.json => write!(io::stdout(), "{}", json_line(&total))?,
            (true, ..) => write!(io::stdout(), "{}", counted(count, exact))?,
            (false, 0, true) => note(&name, &Verdict::None.message()),
            (false, _, false) if args.limit.is_none_or(|limit| count < limit.get()) => {
                note(&name, &message!("command-search-cut"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The work on one problem.
struct Run<'a> {
    args: &'a CoverArgs,
    problem: &'a Problem,
    start: Instant,
}

impl Run<'_> {
    /// Figures of two searches mixed would mean nothing, so `--stats` takes one.
    fn strategy(&self) -> Option<Strategy> {
        let chosen = self.args.search.map(Into::into);
        chosen.or(self.args.stats.then_some(Strategy::Textbook))
    }

    fn has_time(&self) -> bool {
        (self.args.time_limit).is_none_or(|limit| self.start.elapsed() < limit)
    }

    fn count(&self) -> Total {
        let (matrix, bar) = (self.problem.matrix().clone(), ProgressBar::of_search());
        let census = match self.strategy() {
            Some(strategy) => Census::with_strategy(matrix, strategy),
            None => Census::new(matrix),
        };
        let mut census = census.up_to(self.args.limit.map_or(u64::MAX, u64::from));
        census.run_while(|census| {
            bar.show_search(census.found(), || census.share());
            self.has_time()
        });
        Total::from(&census)
    }

    fn list(&self, is_first: &mut bool) -> io::Result<Total> {
        let (args, matrix) = (self.args, self.problem.matrix().clone());
        let mut listing = match self.strategy() {
            Some(strategy) => Listing::of(Search::new(matrix, strategy), args.limit, args.count),
            None => Listing::both(matrix, args.limit),
        };
        let (bar, mut profile) = (ProgressBar::of_search(), Profile::default());
        let mut out = BufWriter::new(&bar);
        while self.has_time() {
            match listing.advance(|event| profile.note(event)) {
                Outcome::Exhausted => break,
                Outcome::Found(options) => {
                    let cover = Cover::new(self.problem, &options);
                    out.write_all(self.text_of(&cover, std::mem::take(is_first)).as_bytes())?;
                }
                // Solutions that come slowly are shown as they come.
                Outcome::Paused => out.flush()?,
            }
            bar.show_search(listing.total().count, || listing.share());
        }
        out.flush()?;
        drop(out);
        drop(bar);
        if let Some(counters) = listing.counters().filter(|_| args.stats) {
            profile.print(counters.updates, listing.total().count);
        }
        Ok(listing.total())
    }

    fn text_of(&self, cover: &Cover, is_first: bool) -> String {
        if self.args.json {
            return json_line(cover);
        }
        let lines = cover.options.iter().map(|names| names.join(" ") + "\n");
        let gap = if is_first { "" } else { "\n" };
        gap.to_owned() + &String::from_iter(lines)
    }

    fn estimate(&self) -> String {
        let mut estimator = Estimator::new(self.problem.matrix().clone());
        let start = Instant::now();
        estimator.run_while(|| self.has_time());
        let estimate = estimator.estimate();
        let answer = Estimated::new(&estimate, start.elapsed());
        if self.args.json {
            return json_line(&answer);
        }
        let solutions = match estimate.hits {
            0 if !estimate.is_exact => message!("command-estimate-no-hit", probes = answer.probes),
            _ => message!(
                "command-estimate-solutions",
                solutions = roughly(estimate.solutions)
            ),
        };
        let seconds = two_digits(answer.seconds.max(0.001));
        let lines = [
            message!("command-estimate-nodes", nodes = roughly(estimate.nodes)),
            solutions,
            message!("command-estimate-time", seconds),
        ];
        lines.iter().map(line).collect()
    }
}

/// The nodes of a search, by how many options they have placed.
#[derive(Default)]
struct Profile {
    /// From level 1. Level 0 has only the root.
    nodes: Vec<u64>,
    level: usize,
}

impl Profile {
    fn note(&mut self, event: Event) {
        match event {
            Event::Placed { .. } => {
                self.nodes.resize(self.nodes.len().max(self.level + 1), 0);
                self.nodes[self.level] += 1;
                self.level += 1;
            }
            Event::Retreated { kept, .. } => self.level = kept,
            _ => {}
        }
    }

    /// Its figures are for programs too, so their digits are not grouped.
    fn print(&self, updates: u64, solutions: u64) {
        let levels = std::iter::once(&1).chain(&self.nodes);
        let [nodes, updates, solutions] =
            [levels.clone().sum(), updates, solutions].map(|figure| figure.to_string());
        let mut text = line(&message!("command-stats", nodes, updates, solutions));
        text += &line(&message!("command-profile"));
        for (level, nodes) in levels.enumerate() {
            text += &format!("{level:>5} {nodes:>12}\n");
        }
        print(text.trim_end());
    }
}
