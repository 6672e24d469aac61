//! The last resort: a symbol from the solution, where it helps most.

use std::cmp::Reverse;

use crate::board::{Candidate, Grid};
use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::sliced::pause;

pub async fn find(notes: &Notes, solution: &Grid) -> Option<Deduction> {
    let mut consequences = Consequences::new(notes);
    let truths = solution
        .filled()
        .map(|(cell, symbol)| Candidate::new(cell, symbol));
    let mut tried = Vec::new();
    for truth in truths.filter(|&truth| notes.has(truth)) {
        pause().await;
        if consequences.assume(truth).is_ok() {
            let filled = consequences.placed().count();
            let left = consequences.notes().all().count() - filled;
            tried.push((truth, (filled, left)));
        }
    }
    let (best, (filled, _)) = tried
        .into_iter()
        .min_by_key(|&(_, (filled, left))| (left, Reverse(filled)))?;
    Some(Deduction {
        technique: Technique::Search,
        reason: Reason::Search { opens: filled - 1 },
        place: Some(best),
        remove: Vec::new(),
    })
}
