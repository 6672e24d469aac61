//! The removals made on the way to a placement, and which of them it rests on.

use std::cmp::Reverse;

use super::notes::Notes;
use super::reason::Reason;
use super::source::Memo;
use super::step::Deduction;
use crate::board::{Candidate, Item};
use crate::sliced::pause;

struct Entry {
    deduction: Deduction,
    /// The position that it was made in.
    before: Notes,
}

/// The removals made so far, and what each rests on.
pub(super) struct Ledger {
    start: Notes,
    notes: Notes,
    entries: Vec<Entry>,
    /// By candidate: the entry that removed it.
    removed_by: Vec<Option<usize>>,
}

impl Ledger {
    pub fn new(start: &Notes) -> Self {
        Self {
            start: start.clone(),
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
                .reason
                .premises(found_in.shape())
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
            deduction,
            before: self.notes.clone(),
        }
    }

    /// The earlier removals that a deduction rests on.
    async fn needs(&self, deduction: &Deduction, before: &Notes, memo: &Memo) -> Vec<Candidate> {
        let (shape, has_sources) = (before.shape(), deduction.has_sources());
        if let (Reason::Forcing(forcing), false) = (&deduction.reason, has_sources) {
            return forcing.upset_by(&self.start, before);
        }
        let removed_from =
            |item: Item| item.candidates(self.start.mask(item) & !before.mask(item), shape);
        let premises = deduction.reason.premises(shape).into_iter();
        let mut needs = Vec::from_iter(premises.flat_map(removed_from));
        needs.retain(|&each| !deduction.tolerates(each, shape));
        match has_sources {
            true => self.fewest_needs(deduction, needs, before, memo).await,
            false => needs,
        }
    }

    fn remover(&self, candidate: Candidate) -> Option<usize> {
        self.removed_by[self.notes.index(candidate)]
    }

    /// The placement, after the steps that it needs and no others.
    pub async fn plan_for(&self, placement: Deduction, memo: &Memo) -> Vec<Deduction> {
        // By entry: those of its removals that later steps need.
        let mut needed = vec![Vec::new(); self.entries.len()];
        let last = self.entry(placement);
        let (mut next, mut plan) = (Some((&last, Vec::new())), Vec::new());
        while let Some((entry, removals)) = next {
            let mut deduction = entry.deduction.clone();
            deduction.remove.retain(|each| removals.contains(each));
            if let Reason::Forcing(forcing) = &mut deduction.reason {
                forcing.shorten(&entry.before, memo).await;
            }
            // This step will be shown with all that it rules out, so no earlier step is needed for
            // those.
            let shape = self.start.shape();
            for removals in &mut needed {
                removals.retain(|&each| !deduction.reason.rules_out(each, shape));
            }
            for candidate in self.needs(&deduction, &entry.before, memo).await {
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

    /// Narrows `needs` to the removals that the deduction cannot do without. It tries restoring
    /// each, starting with those of the hardest technique.
    async fn fewest_needs(
        &self,
        deduction: &Deduction,
        mut needs: Vec<Candidate>,
        before: &Notes,
        memo: &Memo,
    ) -> Vec<Candidate> {
        let maker = |candidate| {
            self.remover(candidate)
                .map(|at| &self.entries[at].deduction)
        };
        needs.sort_by_cached_key(|&each| {
            let rating = maker(each).map(|maker| maker.technique.tenths());
            (Reverse((rating, self.remover(each))), each)
        });
        needs.dedup();
        // A sum's or a figure's removals are shown together, so they are taken back together.
        let go_together = |&one: &Candidate, &other: &Candidate| {
            self.remover(one) == self.remover(other)
                && maker(one).is_some_and(|maker| {
                    matches!(maker.reason, Reason::Sum(..) | Reason::Figure(_))
                })
        };
        let (mut notes, mut fewest) = (before.clone(), Vec::new());
        for removals in needs.chunk_by(go_together) {
            pause().await;
            removals.iter().for_each(|&each| notes.restore(each));
            if !deduction.follows_from(&notes, memo) {
                removals.iter().for_each(|&each| notes.remove(each));
                fewest.extend(removals);
            }
        }
        fewest
    }
}
