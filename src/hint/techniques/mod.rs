//! Each finds every deduction of its kind in the notes. Apart from fish, they know of houses and
//! their overlaps, not of rows or of sixteen. Only [search] and [nested] see the solution.

mod chains;
mod common_rivals;
mod figures;
mod finned;
mod forcing;
pub mod intersections;
pub mod killer;
mod links;
pub mod nested;
mod paths;
mod rectangles;
pub mod search;
pub mod singles;
pub mod subsets;
mod web;
mod wings;

use self::chains::Chains;
use super::Technique;
use super::notes::Notes;
use super::reason::Reason;
use super::source::Memo;
use super::step::Deduction;
use crate::board::Item;

/// See [`Finder::find`].
pub async fn find(technique: Technique, notes: &Notes) -> Vec<Deduction> {
    Finder::new(notes).find(technique).await
}

/// Tries one technique after another on the same position.
pub struct Finder<'a> {
    notes: &'a Notes,
    memo: Memo,
    chains: Option<Chains<'a>>,
}

impl<'a> Finder<'a> {
    pub fn new(notes: &'a Notes) -> Self {
        Self::with_memo(notes, &Memo::default())
    }

    pub fn with_memo(notes: &'a Notes, memo: &Memo) -> Self {
        Self {
            notes,
            memo: memo.clone(),
            chains: None,
        }
    }

    pub fn notes(&self) -> &'a Notes {
        self.notes
    }

    /// The deductions of a technique, shortest first. Some of a killer's place a symbol.
    pub async fn find(&mut self, technique: Technique) -> Vec<Deduction> {
        let notes = self.notes;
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
            | Technique::AlsChain => {
                let chains = self.chains.get_or_insert_with(|| Chains::new(notes));
                chains.find(technique).await
            }
            Technique::ForcingChain => forcing::find(notes, &self.memo).await,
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
        found.sort_by_cached_key(Deduction::length);
        found
    }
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
