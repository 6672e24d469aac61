//! Candidates that lead, by singles and intersections, to a contradiction.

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
            if let Err(emptied) = consequences.assume(candidate) {
                let reason = Reason::Forcing {
                    inferences: consequences.leading_to(emptied),
                    emptied,
                };
                found.extend(Deduction::removing(
                    Technique::ForcingChain,
                    reason,
                    vec![candidate],
                ));
            }
        }
    }
    found
}
