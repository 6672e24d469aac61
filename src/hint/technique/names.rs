//! Each technique's name for programs, which never changes, and its title for people.

use std::fmt;

use super::Technique;
use crate::message;
use crate::wording::Message;

impl Technique {
    /// Its name in JSON, such as `hidden-single` or `x-wing`.
    pub fn name(self) -> String {
        self.fixed_name().to_owned()
    }

    #[doc(hidden)]
    pub fn title(self) -> Message {
        let name = self.fixed_name();
        message!("technique-{name}")
    }

    /// The easiest that has this name.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::all().into_iter();
        all.find(|technique| technique.fixed_name() == name)
    }

    #[doc(hidden)]
    pub fn fixed_name(self) -> &'static str {
        match self {
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedSubset(2) => "naked-pair",
            Self::NakedSubset(3) => "naked-triple",
            Self::NakedSubset(4) => "naked-quad",
            Self::NakedSubset(_) => "naked-subset",
            Self::HiddenSubset(2) => "hidden-pair",
            Self::HiddenSubset(3) => "hidden-triple",
            Self::HiddenSubset(4) => "hidden-quad",
            Self::HiddenSubset(_) => "hidden-subset",
            Self::Fish(2) => "x-wing",
            Self::Fish(3) => "swordfish",
            Self::Fish(_) => "jellyfish",
            Self::FinnedFish(2) => "finned-x-wing",
            Self::FinnedFish(3) => "finned-swordfish",
            Self::FinnedFish(_) => "finned-jellyfish",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string-kite",
            Self::EmptyRectangle => "empty-rectangle",
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::WWing => "w-wing",
            Self::UniqueRectangle => "unique-rectangle",
            Self::XChain => "x-chain",
            Self::XyChain => "xy-chain",
            Self::AlsXz => "als-xz",
            Self::AlternatingChain => "alternating-inference-chain",
            Self::GroupedChain => "grouped-chain",
            Self::AlsChain => "als-chain",
            Self::ForcingChain => "forcing-chain",
            Self::NestedChain => "nested-chain",
            Self::Search => "search",
            Self::CommonRival => "common-rival",
            Self::LastInCage => "last-in-cage",
            Self::CageSets => "cage-sets",
            Self::CagePartner => "cage-partner",
            Self::CageFit => "cage-fit",
            Self::CageSymbol => "cage-symbol",
            Self::CageClash => "cage-clash",
            Self::FigureRange => "figure-range",
            Self::FigurePartner => "figure-partner",
            Self::FigureSymbol => "figure-symbol",
            Self::FigureFit => "figure-fit",
            Self::Innies(..=1) => "innie",
            Self::Innies(2) => "innie-pair",
            Self::Innies(3) => "innie-triple",
            Self::Innies(4) => "innie-quad",
            Self::Innies(_) => "innie-subset",
            Self::Outies(..=1) => "outie",
            Self::Outies(2) => "outie-pair",
            Self::Outies(3) => "outie-triple",
            Self::Outies(4) => "outie-quad",
            Self::Outies(_) => "outie-subset",
            Self::JointTotal => "joint-total",
            Self::Difference => "innie-outie-difference",
        }
    }
}

/// Its title, in English.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title().fmt(f)
    }
}
