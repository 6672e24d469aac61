//! The removals made on the way to a placement, and which of them it rests on.

use std::cmp::Reverse;

use super::notes::Notes;
use super::step::{Deduction, Reason};
use crate::board::{Candidate, Item};
use crate::ordering::order_by;
use crate::sliced::pause;

struct Entry {
    deduction: Deduction,
    /// The earlier removals that it rests on. Where that is through a sum, it may do with fewer.
    needs: Vec<Candidate>,
    /// The position that it was made in, if it rests on a sum.
    before: Option<Notes>,
}

/// The removals made so far, and what each rests on.
pub(super) struct Ledger {
    notes: Notes,
    entries: Vec<Entry>,
    /// By candidate.
    removed_by: Vec<Option<usize>>,
}

impl Ledger {
    pub fn new(start: &Notes) -> Self {
        Self {
            notes: start.clone(),
            entries: Vec::new(),
            removed_by: vec![None; start.table_len()],
        }
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Makes a deduction, unless others have since done its work or changed what it describes.
    pub fn make(&mut self, mut deduction: Deduction, found_in: &Notes) -> bool {
        deduction
            .remove
            .retain(|&candidate| self.notes.has(candidate));
        let is_stale = || {
            deduction
                .premises()
                .into_iter()
                .any(|item| self.notes.mask(item) != found_in.mask(item))
        };
        if deduction.remove.is_empty() || is_stale() {
            return false;
        }
        let entry = self.entry(deduction);
        for &candidate in &entry.deduction.remove {
            self.removed_by[self.notes.index(candidate)] = Some(self.entries.len());
        }
        entry.deduction.apply(&mut self.notes);
        self.entries.push(entry);
        true
    }

    fn entry(&self, deduction: Deduction) -> Entry {
        Entry {
            needs: self.needs(&deduction),
            before: deduction.rests_on_sums().then(|| self.notes.clone()),
            deduction,
        }
    }

    fn needs(&self, deduction: &Deduction) -> Vec<Candidate> {
        let shape = self.notes.shape();
        let removed_from = |item: Item| {
            let removed = item
                .all_candidates(shape)
                .filter(|&each| self.remover(each).is_some());
            removed.filter(move |&each| !deduction.tolerates(item, each, shape))
        };
        deduction
            .premises()
            .into_iter()
            .flat_map(removed_from)
            .collect()
    }

    fn remover(&self, candidate: Candidate) -> Option<usize> {
        self.removed_by[self.notes.index(candidate)]
    }

    /// The placement, after the removals that it needs and no others.
    pub async fn plan_for(&self, placement: Deduction) -> Vec<Deduction> {
        // By entry: those of its removals that later steps need.
        let mut needed = vec![Vec::new(); self.entries.len()];
        let last = self.entry(placement);
        let (mut next, mut plan) = (Some((&last, Vec::new())), Vec::new());
        while let Some((entry, removals)) = next {
            let mut deduction = entry.deduction.clone();
            deduction.remove.retain(|each| removals.contains(each));
            if let (Reason::Forcing(forcing), Some(before)) = (&mut deduction.reason, &entry.before)
            {
                forcing.shorten(before).await;
            }
            let needs = match &entry.before {
                Some(before) => &self.fewest_needs(&deduction, &entry.needs, before).await,
                None => &entry.needs,
            };
            for &candidate in needs {
                if let Some(earlier) = self.remover(candidate) {
                    needed[earlier].push(candidate);
                }
            }
            plan.push(deduction);
            let latest = needed.iter().rposition(|removals| !removals.is_empty());
            next = latest.map(|at| (&self.entries[at], std::mem::take(&mut needed[at])));
        }
        plan.reverse();
        plan
    }

    /// Takes back each earlier removal that the deduction can do without, the hardest first.
    async fn fewest_needs(
        &self,
        deduction: &Deduction,
        needs: &[Candidate],
        before: &Notes,
    ) -> Vec<Candidate> {
        let maker = |candidate| {
            self.remover(candidate)
                .map(|at| &self.entries[at].deduction)
        };
        let mut needs = needs.to_vec();
        order_by(&mut needs, |&each| {
            let rating = maker(each).map(|maker| maker.technique.tenths());
            (Reverse((rating, self.remover(each))), each)
        });
        needs.dedup();
        // A sum's removals are shown together, so they are taken back together.
        let go_together = |&one: &Candidate, &other: &Candidate| {
            self.remover(one) == self.remover(other)
                && maker(one).is_some_and(|maker| matches!(maker.reason, Reason::Sum(..)))
        };
        let (mut notes, mut fewest) = (before.clone(), Vec::new());
        for removals in needs.chunk_by(go_together) {
            pause().await;
            removals.iter().for_each(|&each| notes.restore(each));
            if !deduction.follows_from(&notes) {
                removals.iter().for_each(|&each| notes.remove(each));
                fewest.extend(removals);
            }
        }
        fewest
    }
}
