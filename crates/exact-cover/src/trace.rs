//! A search's iteration, link by link, for showing it.

use super::events::Event;
use super::search::{Machine, Outcome, Search};

/// A part of an iteration. Each has an item's number or an option's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Place(u32),
    TakeBack(u32),

    // Algorithm X chooses an item and covers it, and then covers the others of each option in turn.
    Choose(u32),
    Cover(u32),
    CoverOther(u32),
    UncoverOther(u32),
    Uncover(u32),

    // The learning search sets a placed option's items aside, and drops whole options.
    SetAside(u32),
    PutBack(u32),
    Drop(u32),
    Restore(u32),
}

impl Act {
    pub fn unlinks(self) -> bool {
        matches!(
            self,
            Self::Cover(_) | Self::CoverOther(_) | Self::SetAside(_) | Self::Drop(_)
        )
    }
}

/// The smallest thing that a search does: one link of an act, or an act that changes no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub act: Act,
    /// The node that is unlinked or relinked. An item's own number stands for its header.
    pub node: Option<u32>,
}

/// Hears of each tick. `()` hears nothing, and so costs nothing.
pub(super) trait Tracer {
    fn note(&mut self, act: Act, node: Option<u32>);
}

impl Tracer for () {
    fn note(&mut self, _: Act, _: Option<u32>) {}
}

impl Tracer for Option<&mut Vec<Tick>> {
    fn note(&mut self, act: Act, node: Option<u32>) {
        if let Some(ticks) = self {
            ticks.push(Tick { act, node });
        }
    }
}

impl Search {
    /// Takes one iteration, and adds its ticks to the list if there is one.
    #[doc(hidden)]
    pub fn iterate_traced(
        &mut self,
        observer: impl FnMut(Event),
        mut ticks: Option<&mut Vec<Tick>>,
    ) -> Outcome {
        let before = match &self.machine {
            Machine::Learning(learning) if ticks.is_some() => Some(learning.facts().to_vec()),
            _ => None,
        };
        let stop = self.run_traced(1, observer, &mut ticks);
        if let (Machine::Learning(learning), Some(before)) = (&self.machine, before) {
            learning.trace_since(&before, &self.matrix, &mut ticks);
        }
        self.outcome(stop)
    }

    /// Changes one link as the next iteration will. The rest of the search's state is left behind,
    /// so afterwards it can be inspected but not run.
    #[doc(hidden)]
    pub fn replay(&mut self, Tick { act, node }: Tick) {
        let Some(node) = node else { return };
        match (self.matrix.item_of(node) == node, act.unlinks()) {
            (true, true) => self.matrix.unlink_header(node),
            (true, false) => self.matrix.relink_header(node),
            (false, true) => self.matrix.detach(node),
            (false, false) => self.matrix.relink(node),
        }
    }
}
