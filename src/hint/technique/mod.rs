//! The techniques, and how hard each is.

mod about;
mod names;

use super::sums::MOST_LOOSE_CELLS;
use crate::board::Shape;

/// A kind of reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// A symbol has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// A box's places for a symbol all lie in one other house.
    Pointing,
    /// A line's places for a symbol all lie in one box.
    Claiming,
    /// This many cells of a house have as many candidates between them.
    NakedSubset(usize),
    /// This many symbols have as many places in a house between them.
    HiddenSubset(usize),
    /// A symbol's places in this many houses lie in as many houses that cross them.
    Fish(usize),
    /// Three cells of two candidates each.
    XyWing,
    /// A cell of three candidates that sees two cells of two.
    XyzWing,
    /// Two cells with the same two candidates, joined through a house.
    WWing,
    /// A chain of one symbol's places.
    XChain,
    /// A chain of cells with two candidates.
    XyChain,
    /// A chain of both kinds of link.
    AlternatingChain,
    /// A candidate leads to a contradiction.
    ForcingChain,
    /// No technique applies, and the symbol comes from the solver.
    Search,
    /// Every candidate of a cell, or every place of a symbol in a house, rules out the same candidate.
    CommonRival,
    /// A cage has one blank left.
    LastInCage,
    /// A symbol is in no set that makes a cage's sum.
    CageSets,
    /// A cage has two blanks, and one lacks the symbol that would go with a candidate of the other.
    CagePartner,
    /// A cage's sets must fit the candidates of its cells.
    CageFit,
    /// Every set of a cage has a certain symbol.
    CageSymbol,
    /// Some sets of a cage would leave nothing for a cell, a house or a cage beside it.
    CageClash,
    /// The total of some houses leaves this many blanks inside them. For a single blank it is the
    /// total of one house; with several houses, that is a [`Self::JointTotal`].
    Innies(usize),
    /// The same, for blanks outside them.
    Outies(usize),
    /// The total of several houses leaves one blank.
    JointTotal,
    /// The total of some houses gives the difference between blanks inside and outside them.
    Difference,
    /// A symbol has two places in each of two parallel lines, and one of each share a crossing line.
    Skyscraper,
    /// A symbol has two places in a row and two in a column, and one of each share a box.
    TwoStringKite,
    /// A symbol's places in a box lie on two lines, and one of those meets a line with two places.
    EmptyRectangle,
    /// A fish of this size with some places too many, all of which see what it removes.
    FinnedFish(usize),
    /// Four cells must not be left with two symbols that could trade places.
    UniqueRectangle,
    /// Two almost locked sets, of which only one can take a certain symbol.
    AlsXz,
    /// A chain in which a symbol's places where two houses meet count as one.
    GroupedChain,
    /// A chain that goes through almost locked sets.
    AlsChain,
    /// A forcing chain with others inside it.
    NestedChain,
    /// A figure rules out a symbol by its own form and its filled cells.
    FigureRange,
    /// A figure relates two cells, and one has no candidate that goes with a candidate of the other.
    FigurePartner,
    /// Every way to fill a figure has a certain symbol.
    FigureSymbol,
    /// A candidate is part of no way to fill a figure from its cells' candidates.
    FigureFit,
}

/// How hard a puzzle is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Singles are enough, with a killer's plainest sums and a figure's plainest consequences.
    Easy,
    /// It needs pointing, claiming or pairs, or a closer look at cages and figures.
    Medium,
    /// It needs larger subsets, fish, wings or the like, or the sums of three or four leftover cells.
    Hard,
    /// It needs chains, or differences between leftover cells.
    Expert,
    /// It needs an assumption, or search.
    Extreme,
}

impl Technique {
    /// All but search, easiest first.
    #[doc(hidden)]
    pub fn all() -> Vec<Self> {
        use Technique::*;
        let mut all = vec![HiddenSingle, NakedSingle, LastInCage, CommonRival];
        all.extend([CageSets, CagePartner, CageFit, CageSymbol, CageClash]);
        all.extend([FigureRange, FigurePartner, FigureSymbol, FigureFit]);
        all.extend([JointTotal, Difference]);
        all.extend((1..=MOST_LOOSE_CELLS).flat_map(|cells| [Innies(cells), Outies(cells)]));
        all.extend([Pointing, Claiming]);
        all.extend((2..=8).flat_map(|size| [NakedSubset(size), HiddenSubset(size)]));
        all.extend((2..=4).flat_map(|size| [Fish(size), FinnedFish(size)]));
        all.extend([Skyscraper, TwoStringKite, EmptyRectangle, UniqueRectangle]);
        all.extend([XyWing, XyzWing, WWing, AlsXz]);
        all.extend([XChain, XyChain, AlternatingChain, GroupedChain, AlsChain]);
        all.extend([ForcingChain, NestedChain]);
        all.sort_by_key(|technique| technique.tenths());
        all
    }

    /// The techniques that can apply under these rules and do not consult the solution, easiest
    /// first.
    pub(super) fn under(shape: &Shape) -> Vec<Self> {
        let mut all = Self::all();
        all.retain(|&technique| match technique {
            Self::NestedChain => false,
            Self::CommonRival => {
                !(shape.bonds().is_empty()
                    && shape.cages().is_empty()
                    && shape.conditions().is_empty())
            }
            _ if technique.uses_figure() => !shape.conditions().is_empty(),
            _ => technique.is_classic() || shape.has_sums(),
        });
        all
    }

    /// Those to try when there is no single.
    pub(super) fn beyond_singles(shape: &Shape) -> Vec<Self> {
        let mut all = Self::under(shape);
        all.retain(|technique| !technique.is_single());
        all
    }

    /// Whether it places a symbol that can be seen without pencil marks.
    #[doc(hidden)]
    pub fn is_single(self) -> bool {
        matches!(
            self,
            Self::HiddenSingle | Self::NakedSingle | Self::LastInCage
        )
    }

    /// Whether it can apply to a puzzle that has only houses.
    #[doc(hidden)]
    pub fn is_classic(self) -> bool {
        use Technique::*;
        let uses_cage = matches!(
            self,
            LastInCage | CageSets | CagePartner | CageFit | CageSymbol | CageClash
        );
        let uses_total = matches!(self, Innies(_) | Outies(_) | JointTotal | Difference);
        !(uses_cage || uses_total || self.uses_figure() || self == CommonRival)
    }

    #[doc(hidden)]
    pub fn uses_figure(self) -> bool {
        use Technique::*;
        matches!(self, FigureRange | FigurePartner | FigureSymbol | FigureFit)
    }

    /// Its rating, in tenths.
    pub(super) fn tenths(self) -> usize {
        match self {
            Self::HiddenSingle => 10,
            Self::NakedSingle => 15,
            Self::Pointing => 20,
            Self::Claiming => 22,
            Self::NakedSubset(size) => 26 + 2 * size.min(8),
            Self::HiddenSubset(size) => 27 + 2 * size.min(8),
            Self::Fish(size) => 46 + 2 * size.min(4),
            Self::Skyscraper => 55,
            Self::TwoStringKite => 56,
            Self::FinnedFish(..=2) => 57,
            Self::EmptyRectangle => 58,
            Self::XyWing => 60,
            Self::XyzWing => 62,
            Self::WWing => 64,
            Self::UniqueRectangle => 65,
            Self::FinnedFish(size) => 60 + 2 * size.min(4),
            Self::XChain => 70,
            Self::XyChain => 72,
            Self::AlsXz => 74,
            Self::AlternatingChain => 75,
            Self::GroupedChain => 80,
            Self::AlsChain => 85,
            Self::ForcingChain => 90,
            Self::NestedChain => 95,
            Self::Search => 100,
            Self::LastInCage => 12,
            Self::Innies(..=1) | Self::Outies(..=1) => 16,
            Self::CageSets | Self::FigureRange => 17,
            Self::CagePartner | Self::FigurePartner => 18,
            Self::FigureFit => 21,
            Self::CageSymbol | Self::FigureSymbol => 23,
            Self::JointTotal => 24,
            Self::CommonRival => 25,
            Self::CageFit => 26,
            Self::Innies(2) | Self::Outies(2) => 28,
            Self::CageClash => 35,
            Self::Innies(3) | Self::Outies(3) => 36,
            Self::Innies(4) | Self::Outies(4) => 45,
            Self::Difference => 70,
            Self::Innies(_) | Self::Outies(_) => 78,
        }
    }

    /// How hard it is, from 1 to 10.
    pub fn rating(self) -> f64 {
        self.tenths() as f64 / 10.0
    }

    /// The level of a puzzle whose hardest step is of this kind.
    pub fn level(self) -> Level {
        match self.tenths() {
            ..20 => Level::Easy,
            20..32 => Level::Medium,
            32..70 => Level::Hard,
            70..90 => Level::Expert,
            _ => Level::Extreme,
        }
    }

    /// Whether it is a chain of two links that has a name of its own.
    pub(super) fn is_pattern(self) -> bool {
        use Technique::*;
        matches!(self, Skyscraper | TwoStringKite | EmptyRectangle | AlsXz)
    }
}
