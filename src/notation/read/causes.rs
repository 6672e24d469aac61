//! A last look at the lines that gave no puzzle, for causes that lie outside any layout: another
//! program has changed them, or they are a kind of puzzle that is not supported.

use super::ledger::{Ledger, Reason, Role};
use super::signatures::has_link;
use super::split::{columns, delimiter, fields, is_bar, is_bare, trim, unquote};
use super::{Found, sort};
use crate::board::Size;
use crate::notation::ReadError;
use crate::notation::error::Fault;

/// A bad byte may spoil a grid whose error is reported at its first line, so many lines above.
const TALLEST_GRID: usize = 51;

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
    let words = ledger.passed_over();
    let words = words.filter(|(.., reason)| matches!(reason, Reason::Words | Reason::Comment));
    let altered = Vec::from_iter(words.filter_map(|(number, line, reason)| {
        let foreign = || foreign_character(line).filter(|_| reason == Reason::Words);
        Some((number - 1, spreadsheet_fault(line).or_else(foreign)?))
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
    if found.iter().any(|each| each.place.is_err()) {
        name_overlapping_grids(ledger, found);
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
    line.len() >= 30 && !has_link(line) && columns(line).any(is_like_cells)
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
    cells >= 30 && symbols.len() == 4 && 4 * blanks >= cells
}

fn foreign_character(line: &str) -> Option<Fault> {
    if line.is_ascii() || !could_be_puzzle(line) {
        return None;
    }
    // A title may stand in a row of stars or the like.
    let has_words = |word: &str| {
        word.split(|each: char| !each.is_lowercase())
            .any(|run| run.chars().count() > 4)
    };
    let word = columns(line).find(|word| is_like_cells(word) && !has_words(word))?;
    let is_mostly_ascii = |word: &str| {
        let symbols = word.chars().filter(|each| each.is_alphanumeric());
        let others = symbols
            .clone()
            .filter(|each| each.is_alphabetic() && !each.is_ascii());
        4 * others.count() < 3 * symbols.count()
    };
    let foreign = word.chars().find(|each| !each.is_ascii());
    foreign
        .filter(|_| is_mostly_ascii(word))
        .map(Fault::ForeignCharacter)
}

/// A spreadsheet takes a puzzle of digits for a number, and one that starts with `-` for a formula.
fn spreadsheet_fault(line: &str) -> Option<Fault> {
    if unquote(trim(line).trim_matches([',', ';'])) == "#NAME?" {
        return Some(Fault::TakenForFormula);
    }
    let words = line.split([',', ';', '\t', '"']).map(trim);
    let number = words.into_iter().find(|word| is_rounded_puzzle(word))?;
    // Where only the solution was rounded, the puzzle has a fault of its own.
    (!columns(line).any(is_like_cells)).then(|| Fault::Rounded(number.to_owned()))
}

/// Whether it is a number such as `2.008E+79`, with about as many digits as a puzzle has cells.
fn is_rounded_puzzle(word: &str) -> bool {
    let Some((digits, exponent)) = word.split_once(['E', 'e']).filter(|_| word.len() < 25) else {
        return false;
    };
    let has_sign = exponent.starts_with('+') || digits.contains('.');
    let fits = |exponent: usize| {
        // Blanks at the start are lost, as leading zeros.
        let lengths = |size: Size| size.cell_count() - 2 * size.side() + 4..size.cell_count();
        Size::ALL
            .into_iter()
            .any(|size| lengths(size).contains(&exponent))
    };
    has_sign && digits.parse::<f64>().is_ok() && exponent.parse().is_ok_and(fits)
}

/// Replaces the places of each Samurai or its like with one refusal.
///
/// Its rows come in bands of several widths, which are the same from the top as from the bottom.
/// Whole grids that follow one another have bands too, but as high as they are wide.
fn name_overlapping_grids(ledger: &mut Ledger, found: &mut Vec<Found>) {
    let rows = ledger.lines.iter().enumerate();
    let rows = rows.filter(|(_, line)| {
        line.contains(|each: char| each.is_alphanumeric() || ".*".contains(each))
    });
    let rows = Vec::from_iter(rows.map(|(number, line)| (number, width_of(line))));
    let mut spans = Vec::new();
    for figure in rows.split(|(_, width)| *width < 4) {
        let bands = figure.chunk_by(|a, b| a.1 == b.1);
        let bands = Vec::from_iter(bands.map(|band| (band[0].1, band.len())));
        let is_overlapping = bands.len() >= 3
            && bands.iter().eq(bands.iter().rev())
            && bands
                .iter()
                .all(|&(width, height)| (2..width).contains(&height))
            && bands[0].0.abs_diff(bands[1].0) >= 2;
        if is_overlapping {
            spans.push(figure[0].0..figure[figure.len() - 1].0 + 1);
        }
    }
    found.retain(|each| {
        let after = spans.partition_point(|span| span.end <= each.line);
        !spans
            .get(after)
            .is_some_and(|span| span.contains(&each.line))
    });
    for span in spans {
        let (line, fault) = (span.start, Fault::Overlapping);
        ledger.assign(span, Role::Puzzle);
        found.push(Found {
            line,
            place: Err(ReadError::at(line, fault)),
        });
    }
    sort(found);
}

/// How many cells are written in a row, or 0 for a line of words.
fn width_of(line: &str) -> usize {
    let words = line.split(|each: char| each.is_whitespace() || is_bar(each));
    let cells: Vec<_> = match delimiter(line) {
        Some(delimiter) => fields(line, delimiter).collect(),
        None => words.collect(),
    };
    let cells = cells.into_iter().filter(|cell| !cell.is_empty());
    let has_lower_case_word = |word: &str| {
        word.len() > 3
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && word.bytes().any(|byte| byte.is_ascii_lowercase())
    };
    match () {
        () if cells
            .clone()
            .any(|cell| !is_bare(cell) || has_lower_case_word(cell)) =>
        {
            0
        }
        () if cells.clone().all(|cell| cell.len() <= 2) => cells.count(),
        () => cells.map(str::len).sum(),
    }
}
