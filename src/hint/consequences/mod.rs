//! What follows from an assumption by singles, intersections, sums, figures and subsets, and why.

mod agenda;
mod subsets;

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use self::agenda::Agenda;
use self::subsets::Subsets;
use super::forcing::Forcing;
use super::inference::{DeadEnd, Inference};
use super::notes::Notes;
use super::source::{Memo, Source};
use super::sums::{Origin, Sum};
use super::techniques::intersections::covers_of;
use crate::board::{Candidate, Item};

/// The houses' totals are used where they leave no more blanks than this.
const MOST_LEFTOVERS: usize = 4;

/// Tries one assumption after another from the same notes.
#[derive(Clone)]
pub(super) struct Consequences {
    start: Notes,
    /// A candidate that is taken to be true stays, and only its rivals go.
    notes: Notes,
    inferences: Vec<Inference>,
    /// By candidate, for those that are gone: the inference that took it.
    causes: Vec<u32>,
    /// How many are gone.
    gone: usize,
    /// By cell.
    is_placed: Vec<bool>,
    agenda: Agenda,
    subsets: Subsets,
    doomed: Vec<Candidate>,
    /// The cages, and then the totals.
    sums: Arc<[Sum]>,
    /// The sums, and then the figures' conditions.
    sources: Vec<Source>,
    /// By cell: the sources that it is in. Empty if there are none at all.
    sources_of: Vec<FixedBitSet>,
    /// The sources in which a cell has lost a candidate since they were last looked at.
    stirred: FixedBitSet,
    memo: Memo,
    /// It is `Some` only during [`Self::tighten`], which draws the inferences with the shortest
    /// proofs first.
    proofs: Option<Proofs>,
    /// During [`Self::tighten`]: the items that offer an inference, each with the length of its
    /// proof.
    waiting: Vec<(u32, Item)>,
    /// The work done so far, in inferences and looks at sources.
    pub effort: usize,
}

/// By inference: the set of those that it rests on, itself included. Inference `n` is bit
/// `n % 128`. A collision makes a proof look shorter, which affects only the order.
///
/// ```text
/// inference 3, from premises with the proofs 0b0011 and 0b0101   →   0b1111, of length 4
/// ```
type Proofs = Vec<u128>;

impl Consequences {
    pub fn new(start: &Notes, memo: &Memo) -> Self {
        let totals = start.totals(|left| left.innies + left.outies <= MOST_LEFTOVERS);
        let sums = Arc::from_iter(Sum::of_cages(start.grid()).chain(totals));
        let cells = start.side().pow(2);
        let conditions = start.shape().sharpest_conditions();
        let conditions = conditions.map(|(number, _)| Source::Condition(number));
        let sources = Vec::from_iter((0..sums.len()).map(Source::Sum).chain(conditions));
        let stirred = FixedBitSet::with_capacity(sources.len());
        let mut sources_of = vec![stirred.clone(); if sources.is_empty() { 0 } else { cells }];
        for (at, source) in sources.iter().enumerate() {
            for &cell in source.cells(&sums, start.shape()) {
                sources_of[cell].insert(at);
            }
        }
        Self {
            start: start.clone(),
            notes: start.clone(),
            inferences: Vec::new(),
            causes: vec![0; start.table_len()],
            gone: 0,
            is_placed: vec![false; cells],
            agenda: Agenda::new(start.shape()),
            subsets: Subsets::new(start),
            doomed: Vec::new(),
            sums,
            sources,
            sources_of,
            stirred,
            memo: memo.clone(),
            proofs: None,
            waiting: Vec::new(),
            effort: 0,
        }
    }

    /// Makes later assumptions start from the position that `outer`'s latest assumption has led to.
    pub fn start_inside(&mut self, outer: &Self) {
        self.start.reset_to(&outer.notes);
        self.subsets.start_inside(&outer.subsets);
    }

    /// The position that the latest assumption has come to.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// How many candidates the latest assumption has ruled out.
    pub fn gone(&self) -> usize {
        self.gone
    }

    /// The candidates that the latest assumption has made true.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.inferences.iter().filter_map(|each| each.placed())
    }

    /// The candidates that are now alone in their cells.
    pub fn singles(&self) -> impl Iterator<Item = Candidate> {
        let cells = self
            .notes
            .cell_items()
            .filter(|&cell| self.notes.count(cell) == 1);
        cells.flat_map(|cell| self.notes.candidates(cell))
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

    /// A chain against the candidate, if it leads to a dead end. It has only the inferences that
    /// helped to bring that about.
    pub fn refute(&mut self, candidate: Candidate) -> Option<Forcing> {
        let end = self.assume(candidate).err()?;
        self.inferences.push(Inference::Refuted(candidate, end));
        let (shape, count) = (self.start.shape(), self.inferences.len());
        let (mut is_needed, mut inferences) = (vec![false; count], Vec::new());
        (is_needed[0], is_needed[count - 1]) = (true, true);
        for (at, &inference) in self.inferences.iter().enumerate().rev() {
            if is_needed[at] {
                inferences.push(inference);
                for item in inference.premises(&self.sums, shape) {
                    for (lost, cause) in self.losses_of(item) {
                        is_needed[cause] |=
                            cause < at && inference.needs_loss(lost, self.inferences[cause], shape);
                    }
                }
            }
        }
        inferences.reverse();
        let sums = Arc::clone(&self.sums);
        Some(Forcing { inferences, sums })
    }

    /// Tries the chain's assumption again, the shortest proofs first, and keeps the shorter chain.
    pub fn tighten(&mut self, chain: &mut Forcing) {
        self.proofs = Some(Proofs::new());
        let other = chain.assumption().and_then(|it| self.refute(it));
        self.proofs = None;
        if let Some(shorter) = other.filter(|other| other.weight() < chain.weight()) {
            *chain = shorter;
        }
        // A condition may do without some of its cells' losses, which is slower to find out.
        if !self.start.shape().conditions().is_empty() {
            chain.prune(&self.start);
        }
    }

    /// The nested chain that the latest assumption, and those inside it, have brought to this end.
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
        self.gone = 0;
        self.is_placed.fill(false);
        self.agenda.clear();
        self.subsets.reset();
        self.waiting.clear();
        self.stirred.clear();
        self.draw(inference)?;
        self.propagate()
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        loop {
            if let Some(inference) = self.next_plain() {
                self.draw(inference)?;
            } else if let Some(at) = self.stirred.minimum() {
                self.look_at(at)?;
            } else if let Some(subset) = self.subsets.next(&self.notes) {
                self.draw(subset)?;
            } else {
                return Ok(());
            }
        }
    }

    /// A single or an intersection: breadth first, which meets a dead end early, or else the one
    /// with the shortest proof.
    fn next_plain(&mut self) -> Option<Inference> {
        loop {
            let item = match self.agenda.next_single(&self.notes) {
                Some(single) => single,
                None => {
                    let Some(narrow) = self.agenda.next_narrow(&self.notes) else {
                        break;
                    };
                    self.subsets.note(narrow, &self.notes);
                    narrow
                }
            };
            match self.inference_at(item) {
                Some(_) if self.proofs.is_some() => {
                    self.waiting.push((self.proof_of(item).count_ones(), item));
                }
                None => {}
                found => return found,
            }
        }
        loop {
            let shortest = (0..self.waiting.len()).min_by_key(|&at| self.waiting[at].0)?;
            let (_, item) = self.waiting.remove(shortest);
            if let found @ Some(_) = self.inference_at(item) {
                return found;
            }
        }
    }

    /// What the item has lost since the assumption, each with the inference that took it.
    fn losses_of(&self, item: Item) -> impl Iterator<Item = (Candidate, usize)> {
        let gone = self.start.mask(item) & !self.notes.mask(item);
        let gone = item.candidates(gone, self.start.shape());
        gone.map(|each| (each, self.causes[self.start.index(each)] as usize))
    }

    fn proof_of(&self, item: Item) -> u128 {
        let Some(proofs) = &self.proofs else { return 0 };
        (self.losses_of(item)).fold(0, |all, (_, cause)| all | proofs[cause])
    }

    fn inference_at(&self, item: Item) -> Option<Inference> {
        match (self.notes.count(item), item) {
            (1, _) => {
                let only = self.notes.candidates(item).next()?;
                (!self.is_placed[only.cell]).then_some(Inference::Single(item, only))
            }
            (_, Item::House { house, symbol }) => {
                let cover = covers_of(&self.notes, house, symbol).next()?;
                Some(Inference::Confined { base: item, cover })
            }
            (_, Item::Cell(_)) => None,
        }
    }

    fn look_at(&mut self, at: usize) -> Result<(), DeadEnd> {
        self.effort += 1;
        self.stirred.remove(at);
        let source = self.sources[at];
        let look = self.memo.look(source, &self.sums, &self.notes);
        if look.is_missed {
            return Err(DeadEnd::Missed(source));
        }
        // A placement may change the source's other cells, so it is drawn alone, and the source is
        // looked at again.
        let placing = look
            .narrowed
            .iter()
            .find(|(_, kept)| kept.is_power_of_two());
        for &(cell, kept) in placing.map_or(&look.narrowed[..], std::slice::from_ref) {
            self.draw(Inference::Narrowed { source, cell, kept })?;
        }
        // A condition may find more at a second look, but a sum would not.
        let (Source::Sum(sum), None) = (source, placing) else {
            return Ok(());
        };
        self.stirred.remove(at);
        if let Origin::Cage(cage) = self.sums[sum].origin {
            for &item in &look.held {
                let held = Inference::Held { sum, cage, item };
                let is_kept = |each| held.keeps(each, self.start.shape());
                if !self.notes.candidates(item).all(is_kept) {
                    self.draw(held)?;
                }
            }
        }
        Ok(())
    }

    fn draw(&mut self, inference: Inference) -> Result<(), DeadEnd> {
        inference.list_ruled_out(&self.notes, &mut self.doomed);
        if let Some(placed) = inference.placed() {
            self.is_placed[placed.cell] = true;
        }
        if self.proofs.is_some() {
            self.note_proof(inference);
        }
        let cause = self.inferences.len() as u32;
        self.inferences.push(inference);
        self.effort += 1;
        for &candidate in &self.doomed {
            if !self.notes.has(candidate) {
                continue;
            }
            self.causes[self.start.index(candidate)] = cause;
            self.gone += 1;
            if let Some(sources) = self.sources_of.get(candidate.cell) {
                self.stirred.union_with(sources);
            }
            if let Some(item) = self.agenda.take(candidate, &mut self.notes) {
                return Err(DeadEnd::Emptied(item));
            }
        }
        Ok(())
    }

    fn note_proof(&mut self, inference: Inference) {
        let own = 1 << (self.inferences.len() % 128);
        let premises = inference.premises(&self.sums, self.start.shape());
        let proof = (premises.into_iter()).fold(own, |all, item| all | self.proof_of(item));
        if let Some(proofs) = &mut self.proofs {
            proofs.push(proof);
        }
    }
}
