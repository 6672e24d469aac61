//! Each finds every deduction of its kind in the notes. They know of houses and their overlaps,
//! not of rows or of sixteen, and only [search] and [nested] see the solution.

mod chains;
mod common_rivals;
mod figures;
mod finned;
mod forcing;
pub mod intersections;
pub mod killer;
mod links;
pub mod nested;
mod rectangles;
pub mod search;
pub mod singles;
pub mod subsets;
mod web;
mod wings;

use super::Technique;
use super::notes::Notes;
use super::reason::Reason;
use super::step::Deduction;
use crate::board::Item;

/// The deductions of a technique, shortest first. Some of a killer's place a symbol.
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    let mut found = match technique {
        Technique::Pointing | Technique::Claiming => intersections::find(technique, notes),
        Technique::NakedSubset(size) | Technique::HiddenSubset(size) => {
            subsets::in_houses(technique, size, notes)
        }
        Technique::Fish(size) => subsets::fish(size, notes),
        Technique::XyWing | Technique::XyzWing => wings::around_cells(technique, notes),
        Technique::WWing => wings::around_houses(notes),
        Technique::FinnedFish(size) => finned::find(size, notes),
        Technique::UniqueRectangle => rectangles::find(notes),
        Technique::Skyscraper
        | Technique::TwoStringKite
        | Technique::EmptyRectangle
        | Technique::AlsXz
        | Technique::XChain
        | Technique::XyChain
        | Technique::AlternatingChain
        | Technique::GroupedChain
        | Technique::AlsChain => chains::find(technique, notes).await,
        Technique::ForcingChain => forcing::find(notes).await,
        Technique::CommonRival => common_rivals::find(notes),
        Technique::FigureRange
        | Technique::FigurePartner
        | Technique::FigureSymbol
        | Technique::FigureFit => figures::find(technique, notes),
        Technique::CageSets
        | Technique::CagePartner
        | Technique::CageFit
        | Technique::CageSymbol
        | Technique::CageClash
        | Technique::Innies(_)
        | Technique::Outies(_)
        | Technique::JointTotal
        | Technique::Difference => killer::find(technique, notes).await,
        Technique::HiddenSingle | Technique::NakedSingle | Technique::LastInCage => {
            let mut singles = singles::find(notes);
            singles.retain(|single| single.technique == technique);
            singles
        }
        Technique::NestedChain | Technique::Search => Vec::new(),
    };
    found.sort_by_key(Deduction::length);
    found
}

/// The bases will settle the covers, so the covers' other candidates go.
fn confined(
    technique: Technique,
    bases: Vec<Item>,
    covers: Vec<Item>,
    notes: &Notes,
) -> Option<Deduction> {
    Deduction::of(technique, Reason::Confined { bases, covers }, notes)
}
