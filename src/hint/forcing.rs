//! A forcing chain: an assumption, what follows from it, and the dead end that it comes to.

use std::sync::Arc;

use super::inference::{Inference, Source};
use super::notes::Notes;
use super::sums::Sum;
use crate::board::{Candidate, Item, Shape};
use crate::sliced::pause;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    /// From `Assumed` to `Refuted`. In a nested chain, other such runs lie in between, and all
    /// that is kept of each afterwards is that its assumption is false.
    pub inferences: Vec<Inference>,
    /// The sums that it could use. Its inferences refer to them by index.
    pub sums: Arc<[Sum]>,
}

/// A candidate that an inference needs to be gone, and the earlier inference that took it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loss {
    pub candidate: Candidate,
    pub cause: usize,
}

impl Forcing {
    pub fn has_sources(&self) -> bool {
        self.inferences.iter().any(|each| each.source().is_some())
    }

    pub fn premises(&self, shape: &Shape) -> Vec<Item> {
        let each = self.inferences.iter();
        each.flat_map(|each| each.premises(&self.sums, shape))
            .collect()
    }

    pub fn weight(&self) -> usize {
        self.inferences.iter().map(|each| each.weight()).sum()
    }

    /// Goes through the chain. `visit` gets each inference, the position before it, and a table
    /// that gives each removed candidate's cause. If `visit` returns false, so does this, at once.
    pub fn replay(
        &self,
        start: &Notes,
        visit: &mut dyn FnMut(Inference, &Notes, &[usize]) -> bool,
    ) -> bool {
        let (mut notes, mut outer, mut ruled_out) = (start.clone(), Vec::new(), Vec::new());
        let mut causes = vec![0; start.table_len()];
        for (at, &inference) in self.inferences.iter().enumerate() {
            if !visit(inference, &notes, &causes) {
                return false;
            }
            match inference {
                Inference::Assumed(_) => outer.push(notes.clone()),
                Inference::Refuted(..) => notes = outer.pop().unwrap_or(notes),
                _ => {}
            }
            inference.list_ruled_out(&notes, &mut ruled_out);
            for &candidate in &ruled_out {
                notes.remove(candidate);
                causes[start.index(candidate)] = at;
            }
        }
        true
    }

    /// Whether each inference follows from this position and those before it.
    pub fn follows_from(&self, start: &Notes) -> bool {
        self.replay(start, &mut |inference, notes, _| {
            inference.follows_from(notes, &self.sums)
        })
    }

    /// By inference: what earlier ones have taken from its premises.
    pub fn losses(&self, start: &Notes) -> Vec<Vec<Loss>> {
        let (shape, mut all) = (start.shape(), Vec::new());
        self.replay(start, &mut |inference, notes, causes| {
            let (mut losses, source) = (Vec::new(), inference.source());
            let tolerated = inference.tolerated(notes, start);
            for (place, item) in inference
                .premises(&self.sums, shape)
                .into_iter()
                .enumerate()
            {
                let left = tolerated.as_ref().map_or(0, |masks| masks[place]) | notes.mask(item);
                for candidate in item.candidates(start.mask(item) & !left, shape) {
                    let cause = causes[start.index(candidate)];
                    let earlier = self.inferences[cause];
                    // A sum does not depend on its own earlier removals, since it would make them
                    // again.
                    let is_own = matches!(
                        earlier,
                        Inference::Narrowed {
                            source: Source::Sum(_),
                            ..
                        }
                    ) && earlier.source() == source
                        && earlier.placed().is_none();
                    if !is_own && (source.is_some() || !inference.keeps(candidate, shape)) {
                        losses.push(Loss { candidate, cause });
                    }
                }
            }
            all.push(losses);
            true
        });
        all
    }

    /// The candidates that must be gone for the chain to hold, among those that `start` has and
    /// `found_in` lacks. The chain must have no source.
    pub fn upset_by(&self, start: &Notes, found_in: &Notes) -> Vec<Candidate> {
        let (shape, mut upsetting) = (start.shape(), Vec::new());
        self.replay(start, &mut |inference, notes, _| {
            for item in inference.premises(&self.sums, shape) {
                let extra = item.candidates(notes.mask(item) & !found_in.mask(item), shape);
                upsetting.extend(extra.filter(|&each| !inference.keeps(each, shape)));
            }
            true
        });
        upsetting
    }

    /// Keeps only the inferences that the last one rests on.
    pub fn prune(&mut self, start: &Notes) {
        let losses = self.losses(start);
        let mut is_needed = vec![false; losses.len()];
        // Going backwards, a dead end comes before its assumption. This stack tells for each such
        // dead end whether it is needed, and so whether its assumption is.
        let mut open = Vec::new();
        for (at, inference) in self.inferences.iter().enumerate().rev() {
            match inference {
                Inference::Refuted(..) => {
                    is_needed[at] |= open.is_empty();
                    open.push(is_needed[at]);
                }
                Inference::Assumed(_) => is_needed[at] = open.pop().unwrap_or(true),
                _ => {}
            }
            if is_needed[at] {
                losses[at]
                    .iter()
                    .for_each(|loss| is_needed[loss.cause] = true);
            }
        }
        let mut is_needed = is_needed.into_iter();
        self.inferences.retain(|_| is_needed.next() == Some(true));
    }

    /// Tries leaving out each inference, and keeps it only if the chain then fails. That finds more
    /// than [`Self::prune`], which blames each loss on its first cause, and takes a sum to depend
    /// on every loss in its cells.
    pub async fn shorten(&mut self, start: &Notes) {
        for at in (0..self.inferences.len()).rev() {
            if let Inference::Assumed(_) | Inference::Refuted(..) = self.inferences[at] {
                continue;
            }
            pause().await;
            let spared = self.inferences.remove(at);
            if !self.follows_from(start) {
                self.inferences.insert(at, spared);
            }
        }
        self.prune(start);
    }
}
