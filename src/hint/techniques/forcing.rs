//! Candidates that lead, by singles, intersections and sums, to a contradiction.

use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::notes::Notes;
use crate::hint::step::{Deduction, Reason};
use crate::sliced::pause;

pub async fn find(notes: &Notes) -> Vec<Deduction> {
    let (mut consequences, mut found) = (Consequences::new(notes), Vec::new());
    for cell in notes.cell_items().filter(|&cell| notes.count(cell) > 0) {
        pause().await;
        for candidate in notes.candidates(cell) {
            if let Err(end) = consequences.assume(candidate) {
                let reason = Reason::Forcing(consequences.leading_to(end));
                found.extend(Deduction::removing(
                    Technique::ForcingChain,
                    reason,
                    vec![candidate],
                ));
            }
            // Sums make each assumption far more work.
            if notes.has_sums() {
                pause().await;
            }
        }
    }
    found
}
