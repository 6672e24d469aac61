//! The way to the next placement.
//!
//! Candidates are removed by the easiest technique that can, until there is a single. Most of
//! those removals turn out to be beside the point, so the plan is traced back from the single.

use std::collections::{BTreeMap, VecDeque};

use super::Technique;
use super::notes::Notes;
use super::step::Deduction;
use super::techniques::{self, search, singles};
use crate::board::{Candidate, Grid, Item};
use crate::sliced::pause;

/// The removals that the easiest placement needs, in order, and then that placement.
/// It is empty only if the grid is full.
pub(super) async fn next_placement(start: &Notes, solution: &Grid) -> Vec<Deduction> {
    let mut ledger = Ledger {
        notes: start.clone(),
        entries: Vec::new(),
        removed_by: vec![None; start.table_len()],
    };
    let mut stocks: Vec<Stock> = Technique::removing().map(Stock::new).collect();
    'removing: loop {
        let plans = singles::find(&ledger.notes)
            .into_iter()
            .map(|single| ledger.plan_for(single));
        if let Some(plan) = plans.min_by_key(|plan| effort(plan)) {
            return plan;
        }
        for stock in &mut stocks {
            pause().await;
            if stock.spend(&mut ledger).await {
                continue 'removing;
            }
        }
        return Vec::from_iter(search::find(start, solution));
    }
}

/// The hardest step counts most, and then how much there is to read.
fn effort(plan: &[Deduction]) -> (usize, usize) {
    let hardest = plan
        .iter()
        .map(|step| step.technique.tenths())
        .max()
        .unwrap_or(0);
    (hardest, plan.iter().map(Deduction::length).sum())
}

/// One technique's deductions that are found and not yet made.
struct Stock {
    technique: Technique,
    waiting: VecDeque<Deduction>,
    /// The notes that they were found in.
    found_in: Option<Notes>,
    /// How many to make at once. It starts at one, so that the shortest chain gets the first
    /// chance, and doubles, so that a hard position is not searched again for each.
    handful: usize,
}

impl Stock {
    fn new(technique: Technique) -> Self {
        Self {
            technique,
            waiting: VecDeque::new(),
            found_in: None,
            handful: 1,
        }
    }

    /// Makes some deductions, if there are any.
    async fn spend(&mut self, ledger: &mut Ledger) -> bool {
        if self.spend_waiting(ledger) {
            return true;
        }
        self.waiting = techniques::find(self.technique, &ledger.notes).await.into();
        self.found_in = Some(ledger.notes.clone());
        self.spend_waiting(ledger)
    }

    fn spend_waiting(&mut self, ledger: &mut Ledger) -> bool {
        let Some(found_in) = &self.found_in else {
            return false;
        };
        let is_chain = self.waiting.front().is_some_and(|first| first.length() > 1);
        let mut made = 0;
        while (!is_chain || made < self.handful)
            && let Some(deduction) = self.waiting.pop_front()
        {
            made += usize::from(ledger.make(deduction, found_in));
        }
        self.handful += made;
        made > 0
    }
}

struct Entry {
    deduction: Deduction,
    /// The earlier removals that it rests on.
    needs: Vec<Candidate>,
}

/// The removals made so far, and what each rests on.
struct Ledger {
    notes: Notes,
    entries: Vec<Entry>,
    /// By candidate.
    removed_by: Vec<Option<usize>>,
}

impl Ledger {
    /// Makes a deduction, unless others have since done its work or changed what it describes.
    fn make(&mut self, mut deduction: Deduction, found_in: &Notes) -> bool {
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
        let needs = self.needs(&deduction);
        for &candidate in &deduction.remove {
            self.removed_by[self.notes.index(candidate)] = Some(self.entries.len());
        }
        deduction.apply(&mut self.notes);
        self.entries.push(Entry { deduction, needs });
        true
    }

    fn needs(&self, deduction: &Deduction) -> Vec<Candidate> {
        let shape = self.notes.shape();
        let removed_from = |item: Item| {
            let removed = item
                .all_candidates(shape)
                .filter(|&each| self.removed_by[self.notes.index(each)].is_some());
            removed.filter(move |&each| !deduction.tolerates(item, each, shape))
        };
        deduction
            .premises()
            .into_iter()
            .flat_map(removed_from)
            .collect()
    }

    fn plan_for(&self, single: Deduction) -> Vec<Deduction> {
        // By entry: those of its removals that are needed.
        let mut needed: BTreeMap<usize, Vec<Candidate>> = BTreeMap::new();
        let mut wanted = self.needs(&single);
        while let Some(candidate) = wanted.pop() {
            let Some(entry) = self.removed_by[self.notes.index(candidate)] else {
                continue;
            };
            let removals = needed.entry(entry).or_default();
            if removals.is_empty() {
                wanted.extend(&self.entries[entry].needs);
            }
            removals.push(candidate);
        }
        let trimmed = needed.into_iter().map(|(entry, removals)| {
            let mut deduction = self.entries[entry].deduction.clone();
            deduction
                .remove
                .retain(|candidate| removals.contains(candidate));
            deduction
        });
        trimmed.chain([single]).collect()
    }
}
