//! A last look at the lines that gave no puzzle, for puzzles that another program has changed
//! beyond repair: a spreadsheet, a word processor, or a wrong encoding.

use super::addresses::has_link;
use super::found::{Found, sort};
use super::ledger::{Ledger, Reason, Role};
use super::split::{is_bare, trim, unquote};
use crate::board::Size;
use crate::notation::ReadError;
use crate::notation::fault::Fault;

/// A bad byte may spoil a grid whose error is reported at its first line, so many lines above.
const TALLEST_GRID: usize = 51;
/// A 6×6 is longer than this, even with its runs of blanks made into one character each.
const SHORTEST: usize = 24;

/// Adds an error for each altered puzzle, and gives the other errors their real cause.
pub fn name(ledger: &mut Ledger, found: &mut Vec<Found>) {
    for each in found.iter_mut() {
        if let Err(error) = &mut each.place {
            let line = error.line().map_or(each.line, |line| line - 1);
            match ledger
                .lines
                .get(line)
                .and_then(|text| spreadsheet_fault(text))
            {
                Some(fault) => *error = ReadError::at(line, fault),
                None => *error = with_encoding(error.clone(), ledger, TALLEST_GRID),
            }
        }
    }
    let is_blamed = |line: usize| found.binary_search_by_key(&line, |each| each.line).is_ok();
    let words = ledger.passed_over();
    let words = words.filter(|(.., reason)| matches!(reason, Reason::Words | Reason::Comment));
    let altered = Vec::from_iter(words.filter_map(|(number, line, reason)| {
        let changed = || changed_cells(line).filter(|_| reason == Reason::Words);
        let fault = spreadsheet_fault(line).or_else(changed)?;
        (!is_blamed(number - 1)).then_some((number - 1, fault))
    }));
    let before = found.len();
    for (line, fault) in altered {
        ledger.assign(line..line + 1, Role::Puzzle);
        let place = Err(with_encoding(ReadError::at(line, fault), ledger, 1));
        found.push(Found { line, place });
    }
    if found.len() > before {
        sort(found);
    }
}

/// Blames the encoding too, if one of so many lines from the error's has a byte that was not text.
pub fn with_encoding(error: ReadError, ledger: &Ledger, lines: usize) -> ReadError {
    let first = error.line().map_or(0, |line| line - 1);
    let mut near = ledger.lines.iter().enumerate().skip(first).take(lines);
    match near.find(|(_, line)| line.contains(['\u{fffd}', '\0'])) {
        Some((line, _)) => error.caused_by_encoding(line),
        None => error,
    }
}

/// Whether some word is long, and has both a puzzle's variety of symbols and its share of blanks.
pub fn could_be_puzzle(line: &str) -> bool {
    line.len() >= SHORTEST && long_words(line).any(is_like_cells) && !has_link(line)
}

/// Only ASCII parts them, since any other character may be one that was changed.
fn long_words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split([' ', '\t', ',', ';', ':', '"', '\'', '|']);
    words.filter(|word| word.len() >= SHORTEST)
}

fn is_like_cells(word: &str) -> bool {
    let is_symbol = |each: &char| each.is_alphanumeric() && *each != '0';
    let (cells, mut symbols) = (word.chars().count(), Vec::new());
    for symbol in word.chars().filter(is_symbol) {
        if symbols.len() < 4 && !symbols.contains(&symbol) {
            symbols.push(symbol);
        }
    }
    let blanks = word.chars().filter(|each| !is_symbol(each)).count();
    cells >= SHORTEST && symbols.len() == 4 && 4 * blanks >= cells
}

/// What is wrong with a line of cells that the general reader took for words.
fn changed_cells(line: &str) -> Option<Fault> {
    (line.len() >= SHORTEST).then_some(())?;
    let word = long_words(line).find(|word| is_like_cells(word) && !has_link(line))?;
    // A title may stand in a row of stars, but a puzzle's clues are scattered.
    let runs = word.split(|each: char| !each.is_alphanumeric() || each == '0');
    let runs = runs.filter(|run| !run.is_empty());
    if runs.clone().count() < 6 || runs.clone().any(|run| run.chars().count() > 8) {
        return None;
    }
    match word.chars().find(|each| !each.is_ascii()) {
        // Chinese or Japanese prose has no spaces either.
        Some(_) if !word.contains(|each: char| each.is_ascii() || each.is_numeric()) => None,
        Some(foreign) => Some(Fault::ForeignCharacter(foreign)),
        None => {
            let has_blanks = ["..", "--", "__", "**"]
                .iter()
                .any(|run| word.contains(run));
            (has_blanks && is_bare(trim(line))).then_some(Fault::LineLength(word.len()))
        }
    }
}

/// A spreadsheet takes a puzzle of digits for a number, and one that starts with `-` for a formula.
fn spreadsheet_fault(line: &str) -> Option<Fault> {
    let bytes = line.as_bytes();
    let mut signs = memchr::memchr3_iter(b'E', b'e', b'#', bytes);
    signs.find(|&at| bytes[at] == b'#' || at > 0 && bytes[at - 1].is_ascii_digit())?;
    if unquote(trim(line).trim_matches([',', ';'])) == "#NAME?" {
        return Some(Fault::TakenForFormula);
    }
    let words = line.split([',', ';', '\t', '"']).map(trim);
    let number = words.into_iter().find(|word| is_rounded_puzzle(word))?;
    // Where only the solution was rounded, the puzzle has a fault of its own.
    (!long_words(line).any(is_like_cells)).then(|| Fault::Rounded(number.to_owned()))
}

/// Whether it is a number such as `2.008E+79`, with about as many digits as a puzzle has cells.
fn is_rounded_puzzle(word: &str) -> bool {
    let Some((digits, exponent)) = word.split_once(['E', 'e']).filter(|_| word.len() < 25) else {
        return false;
    };
    let has_sign = exponent.starts_with('+') || digits.contains('.');
    let fits = |exponent: usize| {
        // Blanks at the start are lost, as leading zeros.
        let lengths = |size: Size| size.cell_count() - 2 * (size.side() - 3)..size.cell_count();
        Size::ALL
            .into_iter()
            .any(|size| lengths(size).contains(&exponent))
    };
    has_sign && digits.parse::<f64>().is_ok() && exponent.parse().is_ok_and(fits)
}
