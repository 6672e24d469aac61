//! Candidates that lead, by singles, intersections, sums and subsets, to a contradiction.

use crate::board::Candidate;
use crate::hint::Technique;
use crate::hint::consequences::Consequences;
use crate::hint::forcing::Forcing;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::source::Memo;
use crate::hint::step::Deduction;
use crate::sliced::pause;

const SUSPECTS_BETWEEN_PAUSES: usize = 32;

pub async fn find(notes: &Notes, memo: &Memo) -> Vec<Deduction> {
    let suspects = Vec::from_iter(notes.all());
    let (mut consequences, mut found) = (Consequences::new(notes, memo), Vec::new());
    for mut chain in refute_each(&suspects, &mut consequences).await {
        pause().await;
        consequences.tighten(&mut chain);
        let reason = Reason::Forcing(chain);
        found.extend(Deduction::of(Technique::ForcingChain, reason, notes));
    }
    found
}

/// A chain against each of the suspects that leads to a dead end.
pub async fn refute_each(suspects: &[Candidate], consequences: &mut Consequences) -> Vec<Forcing> {
    let mut is_safe = vec![false; consequences.notes().table_len()];
    let mut chains = Vec::new();
    for (at, &suspect) in suspects.iter().enumerate() {
        if at % SUSPECTS_BETWEEN_PAUSES == 0 {
            pause().await;
        }
        if is_safe[consequences.notes().index(suspect)] {
            continue;
        }
        match consequences.refute(suspect) {
            Some(chain) => chains.push(chain),
            // Whatever follows from a safe assumption is safe to assume.
            None => consequences
                .placed()
                .for_each(|each| is_safe[consequences.notes().index(each)] = true),
        }
    }
    chains
}
