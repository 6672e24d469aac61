//! What follows from an assumption by singles and intersections, and why.

use std::collections::VecDeque;

use super::notes::Notes;
use super::step::Inference;
use super::techniques::intersections::covers_of;
use crate::board::{Candidate, Item};

/// Tries one assumption after another from the same notes.
pub(super) struct Consequences<'a> {
    start: &'a Notes,
    notes: Notes,
    inferences: Vec<Inference>,
    /// By candidate: the inference that ruled it out. Stale for the others.
    causes: Vec<usize>,
    singles: VecDeque<Item>,
    /// Items that have shrunk, and may now lie in another house.
    shrunk: VecDeque<Item>,
    doomed: Vec<Candidate>,
}

impl<'a> Consequences<'a> {
    pub fn new(start: &'a Notes) -> Self {
        Self {
            start,
            notes: start.clone(),
            inferences: Vec::new(),
            causes: vec![0; start.table_len()],
            singles: VecDeque::new(),
            shrunk: VecDeque::new(),
            doomed: Vec::new(),
        }
    }

    /// Goes breadth first, to meet a contradiction early. Fails with the item that ran out.
    pub fn assume(&mut self, candidate: Candidate) -> Result<(), Item> {
        self.notes.reset_to(self.start);
        self.inferences.clear();
        self.singles.clear();
        self.shrunk.clear();
        self.draw(Inference::Assumed(candidate))?;
        loop {
            if let Some(item) = self.singles.pop_front() {
                let last = self.notes.candidates(item).next();
                last.map_or(Ok(()), |last| self.draw(Inference::Single(item, last)))?;
            } else if let Some(base) = self.shrunk.pop_front() {
                let cover = covers_of(&self.notes, base).next();
                cover.map_or(Ok(()), |cover| {
                    self.draw(Inference::Confined { base, cover })
                })?;
            } else {
                return Ok(());
            }
        }
    }

    fn draw(&mut self, inference: Inference) -> Result<(), Item> {
        let shape = self.start.shape();
        let mut doomed = std::mem::take(&mut self.doomed);
        doomed.clear();
        match inference {
            Inference::Confined { base, cover } => {
                doomed.extend(
                    self.notes
                        .candidates(cover)
                        .filter(|&other| !base.is_settled_by(other, shape)),
                );
            }
            Inference::Assumed(placed) | Inference::Single(_, placed) => {
                doomed.extend(self.notes.rivals(placed));
                self.notes.remove(placed);
            }
        }
        self.inferences.push(inference);
        let outcome = doomed
            .iter()
            .try_for_each(|&candidate| self.rule_out(candidate, inference.placed()));
        self.doomed = doomed;
        outcome
    }

    fn rule_out(&mut self, candidate: Candidate, placed: Option<Candidate>) -> Result<(), Item> {
        if !self.notes.has(candidate) {
            return Ok(());
        }
        let shape = self.start.shape();
        self.notes.remove(candidate);
        self.causes[self.notes.index(candidate)] = self.inferences.len() - 1;
        for item in candidate.items(shape) {
            match self.notes.count(item) as usize {
                _ if placed.is_some_and(|placed| item.is_settled_by(placed, shape)) => {}
                0 => return Err(item),
                1 => self.singles.push_back(item),
                count if count <= shape.widest_overlap() && item != Item::Cell(candidate.cell) => {
                    self.shrunk.push_back(item)
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// How many cells the latest assumption filled, and how many candidates it left.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.inferences
                .iter()
                .filter_map(|each| each.placed())
                .count(),
            self.notes.all().count(),
        )
    }

    /// Of the latest assumption's inferences, only those that helped to empty this item.
    pub fn leading_to(&self, emptied: Item) -> Vec<Inference> {
        let mut is_needed = vec![false; self.inferences.len()];
        let cause = |candidate| self.causes[self.start.index(candidate)];
        self.start
            .candidates(emptied)
            .for_each(|candidate| is_needed[cause(candidate)] = true);
        for (at, inference) in self.inferences.iter().enumerate().rev() {
            if let Some(item) = inference.item().filter(|_| is_needed[at]) {
                let gone = self
                    .start
                    .candidates(item)
                    .filter(|&each| !inference.keeps(each, self.start.shape()));
                gone.for_each(|candidate| is_needed[cause(candidate)] = true);
            }
        }
        self.inferences
            .iter()
            .zip(is_needed)
            .filter(|(_, is_needed)| *is_needed)
            .map(|(&each, _)| each)
            .collect()
    }
}
