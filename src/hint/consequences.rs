//! What follows from an assumption by singles, intersections and sums, and why.

use std::collections::VecDeque;
use std::sync::Arc;

use super::forcing::{DeadEnd, Forcing, Inference};
use super::notes::Notes;
use super::sums::{Origin, Sum};
use super::techniques::intersections::covers_of;
use crate::board::{Candidate, Item};

/// The houses' totals are used where they leave no more blanks than this.
const MOST_LEFTOVERS: usize = 4;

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
    /// The cages, and then the totals.
    sums: Arc<[Sum]>,
    /// By cell: the sums that it is in. Empty if there are none at all.
    sums_of: Vec<Vec<usize>>,
    /// By sum: whether a cell has lost a candidate since it was last looked at.
    is_stirred: Vec<bool>,
    /// By cell: the symbol that the assumption has put there, as a mask. Empty if there is no sum.
    placed: Vec<u32>,
}

impl<'a> Consequences<'a> {
    pub fn new(start: &'a Notes) -> Self {
        let totals = start.totals(|left| left.innies + left.outies <= MOST_LEFTOVERS);
        let sums = Arc::from_iter(Sum::of_cages(start.grid()).chain(totals));
        let cells = if sums.is_empty() {
            0
        } else {
            start.side().pow(2)
        };
        let mut sums_of = vec![Vec::new(); cells];
        for (at, sum) in sums.iter().enumerate() {
            sum.blanks.iter().for_each(|&cell| sums_of[cell].push(at));
        }
        Self {
            start,
            notes: start.clone(),
            inferences: Vec::new(),
            causes: vec![0; start.table_len()],
            singles: VecDeque::new(),
            shrunk: VecDeque::new(),
            doomed: Vec::new(),
            is_stirred: vec![false; sums.len()],
            placed: vec![0; cells],
            sums,
            sums_of,
        }
    }

    /// Goes breadth first, to meet a contradiction early.
    pub fn assume(&mut self, candidate: Candidate) -> Result<(), DeadEnd> {
        self.notes.reset_to(self.start);
        self.inferences.clear();
        self.singles.clear();
        self.shrunk.clear();
        self.is_stirred.fill(false);
        self.placed.fill(0);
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
            } else if let Some(sum) = self.is_stirred.iter().position(|&is| is) {
                self.add_up(sum)?;
            } else {
                return Ok(());
            }
        }
    }

    fn add_up(&mut self, sum: usize) -> Result<(), DeadEnd> {
        let sums = Arc::clone(&self.sums);
        let blanks = &sums[sum].blanks;
        let masks = Vec::from_iter(blanks.iter().map(|&cell| self.mask(cell)));
        let usable = sums[sum].usable(&masks);
        if usable.contains(&0) {
            return Err(DeadEnd::Missed(sum));
        }
        let narrowed = (0..blanks.len()).filter(|&blank| usable[blank] != masks[blank]);
        let inferences = narrowed.map(|blank| Inference::Sum {
            sum,
            cell: blanks[blank],
            kept: usable[blank],
        });
        // A placement may bear on the other cells, so they wait for the next look.
        if let Some(placement) = inferences.clone().find(|each| each.placed().is_some()) {
            return self.draw(placement);
        }
        inferences
            .into_iter()
            .try_for_each(|each| self.draw(each))?;
        self.is_stirred[sum] = false;
        if let Origin::Cage(cage) = sums[sum].origin {
            let shape = self.start.shape();
            for item in sums[sum].held_items(&usable, shape) {
                let held = Inference::Held { sum, cage, item };
                if self
                    .notes
                    .candidates(item)
                    .any(|each| !held.keeps(each, shape))
                {
                    self.draw(held)?;
                }
            }
        }
        Ok(())
    }

    /// A cell's candidates, or the symbol that the assumption has put there.
    fn mask(&self, cell: usize) -> u32 {
        self.notes.mask(Item::Cell(cell)) | self.placed[cell]
    }

    fn draw(&mut self, inference: Inference) -> Result<(), DeadEnd> {
        let (mut doomed, placed) = (std::mem::take(&mut self.doomed), inference.placed());
        inference.list_ruled_out(&self.notes, &mut doomed);
        if let Some(placed) = placed {
            self.notes.remove(placed);
            if let Some(mask) = self.placed.get_mut(placed.cell) {
                *mask = 1 << placed.symbol;
            }
        }
        self.inferences.push(inference);
        let outcome = doomed
            .iter()
            .try_for_each(|&candidate| self.rule_out(candidate, placed));
        self.doomed = doomed;
        outcome.map_err(DeadEnd::Emptied)
    }

    /// Fails with an item that runs out.
    fn rule_out(&mut self, candidate: Candidate, placed: Option<Candidate>) -> Result<(), Item> {
        if !self.notes.has(candidate) {
            return Ok(());
        }
        let shape = self.start.shape();
        self.notes.remove(candidate);
        self.causes[self.notes.index(candidate)] = self.inferences.len() - 1;
        if let Some(sums) = self.sums_of.get(candidate.cell) {
            sums.iter().for_each(|&sum| self.is_stirred[sum] = true);
        }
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

    /// Of the latest assumption's inferences, only those that helped to bring it to this end.
    pub fn leading_to(&self, end: DeadEnd) -> Forcing {
        let count = self.inferences.len();
        let mut is_needed = vec![false; count];
        let cause = |candidate| self.causes[self.start.index(candidate)];
        let need_for_sum = |sum: usize, before: usize, is_needed: &mut [bool]| {
            let all = self.sums[sum]
                .items()
                .flat_map(|item| self.start.candidates(item));
            let gone = all.filter(|each| self.mask(each.cell) >> each.symbol & 1 == 0);
            for at in gone.map(cause).filter(|&at| at < before) {
                // What the sum itself took from a cell, it would take again.
                let earlier = self.inferences[at];
                is_needed[at] |= earlier.sum() != Some(sum) || earlier.placed().is_some();
            }
        };
        match end {
            DeadEnd::Emptied(item) => {
                self.start
                    .candidates(item)
                    .for_each(|each| is_needed[cause(each)] = true);
            }
            DeadEnd::Missed(sum) => need_for_sum(sum, count, &mut is_needed),
        }
        for (at, inference) in self.inferences.iter().enumerate().rev() {
            match (inference.sum(), inference.item()) {
                _ if !is_needed[at] => {}
                (Some(sum), _) => need_for_sum(sum, at, &mut is_needed),
                (_, Some(item)) => {
                    let gone = self
                        .start
                        .candidates(item)
                        .filter(|&each| !inference.keeps(each, self.start.shape()));
                    gone.for_each(|candidate| is_needed[cause(candidate)] = true);
                }
                _ => {}
            }
        }
        is_needed[0] = true;
        let inferences = self.inferences.iter().zip(is_needed);
        Forcing {
            inferences: inferences
                .filter_map(|(&each, is)| is.then_some(each))
                .collect(),
            end,
            sums: Arc::clone(&self.sums),
        }
    }
}
