//! One trip of a watch. Each request says where it starts, so only the page keeps the place that is
//! shown. A stopped job or a new worker therefore cannot lose it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use super::covering::Searched;
use super::{Report, Work};
use crate::clock::Clock;
use crate::failure::Failure;
use hexadoku::notation::Alphabet;
use hexadoku::watch::{Trip, Watch};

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

pub struct Watching {
    watch: Rc<RefCell<Watch>>,
    alphabet: Alphabet,
    trip: Trip,
    has_started: bool,
    clock: Clock,
    deadline: Option<f64>,
}

impl Watching {
    pub fn new(ask: WatchRequest) -> Result<Self, Failure> {
        let watch = match LATEST
            .take()
            .filter(|(searched, _)| *searched == ask.searched)
        {
            Some((_, watch)) => watch,
            None => Rc::new(RefCell::new(Watch::new(ask.searched.start()?))),
        };
        LATEST.set(Some((ask.searched, watch.clone())));
        let clock = Clock::new();
        Ok(Self {
            watch,
            alphabet: ask.alphabet,
            trip: ask.trip,
            has_started: false,
            deadline: ask.millis.map(|millis| clock.millis() + millis),
            clock,
        })
    }
}

impl Work for Watching {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let mut watch = self.watch.borrow_mut();
        let has_time = || {
            self.deadline
                .is_none_or(|deadline| self.clock.millis() < deadline)
        };
        // The time limit must not leave the watch short of where the trip starts.
        let mut to_start = Trip {
            moves: 0,
            tick: 0,
            ..self.trip
        };
        self.has_started = self.has_started || watch.travel(&mut to_start, go_on);
        self.has_started
            && (watch.travel(&mut self.trip, &mut || go_on() && has_time()) || !has_time())
    }

    fn report(&mut self) -> Report {
        Report::Watch {
            frame: Box::new(self.watch.borrow().frame(self.alphabet, self.trip.grain)),
        }
    }
}
