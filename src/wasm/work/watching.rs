//! One move of a watch. Each request says where it starts, so the page alone knows what is shown,
//! and a stopped job or a new worker cannot put the two out of step.

use std::cell::RefCell;

use serde::Deserialize;
use tsify::Tsify;

use super::{Report, Work};
use crate::board::Grid;
use crate::exact_cover::Strategy;
use crate::notation::Alphabet;
use crate::wasm::clock::Clock;
use crate::watch::{Landmark, Watch};

#[derive(Deserialize, Tsify)]
pub struct WatchRequest {
    puzzle: Grid,
    strategy: Strategy,
    alphabet: Alphabet,
    from: u64,
    /// How many steps to go on from there, unless a landmark or the time limit comes first.
    steps: u64,
    #[tsify(optional)]
    until: Option<Landmark>,
    #[tsify(optional)]
    millis: Option<f64>,
}

thread_local! {
    /// The latest watch, with its checkpoints, for the next request to carry on with.
    static LATEST: RefCell<Option<(Grid, Strategy, Watch)>> = const { RefCell::new(None) };
}

pub struct Watching {
    ask: WatchRequest,
    has_started: bool,
    clock: Clock,
    deadline: Option<f64>,
}

impl Watching {
    pub fn new(ask: WatchRequest) -> Self {
        let clock = Clock::new();
        Self {
            deadline: ask.millis.map(|millis| clock.millis() + millis),
            ask,
            has_started: false,
            clock,
        }
    }
}

impl WatchRequest {
    fn with_watch<T>(&self, action: impl FnOnce(&mut Watch) -> T) -> T {
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|(puzzle, strategy, _)| {
                (&*puzzle, *strategy) != (&self.puzzle, self.strategy)
            });
            let fresh = || {
                (
                    self.puzzle.clone(),
                    self.strategy,
                    Watch::new(&self.puzzle, self.strategy),
                )
            };
            action(&mut latest.get_or_insert_with(fresh).2)
        })
    }
}

impl Work for Watching {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let ask = &self.ask;
        let has_time = || {
            self.deadline
                .is_none_or(|deadline| self.clock.millis() < deadline)
        };
        ask.with_watch(|watch| {
            self.has_started = self.has_started || watch.go_to(ask.from, &mut *go_on);
            self.has_started
                && (watch.run(ask.from + ask.steps, ask.until, || go_on() && has_time())
                    || !has_time())
        })
    }

    fn report(&mut self) -> Report {
        Report::Watch {
            frame: Box::new(self.ask.with_watch(|watch| watch.frame(self.ask.alphabet))),
        }
    }
}
