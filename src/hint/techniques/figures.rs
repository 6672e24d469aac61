//! What follows from one figure.

use crate::board::Candidate;
use crate::board::condition::Law;
use crate::hint::Technique;
use crate::hint::figures::{FigureArgument, masks, ruled_out};
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;

pub fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let shape = notes.shape();
    let conditions = shape.sharpest_conditions();
    let arguments: Vec<_> = match technique {
        Technique::FigureRange => (0..shape.figures().len())
            .map(FigureArgument::Bare)
            .collect(),
        Technique::FigureSymbol => {
            let needed = |(condition, _)| {
                (0..notes.side()).map(move |symbol| FigureArgument::Needed { condition, symbol })
            };
            conditions.flat_map(needed).collect()
        }
        _ => {
            let wants_pairs = technique == Technique::FigurePartner;
            let own =
                conditions.filter(|(_, it)| matches!(it.law, Law::Relation(_)) == wants_pairs);
            let in_cells = |(condition, own)| {
                let mut lost = ruled_out(own, &masks(own, notes), notes);
                lost.dedup_by_key(|each| each.cell);
                (lost.into_iter())
                    .map(move |Candidate { cell, .. }| FigureArgument::Fit { condition, cell })
            };
            own.flat_map(in_cells).collect()
        }
    };
    let deduce = |argument| Deduction::of(technique, Reason::Figure(argument), notes);
    arguments.into_iter().filter_map(deduce).collect()
}
