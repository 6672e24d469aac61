//! Tokens to symbols: which alphabet the text is in, and in which grids `0` and `X` are blanks.

use std::borrow::Cow;

use super::super::found::{Place, Reading};
use super::cells::first_stray;
use super::line::{Line, RawGrid, Sheet};
use crate::board::{Grid, Size, Symbol};
use crate::notation::alphabet::Family;
use crate::notation::fault::Fault;
use crate::notation::token::Token;
use crate::notation::{Alphabet, ReadError};
use crate::wording::excerpt;

/// What a grid's own tokens say about its zeros.
#[derive(Clone, Copy, PartialEq)]
enum Zeros {
    None,
    /// Few enough to be symbols, and there is another blank token.
    BesideBlanks,
    /// Few enough to be symbols, and nothing else is blank.
    Few,
    /// Too many for a sound grid's symbols, and too few for a real puzzle's blanks.
    Doubtful,
    Many,
}

/// How often each token occurs.
struct Census([usize; Token::COUNT]);

/// The alphabet of all the text's grids of one size.
struct Choice {
    alphabet: Alphabet,
    symbols: [Option<Symbol>; Token::COUNT],
    is_given: bool,
    is_assumed: bool,
    /// The kind of zeros that makes a grid ambiguous, and the alphabet in which they would be
    /// symbols.
    doubt: Option<(Zeros, Option<Alphabet>)>,
}

/// A raw grid that has the right number of tokens.
struct Sketch<'r, 'a> {
    sheet: &'r Sheet<'a>,
    lines: &'r [usize],
    tokens: Cow<'r, [Token]>,
    size: Size,
    zeros: Zeros,
    has_blank_token: bool,
    exes: usize,
}

/// Gives each raw grid its reading, or its error.
pub fn recognise(sheet: &Sheet, raw_grids: &[RawGrid], given: Option<Alphabet>) -> Vec<Place> {
    let sketches = Vec::from_iter(
        raw_grids
            .iter()
            .map(|raw_grid| Ok(Sketch::new(sheet, &raw_grid.lines, raw_grid.size.clone()?))),
    );
    let choices = Size::ALL.map(|size| {
        let own = sketches
            .iter()
            .flatten()
            .filter(move |sketch| sketch.size == size);
        own.clone().next()?;
        Some(match given.filter(|given| given.size() == size) {
            Some(alphabet) => Choice {
                is_given: true,
                ..Choice::new(alphabet)
            },
            None => Choice::recognise(size, own),
        })
    });
    let read = |sketch: Result<Sketch, ReadError>| {
        let sketch = sketch?;
        sketch.read(
            choices
                .iter()
                .flatten()
                .find(|choice| choice.alphabet.size() == sketch.size)
                .ok_or(Fault::NoPuzzle)?,
        )
    };
    sketches.into_iter().map(read).collect()
}

impl Choice {
    fn new(alphabet: Alphabet) -> Self {
        let mut symbols = [None; Token::COUNT];
        Token::all().for_each(|token| symbols[token.index()] = alphabet.symbol(token));
        Self {
            alphabet,
            symbols,
            is_given: false,
            is_assumed: false,
            doubt: None,
        }
    }

    /// The first alphabet that fits all the grids. If none does, the one that fits best, so that
    /// the error names the token that is out of place.
    fn recognise<'r, 'a: 'r>(
        size: Size,
        sketches: impl Iterator<Item = &'r Sketch<'r, 'a>> + Clone,
    ) -> Self {
        let mut census = Census([0; Token::COUNT]);
        for sketch in sketches.clone() {
            sketch
                .tokens
                .iter()
                .for_each(|token| census.0[token.index()] += 1);
        }
        let grids_with = |kind| {
            sketches
                .clone()
                .filter(|sketch| sketch.zeros == kind)
                .count()
        };
        let has_blank_zeros = grids_with(Zeros::Many) > 0;
        let has_symbol_zeros = [Zeros::BesideBlanks, Zeros::Few, Zeros::Doubtful]
            .into_iter()
            .any(|kind| grids_with(kind) > 0);

        let mut best = Vec::from_iter(Alphabet::of_size(size));
        best.retain(|each| {
            each.family() != Family::FromZero || has_symbol_zeros && !has_blank_zeros
        });
        let fewest = best.iter().map(|&each| census.misfits(each)).min();
        best.retain(|&each| Some(census.misfits(each)) == fewest);
        if has_symbol_zeros && let Some(&from_zero) = best.iter().find(|each| each.has_zero()) {
            best = vec![from_zero];
        } else if best.len() > 1 && has_blank_zeros {
            best.retain(|each| !each.has_zero());
        }

        let mut alphabet = best[0];
        let highest = size
            .symbols()
            .last()
            .map_or(0, |symbol| census.0[alphabet.token(symbol).index()]);
        // Many grids with zeros outvote a G or a 16 that was mistyped in a few.
        if let Some(from_zero) = alphabet
            .counted_from_zero()
            .filter(|_| grids_with(Zeros::BesideBlanks) > 2 * highest && !has_blank_zeros)
        {
            alphabet = from_zero;
        }
        let lacks_only_highest =
            (1..size.side()).all(|number| census.0[number] > 0) && highest == 0;
        let doubt = match alphabet.family() {
            Family::Hexadecimal | Family::FromZero => Some((Zeros::Doubtful, Some(alphabet))),
            Family::OneToG => Some((Zeros::BesideBlanks, alphabet.counted_from_zero())),
            Family::Numbers if lacks_only_highest || size.side() > 9 && highest == 1 => {
                Some((Zeros::BesideBlanks, alphabet.counted_from_zero()))
            }
            _ => None,
        };
        Self {
            is_assumed: best.len() > 1,
            doubt,
            ..Self::new(alphabet)
        }
    }
}

impl Census {
    fn misfits(&self, alphabet: Alphabet) -> usize {
        Token::all()
            .filter(|&token| self.0[token.index()] > 0 && !alphabet.admits(token))
            .map(|token| self.0[token.index()])
            .sum()
    }
}

impl<'r, 'a> Sketch<'r, 'a> {
    fn new(sheet: &'r Sheet<'a>, lines: &'r [usize], size: Size) -> Self {
        let (first, last) = (&sheet.lines[lines[0]], &sheet.lines[lines[lines.len() - 1]]);
        let stretch = &sheet.tokens[first.start as usize..(last.start + last.len) as usize];
        // Margins, rules and titles leave tokens between the rows.
        let tokens = match stretch.len() == size.cell_count() {
            true => Cow::Borrowed(stretch),
            false => lines
                .iter()
                .flat_map(|&at| sheet.tokens_at(at))
                .copied()
                .collect(),
        };
        let (mut zeros, mut exes, mut has_blank_token) = (0_u16, 0_u16, false);
        for &token in tokens.iter() {
            zeros += u16::from(token == Token::ZERO);
            exes += u16::from(token == Token::X);
            has_blank_token |= token.is_blank();
        }
        let exes = usize::from(exes);
        let zeros = match usize::from(zeros) {
            0 => Zeros::None,
            zeros if zeros > 2 * size.side() => Zeros::Many,
            _ if has_blank_token || exes > size.side() => Zeros::BesideBlanks,
            zeros if zeros > size.side() => Zeros::Doubtful,
            _ => Zeros::Few,
        };
        Self {
            sheet,
            lines,
            tokens,
            size,
            zeros,
            has_blank_token,
            exes,
        }
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.tokens.iter().copied()
    }

    fn read(&self, choice: &Choice) -> Place {
        let alphabet = choice.alphabet;
        let zero_is_blank = !alphabet.has_zero()
            || !choice.is_given && self.zeros == Zeros::Many && !self.has_blank_token;
        // Beside another blank token, an X is more likely a slip.
        let has_other_blank = self.has_blank_token || zero_is_blank && self.zeros != Zeros::None;
        let x_is_blank = !has_other_blank && alphabet.symbol(Token::X).is_none();
        let is_blank = |token: Token| {
            token.is_blank()
                | (zero_is_blank & (token == Token::ZERO))
                | (x_is_blank & (token == Token::X))
        };

        let (mut grid, mut symbols) = (Grid::empty(self.size), choice.symbols);
        if zero_is_blank {
            symbols[Token::ZERO.index()] = None;
        }
        for (cell, token) in grid.cells_mut().iter_mut().zip(self.tokens()) {
            *cell = symbols[token.index()];
        }
        let cells = grid.cells().iter().zip(self.tokens());
        let has_unknown = cells.fold(false, |any, (cell, token)| {
            any | (cell.is_none() & !is_blank(token))
        });
        let is_unknown = |token: Token| !is_blank(token) && alphabet.symbol(token).is_none();
        if has_unknown
            && let Some((at, token)) = self
                .tokens()
                .enumerate()
                .find(|&(_, token)| is_unknown(token))
        {
            return Err(self.unknown(at, token, alphabet));
        }
        self.check_doubts(choice, has_other_blank)?;
        Ok(Reading {
            alphabet_is_assumed: choice.is_assumed,
            blank: self
                .tokens()
                .find(|&token| is_blank(token))
                .map(|token| token.to_string()),
            ..Reading::new(grid, alphabet)
        })
    }

    /// Refuses a grid whose cells would differ under another likely reading.
    fn check_doubts(&self, choice: &Choice, has_other_blank: bool) -> Result<(), ReadError> {
        let alphabet = choice.alphabet;
        if let Some((_, as_symbol)) = choice.doubt.filter(|&(zeros, _)| zeros == self.zeros) {
            let as_blank = alphabet.counted_from_one();
            return Err(self.line_with(0).refuse(Fault::DoubtfulZero {
                as_symbol,
                as_blank,
            }));
        }
        let has_o = alphabet.family() == Family::Letters && self.size.side() > 14;
        if has_o
            && self.zeros == Zeros::BesideBlanks
            && !choice.is_given
            && let Some(at) = self.tokens().position(|token| token == Token::ZERO)
        {
            return Err(self
                .line_with(at)
                .refuse(Fault::ZeroForO(self.size.cell_at(at), alphabet)));
        }
        if alphabet.symbol(Token::X).is_some()
            && !has_other_blank
            && self.exes > 3 * self.size.side()
        {
            return Err(self.line_with(0).refuse(Fault::XForBlank(alphabet)));
        }
        Ok(())
    }

    fn line_with(&self, cell: usize) -> &Line<'a> {
        &self.sheet.lines[self.lines[cell * self.lines.len() / self.size.cell_count()]]
    }

    fn unknown(&self, at: usize, token: Token, alphabet: Alphabet) -> ReadError {
        let (line, cell) = (self.line_with(at), self.size.cell_at(at));
        let text = match token {
            Token::STRAY => excerpt(first_stray(line, self.sheet.sizes)),
            _ => token.to_string(),
        };
        line.refuse(Fault::UnknownSymbol {
            text,
            cell,
            alphabet,
        })
    }
}
