//! What a search reports about its work.

use serde::Serialize;

/// Something that a search did.
///
/// `Placed` and `Retreated` are enough to follow the partial solution: the first pushes an
/// option on it, and the second cuts it short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An option joined the partial solution.
    #[non_exhaustive]
    Placed {
        /// The option's number.
        option: usize,
        /// Why it was taken.
        cause: Cause,
    },
    /// An item with a multiplicity has tried each further option, and now does without any.
    #[non_exhaustive]
    Closed {
        /// The item's number.
        item: usize,
    },
    /// The partial solution cannot be completed.
    #[non_exhaustive]
    DeadEnd {
        /// The item left without an option, where that is what went wrong.
        item: Option<usize>,
    },
    /// The latest placements were taken back.
    #[non_exhaustive]
    Retreated {
        /// How many placements remain.
        kept: usize,
    },
    /// The learning search drew a nogood from a dead end.
    #[non_exhaustive]
    Learned {
        /// How many facts the nogood has.
        facts: usize,
    },
    /// The learning search is about to give up its guesses, keeping its nogoods.
    Restarted,
}

/// Why an option was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing forced it.
    Guess,
    /// This item could not do without it. Unless it has a multiplicity, it had no other left.
    LastOption(usize),
    /// A nogood left no other way.
    Nogood,
}

/// The work that a search has done. It is the same on every machine, however often the search
/// pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counters {
    /// Options placed, forced or guessed.
    pub placements: u64,
    /// Placements that nothing forced.
    pub guesses: u64,
    /// Partial solutions found to be hopeless.
    pub dead_ends: u64,
    /// Nodes and item headers unlinked, which is Knuth's measure of cost.
    pub updates: u64,
}

/// Counts events on their way to an observer, so that the two cannot disagree.
pub(crate) struct Reporter<'a, F> {
    pub counters: &'a mut Counters,
    pub observer: F,
}

impl<F: FnMut(Event)> Reporter<'_, F> {
    #[inline]
    pub fn report(&mut self, event: Event) {
        match event {
            Event::Placed { cause, .. } => {
                self.counters.placements += 1;
                self.counters.guesses += u64::from(cause == Cause::Guess);
            }
            Event::DeadEnd { .. } => self.counters.dead_ends += 1,
            _ => {}
        }
        (self.observer)(event);
    }
}
