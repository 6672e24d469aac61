//! Any exact-cover problem.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use hexadoku::answer::{Cover, Listing, Total};
use hexadoku::exact_cover::{Outcome, Problem, Search};
use hexadoku::{Verdict, message};

use crate::args::CoverArgs;
use crate::failure::Failure;
use crate::input::read_problems;
use crate::notes::note;
use crate::run::json_line;
use crate::writer::counted;

pub fn cover(args: &CoverArgs) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_first = true;
    for (name, problem) in read_problems(&args.files, args.format.map(Into::into))? {
        let total = search(&problem, args, &mut out, |out, cover| {
            if args.json {
                return write!(out, "{}", json_line(&cover));
            }
            if !std::mem::take(&mut is_first) {
                writeln!(out)?;
            }
            (cover.options.iter()).try_for_each(|names| writeln!(out, "{}", names.join(" ")))
        })?;
        let Total { count, exact } = total;
        if args.count && args.json {
            write!(out, "{}", json_line(&total))?;
        } else if args.count {
            write!(out, "{}", counted(count, exact))?;
        }
        out.flush()?;
        match (args.count, count, exact) {
            (false, 0, true) => note(&name, &Verdict::None.message()),
            (false, _, false) if args.limit.is_none_or(|limit| count < limit.get()) => {
                note(&name, &message!("command-search-cut"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn search<W: Write>(
    problem: &Problem,
    args: &CoverArgs,
    out: &mut W,
    mut list: impl FnMut(&mut W, Cover) -> io::Result<()>,
) -> io::Result<Total> {
    let start = Instant::now();
    let search = Search::new(problem.matrix().clone(), args.search.into());
    let mut listing = Listing::new(search, args.limit, args.count);
    loop {
        match listing.advance() {
            Outcome::Exhausted => break,
            Outcome::Found(options) => list(out, Cover::new(problem, &options))?,
            // Solutions that come slowly are shown as they come.
            Outcome::Paused => out.flush()?,
        }
        if args
            .time_limit
            .is_some_and(|limit| start.elapsed() >= limit)
        {
            break;
        }
    }
    Ok(listing.total())
}
