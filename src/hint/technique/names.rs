//! Each technique's name for programs, which never changes, and its title for people.

use std::fmt;

use super::Technique;

impl Technique {
    /// Its name in JSON, such as `hidden-single` or `x-wing`.
    pub fn name(self) -> String {
        self.fixed_name().to_owned()
    }

    #[doc(hidden)]
    pub fn fixed_name(self) -> &'static str {
        self.name_and_title().0
    }

    /// The easiest that has this name.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::all().into_iter();
        all.find(|technique| technique.fixed_name() == name)
    }

    fn name_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::HiddenSingle => ("hidden-single", "Hidden single"),
            Self::NakedSingle => ("naked-single", "Naked single"),
            Self::Pointing => ("pointing", "Pointing"),
            Self::Claiming => ("claiming", "Claiming"),
            Self::NakedSubset(2) => ("naked-pair", "Naked pair"),
            Self::NakedSubset(3) => ("naked-triple", "Naked triple"),
            Self::NakedSubset(4) => ("naked-quad", "Naked quad"),
            Self::NakedSubset(_) => ("naked-subset", "Naked subset"),
            Self::HiddenSubset(2) => ("hidden-pair", "Hidden pair"),
            Self::HiddenSubset(3) => ("hidden-triple", "Hidden triple"),
            Self::HiddenSubset(4) => ("hidden-quad", "Hidden quad"),
            Self::HiddenSubset(_) => ("hidden-subset", "Hidden subset"),
            Self::Fish(2) => ("x-wing", "X-Wing"),
            Self::Fish(3) => ("swordfish", "Swordfish"),
            Self::Fish(_) => ("jellyfish", "Jellyfish"),
            Self::FinnedFish(2) => ("finned-x-wing", "Finned X-Wing"),
            Self::FinnedFish(3) => ("finned-swordfish", "Finned swordfish"),
            Self::FinnedFish(_) => ("finned-jellyfish", "Finned jellyfish"),
            Self::Skyscraper => ("skyscraper", "Skyscraper"),
            Self::TwoStringKite => ("two-string-kite", "Two-string kite"),
            Self::EmptyRectangle => ("empty-rectangle", "Empty rectangle"),
            Self::XyWing => ("xy-wing", "XY-Wing"),
            Self::XyzWing => ("xyz-wing", "XYZ-Wing"),
            Self::WWing => ("w-wing", "W-Wing"),
            Self::UniqueRectangle => ("unique-rectangle", "Unique rectangle"),
            Self::XChain => ("x-chain", "X-chain"),
            Self::XyChain => ("xy-chain", "XY-chain"),
            Self::AlsXz => ("als-xz", "ALS-XZ"),
            Self::AlternatingChain => {
                ("alternating-inference-chain", "Alternating inference chain")
            }
            Self::GroupedChain => ("grouped-chain", "Grouped chain"),
            Self::AlsChain => ("als-chain", "ALS chain"),
            Self::ForcingChain => ("forcing-chain", "Forcing chain"),
            Self::NestedChain => ("nested-chain", "Nested chain"),
            Self::Search => ("search", "Search"),
            Self::CommonRival => ("common-rival", "Common rival"),
            Self::LastInCage => ("last-in-cage", "Last in cage"),
            Self::CageSets => ("cage-sets", "Cage sets"),
            Self::CagePartner => ("cage-partner", "Cage partner"),
            Self::CageFit => ("cage-fit", "Cage fit"),
            Self::CageSymbol => ("cage-symbol", "Cage symbol"),
            Self::CageClash => ("cage-clash", "Cage clash"),
            Self::Innies(..=1) => ("innie", "Innie"),
            Self::Innies(2) => ("innie-pair", "Innie pair"),
            Self::Innies(3) => ("innie-triple", "Innie triple"),
            Self::Innies(4) => ("innie-quad", "Innie quad"),
            Self::Innies(_) => ("innie-subset", "Innie subset"),
            Self::Outies(..=1) => ("outie", "Outie"),
            Self::Outies(2) => ("outie-pair", "Outie pair"),
            Self::Outies(3) => ("outie-triple", "Outie triple"),
            Self::Outies(4) => ("outie-quad", "Outie quad"),
            Self::Outies(_) => ("outie-subset", "Outie subset"),
            Self::JointTotal => ("joint-total", "Joint total"),
            Self::Difference => ("innie-outie-difference", "Innie-outie difference"),
        }
    }
}

/// Its name for people.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name_and_title().1)
    }
}
