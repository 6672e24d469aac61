//! A pivot whose every candidate is a certain symbol, or forces a cell of two candidates to it.

use crate::board::{Candidate, Item};
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::{Reason, Wing};
use crate::hint::step::Deduction;

/// XY-Wings and XYZ-Wings: the pivot is a cell.
pub fn around_cells(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let count = if technique == Technique::XyWing { 2 } else { 3 };
    let pivots = notes
        .cell_items()
        .filter(|&pivot| notes.count(pivot) == count);
    pivots
        .flat_map(|pivot| around(pivot, technique, notes))
        .collect()
}

/// W-Wings: the pivot is a symbol with two places in a house.
pub fn around_houses(notes: &Notes) -> Vec<Deduction> {
    let pivots = notes.house_items().filter(|&pivot| notes.count(pivot) == 2);
    pivots
        .flat_map(|pivot| around(pivot, Technique::WWing, notes))
        .collect()
}

fn around(pivot: Item, technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let choices: Vec<Candidate> = notes.candidates(pivot).collect();
    let forced: Vec<_> = choices
        .iter()
        .map(|&choice| forced_by(choice, pivot, notes))
        .collect();
    let mut found = Vec::new();
    for (first, second) in [(0, 1), (0, 2), (1, 2)]
        .into_iter()
        .filter(|&(_, second)| second < choices.len())
    {
        let third = choices.get(3 - first - second);
        for (&one, &other) in forced[first]
            .iter()
            .flat_map(|one| forced[second].iter().map(move |other| (one, other)))
        {
            let symbol = one.forced.symbol;
            if one.forced.cell != other.forced.cell
                && other.forced.symbol == symbol
                && third.is_none_or(|own| own.symbol == symbol)
            {
                let reason = Reason::Wing {
                    pivot,
                    wings: [one, other],
                    own: third.copied(),
                };
                found.extend(Deduction::of(technique, reason, notes));
            }
        }
    }
    found
}

/// What the choice leaves in the cells of two candidates that it bears on.
fn forced_by(choice: Candidate, pivot: Item, notes: &Notes) -> Vec<Wing> {
    let mut rivals = Vec::new();
    notes.each_rival(choice, |rival| {
        if notes.count(Item::Cell(rival.cell)) == 2
            && rival.cell != choice.cell
            && !pivot.is_settled_by(rival, notes.shape())
        {
            rivals.push(rival);
        }
    });
    rivals.sort_unstable();
    rivals.dedup();
    let wing = |lost: Candidate| {
        let forced = notes
            .candidates(Item::Cell(lost.cell))
            .find(|&other| other != lost)?;
        Some(Wing {
            choice,
            lost,
            forced,
        })
    };
    rivals.into_iter().filter_map(wing).collect()
}
