//! How symbols are written.

use std::fmt;
use std::str::FromStr;

use super::mark::Mark;
use crate::board::{Size, Symbol};

/// The labels of one size's symbols, named by the first and last: `A-P`, `0-F`, `1-G` or `1-16`
/// for 16×16, and letters from `A` or numbers from 1 for the other sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    size: Size,
    family: Family,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Letters,
    Hexadecimal,
    OneToG,
    Numbers,
}

/// The name is not that of an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the alphabets are {}", Alphabet::all().map(|each| each.to_string()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownAlphabet;

impl Alphabet {
    /// Letters from `A`, as JSON has them.
    pub fn letters(size: Size) -> Self {
        Self {
            size,
            family: Family::Letters,
        }
    }

    /// A size's alphabets, in the order in which they are preferred.
    pub(crate) fn of_size(size: Size) -> impl Iterator<Item = Self> + Clone {
        let families: &[Family] = match size {
            Size::Sixteen => &[
                Family::Letters,
                Family::Hexadecimal,
                Family::OneToG,
                Family::Numbers,
            ],
            _ => &[Family::Letters, Family::Numbers],
        };
        families.iter().map(move |&family| Self { size, family })
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Size::ALL.into_iter().flat_map(Self::of_size)
    }

    /// The size that it is for.
    pub fn size(self) -> Size {
        self.size
    }

    pub(super) fn family(self) -> Family {
        self.family
    }

    /// Its like for a size: letters for letters, and numbers for the others.
    pub fn for_size(self, size: Size) -> Self {
        let like = Self::of_size(size).find(|other| other.family == self.family);
        like.unwrap_or(Self {
            size,
            family: Family::Numbers,
        })
    }

    /// The one to offer for a size, given a player's choices, latest first. Boards that digits can
    /// fill are nearly always written in digits, so a choice made for one says nothing of the rest.
    pub(crate) fn preferred(size: Size, chosen: &[Self]) -> Self {
        let outgrows_digits = |size: Size| size.side() > 9;
        if let Some(own) = chosen.iter().find(|each| each.size == size) {
            return *own;
        }
        if !outgrows_digits(size) {
            let family = Family::Numbers;
            return Self { size, family };
        }
        let large = chosen.iter().find(|each| outgrows_digits(each.size));
        large.map_or(Self::letters(size), |large| large.for_size(size))
    }

    /// Each symbol's label, in order.
    pub(crate) fn labels(self) -> Vec<String> {
        let label = |symbol| self.label(symbol).to_string();
        self.size.symbols().map(label).collect()
    }

    /// The symbol that it writes so, in either letter case.
    pub(crate) fn symbol_labelled(self, label: &str) -> Option<Symbol> {
        self.symbol(Mark::of(label))
    }

    /// How it writes a symbol.
    pub fn label(self, symbol: Symbol) -> impl fmt::Display {
        let index = symbol.index() as u8;
        match self.family {
            Family::Letters => Mark::Letter(index),
            Family::Hexadecimal if index < 10 => Mark::Number(index),
            Family::Hexadecimal => Mark::Letter(index - 10),
            Family::OneToG if index >= 9 => Mark::Letter(index - 9),
            Family::OneToG | Family::Numbers => Mark::Number(index + 1),
        }
    }

    /// How many characters its longest label has.
    pub(super) fn width(self) -> usize {
        1 + usize::from(self.family == Family::Numbers && self.size.side() > 9)
    }

    pub(super) fn symbol(self, mark: Mark) -> Option<Symbol> {
        let index = match (self.family, mark) {
            (Family::Letters, Mark::Letter(index)) => index,
            (Family::Hexadecimal, Mark::Number(digit @ 0..=9)) => digit,
            (Family::Hexadecimal, Mark::Letter(index)) => index + 10,
            (Family::OneToG, Mark::Number(digit @ 1..=9)) => digit - 1,
            (Family::OneToG, Mark::Letter(index)) => index + 9,
            (Family::Numbers, Mark::Number(number @ 1..)) => number - 1,
            _ => return None,
        };
        Symbol::new(usize::from(index)).filter(|symbol| symbol.index() < self.size.side())
    }

    /// Whether the mark is a symbol or can be a blank.
    pub(super) fn admits(self, mark: Mark) -> bool {
        mark.is_blank() || mark == Mark::ZERO || self.symbol(mark).is_some()
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.size.symbols().next(), self.size.symbols().last()) {
            (Some(first), Some(last)) => write!(f, "{}-{}", self.label(first), self.label(last)),
            _ => Ok(()),
        }
    }
}

impl FromStr for Alphabet {
    type Err = UnknownAlphabet;

    fn from_str(name: &str) -> Result<Self, UnknownAlphabet> {
        Self::all()
            .find(|each| each.to_string().eq_ignore_ascii_case(name))
            .ok_or(UnknownAlphabet)
    }
}
