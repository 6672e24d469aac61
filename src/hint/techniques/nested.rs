//! Assumptions that come to a dead end only with the help of forcing chains inside them.
//!
//! Trying every candidate would take minutes, so only those that the solution shows to be false are
//! tried. The chains themselves never rely on the solution.

use std::cmp::Reverse;

use super::forcing::refute_each;
use crate::board::{Candidate, Grid, Item, Symbol};
use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::forcing::Forcing;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::source::Memo;
use crate::hint::step::Deduction;
use crate::sliced::pause;

/// In inferences: when to give up, and when to stop looking for a shorter chain than one found.
const MOST_EFFORT: usize = 3_000_000;
const ENOUGH_EFFORT: usize = 30_000;
/// If only a short chain will do, the suspects after this much effort seldom have one.
const MOST_EFFORT_FOR_SHORT: usize = 200_000;
/// What an inner chain refutes stays refuted as the outer one goes on. So this many of the next
/// best are tried again, and all the other candidates only once those are used up.
const RUNNERS_UP: usize = 6;

/// The search for nested chains on the way to one placement.
pub struct Nested<'a> {
    solution: &'a Grid,
    memo: Memo,
    most_links: Option<usize>,
    /// The suspects that had no chain before the latest removals. They are tried last.
    failures: Vec<Candidate>,
}

impl<'a> Nested<'a> {
    pub fn new(solution: &'a Grid, memo: &Memo, most_links: Option<usize>) -> Self {
        Self {
            solution,
            memo: memo.clone(),
            most_links,
            failures: Vec::new(),
        }
    }

    /// The best chain that turns up: one that leaves a single if there is any, and the shortest of
    /// those.
    pub async fn find(&mut self, notes: &Notes) -> Option<Deduction> {
        let outer = Consequences::new(notes, &self.memo);
        let mut trial = Trial {
            inner: outer.clone(),
            outer,
        };
        let most_effort = self
            .most_links
            .map_or(MOST_EFFORT, |_| MOST_EFFORT_FOR_SHORT);
        let mut is_safe = vec![false; notes.table_len()];
        let mut best: Option<(bool, Forcing)> = None;
        for (leaves_single, suspect) in self.suspects(notes, &mut trial.outer).await {
            let is_enough = best.as_ref().is_some_and(|&(best_leaves_single, _)| {
                trial.inner.effort > ENOUGH_EFFORT || best_leaves_single != leaves_single
            });
            if is_enough || trial.inner.effort > most_effort {
                break;
            }
            if is_safe[notes.index(suspect)] {
                continue;
            }
            let shortest = best.as_ref().map(|(_, best)| best.weight() - 1);
            match trial.refute(suspect, shortest.or(self.most_links)).await {
                Ok(chain) => best = Some((leaves_single, chain)),
                Err(Failure::TooLong) => {}
                // Whatever follows from it would come to a standstill too.
                Err(Failure::Standstill) => trial.outer.singles().for_each(|each| {
                    is_safe[notes.index(each)] = true;
                    self.failures.push(each);
                }),
            }
        }
        Deduction::of(Technique::NestedChain, Reason::Forcing(best?.1), notes)
    }

    /// The false candidates, the most promising first, and whether each would leave a single.
    async fn suspects(&self, notes: &Notes, outer: &mut Consequences) -> Vec<(bool, Candidate)> {
        let mut suspects = Vec::new();
        for candidate in notes.all() {
            pause().await;
            if self.solution.cells()[candidate.cell] != Symbol::new(candidate.symbol)
                && outer.assume(candidate).is_ok()
            {
                let is_fresh = !self.failures.contains(&candidate);
                let promise = (is_fresh, is_paired(candidate, notes), outer.gone());
                suspects.push((Reverse(promise), candidate));
            }
        }
        suspects.sort_unstable();
        Vec::from_iter(
            suspects
                .into_iter()
                .map(|(promise, suspect)| (promise.0.1, suspect)),
        )
    }
}

/// Whether some item has just this candidate and one other.
fn is_paired(candidate: Candidate, notes: &Notes) -> bool {
    let mut items = candidate.items(notes.shape());
    items.any(|item| notes.count(item) == 2)
}

enum Failure {
    TooLong,
    /// No inner chain is left, and there is no dead end.
    Standstill,
}

/// An assumption, and others inside it.
struct Trial {
    outer: Consequences,
    inner: Consequences,
}

impl Trial {
    async fn refute(
        &mut self,
        suspect: Candidate,
        most_weight: Option<usize>,
    ) -> Result<Forcing, Failure> {
        let most_weight = most_weight.unwrap_or(usize::MAX);
        let (mut outcome, mut runners_up, mut weight) = (self.outer.assume(suspect), Vec::new(), 0);
        // Some of the inner chains will turn out to be needless.
        while weight / 3 * 2 <= most_weight {
            if let Err(end) = outcome {
                let chain = self.outer.leading_to(suspect, end);
                return Some(chain)
                    .filter(|it| it.weight() <= most_weight)
                    .ok_or(Failure::TooLong);
            }
            self.inner.start_inside(&self.outer);
            let mut chains = self.inner_chains(&runners_up).await.into_iter();
            let mut chain = chains.next().ok_or(Failure::Standstill)?;
            runners_up = Vec::from_iter(chains.take(RUNNERS_UP).filter_map(|it| it.assumption()));
            self.inner.tighten(&mut chain);
            weight += chain.weight();
            outcome = self.outer.go_on_with(&chain);
        }
        Err(Failure::TooLong)
    }

    /// The best first: the shortest that brings the outer assumption to a dead end, or else the one
    /// that rules out most for its length.
    async fn inner_chains(&mut self, known: &[Candidate]) -> Vec<Forcing> {
        let (notes, inner) = (self.outer.notes(), &mut self.inner);
        let known = Vec::from_iter(known.iter().copied().filter(|&each| notes.has(each)));
        let mut chains = refute_each(&known, inner).await;
        if chains.is_empty() {
            let is_open = |each: &Candidate| notes.count(Item::Cell(each.cell)) > 1;
            let open = notes.all().filter(is_open);
            let (paired, others): (Vec<_>, Vec<_>) = open.partition(|&it| is_paired(it, notes));
            chains = refute_each(&paired, inner).await;
            if chains.is_empty() {
                chains = refute_each(&others, inner).await;
            }
        }
        let mut ranked = Vec::new();
        for chain in chains {
            pause().await;
            let worth = match inner.accept(&chain) {
                Err(_) => usize::MAX - chain.weight() - inner.placed().count() / 2,
                Ok(()) => 1000 * inner.gone() / chain.weight(),
            };
            ranked.push((Reverse(worth), chain));
        }
        ranked.sort_by_key(|&(worth, _)| worth);
        ranked.into_iter().map(|(_, chain)| chain).collect()
    }
}
