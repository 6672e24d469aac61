//! The search after some steps, with what a watcher must remember of how it got there.

use crate::exact_cover::inspect::Branching;
use crate::exact_cover::trace::{Act, Tick};
use crate::exact_cover::{Cause, Counters, Event, Outcome, Search};

/// One step: something that a person would notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Start,
    Placed(Cause),
    /// An item with a multiplicity does without more options.
    Closed(usize),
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
    pub search: Search,
    pub counters: Counters,
    pub step: u64,
    pub latest: Happening,
    pub placed: Vec<Placement>,
    /// What the latest step took back.
    pub taken_back: Vec<Placement>,
    /// How many of the placements are guesses.
    pub depth: usize,
    pub solutions: u64,
    most_solutions: u64,
    /// The options of the latest solution.
    pub solution: Vec<usize>,
}

impl Scene {
    pub fn new(search: Search, most_solutions: u64) -> Self {
        Self {
            search,
            counters: Counters::default(),
            step: 0,
            latest: Happening::Start,
            placed: Vec::new(),
            taken_back: Vec::new(),
            depth: 0,
            solutions: 0,
            most_solutions,
            solution: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.latest == Happening::End
    }

    /// Whether it has ended with no branch left to try.
    pub fn is_exhausted(&self) -> bool {
        self.is_over() && self.solutions < self.most_solutions
    }

    /// An exhausted search has taken every placement back, so its last solution is shown instead.
    pub fn shows_last_solution(&self) -> bool {
        self.is_exhausted() && self.solutions > 0
    }

    /// Takes a step, and adds its ticks to the list if there is one.
    pub fn advance(&mut self, ticks: Option<&mut Vec<Tick>>) {
        self.step += 1;
        self.taken_back.clear();
        self.latest = match self.solutions < self.most_solutions {
            true => self.run_engine(ticks),
            false => Happening::End,
        };
        self.counters = self.search.counters();
    }

    /// Makes the first ticks of the step that leads to `next`. The scene can then only be shown.
    pub fn replay(&mut self, ticks: &[Tick], next: &Self) {
        self.taken_back.clear();
        for &tick in ticks {
            self.search.replay(tick);
            self.counters.updates += u64::from(tick.node.is_some() && tick.act.unlinks());
            match tick.act {
                Act::Place(_) => {
                    self.placed.extend(next.placed.last().cloned());
                    self.counters.placements = next.counters.placements;
                    self.counters.guesses = next.counters.guesses;
                }
                Act::TakeBack(_) => self.taken_back.extend(self.placed.pop()),
                _ => {}
            }
        }
    }

    fn run_engine(&mut self, mut ticks: Option<&mut Vec<Tick>>) -> Happening {
        loop {
            let branching = self.search.branching();
            let mut events = [None; 2];
            let note = |event| events[usize::from(events[0].is_some())] = Some(event);
            match self.search.iterate_traced(note, ticks.as_deref_mut()) {
                Outcome::Paused => {}
                Outcome::Exhausted => return Happening::End,
                Outcome::Found(options) => {
                    self.solutions += 1;
                    self.solution = options;
                    return Happening::Found;
                }
            }
            match events {
                [Some(Event::Placed { option, cause, .. }), _] => {
                    let guess = (cause == Cause::Guess).then(|| branching.unwrap_or_default());
                    self.depth += usize::from(guess.is_some());
                    self.placed.push(Placement { option, guess });
                    return Happening::Placed(cause);
                }
                [Some(Event::Closed { item, .. }), _] => return Happening::Closed(item),
                [Some(Event::DeadEnd { item, .. }), _] => return Happening::DeadEnd(item),
                [Some(Event::Retreated { kept, .. }), _] => {
                    return self.retreat(kept, Retreat::Plain);
                }
                [
                    Some(Event::Learned { .. }),
                    Some(Event::Retreated { kept, .. }),
                ] => {
                    return self.retreat(kept, Retreat::Learned);
                }
                [Some(Event::Restarted), Some(Event::Retreated { kept, .. })] => {
                    return self.retreat(kept, Retreat::Restart);
                }
                _ => {}
            }
        }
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
