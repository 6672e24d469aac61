//! Each finds every deduction of its kind in the notes. They know of houses and their overlaps,
//! not of rows or of sixteen, and only [search] sees the solution.

mod chains;
mod common_rivals;
mod forcing;
pub mod intersections;
pub mod killer;
pub mod search;
pub mod singles;
mod subsets;
mod wings;

use super::Technique;
use super::notes::Notes;
use super::step::{Deduction, Reason};
use crate::board::{Candidate, Item};
use crate::ordering::order_by;

/// The deductions of a technique beyond the singles, shortest first. Some of a killer's place a symbol.
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let mut found = match technique {
        Technique::Pointing | Technique::Claiming => intersections::find(technique, notes),
        Technique::NakedSubset(size) | Technique::HiddenSubset(size) => {
            subsets::in_houses(technique, size, notes)
        }
        Technique::Fish(size) => subsets::fish(size, notes),
        Technique::XyWing | Technique::XyzWing => wings::around_cells(technique, notes),
        Technique::WWing => wings::around_houses(notes),
        Technique::XChain | Technique::XyChain | Technique::AlternatingChain => {
            chains::find(technique, notes).await
        }
        Technique::ForcingChain => forcing::find(notes).await,
        Technique::CommonRival => common_rivals::find(notes),
        Technique::CageSets
        | Technique::CagePartner
        | Technique::CageFit
        | Technique::CageSymbol
        | Technique::CageClash
        | Technique::Innies(_)
        | Technique::Outies(_)
        | Technique::JointTotal
        | Technique::Difference => killer::find(technique, notes).await,
        Technique::HiddenSingle
        | Technique::NakedSingle
        | Technique::LastInCage
        | Technique::Search => Vec::new(),
    };
    order_by(&mut found, Deduction::length);
    found
}

/// The bases will settle the covers, so the covers' other candidates go.
fn confined(
    technique: Technique,
    bases: Vec<Item>,
    covers: Vec<Item>,
    notes: &Notes,
) -> Option<Deduction> {
    let is_outside = |&candidate: &Candidate| {
        !bases
            .iter()
            .any(|base| base.is_settled_by(candidate, notes.shape()))
    };
    let remove = covers
        .iter()
        .flat_map(|&cover| notes.candidates(cover))
        .filter(is_outside)
        .collect();
    Deduction::removing(technique, Reason::Confined { bases, covers }, remove)
}
