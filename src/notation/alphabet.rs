//! How symbols are written.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::token::Token;
use crate::board::{Grid, Size, Symbol};
use crate::message;
use crate::wording::{Message, Value, Worded};

/// The labels of one size's symbols, named by the first and last: `A-P`, `0-F`, `1-G`, `1-16` or
/// `0-15` for 16×16. Every size has letters from `A` and numbers from 1, and 25×25 has `0-24`
/// and `1-P`.
/// 10×10 also has `1-A` and `0-9`, and 12×12 has `1-C` and `0-B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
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
    FromZero,
}

/// The name is not that of an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.in_english())]
pub struct UnknownAlphabet;

impl Worded for UnknownAlphabet {
    fn wording(&self) -> Message {
        message!(
            "refused-alphabet",
            alphabets = Value::from_iter(Alphabet::all())
        )
    }
}

impl Alphabet {
    /// Letters from `A`. JSON output always uses this alphabet.
    pub fn letters(size: Size) -> Self {
        Self {
            size,
            family: Family::Letters,
        }
    }

    /// Numbers from 1, which are the values that a cage's sum adds up.
    pub fn numbers(size: Size) -> Self {
        Self {
            size,
            family: Family::Numbers,
        }
    }

    /// Numbers if the rules add or compare values, which nobody could do in letters, and otherwise this one.
    pub(super) fn or_numbers_for(self, grid: &Grid) -> Self {
        match grid.shape().is_numeric() {
            true => Self::numbers(grid.size()),
            false => self,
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
                Family::FromZero,
            ],
            Size::Ten | Size::Twelve => &[
                Family::Letters,
                Family::Numbers,
                Family::OneToG,
                Family::Hexadecimal,
            ],
            Size::TwentyFive => &[
                Family::Letters,
                Family::Numbers,
                Family::FromZero,
                Family::OneToG,
            ],
            _ => &[Family::Letters, Family::Numbers],
        };
        families.iter().map(move |&family| Self { size, family })
    }

    /// The alphabets to offer for a board that is written in this one. `0-15` and `0-24` are rare,
    /// so they are offered only if already in use.
    pub(crate) fn with_alternatives(self) -> impl Iterator<Item = Self> {
        Self::of_size(self.size)
            .filter(move |&other| other.family != Family::FromZero || other == self)
    }

    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        Size::ALL.into_iter().flat_map(Self::of_size)
    }

    /// The size that it is for.
    pub fn size(self) -> Size {
        self.size
    }

    pub(super) fn family(self) -> Family {
        self.family
    }

    /// The corresponding alphabet for another size: `A-P` becomes `A-I` for 9×9. If that size has
    /// no alphabet of this kind, as with `0-F`, the result is numbers from 1.
    pub fn for_size(self, size: Size) -> Self {
        // Few people know `1-P`, so a 25×25 has it only if it is asked for by name.
        let is_usual = |other: &Self| other.family != Family::OneToG || size < Size::TwentyFive;
        let like = Self::of_size(size)
            .find(|other| other.family == self.family && is_usual(other) || *other == self);
        like.unwrap_or(Self {
            size,
            family: Family::Numbers,
        })
    }

    /// The default alphabet for a size, given the player's earlier choices, latest first.
    ///
    /// A choice for the same size wins. Otherwise boards up to 9×9 get digits, and larger ones
    /// follow the latest choice for any large board.
    #[doc(hidden)]
    pub fn preferred(size: Size, chosen: &[Self]) -> Self {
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
    #[doc(hidden)]
    pub fn labels(self) -> Vec<String> {
        let label = |symbol| self.label(symbol).to_string();
        self.size.symbols().map(label).collect()
    }

    /// The symbol that has this label, in either letter case.
    pub(crate) fn symbol_labelled(self, label: &str) -> Option<Symbol> {
        self.symbol(Token::of(label))
    }

    /// How it writes a symbol.
    pub fn label(self, symbol: Symbol) -> impl fmt::Display {
        self.token(symbol)
    }

    pub(super) fn token(self, symbol: Symbol) -> Token {
        let index = symbol.index() as u8;
        match self.family {
            Family::Letters => Token::letter(index),
            Family::Hexadecimal if index >= 10 => Token::letter(index - 10),
            Family::Hexadecimal | Family::FromZero => Token::number(index),
            Family::OneToG if index >= 9 => Token::letter(index - 9),
            Family::OneToG | Family::Numbers => Token::number(index + 1),
        }
    }

    /// How many characters its longest label has.
    pub(super) fn width(self) -> usize {
        let is_numbers = matches!(self.family, Family::Numbers | Family::FromZero);
        1 + usize::from(is_numbers && self.size.side() > 9)
    }

    /// The nearest alphabet that has one character for each symbol.
    pub(super) fn narrow(self) -> Self {
        let family = match (self.size, self.family) {
            _ if self.width() == 1 => self.family,
            (Size::Ten | Size::Twelve | Size::Sixteen, Family::Numbers) => Family::OneToG,
            (Size::Sixteen, _) => Family::Hexadecimal,
            _ => Family::Letters,
        };
        Self { family, ..self }
    }

    pub(super) fn has_zero(self) -> bool {
        matches!(self.family, Family::Hexadecimal | Family::FromZero)
    }

    /// The alphabet that has the same labels, but starts at 0 instead of 1.
    pub(super) fn counted_from_zero(self) -> Option<Self> {
        Self::of_size(self.size).find(|other| other.has_zero() && other.counted_from_one() == self)
    }

    pub(super) fn counted_from_one(self) -> Self {
        let family = match self.family {
            Family::Hexadecimal => Family::OneToG,
            Family::FromZero => Family::Numbers,
            other => other,
        };
        Self { family, ..self }
    }

    pub(super) fn symbol(self, token: Token) -> Option<Symbol> {
        let index = match (self.family, token.as_number(), token.as_letter()) {
            (Family::Letters, _, Some(index)) => index,
            (Family::Hexadecimal, Some(digit @ 0..=9), _) => digit,
            (Family::Hexadecimal, _, Some(index)) => index + 10,
            (Family::OneToG, Some(digit @ 1..=9), _) => digit - 1,
            (Family::OneToG, _, Some(index)) => index + 9,
            (Family::Numbers, Some(number @ 1..), _) => number - 1,
            (Family::FromZero, Some(number), _) => number,
            _ => return None,
        };
        Symbol::new(usize::from(index)).filter(|symbol| symbol.index() < self.size.side())
    }

    /// Whether the token is a symbol or can be a blank.
    pub(super) fn admits(self, token: Token) -> bool {
        token.may_be_blank() || self.symbol(token).is_some()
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
