//! A step that rests on a sum or a figure. Its cells have many candidates, so only those are drawn that its
//! words mention.

use super::drawing::{Drawing, cells_of};
use crate::board::Candidate;
use crate::hint::Step;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::sums::Sum;
use crate::hint::wording::{Mentions, Wording};

/// The background is left to the words if it would give a cell more spots than this.
const MOST_SPOTS_IN_A_CELL: usize = 6;

pub fn draw(step: &Step, wording: &Wording, mentions: &Mentions) -> Drawing {
    let (mut drawing, notes) = (Drawing::default(), &step.notes);
    match &step.deduction.reason {
        Reason::Sum(sum, _) => shade(sum, notes, &mut drawing),
        _ => drawing.bases = cells_of(&wording.focus(), notes),
    }
    drawing.cover(cells_of(&mentions.beside, notes));
    let mut shown = [&wording.concluded()[..], &mentions.candidates].concat();
    let all = [&shown[..], &mentions.background].concat();
    if !is_crowded(&all, notes) {
        shown = all;
    }
    drawing.show(shown, step);
    drawing
}

/// A cage, or else the houses of a total with the blanks that it leaves set off from them.
pub fn shade(sum: &Sum, notes: &Notes, drawing: &mut Drawing) {
    drawing.bases = cells_of(&sum.source(notes.shape()), notes);
    if sum.is_of_total() {
        drawing.bases.retain(|cell| !sum.blanks.contains(cell));
        drawing.covers.clone_from(&sum.blanks);
    }
}

fn is_crowded(candidates: &[Candidate], notes: &Notes) -> bool {
    let mut masks = vec![0u32; notes.grid().cells().len()];
    for each in candidates {
        masks[each.cell] |= 1 << each.symbol;
    }
    (masks.iter()).any(|mask| mask.count_ones() as usize > MOST_SPOTS_IN_A_CELL)
}
