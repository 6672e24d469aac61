//! What a player is told of each technique.

use super::Technique;
use crate::board::Shape;

impl Technique {
    /// The same as [`Self::about`], unless these rules would make that misleading.
    pub(crate) fn about_under(self, shape: &Shape) -> &'static str {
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
            Self::Skyscraper => {
                "A symbol has two places in each of two parallel lines, and one of each share a crossing line, which cannot hold both. So one of the other two holds the symbol, and no cell that sees both of those can."
            }
            Self::TwoStringKite => {
                "A symbol has two places in a row and two in a column, and one of each share a box, which cannot hold both. So one of the other two holds the symbol, and no cell that sees both of those can."
            }
            Self::EmptyRectangle => {
                "A symbol’s places in a box lie on one row and one column, so if it is not on the one, it is on the other. With a line that has two places for the symbol, that makes a short chain."
            }
            Self::FinnedFish(_) => {
                "A symbol’s places in some rows would all lie in just as many columns, but for a few close together, the fins. Either a fin holds the symbol or the fish works, so a cell that both would rule out cannot hold it."
            }
            Self::UniqueRectangle => {
                "If four blanks in two rows, two columns and two boxes held only two symbols, those could trade places. The puzzle has one solution, so one of the four holds something else."
            }
            Self::AlsXz => {
                "An almost locked set is some cells of a row, column or box with one candidate more than there are cells. If two sets cannot both take a symbol, one of them needs all its others, so a second symbol that they share is in one or the other."
            }
            Self::GroupedChain => {
                "A symbol’s places where a line meets a box can count as one, since they rule out the same cells along both. A chain through such groups shows that one of its ends is true, so whatever contradicts both ends is false."
            }
            Self::AlsChain => {
                "Cells with one candidate more than there are cells are almost locked: if they lose one symbol, they need all the others. A chain through such sets shows that one of its ends is true, so whatever contradicts both ends is false."
            }
            Self::NestedChain => {
                "Suppose that a candidate is true, and where nothing more is forced, rule out other candidates by forcing chains inside that assumption. If this comes to a dead end, the first candidate is false."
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
