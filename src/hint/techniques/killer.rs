//! What follows from a cage's sum, or from one that the houses' totals leave.

use std::sync::Arc;

use crate::board::bits;
use crate::hint::Technique;
use crate::hint::notes::Notes;
use crate::hint::reason::Reason;
use crate::hint::step::Deduction;
use crate::hint::sums::{Argument, Blocker, Sum};
use crate::sliced::pause;

const SUMS_BETWEEN_PAUSES: usize = 8;
/// A difference is taken only between so many cells in all.
const MOST_CELLS_COMPARED: usize = 4;

/// Cages with one blank.
pub fn last_cells(notes: &Notes) -> Vec<Deduction> {
    let grid = notes.grid();
    let cages = notes
        .shape()
        .cages()
        .iter()
        .enumerate()
        .filter(|(_, cage)| {
            let blanks = cage
                .cells
                .iter()
                .filter(|&&cell| grid.cells()[cell].is_none());
            blanks.count() == 1
        });
    cages
        .filter_map(|(cage, _)| Sum::of_cage(cage, grid))
        .filter_map(|sum| argue(Technique::LastInCage, &Arc::new(sum), Argument::Last, notes))
        .collect()
}

/// At most one deduction from each sum.
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (at, sum) in sums_for(technique, notes).into_iter().enumerate() {
        if at % SUMS_BETWEEN_PAUSES == SUMS_BETWEEN_PAUSES - 1 {
            pause().await;
        }
        let sum = Arc::new(sum);
        let mut arguments = arguments_for(technique, &sum, notes).into_iter();
        found.extend(arguments.find_map(|argument| argue(technique, &sum, argument, notes)));
    }
    found
}

fn sums_for(technique: Technique, notes: &Notes) -> Vec<Sum> {
    match technique {
        Technique::Innies(cells) | Technique::Outies(cells) => {
            // The innies of some rows may also be the outies of the other rows. Only the version
            // with fewer rows is kept.
            let mut sums = notes.totals(|left| {
                let is_one_sided = left.innies == 0 || left.outies == 0;
                is_one_sided
                    && left.innies + left.outies == cells
                    && (cells > 1 || left.houses == 1)
            });
            sums.retain(|sum| sum.has_innies() == (technique == Technique::Innies(cells)));
            sums
        }
        Technique::JointTotal => notes.totals(|left| left.innies + left.outies == 1),
        Technique::Difference => notes.totals(|left| {
            left.innies.min(left.outies) > 0 && left.innies + left.outies <= MOST_CELLS_COMPARED
        }),
        _ => Sum::of_cages(notes.grid()).collect(),
    }
}

/// Those to try, simplest first.
fn arguments_for(technique: Technique, sum: &Sum, notes: &Notes) -> Vec<Argument> {
    let is_pair = sum.blanks.len() == 2;
    let fits = || {
        let by_sets = (sum.is_set && !is_pair).then_some(Argument::Fit(Vec::new()));
        let by_ways = (is_pair || sum.needs_ways()).then_some(Argument::Ways);
        by_sets.into_iter().chain(by_ways)
    };
    let needs = || {
        let symbols = bits(sum.needed(&sum.masks(notes)));
        symbols.map(Argument::OnlyPlace).chain([Argument::Needed])
    };
    match technique {
        Technique::CageSets => vec![Argument::Sets],
        Technique::CagePartner => Vec::from_iter(fits().filter(|_| is_pair)),
        Technique::CageFit => Vec::from_iter(fits().filter(|_| !is_pair)),
        Technique::CageSymbol => needs().collect(),
        Technique::CageClash => Vec::from_iter(fewest_blockers(sum, notes)),
        _ if sum.blanks.len() == 1 => vec![Argument::Last],
        _ if sum.is_set => {
            Vec::from_iter([Argument::Sets].into_iter().chain(fits()).chain(needs()))
        }
        _ => vec![Argument::Ways],
    }
}

/// Blockers that together remove something, of which none can be spared.
fn fewest_blockers(sum: &Sum, notes: &Notes) -> Option<Argument> {
    let removes = |blockers: &[Blocker]| {
        let (_, remove) = Argument::Fit(blockers.to_vec()).conclude(sum, notes);
        !remove.is_empty()
    };
    let mut blockers = Blocker::all(sum, notes);
    if blockers.is_empty() || !removes(&blockers) {
        return None;
    }
    for at in (0..blockers.len()).rev() {
        let spared = blockers.remove(at);
        if blockers.is_empty() || !removes(&blockers) {
            blockers.insert(at, spared);
        }
    }
    Some(Argument::Fit(blockers))
}

fn argue(
    technique: Technique,
    sum: &Arc<Sum>,
    argument: Argument,
    notes: &Notes,
) -> Option<Deduction> {
    let (place, remove) = argument.conclude(sum, notes);
    (place.is_some() || !remove.is_empty()).then(|| Deduction {
        technique,
        reason: Reason::Sum(Arc::clone(sum), argument),
        place,
        remove,
    })
}
