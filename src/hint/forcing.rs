//! A forcing chain: an assumption, what follows from it, and the dead end that it comes to.

use std::sync::Arc;

use super::inference::Inference;
use super::notes::Notes;
use super::source::Memo;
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
    pub fn assumption(&self) -> Option<Candidate> {
        self.inferences.first()?.placed()
    }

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

    /// Visits each inference, with the position before it.
    pub fn replay(&self, start: &Notes, mut visit: impl FnMut(Inference, &Notes)) {
        let mut replay = Replay::from(start);
        for &inference in &self.inferences {
            visit(inference, &replay.notes);
            replay.draw(inference);
        }
    }

    /// Whether each inference follows from this position and those before it.
    pub fn follows_from(&self, start: &Notes, memo: &Memo) -> bool {
        Replay::from(start).follows(&self.inferences, &self.sums, memo)
    }

    /// By inference: what earlier ones have taken from its premises.
    pub fn losses(&self, start: &Notes) -> Vec<Vec<Loss>> {
        let (shape, mut replay, mut all) = (start.shape(), Replay::from(start), Vec::new());
        let mut causes = vec![0; start.table_len()];
        for (at, &inference) in self.inferences.iter().enumerate() {
            let (mut losses, notes) = (Vec::new(), &replay.notes);
            let tolerated = inference.tolerated(notes, start);
            let premises = inference.premises(&self.sums, shape);
            for (place, item) in premises.into_iter().enumerate() {
                let left = tolerated.as_ref().map_or(0, |masks| masks[place]) | notes.mask(item);
                for candidate in item.candidates(start.mask(item) & !left, shape) {
                    let cause = causes[start.index(candidate)];
                    if inference.needs_loss(candidate, self.inferences[cause], shape) {
                        losses.push(Loss { candidate, cause });
                    }
                }
            }
            all.push(losses);
            replay.draw(inference);
            (replay.ruled_out.iter()).for_each(|&each| causes[start.index(each)] = at);
        }
        all
    }

    /// The candidates that must be gone for the chain to hold, among those that `start` has and
    /// `found_in` lacks. The chain must have no source.
    pub fn upset_by(&self, start: &Notes, found_in: &Notes) -> Vec<Candidate> {
        let (shape, mut upsetting) = (start.shape(), Vec::new());
        self.replay(start, |inference, notes| {
            for item in inference.premises(&self.sums, shape) {
                let extra = item.candidates(notes.mask(item) & !found_in.mask(item), shape);
                upsetting.extend(extra.filter(|&each| !inference.keeps(each, shape)));
            }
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
    pub async fn shorten(&mut self, start: &Notes, memo: &Memo) {
        self.inferences = shortened(&self.inferences, start, &self.sums, memo).await;
    }
}

/// An inner chain is left out whole or else shortened by itself, since all that later inferences
/// know of it is its result.
async fn shortened(
    chain: &[Inference],
    start: &Notes,
    sums: &[Sum],
    memo: &Memo,
) -> Vec<Inference> {
    let (mut replay, mut parts, mut at) = (Replay::from(start), Vec::new(), 1);
    replay.draw(chain[0]);
    while at + 1 < chain.len() {
        let length = match chain[at] {
            Inference::Assumed(_) => {
                let is_inside = |each: &&Inference| !matches!(each, Inference::Refuted(..));
                chain[at..].iter().take_while(is_inside).count() + 1
            }
            _ => 1,
        };
        parts.push((&chain[at..at + length], replay.notes.clone()));
        (chain[at..at + length].iter()).for_each(|&each| replay.draw(each));
        at += length;
    }
    let mut kept = chain[at..].to_vec();
    for (part, before) in parts.into_iter().rev() {
        pause().await;
        if !Replay::from(&before).follows(&kept, sums, memo) {
            let part = match part {
                [_] => part.to_vec(),
                _ => Box::pin(shortened(part, &before, sums, memo)).await,
            };
            kept.splice(..0, part);
        }
    }
    kept.insert(0, chain[0]);
    kept
}

/// The position that a chain has come to.
struct Replay {
    notes: Notes,
    /// The position before each assumption that is still open.
    outer: Vec<Notes>,
    /// By the latest inference.
    ruled_out: Vec<Candidate>,
}

impl Replay {
    fn from(start: &Notes) -> Self {
        Self {
            notes: start.clone(),
            outer: Vec::new(),
            ruled_out: Vec::new(),
        }
    }

    fn draw(&mut self, inference: Inference) {
        match inference {
            Inference::Assumed(_) => self.outer.push(self.notes.clone()),
            Inference::Refuted(..) => {
                if let Some(outer) = self.outer.pop() {
                    self.notes = outer;
                }
            }
            _ => {}
        }
        inference.list_ruled_out(&self.notes, &mut self.ruled_out);
        (self.ruled_out.iter()).for_each(|&each| self.notes.remove(each));
    }

    fn follows(mut self, inferences: &[Inference], sums: &[Sum], memo: &Memo) -> bool {
        inferences.iter().all(|&inference| {
            let follows = inference.follows_from(&self.notes, sums, memo);
            self.draw(inference);
            follows
        })
    }
}
