//! Assumptions that come to a dead end only with the help of forcing chains inside them.
//!
//! Trying every candidate would take minutes, so only those that the solution shows to be false are
//! tried. The chains themselves never rely on the solution.

use std::cmp::Reverse;

use super::forcing::refute_each;
use crate::board::{Candidate, Grid, Symbol};
use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::forcing::Forcing;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::sliced::pause;

/// In inferences: when to give up, and when to stop looking for a shorter chain than one found.
const MOST_EFFORT: usize = 3_000_000;
const ENOUGH_EFFORT: usize = 150_000;

/// The best chain that turns up: one that leaves a single if there is any, and the shortest of those.
pub async fn find(notes: &Notes, solution: &Grid) -> Option<Deduction> {
    let mut outer = Consequences::new(notes);
    let mut inner = outer.clone();
    let mut suspects = Vec::new();
    for candidate in notes.all() {
        pause().await;
        if solution.cells()[candidate.cell] != Symbol::new(candidate.symbol)
            && outer.assume(candidate).is_ok()
        {
            let left = outer.notes().all().count();
            suspects.push((Reverse(is_paired(candidate, notes)), left, candidate));
        }
    }
    suspects.sort_unstable();

    let mut best: Option<(bool, Forcing)> = None;
    for (Reverse(leaves_single), _, suspect) in suspects {
        let is_enough = best.as_ref().is_some_and(|&(best_leaves_single, _)| {
            inner.effort > ENOUGH_EFFORT || best_leaves_single != leaves_single
        });
        if is_enough || inner.effort > MOST_EFFORT {
            break;
        }
        if let Some(chain) = refute(suspect, &mut outer, &mut inner).await
            && best
                .as_ref()
                .is_none_or(|(_, best)| chain.weight() < best.weight())
        {
            best = Some((leaves_single, chain));
        }
    }
    Deduction::of(Technique::NestedChain, Reason::Forcing(best?.1), notes)
}

/// Whether some item has just this candidate and one other.
fn is_paired(candidate: Candidate, notes: &Notes) -> bool {
    let mut items = candidate.items(notes.shape());
    items.any(|item| notes.count(item) == 2)
}

async fn refute(
    suspect: Candidate,
    outer: &mut Consequences,
    inner: &mut Consequences,
) -> Option<Forcing> {
    let mut outcome = outer.assume(suspect);
    loop {
        if let Err(end) = outcome {
            return Some(outer.leading_to(suspect, end));
        }
        inner.start_inside(outer);
        let mut chain = best_inner_chain(outer.notes(), inner).await?;
        inner.tighten(&mut chain);
        outcome = outer.go_on_with(&chain);
    }
}

/// The shortest that brings the outer assumption to a dead end, or else the one that rules out
/// most for its length.
async fn best_inner_chain(notes: &Notes, inner: &mut Consequences) -> Option<Forcing> {
    let is_open = |each: &Candidate| each.items(notes.shape()).all(|item| notes.count(item) > 1);
    let (paired, others): (Vec<_>, Vec<_>) = notes
        .all()
        .filter(is_open)
        .partition(|&each| is_paired(each, notes));
    let mut chains = refute_each(&paired, inner).await;
    if chains.is_empty() && inner.effort <= MOST_EFFORT {
        chains = refute_each(&others, inner).await;
    }
    let before = notes.all().count();
    let mut best: Option<(usize, Forcing)> = None;
    for chain in chains {
        pause().await;
        let worth = match inner.accept(&chain) {
            Err(_) => usize::MAX - chain.weight() - inner.placed().count() / 2,
            Ok(()) => 1000 * (before - inner.notes().all().count()) / chain.weight(),
        };
        if best.as_ref().is_none_or(|(most, _)| worth > *most) {
            best = Some((worth, chain));
        }
    }
    best.map(|(_, chain)| chain)
}
