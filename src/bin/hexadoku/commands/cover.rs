//! Any exact-cover problem.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use hexadoku::exact_cover::{Outcome, Problem, Search};
use serde_json::json;

use crate::args::CoverArgs;
use crate::failure::Failure;
use crate::input::{note, read_problems};

/// Steps between two looks at the clock.
const SLICE: u64 = 256;

pub fn cover(args: &CoverArgs) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_first = true;
    for (name, problem) in read_problems(&args.files, args.format.map(Into::into))? {
        let (count, is_exact) = search(&problem, args, &mut out, |out, options| {
            let options = options
                .iter()
                .map(|&option| Vec::from_iter(problem.names_in(option)));
            if args.json {
                return writeln!(out, "{}", json!({ "options": Vec::from_iter(options) }));
            }
            if !std::mem::take(&mut is_first) {
                writeln!(out)?;
            }
            options
                .into_iter()
                .try_for_each(|names| writeln!(out, "{}", names.join(" ")))
        })?;
        if args.count && args.json {
            writeln!(out, "{}", json!({ "count": count, "exact": is_exact }))?;
        } else if args.count {
            writeln!(out, "{}{count}", if is_exact { "" } else { "at least " })?;
        }
        out.flush()?;
        match (args.count, count, is_exact) {
            (false, 0, true) => note(&name, "no solution"),
            (false, _, false) if args.limit.is_none_or(|limit| count < limit.get()) => {
                note(
                    &name,
                    "the time limit ended the search, so there may be more",
                );
            }
            _ => {}
        }
    }
    Ok(())
}

/// Gives the number of solutions found, and whether there are no others.
fn search<W: Write>(
    problem: &Problem,
    args: &CoverArgs,
    out: &mut W,
    mut list: impl FnMut(&mut W, &[usize]) -> io::Result<()>,
) -> io::Result<(u64, bool)> {
    let (start, limit) = (Instant::now(), args.limit.map_or(u64::MAX, u64::from));
    let mut search = Search::new(problem.matrix().clone(), args.search.into());
    let mut count = 0;
    // A count looks for one more, to tell a total that is the limit from one that passes it.
    while count < limit || args.count {
        match search.run(SLICE) {
            Outcome::Exhausted => return Ok((count, true)),
            Outcome::Found(_) if count == limit => break,
            Outcome::Found(options) => {
                count += 1;
                if !args.count {
                    list(out, &options)?;
                }
            }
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
    Ok((count, false))
}
