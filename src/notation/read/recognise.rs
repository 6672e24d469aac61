//! Marks to symbols: which alphabet the text is in, and in which grids `0` is a blank.

use super::Reading;
use super::assemble::Drafts;
use super::line::{Line, Sheet};
use crate::board::{Grid, Size};
use crate::notation::alphabet::Family;
use crate::notation::error::Fault;
use crate::notation::mark::Mark;
use crate::notation::{Alphabet, ReadError};

/// No message quotes more of a stray mark than this many characters.
const LONGEST_QUOTE: usize = 20;

#[derive(Clone, Copy)]
struct Choice {
    alphabet: Alphabet,
    is_given: bool,
    is_assumed: bool,
}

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

#[derive(Clone, Copy)]
struct Draft<'r> {
    sheet: &'r Sheet<'r>,
    size: Size,
    lines: &'r [Line<'r>],
}

pub fn recognise(
    sheet: &Sheet,
    drafts: &Drafts,
    given: Option<Alphabet>,
) -> Result<Vec<Reading>, ReadError> {
    let drafts = drafts
        .iter()
        .map(|(size, lines)| Draft { sheet, size, lines });
    let of_size = |size| drafts.clone().filter(move |draft| draft.size == size);
    if let Some(unused) = given.filter(|given| of_size(given.size()).next().is_none()) {
        return Err(Fault::UnusedAlphabet(unused).into());
    }
    let mut choices = Vec::new();
    for size in Size::ALL {
        choices.push(match given.filter(|given| given.size() == size) {
            Some(alphabet) => Choice {
                alphabet,
                is_given: true,
                is_assumed: false,
            },
            None => choose(size, of_size(size))?,
        });
    }
    drafts
        .map(|draft| draft.read(choices[draft.size as usize]))
        .collect()
}

/// The first alphabet that fits all the grids. If none does, the one that fits best, so that
/// reading blames the odd mark out.
fn choose<'r>(
    size: Size,
    drafts: impl Iterator<Item = Draft<'r>> + Clone,
) -> Result<Choice, ReadError> {
    let census = Census::of(drafts.clone().flat_map(Draft::marks));
    let zeros: Vec<Zeros> = drafts.clone().map(Draft::zeros).collect();
    let first_with = |kind| {
        drafts
            .clone()
            .zip(&zeros)
            .find(|(_, zeros)| **zeros == kind)
            .map(|(draft, _)| draft)
    };
    let has_symbol_zeros = zeros
        .iter()
        .any(|zeros| !matches!(zeros, Zeros::None | Zeros::Many));
    let is_hexadecimal = |alphabet: &Alphabet| alphabet.family() == Family::Hexadecimal;

    let mut best: Vec<Alphabet> = Alphabet::of_size(size).collect();
    let fewest = best.iter().map(|&alphabet| census.misfits(alphabet)).min();
    best.retain(|&alphabet| Some(census.misfits(alphabet)) == fewest);
    if best.len() > 1 && has_symbol_zeros && best.iter().any(is_hexadecimal) {
        best.retain(is_hexadecimal);
    } else if best.len() > 1 && zeros.contains(&Zeros::Many) {
        best.retain(|alphabet| !is_hexadecimal(alphabet));
    }
    let alphabet = best[0];

    // Where zeros could be symbols or blanks, the cells themselves would differ.
    let [hexadecimal, one_to_g] = [Family::Hexadecimal, Family::OneToG]
        .map(|family| Alphabet::of_size(size).find(|each| each.family() == family));
    let doubt = match alphabet.family() {
        Family::Hexadecimal => first_with(Zeros::Doubtful).zip(one_to_g),
        // A hexadecimal puzzle with a mistyped G.
        Family::OneToG => first_with(Zeros::BesideBlanks).zip(one_to_g),
        // A puzzle numbered from 0.
        Family::Numbers if census.lacks_only_last(size) => {
            first_with(Zeros::BesideBlanks).zip(Some(alphabet))
        }
        _ => None,
    };
    match doubt.filter(|_| fewest == Some(0)) {
        Some((draft, as_blank)) => {
            let as_symbol = hexadecimal.filter(|_| alphabet.family() != Family::Numbers);
            Err(draft.sheet.refuse(
                &draft.lines[0],
                Fault::DoubtfulZero {
                    as_symbol,
                    as_blank,
                },
            ))
        }
        None => Ok(Choice {
            alphabet,
            is_given: false,
            is_assumed: best.len() > 1,
        }),
    }
}

/// How often each number and letter occurs.
struct Census {
    numbers: [usize; 100],
    letters: [usize; 26],
}

impl Census {
    fn of(marks: impl Iterator<Item = Mark>) -> Self {
        let mut census = Self {
            numbers: [0; 100],
            letters: [0; 26],
        };
        marks.for_each(|mark| match mark {
            Mark::Number(number) => census.numbers[usize::from(number)] += 1,
            Mark::Letter(index) => census.letters[usize::from(index)] += 1,
            Mark::Blank(_) | Mark::Stray => {}
        });
        census
    }

    fn misfits(&self, alphabet: Alphabet) -> usize {
        let numbers = self.numbers.iter().zip((0..).map(Mark::Number));
        let letters = self.letters.iter().zip((0..).map(Mark::Letter));
        numbers
            .chain(letters)
            .filter(|&(_, mark)| !alphabet.admits(mark))
            .map(|(count, _)| count)
            .sum()
    }

    fn lacks_only_last(&self, size: Size) -> bool {
        self.numbers[1..size.side()].iter().all(|&count| count > 0)
            && self.numbers[size.side()] == 0
    }
}

impl<'r> Draft<'r> {
    fn marks(self) -> impl Iterator<Item = Mark> + 'r {
        self.lines
            .iter()
            .flat_map(|line| self.sheet.marks(line))
            .copied()
    }

    fn zeros(self) -> Zeros {
        let side = self.size.side();
        match self.marks().filter(|&mark| mark == Mark::ZERO).count() {
            0 => Zeros::None,
            count if count > 2 * side => Zeros::Many,
            _ if self.marks().any(Mark::is_blank) => Zeros::BesideBlanks,
            count if count > side => Zeros::Doubtful,
            _ => Zeros::Few,
        }
    }

    fn read(
        self,
        Choice {
            alphabet,
            is_given,
            is_assumed,
        }: Choice,
    ) -> Result<Reading, ReadError> {
        let zero_is_blank = alphabet.symbol(Mark::ZERO).is_none()
            || !is_given && self.zeros() == Zeros::Many && !self.marks().any(Mark::is_blank);
        let is_blank = |mark: Mark| mark.is_blank() || mark == Mark::ZERO && zero_is_blank;
        let mut grid = Grid::empty(self.size);
        for (at, (cell, mark)) in grid.cells_mut().iter_mut().zip(self.marks()).enumerate() {
            if !is_blank(mark) {
                *cell = Some(
                    alphabet
                        .symbol(mark)
                        .ok_or_else(|| self.unknown(at, mark, alphabet))?,
                );
            }
        }
        Ok(Reading {
            grid,
            alphabet,
            alphabet_is_assumed: is_assumed,
            blank: self
                .marks()
                .find(|&mark| is_blank(mark))
                .map(|mark| mark.to_string()),
        })
    }

    fn unknown(self, at: usize, mark: Mark, alphabet: Alphabet) -> ReadError {
        let line = &self.lines[at / self.lines[0].count()];
        let text = match mark {
            Mark::Stray => line.text.chars().take(LONGEST_QUOTE).collect(),
            _ => mark.to_string(),
        };
        self.sheet.refuse(
            line,
            Fault::UnknownSymbol {
                text,
                cell: self.size.cell_at(at),
                alphabet,
            },
        )
    }
}
