//! The size of a search: its estimate, single probes, and the count of one part of its tree.

use std::cell::RefCell;
use std::time::Duration;

use hexadoku::answer::{Estimated, Refusal};
use hexadoku::exact_cover::{Estimator, Part, Search, Stop, Strategy};

use super::Report;
use super::covering::Searched;
use super::host::{Host, now};

/// A part is counted for this long, and then what is left of it goes back to be shared out.
const PART_MILLIS: f64 = 100.0;

thread_local! {
    /// The latest search of a part, so that the next need not read the problem again.
    static LATEST: RefCell<Option<(Searched, Search)>> = const { RefCell::new(None) };
}

/// The learning search has no tree to measure, and the textbook search stands in for it.
fn textbook(host: &Host, searched: &Searched) -> Result<Search, Refusal> {
    let matrix = searched.read(host)?.1;
    Ok(match searched.strategy {
        Some(Strategy::FirstItem) => Search::new(matrix, Strategy::FirstItem),
        _ => Search::quickest_textbook(matrix),
    })
}

pub async fn estimate(host: &Host, searched: Searched) -> Result<(), Refusal> {
    let (mut estimator, start) = (Estimator::of(textbook(host, &searched)?), now());
    loop {
        let is_done = estimator.run_while(|| host.has_turn());
        let report = || {
            let estimate = estimator.estimate();
            let time = Duration::from_secs_f64((now() - start).max(0.0) / 1000.0);
            Report::Estimate {
                answer: Estimated::new(&estimate, time),
                is_well_founded: estimate.well_founded_solutions().is_some(),
            }
        };
        if !host.goes_on(is_done, report).await {
            return Ok(());
        }
    }
}

/// The probes are the same each time, so a request for one more repeats those before.
pub fn probe(host: &Host, searched: &Searched, probes: u32) -> Result<(), Refusal> {
    let mut estimator = Estimator::of(textbook(host, searched)?);
    let descents = Vec::from_iter((0..probes).map(|_| estimator.descend()));
    host.send(&Report::Probe { descents });
    Ok(())
}

/// If it is not done in time, it cuts the rest into as many as `pieces` parts.
pub async fn count_part(
    host: &Host,
    searched: Searched,
    part: Part,
    pieces: usize,
) -> Result<(), Refusal> {
    let mut search = match LATEST.take() {
        Some((latest, search)) if latest == searched => search,
        _ => textbook(host, &searched)?,
    };
    search.start_on(&part);
    let (share, end, mut found) = (search.share_left(), now() + PART_MILLIS, 0);
    let mut budget = Search::SLICE;
    loop {
        match search.advance(budget) {
            Some(Stop::Exhausted) => break,
            Some(Stop::AtSolution) => found += 1,
            None if budget == 1 && search.remainder().is_some() => break,
            None => {}
        }
        if !host.has_turn() {
            host.waits(false).await;
            budget = if now() < end { budget } else { 1 };
        }
    }
    let share = share
        .zip(search.share_left())
        .map_or(0.0, |(before, after)| before - after);
    let mut rest = Vec::from_iter((1..pieces).map_while(|_| search.split()));
    rest.extend(search.remainder());
    host.send(&Report::Part { found, share, rest });
    LATEST.set(Some((searched, search)));
    Ok(())
}
