//! The way to the next placement.
//!
//! Candidates are removed by the easiest technique that can, until there is a single. Most of
//! those removals turn out to be beside the point, so the plan is traced back from the single.

use std::collections::VecDeque;

use super::ledger::Ledger;
use super::notes::Notes;
use super::source::Memo;
use super::step::Deduction;
use super::techniques::nested::Nested;
use super::techniques::{Finder, search, singles};
use super::{Level, Technique};
use crate::board::Grid;
use crate::sliced::pause;

/// The removals that the easiest placement needs, in order, and then that placement.
/// It is empty only if the grid is full. Search stands in for any technique above the ceiling, and
/// for any chain with too many links.
pub(super) async fn next_placement(
    start: &Notes,
    solution: &Grid,
    ceiling: Level,
    most_links: Option<usize>,
    on_try: &dyn Fn(Technique),
) -> Vec<Deduction> {
    // Most placements need no removal, and so no ledger.
    let singles = singles::find(start).into_iter();
    if let Some(easiest) = singles.min_by_key(|each| each.technique.tenths()) {
        return vec![easiest];
    }
    let (mut ledger, memo) = (Ledger::new(start), Memo::default());
    let mut nested = Nested::new(solution, &memo, most_links);
    let mut techniques = Technique::beyond_singles(start.shape());
    techniques.retain(|technique| technique.level() <= ceiling);
    let mut stocks = Vec::from_iter(techniques.iter().map(|&it| Stock::new(it, most_links)));
    let placements = 'removing: loop {
        let singles = singles::find(ledger.notes());
        if !singles.is_empty() {
            break singles;
        }
        let notes = ledger.notes().clone();
        let mut finder = Finder::with_memo(&notes, &memo);
        for stock in &mut stocks {
            on_try(stock.technique);
            pause().await;
            match stock.spend(&mut ledger, &mut finder).await {
                Outcome::Nothing => {}
                Outcome::Removed => continue 'removing,
                Outcome::Placements(placements) => break 'removing placements,
            }
        }
        on_try(Technique::NestedChain);
        if Technique::NestedChain.level() <= ceiling
            && let Some(chain) = nested.find(&notes).await
        {
            ledger.make(chain, &notes);
            continue;
        }
        on_try(Technique::Search);
        return Vec::from_iter(search::find(start, &memo, solution).await);
    };
    let mut plans = Vec::new();
    for placement in placements {
        plans.push(ledger.plan_for(placement, &memo).await);
    }
    let easiest = plans.into_iter().min_by_key(|plan| effort(plan));
    with_whole_steps(easiest.unwrap_or_default(), start)
}

/// Extends each step to all that it rules out in the position where it is shown. The ledger had
/// removed all those candidates too, so the later steps still hold.
fn with_whole_steps(mut plan: Vec<Deduction>, start: &Notes) -> Vec<Deduction> {
    let mut notes = start.clone();
    for deduction in &mut plan {
        deduction.conclude_in(&notes);
        deduction.apply(&mut notes);
    }
    plan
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

/// What came of trying a technique.
enum Outcome {
    Nothing,
    Removed,
    Placements(Vec<Deduction>),
}

/// One technique's deductions that are found and not yet made.
struct Stock {
    technique: Technique,
    most_links: usize,
    waiting: VecDeque<Deduction>,
    /// The notes that they were found in.
    found_in: Option<Notes>,
    /// How many chains to apply at once; other deductions are all applied together. It starts at
    /// one, so that the shortest chain gets the first chance. It then doubles, so that a hard
    /// position is not searched again after every chain.
    handful: usize,
}

impl Stock {
    fn new(technique: Technique, most_links: Option<usize>) -> Self {
        Self {
            technique,
            most_links: most_links.unwrap_or(usize::MAX),
            waiting: VecDeque::new(),
            found_in: None,
            handful: 1,
        }
    }

    /// Makes some removals, unless there are none or there is a placement to be had.
    async fn spend(&mut self, ledger: &mut Ledger, finder: &mut Finder<'_>) -> Outcome {
        if self.spend_waiting(ledger) {
            return Outcome::Removed;
        }
        let mut found = finder.find(self.technique).await;
        found.retain(|each| each.length() <= self.most_links);
        if found.is_empty() {
            return Outcome::Nothing;
        }
        if found.iter().any(|each| each.place.is_some()) {
            found.retain(|each| each.place.is_some());
            return Outcome::Placements(found);
        }
        self.waiting = found.into();
        self.found_in = Some(finder.notes().clone());
        match self.spend_waiting(ledger) {
            true => Outcome::Removed,
            false => Outcome::Nothing,
        }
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
