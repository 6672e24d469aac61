//! One trip of a watch. Each request says where it starts, so only the page keeps the place that is
//! shown. A stopped job or a new worker therefore cannot lose it.

use std::cell::RefCell;
use std::rc::Rc;

use hexadoku::Strategy;
use hexadoku::answer::Refusal;
use hexadoku::notation::Alphabet;
use hexadoku::watch::{Trip, Watch};
use serde::Deserialize;
use tsify::Tsify;

use super::Report;
use super::covering::Searched;
use super::host::{Host, now};

#[derive(Deserialize, Tsify)]
pub struct WatchRequest {
    searched: Searched,
    alphabet: Alphabet,
    trip: Trip,
    /// A time limit for the trip's moves.
    #[tsify(optional)]
    millis: Option<f64>,
}

thread_local! {
    /// The latest watch, with its checkpoints, for the next request to carry on with.
    static LATEST: RefCell<Option<(Searched, Rc<RefCell<Watch>>)>> = const { RefCell::new(None) };
}

pub async fn travel(host: &Host, ask: WatchRequest) -> Result<(), Refusal> {
    let watch = match LATEST.take() {
        Some((searched, watch)) if searched == ask.searched => watch,
        _ => {
            let strategy = ask.searched.strategy.unwrap_or(Strategy::Textbook);
            Rc::new(RefCell::new(Watch::new(ask.searched.read(host)?, strategy)))
        }
    };
    LATEST.set(Some((ask.searched, watch.clone())));
    let deadline = now() + ask.millis.unwrap_or(f64::INFINITY);
    let (mut trip, mut has_started) = (ask.trip, false);
    loop {
        let is_done = {
            let mut watch = watch.borrow_mut();
            // The time limit must not leave the watch short of where the trip starts.
            let mut to_start = Trip {
                moves: 0,
                tick: 0,
                ..trip
            };
            has_started = has_started || watch.travel(&mut to_start, &mut || host.has_turn());
            let go_on = &mut || host.has_turn() && now() < deadline;
            has_started && (watch.travel(&mut trip, go_on) || now() >= deadline)
        };
        let report = || Report::Watch {
            frame: Box::new(watch.borrow().frame(ask.alphabet, trip.grain)),
        };
        if !host.goes_on(is_done, report).await {
            return Ok(());
        }
    }
}
