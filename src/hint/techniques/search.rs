//! The last resort: a symbol from the solution, where it helps most.

use std::cmp::Reverse;

use crate::board::{Candidate, Grid};
use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::source::Memo;
use crate::hint::step::Deduction;
use crate::sliced::pause;

pub async fn find(notes: &Notes, memo: &Memo, solution: &Grid) -> Option<Deduction> {
    let mut consequences = Consequences::new(notes, memo);
    let truths = solution
        .filled()
        .map(|(cell, symbol)| Candidate::new(cell, symbol));
    let mut tried = Vec::new();
    for truth in truths.filter(|&truth| notes.has(truth)) {
        pause().await;
        if consequences.assume(truth).is_ok() {
            let filled = consequences.placed().count();
            tried.push((consequences.gone() + filled, filled, Reverse(truth)));
        }
    }
    let (_, filled, Reverse(best)) = tried.into_iter().max()?;
    Some(Deduction {
        technique: Technique::Search,
        reason: Reason::Search { opens: filled - 1 },
        place: Some(best),
        remove: Vec::new(),
    })
}
