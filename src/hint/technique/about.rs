//! What a player is told of each technique.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Technique;
use crate::board::Shape;
use crate::message;
use crate::wording::Message;

impl Technique {
    /// What it is, in a few sentences of English.
    pub fn about(self) -> &'static str {
        static TEXTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
            let all = Technique::all().into_iter().map(Technique::description);
            all.map(|each| (each.id().to_owned(), each.to_string()))
                .collect()
        });
        TEXTS
            .get(self.description().id())
            .map_or("", String::as_str)
    }

    /// The same as [`Self::description`], unless these rules would make that misleading.
    pub(crate) fn description_under(self, shape: &Shape) -> Message {
        match self {
            Self::NakedSingle if !shape.is_only_houses() || !shape.has_boxes() => {
                message!("about-naked-single-in-variant")
            }
            Self::HiddenSingle if !shape.has_boxes() => {
                message!("about-hidden-single-without-boxes")
            }
            Self::ForcingChain if !shape.conditions().is_empty() => {
                message!("about-forcing-chain-with-figures")
            }
            Self::ForcingChain if shape.has_sums() => message!("about-forcing-chain-with-sums"),
            _ => self.description(),
        }
    }

    #[doc(hidden)]
    pub fn description(self) -> Message {
        match self {
            Self::HiddenSingle => message!("about-hidden-single"),
            Self::NakedSingle => message!("about-naked-single"),
            Self::Pointing => message!("about-pointing"),
            Self::Claiming => message!("about-claiming"),
            Self::NakedSubset(_) => message!("about-naked-subset"),
            Self::HiddenSubset(_) => message!("about-hidden-subset"),
            Self::Fish(_) => message!("about-fish"),
            Self::XyWing => message!("about-xy-wing"),
            Self::XyzWing => message!("about-xyz-wing"),
            Self::WWing => message!("about-w-wing"),
            Self::XChain => message!("about-x-chain"),
            Self::XyChain => message!("about-xy-chain"),
            Self::AlternatingChain => message!("about-alternating-chain"),
            Self::ForcingChain => message!("about-forcing-chain"),
            Self::Skyscraper => message!("about-skyscraper"),
            Self::TwoStringKite => message!("about-two-string-kite"),
            Self::EmptyRectangle => message!("about-empty-rectangle"),
            Self::FinnedFish(_) => message!("about-finned-fish"),
            Self::UniqueRectangle => message!("about-unique-rectangle"),
            Self::AlsXz => message!("about-als-xz"),
            Self::GroupedChain => message!("about-grouped-chain"),
            Self::AlsChain => message!("about-als-chain"),
            Self::NestedChain => message!("about-nested-chain"),
            Self::Search => message!("about-search"),
            Self::CommonRival => message!("about-common-rival"),
            Self::LastInCage => message!("about-last-in-cage"),
            Self::CageSets => message!("about-cage-sets"),
            Self::CagePartner => message!("about-cage-partner"),
            Self::CageFit => message!("about-cage-fit"),
            Self::CageSymbol => message!("about-cage-symbol"),
            Self::CageClash => message!("about-cage-clash"),
            Self::FigureRange => message!("about-figure-range"),
            Self::FigurePartner => message!("about-figure-partner"),
            Self::FigureSymbol => message!("about-figure-symbol"),
            Self::FigureFit => message!("about-figure-fit"),
            Self::Innies(_) => message!("about-innies"),
            Self::Outies(_) => message!("about-outies"),
            Self::JointTotal => message!("about-joint-total"),
            Self::Difference => message!("about-difference"),
        }
    }
}
