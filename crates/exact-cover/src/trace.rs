//! A search's iteration, link by link, for showing it.

use super::events::Event;
use super::search::{Outcome, Search};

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

    // With colours it purifies some items instead, and with multiplicities it withdraws options,
    // which `Restore` undoes.
    Purify { item: u32, colour: u32 },
    Unpurify(u32),
    Withdraw(u32),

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
            Self::Cover(_)
                | Self::CoverOther(_)
                | Self::Purify { .. }
                | Self::Withdraw(_)
                | Self::SetAside(_)
                | Self::Drop(_)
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
pub(crate) trait Tracer {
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
        mut observer: impl FnMut(Event),
        mut ticks: Option<&mut Vec<Tick>>,
    ) -> Outcome {
        let learning = self.learning().filter(|_| ticks.is_some());
        let before = learning.map(|learning| learning.facts().to_vec());
        let stop = self.run_watched(1, &mut observer, &mut ticks);
        if let (Some(learning), Some(before)) = (self.learning(), before) {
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
