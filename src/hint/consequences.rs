//! What follows from an assumption by singles, intersections, sums, figures and subsets, and why.

use std::collections::VecDeque;
use std::sync::Arc;

use super::forcing::Forcing;
use super::inference::{DeadEnd, Inference, Source};
use super::notes::Notes;
use super::sums::{Origin, Sum};
use super::techniques::intersections::covers_of;
use super::techniques::subsets::each_group;
use crate::board::{Candidate, Item};

/// The houses' totals are used where they leave no more blanks than this.
const MOST_LEFTOVERS: usize = 4;
const LARGEST_SUBSET: usize = 3;
/// A look at a source is about as much work as this many inferences.
const EFFORT_OF_SOURCE: usize = 4;

/// Tries one assumption after another from the same notes.
#[derive(Clone)]
pub(super) struct Consequences {
    start: Notes,
    /// A candidate that is taken to be true stays, and only its rivals go.
    notes: Notes,
    inferences: Vec<Inference>,
    /// By cell.
    is_placed: Vec<bool>,
    singles: VecDeque<Item>,
    /// Items that have shrunk, and may now lie in another house.
    shrunk: VecDeque<Item>,
    /// A bit for each house that has lost a candidate since it was last searched for subsets.
    stirred_houses: u128,
    doomed: Vec<Candidate>,
    /// The cages, and then the totals.
    sums: Arc<[Sum]>,
    /// The sums, and then the figures' conditions.
    sources: Vec<Source>,
    /// By cell: the places of the sources that it is in. Empty if there are none at all.
    sources_of: Vec<Vec<usize>>,
    /// By source: whether a cell has lost a candidate since it was last looked at.
    is_stirred: Vec<bool>,
    /// It is `Some` only during [`Self::tighten`], which draws the inferences with the shortest
    /// proofs first.
    proofs: Option<Proofs>,
    /// During [`Self::tighten`]: the items that offer an inference, each with the length of its
    /// proof.
    waiting: Vec<(u32, Item)>,
    /// The work done so far, in inferences.
    pub effort: usize,
}

/// For each candidate that is gone, the set of inferences that its removal rests on. Inference `n`
/// is bit `n % 128`. A collision makes a proof look shorter, which affects only the order.
///
/// ```text
/// inference 3, from premises with the proofs 0b0011 and 0b0101   →   0b1111, of length 4
/// ```
type Proofs = Vec<u128>;

impl Consequences {
    pub fn new(start: &Notes) -> Self {
        let totals = start.totals(|left| left.innies + left.outies <= MOST_LEFTOVERS);
        let sums = Arc::from_iter(Sum::of_cages(start.grid()).chain(totals));
        let cells = start.side().pow(2);
        let conditions = start.shape().sharpest_conditions();
        let conditions = conditions.map(|(number, _)| Source::Condition(number));
        let sources = Vec::from_iter((0..sums.len()).map(Source::Sum).chain(conditions));
        let mut sources_of = vec![Vec::new(); if sources.is_empty() { 0 } else { cells }];
        for (at, source) in sources.iter().enumerate() {
            for &cell in source.cells(&sums, start.shape()) {
                sources_of[cell].push(at);
            }
        }
        Self {
            start: start.clone(),
            notes: start.clone(),
            inferences: Vec::new(),
            is_placed: vec![false; cells],
            singles: VecDeque::new(),
            shrunk: VecDeque::new(),
            stirred_houses: 0,
            doomed: Vec::new(),
            is_stirred: vec![false; sources.len()],
            sums,
            sources,
            sources_of,
            proofs: None,
            waiting: Vec::new(),
            effort: 0,
        }
    }

    /// Makes later assumptions start from the position that `outer`'s latest assumption has led to.
    pub fn start_inside(&mut self, outer: &Self) {
        self.start.reset_to(&outer.notes);
    }

    /// The position that the latest assumption has come to.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The candidates that the latest assumption has made true.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.inferences.iter().filter_map(|each| each.placed())
    }

    pub fn assume(&mut self, candidate: Candidate) -> Result<(), DeadEnd> {
        self.begin_with(Inference::Assumed(candidate))
    }

    /// Starts afresh, removes the candidate that the chain refutes, and propagates that.
    pub fn accept(&mut self, refutation: &Forcing) -> Result<(), DeadEnd> {
        let last = refutation.inferences.last();
        last.map_or(Ok(()), |&last| self.begin_with(last))
    }

    /// Goes on from the latest assumption, with a chain that holds inside it.
    pub fn go_on_with(&mut self, refutation: &Forcing) -> Result<(), DeadEnd> {
        let Some((&last, inner)) = refutation.inferences.split_last() else {
            return Ok(());
        };
        self.inferences.extend(inner);
        self.draw(last)?;
        self.propagate()
    }

    /// A chain against the candidate, if it leads to a dead end.
    pub fn refute(&mut self, candidate: Candidate) -> Option<Forcing> {
        let end = self.assume(candidate).err()?;
        Some(self.leading_to(candidate, end))
    }

    /// Tries the chain's assumption again, the shortest proofs first, and keeps the shorter chain.
    pub fn tighten(&mut self, chain: &mut Forcing) {
        self.proofs = Some(vec![0; self.start.table_len()]);
        let other = chain.inferences[0].placed().and_then(|it| self.refute(it));
        self.proofs = None;
        if let Some(shorter) = other.filter(|other| other.weight() < chain.weight()) {
            *chain = shorter;
        }
    }

    /// Of the latest assumption's inferences, only those that helped to bring it to this end.
    pub fn leading_to(&self, assumed: Candidate, end: DeadEnd) -> Forcing {
        let mut forcing = Forcing {
            inferences: self.inferences.clone(),
            sums: Arc::clone(&self.sums),
        };
        forcing.inferences.push(Inference::Refuted(assumed, end));
        forcing.prune(&self.start);
        forcing
    }

    fn begin_with(&mut self, inference: Inference) -> Result<(), DeadEnd> {
        self.notes.reset_to(&self.start);
        self.inferences.clear();
        self.is_placed.fill(false);
        self.singles.clear();
        self.shrunk.clear();
        self.waiting.clear();
        self.stirred_houses = 0;
        self.is_stirred.fill(false);
        self.draw(inference)?;
        self.propagate()
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(item) = self.next_item() {
                self.inference_at(item)
                    .map_or(Ok(()), |inference| self.draw(inference))?;
            } else if let Some(at) = self.is_stirred.iter().position(|&is| is) {
                self.look_at(at)?;
            } else if self.stirred_houses != 0 {
                let house = self.stirred_houses.trailing_zeros() as usize;
                match self.subset_in(house) {
                    Some(subset) => self.draw(subset)?,
                    None => self.stirred_houses &= !(1 << house),
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Breadth first, which meets a dead end early, or else the item with the shortest proof.
    fn next_item(&mut self) -> Option<Item> {
        if self.proofs.is_none() {
            return self.singles.pop_front().or_else(|| self.shrunk.pop_front());
        }
        while let Some(item) = self.singles.pop_front().or_else(|| self.shrunk.pop_front()) {
            if self.inference_at(item).is_some() {
                self.waiting.push((self.proof_of(item).count_ones(), item));
            }
        }
        let shortest = (0..self.waiting.len()).min_by_key(|&at| self.waiting[at].0)?;
        Some(self.waiting.remove(shortest).1)
    }

    fn proof_of(&self, item: Item) -> u128 {
        let Some(proofs) = &self.proofs else { return 0 };
        let gone = self.start.mask(item) & !self.notes.mask(item);
        let gone = item.candidates(gone, self.start.shape());
        gone.fold(0, |all, each| all | proofs[self.start.index(each)])
    }

    fn inference_at(&self, item: Item) -> Option<Inference> {
        let first = self.notes.candidates(item).next()?;
        match self.notes.count(item) {
            1 => (!self.is_placed[first.cell]).then_some(Inference::Single(item, first)),
            _ => covers_of(&self.notes, item)
                .next()
                .map(|cover| Inference::Confined { base: item, cover }),
        }
    }

    /// The smallest subset that rules something out.
    fn subset_in(&self, house: usize) -> Option<Inference> {
        let (side, cells) = (self.notes.side(), &self.start.shape().houses()[house]);
        // `masks[0]` has each cell's symbols, for naked subsets. `masks[1]` has each symbol's
        // places, for hidden ones.
        let mut masks = [[0; u32::BITS as usize]; 2];
        for (at, &cell) in cells.iter().enumerate() {
            masks[0][at] = self.notes.mask(Item::Cell(cell));
            masks[1][at] = self.notes.mask(Item::House { house, symbol: at });
        }
        let mut found = None;
        for size in 2..=LARGEST_SUBSET {
            for (masks, is_hidden) in masks.iter().zip([false, true]) {
                each_group(&masks[..side], size, size, &mut |group, union| {
                    let mut others = (0..side).filter(|at| group >> at & 1 == 0);
                    if found.is_none()
                        && union.count_ones() as usize == size
                        && others.any(|at| masks[at] & union != 0)
                    {
                        found = Some(Inference::Subset {
                            house,
                            places: if is_hidden { union } else { group },
                            symbols: if is_hidden { group } else { union },
                            is_hidden,
                        });
                    }
                });
            }
        }
        found
    }

    fn look_at(&mut self, at: usize) -> Result<(), DeadEnd> {
        self.effort += EFFORT_OF_SOURCE;
        let (source, sums) = (self.sources[at], Arc::clone(&self.sums));
        let [masks, usable] = source.narrow(&sums, &self.notes);
        if usable.contains(&0) {
            return Err(DeadEnd::Missed(source));
        }
        let cells = source.cells(&sums, self.start.shape());
        let narrowed = (0..cells.len()).filter(|&place| usable[place] != masks[place]);
        let inferences = Vec::from_iter(narrowed.map(|place| Inference::Narrowed {
            source,
            cell: cells[place],
            kept: usable[place],
        }));
        // A placement may change the source's other cells, so it is drawn alone. The source stays
        // stirred, and is looked at again.
        if let Some(&placement) = inferences.iter().find(|each| each.placed().is_some()) {
            return self.draw(placement);
        }
        self.is_stirred[at] = false;
        (inferences.into_iter()).try_for_each(|each| self.draw(each))?;
        // A condition may find more at a second look, but a sum would not.
        let Source::Sum(sum) = source else {
            return Ok(());
        };
        self.is_stirred[at] = false;
        if let Origin::Cage(cage) = sums[sum].origin {
            for item in sums[sum].held_items(&usable, self.start.shape()) {
                let held = Inference::Held { sum, cage, item };
                if self
                    .notes
                    .candidates(item)
                    .any(|each| !held.keeps(each, self.start.shape()))
                {
                    self.draw(held)?;
                }
            }
        }
        Ok(())
    }

    fn draw(&mut self, inference: Inference) -> Result<(), DeadEnd> {
        let mut doomed = std::mem::take(&mut self.doomed);
        inference.list_ruled_out(&self.notes, &mut doomed);
        if let Some(placed) = inference.placed() {
            self.is_placed[placed.cell] = true;
        }
        if self.proofs.is_some() {
            self.note_proof(inference, &doomed);
        }
        self.inferences.push(inference);
        self.effort += 1;
        let outcome = doomed
            .iter()
            .try_for_each(|&candidate| self.rule_out(candidate));
        self.doomed = doomed;
        outcome.map_err(DeadEnd::Emptied)
    }

    fn note_proof(&mut self, inference: Inference, doomed: &[Candidate]) {
        let own = 1 << (self.inferences.len() % 128);
        let premises = inference.premises(&self.sums, self.start.shape());
        let proof = premises
            .into_iter()
            .fold(own, |all, item| all | self.proof_of(item));
        if let Some(proofs) = &mut self.proofs {
            doomed
                .iter()
                .for_each(|&each| proofs[self.start.index(each)] = proof);
        }
    }

    /// Fails with an item that runs out.
    fn rule_out(&mut self, candidate: Candidate) -> Result<(), Item> {
        if !self.notes.has(candidate) {
            return Ok(());
        }
        let shape = self.start.shape();
        self.notes.remove(candidate);
        if let Some(sources) = self.sources_of.get(candidate.cell) {
            sources.iter().for_each(|&at| self.is_stirred[at] = true);
        }
        for item in candidate.items(shape) {
            let count = self.notes.count(item) as usize;
            match (count, item) {
                (0, _) => return Err(item),
                (1, _) => self.singles.push_back(item),
                (_, Item::House { .. }) if count <= shape.widest_overlap() => {
                    self.shrunk.push_back(item);
                }
                _ => {}
            }
            if (2..=LARGEST_SUBSET).contains(&count) {
                match item {
                    Item::House { house, .. } => self.stirred_houses |= 1 << house,
                    Item::Cell(cell) => {
                        let houses = shape.houses_of(cell).iter();
                        houses.for_each(|house| self.stirred_houses |= 1 << house);
                    }
                }
            }
        }
        Ok(())
    }
}
