//! Tokens: what one cell's text says, before any alphabet gives it a meaning.
//!
//! The text as it was written is the token's *lexeme*. `5`, `05` and `5.0` are all one token.

use std::fmt;

/// Every way to write a blank, but for `0` and `X`. The first is an empty field or place.
const BLANKS: [&str; 13] = [
    "", "-", "*", "_", "·", "–", "null", "None", "NaN", "nan", ".", "?", "-1",
];
/// The first so many of `BLANKS` are also used to draw ruled lines and to fill spacer rows.
const RULING_BLANKS: u8 = 10;
const FIRST_LETTER: u8 = 64;
const FIRST_BLANK: u8 = 96;

/// One byte below [`Token::COUNT`]: 0 to 63 are numbers, letters start at 64 and blanks at 96.
/// Anything else is 127, a *stray*. So `7` is 7, `C` and `c` are 66, and `-` is 97.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token(u8);

/// The tokens of single characters.
const OF_BYTE: [Token; 256] = {
    let mut tokens = [Token::STRAY; 256];
    let mut at = 0;
    while at < 26 {
        tokens[b'A' as usize + at] = Token::letter(at as u8);
        tokens[b'a' as usize + at] = Token::letter(at as u8);
        if at < 10 {
            tokens[b'0' as usize + at] = Token::number(at as u8);
        }
        if at < BLANKS.len() && BLANKS[at].len() == 1 {
            tokens[BLANKS[at].as_bytes()[0] as usize] = Token(FIRST_BLANK + at as u8);
        }
        at += 1;
    }
    tokens
};

impl Token {
    pub const COUNT: usize = 128;
    pub const EMPTY: Self = Self(FIRST_BLANK);
    pub const STRAY: Self = Self(127);
    pub const ZERO: Self = Self::number(0);
    pub const X: Self = Self::letter(b'X' - b'A');

    pub const fn number(number: u8) -> Self {
        if number < FIRST_LETTER {
            Self(number)
        } else {
            Self::STRAY
        }
    }

    /// Counted from 0 for `A`.
    pub const fn letter(index: u8) -> Self {
        Self(FIRST_LETTER + index)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of_byte(byte: u8) -> Self {
        OF_BYTE[usize::from(byte)]
    }

    // It runs once a cell, and as a call it makes reading CSV 3% slower.
    #[inline]
    pub fn of(lexeme: &str) -> Self {
        match *lexeme.as_bytes() {
            [] => Self::EMPTY,
            [byte] => Self::of_byte(byte),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                Self::number((tens - b'0') * 10 + units - b'0')
            }
            _ => Self::of_longer(lexeme),
        }
    }

    fn of_longer(lexeme: &str) -> Self {
        match *lexeme.as_bytes() {
            // Beside two-digit numbers, blanks are often doubled.
            [first, second] if first == second && Self::of_byte(first).is_blank() => {
                Self::of_byte(first)
            }
            // Arrays write whole numbers as `5.`, `5.0` or `5.000e+00`.
            [b'0'..=b'9', b'.', ..] | [b'1'..=b'9', b'0'..=b'9', b'.', ..] => {
                Self::of_decimal(lexeme).unwrap_or(Self::STRAY)
            }
            _ => match BLANKS.iter().position(|&blank| blank == lexeme) {
                Some(index) => Self(FIRST_BLANK + index as u8),
                None => Self::STRAY,
            },
        }
    }

    fn of_decimal(lexeme: &str) -> Option<Self> {
        let (digits, exponent) = lexeme.split_once(['e', 'E']).unwrap_or((lexeme, "+00"));
        let (whole, fraction) = digits.split_once('.')?;
        let whole: u8 = whole.parse().ok()?;
        let (number, rest) = match (exponent, fraction.as_bytes()) {
            ("+00", rest) => (whole, rest),
            ("+01", [units @ b'0'..=b'9', rest @ ..]) if whole < 10 => {
                (10 * whole + (units - b'0'), rest)
            }
            _ => return None,
        };
        rest.iter()
            .all(|&digit| digit == b'0')
            .then_some(Self::number(number))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn as_number(self) -> Option<u8> {
        (self.0 < FIRST_LETTER).then_some(self.0)
    }

    pub fn as_letter(self) -> Option<u8> {
        (FIRST_LETTER..FIRST_BLANK)
            .contains(&self.0)
            .then(|| self.0 - FIRST_LETTER)
    }

    pub fn is_blank(self) -> bool {
        (FIRST_BLANK..Self::STRAY.0).contains(&self.0)
    }

    /// A blank, or one of the two tokens that are blanks in some grids and symbols in others.
    pub fn may_be_blank(self) -> bool {
        self.is_blank() | (self == Self::ZERO) | (self == Self::X)
    }

    /// Whether a line of only this token, such as `-`, might be a ruled line or a spacer, not a
    /// row.
    pub fn also_rules_lines(self) -> bool {
        (FIRST_BLANK..FIRST_BLANK + RULING_BLANKS).contains(&self.0)
    }

    /// Whether it comes next in counting, as 4 after 3, C after B, and A after 9.
    pub fn follows(self, other: Self) -> bool {
        self.0 == other.0 + 1 && self.0 < FIRST_BLANK
            || (other, self) == (Self::number(9), Self::letter(0))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.as_number(), self.as_letter()) {
            (Some(number), _) => number.fmt(f),
            (_, Some(index)) => char::from(b'A' + index).fmt(f),
            _ => f.write_str(
                BLANKS
                    .get(usize::from(self.0 - FIRST_BLANK))
                    .unwrap_or(&"\u{fffd}"),
            ),
        }
    }
}

/// A set with one bit for each token: the numbers 0 and 2 make `0b101`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TokenSet(u128);

impl TokenSet {
    pub fn contains(self, token: Token) -> bool {
        self.0 >> token.index() & 1 == 1
    }

    pub fn insert(&mut self, token: Token) {
        self.0 |= 1 << token.index();
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Token> for TokenSet {
    fn from_iter<I: IntoIterator<Item = Token>>(tokens: I) -> Self {
        let mut set = Self::default();
        tokens.into_iter().for_each(|token| set.insert(token));
        set
    }
}
