//! The techniques, how hard each is, and what a player is told of it.

use std::fmt;

use super::sums::MOST_LOOSE_CELLS;
use crate::board::Shape;
use crate::ordering::order_by;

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
    /// The total of some houses leaves this many blanks inside them. One blank takes one house.
    Innies(usize),
    /// The same, for blanks outside them.
    Outies(usize),
    /// The total of several houses leaves one blank.
    JointTotal,
    /// The total of some houses gives the difference between blanks inside and outside them.
    Difference,
}

/// How hard a puzzle is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Singles are enough, with a killer's plainest sums.
    Easy,
    /// It needs pointing, claiming or pairs, or a closer look at cages.
    Medium,
    /// It needs larger subsets, fish or wings, or the sums of three or four leftover cells.
    Hard,
    /// It needs chains, or differences between leftover cells.
    Expert,
    /// It needs forcing chains or search.
    Extreme,
}

impl Technique {
    /// Those to try under these rules when there is no single, easiest first.
    pub(super) fn beyond_singles(shape: &Shape) -> Vec<Self> {
        use Technique::*;
        let mut all = Vec::new();
        if shape.has_sums() {
            all.extend([CageSets, CagePartner, CageFit, CageSymbol, CageClash]);
            all.extend([JointTotal, Difference]);
            all.extend((1..=MOST_LOOSE_CELLS).flat_map(|cells| [Innies(cells), Outies(cells)]));
        }
        if !shape.bonds().is_empty() || !shape.cages().is_empty() {
            all.push(CommonRival);
        }
        all.extend(Self::classic());
        order_by(&mut all, |technique| technique.tenths());
        all
    }

    fn classic() -> impl Iterator<Item = Self> {
        use Technique::*;
        [Pointing, Claiming]
            .into_iter()
            .chain((2..=8).flat_map(|size| [NakedSubset(size), HiddenSubset(size)]))
            .chain((2..=4).map(Fish))
            .chain([
                XyWing,
                XyzWing,
                WWing,
                XChain,
                XyChain,
                AlternatingChain,
                ForcingChain,
            ])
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
            Self::XyWing => 60,
            Self::XyzWing => 62,
            Self::WWing => 64,
            Self::XChain => 70,
            Self::XyChain => 72,
            Self::AlternatingChain => 75,
            Self::ForcingChain => 90,
            Self::Search => 100,
            Self::LastInCage => 12,
            Self::Innies(..=1) | Self::Outies(..=1) => 16,
            Self::CageSets => 17,
            Self::CagePartner => 18,
            Self::CageSymbol => 23,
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

    /// Its name in JSON, such as `hidden-single` or `x-wing`.
    pub fn name(self) -> String {
        self.to_string().to_ascii_lowercase().replace(' ', "-")
    }

    /// The same as [`Self::about`], unless these rules would make that misleading.
    pub(super) fn about_under(self, shape: &Shape) -> &'static str {
        match self {
            Self::NakedSingle if !shape.is_only_houses() || !shape.has_boxes() => {
                "A cell cannot take a symbol that would break one of the rules. If that leaves it one candidate, that is its symbol."
            }
            Self::HiddenSingle if !shape.has_boxes() => {
                "Every row and column must hold every symbol. If a symbol has only one place left in one of them, it goes there."
            }
            Self::ForcingChain if shape.has_sums() => {
                "Suppose that a candidate is true, and follow what that forces. If a cell is left with no symbol, a symbol with no place, or a sum out of reach, the candidate is false."
            }
            _ => self.about(),
        }
    }

    /// What it is, in two sentences.
    pub fn about(self) -> &'static str {
        match self {
            Self::HiddenSingle => {
                "Every row, column and box must hold every symbol. If a symbol has only one place left in one of them, it goes there."
            }
            Self::NakedSingle => {
                "A cell cannot repeat a symbol from its row, column or box. If that leaves it one candidate, that is its symbol."
            }
            Self::Pointing => {
                "If a symbol’s places in a box all lie on one line, the box will put it on that line. So it can go nowhere else on the line."
            }
            Self::Claiming => {
                "If a symbol’s places on a line all lie in one box, the line will put it in that box. So it can go nowhere else in the box."
            }
            Self::NakedSubset(_) => {
                "If some cells of a row, column or box have only as many candidates between them as there are cells, they will use those symbols up. No other cell there can have them."
            }
            Self::HiddenSubset(_) => {
                "If some symbols have only as many places in a row, column or box as there are symbols, they will fill those places. Nothing else can go in them."
            }
            Self::Fish(_) => {
                "If a symbol’s places in some rows all lie in just as many columns, those rows will supply the symbol to every one of the columns. It can go nowhere else in them, and the same holds with rows and columns swapped."
            }
            Self::XyWing => {
                "A cell with two candidates sees two other cells, and either choice forces one of them to the same symbol. A cell that sees both of those cannot be that symbol."
            }
            Self::XyzWing => {
                "A cell with three candidates either is a certain symbol or forces one of two other cells to be it. A cell that sees all three cannot be that symbol."
            }
            Self::WWing => {
                "Two cells have the same two candidates, and if both took the first, some row, column or box would have no place for it. So one of them takes the second, and no cell that sees both can."
            }
            Self::XChain => {
                "Where a symbol has only two places in a row, column or box, ruling out one forces the other. A chain of such pairs shows that one of its ends holds the symbol, so no cell that sees both ends can."
            }
            Self::XyChain => {
                "In a cell with two candidates, ruling out one forces the other, which rules that symbol out of the next cell. Such a chain shows that one of its ends is true, so whatever contradicts both ends is false."
            }
            Self::AlternatingChain => {
                "Ruling out a candidate can force another, which rules out a third, and so on through cells and symbols. The chain shows that one of its ends is true, so whatever contradicts both ends is false."
            }
            Self::ForcingChain => {
                "Suppose that a candidate is true, and follow what that forces. If a cell is left with no symbol, or a symbol with no place, the candidate is false."
            }
            Self::Search => {
                "None of the techniques here makes progress from this position. The symbol comes from the solver, which tries possibilities until only one is left."
            }
            Self::CommonRival => {
                "A cell must take one of its candidates, and a symbol one of its places in a row, column or box. Whatever every one of those choices rules out is false."
            }
            Self::LastInCage => {
                "The cells of a cage add up to its sum. If only one is blank, it takes what the others leave."
            }
            Self::CageSets => {
                "Only some sets of different symbols make a cage’s sum. A symbol that is in none of them cannot go in the cage."
            }
            Self::CagePartner => {
                "Where a cage has two blanks, each symbol in one needs a certain partner in the other. A candidate whose partner is ruled out is false."
            }
            Self::CageFit => {
                "A set that makes a cage’s sum must also give each cell one of its candidates. A candidate that is part of no such arrangement is false."
            }
            Self::CageSymbol => {
                "If every set that a cage can take has a certain symbol, the cage must hold it. With one place it goes there, and otherwise no cell that sees all its places can have it."
            }
            Self::CageClash => {
                "A cage cannot take a set that would leave a cell or cage beside it with nothing, or a symbol with no place. Candidates that only such sets use are false."
            }
            Self::Innies(_) => {
                "Every row, column and box has the same total. Taking away the cages that lie in one or more of them gives the sum of the cells left inside, the innies."
            }
            Self::Outies(_) => {
                "Every row, column and box has the same total. The cages that cover one or more of them exceed it by the sum of the cells that stick out, the outies."
            }
            Self::JointTotal => {
                "Several rows, columns or boxes together have a known total. If their cages match them but for one cell, inside or outside, that cell makes up the difference."
            }
            Self::Difference => {
                "Cages may leave some cells of a row, column or box uncovered, and stick out of it elsewhere. Its total then tells by how much the cells inside and those outside differ."
            }
        }
    }
}

/// Its name for people.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, size) = match *self {
            Self::NakedSubset(size) => ("Naked", size),
            Self::HiddenSubset(size) => ("Hidden", size),
            Self::HiddenSingle => ("Hidden", 1),
            Self::NakedSingle => ("Naked", 1),
            Self::Pointing => ("Pointing", 0),
            Self::Claiming => ("Claiming", 0),
            Self::Fish(2) => ("X-Wing", 0),
            Self::Fish(3) => ("Swordfish", 0),
            Self::Fish(_) => ("Jellyfish", 0),
            Self::XyWing => ("XY-Wing", 0),
            Self::XyzWing => ("XYZ-Wing", 0),
            Self::WWing => ("W-Wing", 0),
            Self::XChain => ("X-chain", 0),
            Self::XyChain => ("XY-chain", 0),
            Self::AlternatingChain => ("Alternating inference chain", 0),
            Self::ForcingChain => ("Forcing chain", 0),
            Self::Search => ("Search", 0),
            Self::CommonRival => ("Common rival", 0),
            Self::LastInCage => ("Last in cage", 0),
            Self::CageSets => ("Cage sets", 0),
            Self::CagePartner => ("Cage partner", 0),
            Self::CageFit => ("Cage fit", 0),
            Self::CageSymbol => ("Cage symbol", 0),
            Self::CageClash => ("Cage clash", 0),
            Self::Innies(1) => ("Innie", 0),
            Self::Outies(1) => ("Outie", 0),
            Self::Innies(size) => ("Innie", size),
            Self::Outies(size) => ("Outie", size),
            Self::JointTotal => ("Joint total", 0),
            Self::Difference => ("Innie-outie difference", 0),
        };
        let group = ["", " single", " pair", " triple", " quad"]
            .get(size)
            .unwrap_or(&" subset");
        write!(f, "{name}{group}")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}
