//! Candidate strings: 729 characters for a 9×9, in which each cell has a place for every symbol.
//! A place holds its symbol if that is a candidate, and `.` or `0` if not.

use super::super::found::{Reading, limited};
use super::super::ledger::Ledger;
use super::super::sizes::Sizes;
use super::super::split::{is_separator, trim, words};
use super::taken::Taken;
use crate::board::{Grid, Size, SymbolSet};
use crate::notation::fault::Fault;
use crate::notation::token::Token;
use crate::notation::{Alphabet, ReadError};
use crate::progress::Progress;

/// The most characters of a name or a rating beside the string.
const MOST_BESIDE: usize = 100;

pub(super) fn read(ledger: &Ledger, number: usize, _: Option<Alphabet>) -> Option<Taken> {
    let line = trim(ledger.lines[number]);
    Size::ALL.into_iter().find_map(|size| {
        let (side, expected) = (size.side(), size.side() * size.cell_count());
        // It may have a line for each row, or be in groups, or stand among other fields.
        let (text, lines) = match line.len() {
            len if len == size.cell_count() && side > 4 && number + side <= ledger.lines.len() => {
                (ledger.joined(number..number + side), side)
            }
            len if len + 1 < expected || len > expected * 5 / 4 + MOST_BESIDE => return None,
            len if len > expected && Size::with_cell_count(len).is_some() => return None,
            _ => (line, 1),
        };
        let read = |text: &str| {
            let mut alphabets = Alphabet::of_size(size).filter(|each| each.width() == 1);
            alphabets.find_map(|alphabet| puzzle(&sets(text, alphabet)?, alphabet))
        };
        let place = match read(text) {
            Some(reading) => Ok(reading),
            None if lines > 1 || side == 4 => return None,
            None => {
                let is_like = |word: &&str| {
                    word.len().abs_diff(expected) <= 1
                        && (Sizes::SQUARE.contains(size) || has_own_symbols(word, size))
                };
                let word = words(line).find(is_like)?;
                let fault = Fault::Candidates {
                    found: word.len(),
                    expected,
                };
                read(word).ok_or(ReadError::at(number, fault))
            }
        };
        Some(Taken::one(number..number + lines, place))
    })
}

/// Whether the word fits one of this size's alphabets. A truncated larger puzzle may have the right
/// length, but has other symbols.
fn has_own_symbols(word: &str, size: Size) -> bool {
    Alphabet::of_size(size).any(|alphabet| {
        word.bytes()
            .all(|byte| alphabet.admits(Token::of_byte(byte)))
    })
}

/// Programs exchange these strings as puzzles, so the candidates are limits as well as marks.
fn puzzle(candidates: &[SymbolSet], alphabet: Alphabet) -> Option<Reading> {
    let mut reading = from_candidates(candidates, alphabet);
    reading.grid = limited(&reading.grid, candidates)?;
    Some(reading)
}

/// Each cell's candidates, if every symbol is in its own place and no cell is left without.
fn sets(text: &str, alphabet: Alphabet) -> Option<Vec<SymbolSet>> {
    let (side, cells) = (alphabet.size().side(), alphabet.size().cell_count());
    let mut places = text
        .bytes()
        .filter(|&byte| !is_separator(byte))
        .map(Token::of_byte);
    let mut sets = Vec::new();
    while sets.len() < cells {
        let mut set = SymbolSet::default();
        for index in 0..side {
            let token = places.next()?;
            match alphabet
                .symbol(token)
                .filter(|symbol| symbol.index() == index)
            {
                Some(symbol) => set.insert(symbol),
                None if token.is_blank() || token == Token::ZERO => {}
                None => return None,
            }
        }
        sets.push(Some(set).filter(|set| set.mask() != 0)?);
    }
    places.next().is_none().then_some(sets)
}

/// A position that is given by each cell's candidates. A cell with just one is a clue.
pub(super) fn from_candidates(candidates: &[SymbolSet], alphabet: Alphabet) -> Reading {
    let (mut grid, mut progress) = (
        Grid::empty(alphabet.size()),
        Progress::none(alphabet.size()),
    );
    for ((clue, jotting), &left) in grid
        .cells_mut()
        .iter_mut()
        .zip(&mut progress.cells)
        .zip(candidates)
    {
        match left.iter().nth(1) {
            Some(_) => jotting.marks = left,
            None => *clue = left.iter().next(),
        }
    }
    Reading {
        progress: progress.imported(&grid),
        ..Reading::new(grid, alphabet)
    }
}
