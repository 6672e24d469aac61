//! The search after some steps, with what a watcher must remember of how it got there.

use crate::board::Grid;
use crate::exact_cover::inspect::Branching;
use crate::exact_cover::{Cause, Event, Strategy};
use crate::solve::Tally;

/// One step: something that a person would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Start,
    Placed(Cause),
    /// With the item that ran out of options, if one did.
    DeadEnd(Option<usize>),
    Retreated(Retreat),
    Found,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retreat {
    Plain,
    Learned,
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub option: usize,
    /// What the choice was, if it was a guess.
    pub guess: Option<Branching>,
}

#[derive(Clone)]
pub(super) struct Scene {
    pub tally: Tally,
    pub step: u64,
    pub latest: Happening,
    pub placed: Vec<Placement>,
    /// What the latest step took back.
    pub taken_back: Vec<Placement>,
    /// How many of the placements are guesses.
    pub depth: usize,
    /// The engine may meet a dead end in the very act of placing, which is then a step of its own.
    waiting: Option<Happening>,
}

impl Scene {
    pub fn new(puzzle: &Grid, strategy: Strategy) -> Self {
        Self {
            tally: Tally::plain(puzzle, 2, strategy),
            step: 0,
            latest: Happening::Start,
            placed: Vec::new(),
            taken_back: Vec::new(),
            depth: 0,
            waiting: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.latest == Happening::End
    }

    /// Whether the engine has already counted a dead end that is still to be shown.
    pub fn is_dead_end_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn advance(&mut self) {
        self.step += 1;
        self.taken_back.clear();
        self.latest = self.waiting.take().unwrap_or_else(|| self.run_engine());
    }

    fn run_engine(&mut self) -> Happening {
        let (found, mut branching) = (self.tally.found(), None);
        while !self.tally.is_done() {
            let mut events = [None; 2];
            self.tally.advance(1, |event| {
                events[usize::from(events[0].is_some())] = Some(event)
            });
            match events {
                [Some(Event::Placed { option, cause }), then] => {
                    let guess = (cause == Cause::Guess).then(|| {
                        branching
                            .or_else(|| self.tally.search.branching())
                            .unwrap_or_default()
                    });
                    self.depth += usize::from(guess.is_some());
                    self.placed.push(Placement { option, guess });
                    if let Some(Event::DeadEnd { item }) = then {
                        self.waiting = Some(Happening::DeadEnd(item));
                    }
                    return Happening::Placed(cause);
                }
                [Some(Event::DeadEnd { item }), _] => return Happening::DeadEnd(item),
                [Some(Event::Retreated { kept }), _] => return self.retreat(kept, Retreat::Plain),
                [Some(Event::Learned { .. }), Some(Event::Retreated { kept })] => {
                    return self.retreat(kept, Retreat::Learned);
                }
                [Some(Event::Restarted), Some(Event::Retreated { kept })] => {
                    return self.retreat(kept, Retreat::Restart);
                }
                _ if self.tally.found() > found => return Happening::Found,
                _ => branching = self.tally.search.branching(),
            }
        }
        Happening::End
    }

    fn retreat(&mut self, kept: usize, kind: Retreat) -> Happening {
        self.taken_back.extend(self.placed.drain(kept..));
        self.depth -= self
            .taken_back
            .iter()
            .filter(|each| each.guess.is_some())
            .count();
        Happening::Retreated(kind)
    }
}
