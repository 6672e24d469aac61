//! Marks to symbols: which alphabet the text is in, and in which grids `0` and `X` are blanks.

use std::borrow::Cow;

use super::super::{Place, Reading};
use super::cells::first_stray;
use super::line::{Draft, Line, Sheet};
use crate::board::{Grid, Size, Symbol};
use crate::notation::alphabet::Family;
use crate::notation::error::{Fault, quoted};
use crate::notation::mark::Mark;
use crate::notation::{Alphabet, ReadError};

/// What a grid's own marks say about its zeros.
#[derive(Clone, Copy, PartialEq)]
enum Zeros {
    None,
    /// Few enough to be symbols, and there is another blank mark.
    BesideBlanks,
    /// Few enough to be symbols, and nothing else is blank.
    Few,
    /// Too many for a sound grid's symbols, and too few for a real puzzle's blanks.
    Doubtful,
    Many,
}

/// How often each mark occurs.
struct Census([usize; Mark::COUNT]);

/// The alphabet of all the text's grids of one size.
struct Choice {
    alphabet: Alphabet,
    symbols: [Option<Symbol>; Mark::COUNT],
    is_given: bool,
    is_assumed: bool,
    /// The zeros that make a grid ambiguous, and the alphabet in which they would be symbols.
    doubt: Option<(Zeros, Option<Alphabet>)>,
}

/// A draft that has the right number of marks.
struct Sketch<'r, 'a> {
    sheet: &'r Sheet<'a>,
    lines: &'r [usize],
    marks: Cow<'r, [Mark]>,
    size: Size,
    zeros: Zeros,
    has_blank_mark: bool,
    exes: usize,
}

/// One place for each draft.
pub fn recognise(sheet: &Sheet, drafts: &[Draft], given: Option<Alphabet>) -> Vec<Place> {
    let sketches = Vec::from_iter(
        drafts
            .iter()
            .map(|draft| Ok(Sketch::new(sheet, &draft.lines, draft.size.clone()?))),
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
        let mut symbols = [None; Mark::COUNT];
        Mark::all().for_each(|mark| symbols[mark.index()] = alphabet.symbol(mark));
        Self {
            alphabet,
            symbols,
            is_given: false,
            is_assumed: false,
            doubt: None,
        }
    }

    /// The first alphabet that fits all the grids. If none does, the one that fits best, so that
    /// reading blames the odd mark out.
    fn recognise<'r, 'a: 'r>(
        size: Size,
        sketches: impl Iterator<Item = &'r Sketch<'r, 'a>> + Clone,
    ) -> Self {
        let mut census = Census([0; Mark::COUNT]);
        for sketch in sketches.clone() {
            sketch
                .marks
                .iter()
                .for_each(|mark| census.0[mark.index()] += 1);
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
            .map_or(0, |symbol| census.0[alphabet.mark(symbol).index()]);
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
        Mark::all()
            .filter(|&mark| self.0[mark.index()] > 0 && !alphabet.admits(mark))
            .map(|mark| self.0[mark.index()])
            .sum()
    }
}

impl<'r, 'a> Sketch<'r, 'a> {
    fn new(sheet: &'r Sheet<'a>, lines: &'r [usize], size: Size) -> Self {
        let (first, last) = (&sheet.lines[lines[0]], &sheet.lines[lines[lines.len() - 1]]);
        let stretch = &sheet.marks[first.start as usize..(last.start + last.len) as usize];
        // Margins, rules and titles leave marks between the rows.
        let marks = match stretch.len() == size.cell_count() {
            true => Cow::Borrowed(stretch),
            false => lines
                .iter()
                .flat_map(|&at| sheet.marks_at(at))
                .copied()
                .collect(),
        };
        let (mut zeros, mut exes, mut has_blank_mark) = (0_u16, 0_u16, false);
        for &mark in marks.iter() {
            zeros += u16::from(mark == Mark::ZERO);
            exes += u16::from(mark == Mark::X);
            has_blank_mark |= mark.is_blank();
        }
        let exes = usize::from(exes);
        let zeros = match usize::from(zeros) {
            0 => Zeros::None,
            zeros if zeros > 2 * size.side() => Zeros::Many,
            _ if has_blank_mark || exes > size.side() => Zeros::BesideBlanks,
            zeros if zeros > size.side() => Zeros::Doubtful,
            _ => Zeros::Few,
        };
        Self {
            sheet,
            lines,
            marks,
            size,
            zeros,
            has_blank_mark,
            exes,
        }
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().copied()
    }

    fn read(&self, choice: &Choice) -> Place {
        let alphabet = choice.alphabet;
        let zero_is_blank = !alphabet.has_zero()
            || !choice.is_given && self.zeros == Zeros::Many && !self.has_blank_mark;
        // Beside another blank mark, an X is more likely a slip.
        let has_other_blank = self.has_blank_mark || zero_is_blank && self.zeros != Zeros::None;
        let x_is_blank = !has_other_blank && alphabet.symbol(Mark::X).is_none();
        let is_blank = |mark: Mark| {
            mark.is_blank()
                | (zero_is_blank & (mark == Mark::ZERO))
                | (x_is_blank & (mark == Mark::X))
        };

        let (mut grid, mut symbols) = (Grid::empty(self.size), choice.symbols);
        if zero_is_blank {
            symbols[Mark::ZERO.index()] = None;
        }
        for (cell, mark) in grid.cells_mut().iter_mut().zip(self.marks()) {
            *cell = symbols[mark.index()];
        }
        let cells = grid.cells().iter().zip(self.marks());
        let has_unknown = cells.fold(false, |any, (cell, mark)| {
            any | (cell.is_none() & !is_blank(mark))
        });
        let is_unknown = |mark: Mark| !is_blank(mark) && alphabet.symbol(mark).is_none();
        if has_unknown
            && let Some((at, mark)) = self.marks().enumerate().find(|&(_, mark)| is_unknown(mark))
        {
            return Err(self.unknown(at, mark, alphabet));
        }
        self.check_doubts(choice, has_other_blank)?;
        Ok(Reading {
            grid,
            alphabet,
            alphabet_is_assumed: choice.is_assumed,
            blank: self
                .marks()
                .find(|&mark| is_blank(mark))
                .map(|mark| mark.to_string()),
            unapplied_rules: None,
            progress: None,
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
            && let Some(at) = self.marks().position(|mark| mark == Mark::ZERO)
        {
            return Err(self
                .line_with(at)
                .refuse(Fault::ZeroForO(self.size.cell_at(at), alphabet)));
        }
        if alphabet.symbol(Mark::X).is_some()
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

    fn unknown(&self, at: usize, mark: Mark, alphabet: Alphabet) -> ReadError {
        let (line, cell) = (self.line_with(at), self.size.cell_at(at));
        let text = match mark {
            Mark::STRAY => quoted(first_stray(line, self.sheet.sizes)),
            _ => mark.to_string(),
        };
        line.refuse(Fault::UnknownSymbol {
            text,
            cell,
            alphabet,
        })
    }
}
