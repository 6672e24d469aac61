//! Pencil-mark grids, as forums have them: each cell is a word, with one character for each of its
//! candidates. Signs that point out a pattern, as in `*57` or `-1569`, are ignored.

use super::super::boxes::{self, Grouping};
use super::super::found::{Found, Place};
use super::super::ledger::{Ledger, Role};
use super::super::sizes::Sizes;
use super::super::split::{is_bar, trim, words};
use super::candidates::from_candidates;
use super::taken::Taken;
use crate::board::{Size, SymbolSet};
use crate::notation::fault::Fault;
use crate::notation::token::{Token, TokenSet};
use crate::notation::{Alphabet, ReadError};

/// The most cells without a candidate in one row. A row with more belongs to an ordinary grid.
const MOST_DEAD_CELLS: usize = 2;
/// All the candidates of a 25×25, and a few signs.
const LONGEST_CELL: usize = 32;

#[derive(Clone)]
struct Row {
    number: usize,
    cells: Vec<TokenSet>,
    /// The cells with several candidates, and those of them that are in rising order.
    open: usize,
    rising: usize,
    /// Whether some cell can only be a list of candidates. `12` could also be a number, but `137`
    /// cannot.
    is_telling: bool,
}

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let first =
        Row::at(ledger, number).filter(|row| row.open > 0 && 3 * row.rising >= 2 * row.open)?;
    // The row may have a cell too few or too many, so its neighbours settle the size.
    let sizes = Size::ALL.into_iter().filter(|&size| {
        size.side().abs_diff(first.cells.len()) <= 1
            && alphabet_of(&first.cells, size, None).is_some()
    });
    let (size, rows) = sizes
        .map(|size| (size, block(ledger, first.clone(), size)))
        .max_by_key(|(size, rows)| {
            let sound = rows.iter().filter(|row| row.cells.len() == size.side());
            (sound.count(), Sizes::SQUARE.contains(*size))
        })?;
    let (start, end) = (rows.first()?.number, rows.last()?.number + 1);

    let (side, telling) = (
        size.side(),
        rows.iter().filter(|row| row.is_telling).count(),
    );
    let sound = rows.iter().filter(|row| row.cells.len() == side).count();
    let is_whole = rows.len() == side && sound == side;
    let is_framed = ledger.lines[start].contains(is_bar);
    let follows_another =
        (start.saturating_sub(4)..start).any(|line| ledger.role(line) == Role::Puzzle);
    let is_pencilled = telling > 0 && follows_another
        || is_whole && (telling > 0 || side <= 9)
        || telling > 1 && (2 * sound > side || sound > 2 && is_framed);
    let grids = rows.chunks(if rows.len().is_multiple_of(side) {
        side
    } else {
        rows.len()
    });
    let found = grids.filter(|_| is_pencilled).map(|grid| Found {
        line: grid[0].number,
        place: position(ledger, grid, size, given),
    });
    Some(Taken {
        lines: start..end,
        found: found.collect(),
        unused: Vec::new(),
    })
}

/// The row, with the rows above and below it, skipping a frame's ruled lines. Fully solved rows do
/// not look like pencil marks, so the grid may have started above.
fn block(ledger: &Ledger, row: Row, size: Size) -> Vec<Row> {
    let side = size.side();
    let is_gap = |number: usize| {
        !ledger.lines[number].contains(|character: char| character.is_alphanumeric())
    };
    let row_at = |number: usize| {
        let row = Row::at(ledger, number).filter(|_| ledger.role(number) == Role::Layout)?;
        let is_like = row.cells.len().abs_diff(side) <= 1
            || row.cells.len() < side && ledger.lines[number].contains(is_bar);
        (is_like && alphabet_of(&row.cells, size, None).is_some()).then_some(row)
    };
    let mut rows = vec![row];
    while rows.len() < side
        && let Some(mut above) = rows[0].number.checked_sub(1)
    {
        above -= usize::from(above > 0 && is_gap(above) && !trim(ledger.lines[above]).is_empty());
        let Some(row) = row_at(above).filter(|row| row.open == 0) else {
            break;
        };
        rows.insert(0, row);
    }
    loop {
        let next = rows[rows.len() - 1].number + 1;
        let gap = (next..ledger.lines.len())
            .take(4)
            .take_while(|&number| is_gap(number))
            .count();
        let has_ended = gap > 0 && rows.len() >= side || gap > 1 && rows.len() + 1 == side;
        match (next + gap < ledger.lines.len() && !has_ended)
            .then(|| row_at(next + gap))
            .flatten()
        {
            Some(row) => rows.push(row),
            None => return rows,
        }
    }
}

fn position(ledger: &Ledger, rows: &[Row], size: Size, given: Option<Alphabet>) -> Place {
    let expected = size.side();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != expected) {
        return Err(ReadError::at(
            row.number,
            Fault::RowLength {
                found: row.cells.len(),
                expected,
            },
        ));
    }
    let refuse = |fault| ReadError::at(rows[0].number, fault);
    if rows.len() != expected {
        return Err(refuse(Fault::RowCount {
            found: rows.len(),
            expected,
        }));
    }
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
    let alphabet =
        alphabet_of(&cells, size, given).ok_or_else(|| refuse(Fault::MixedCandidates))?;
    let symbols = |tokens: &TokenSet| {
        SymbolSet::from_iter(
            size.symbols()
                .filter(|&symbol| tokens.contains(alphabet.token(symbol))),
        )
    };
    let mut reading = from_candidates(&Vec::from_iter(cells.iter().map(symbols)), alphabet);

    let bands = rows.chunk_by(|above, row| above.number + 1 == row.number);
    let bands = Grouping::of(&Vec::from_iter(bands.map(<[_]>::len)), size);
    let groups = |row: &Row| {
        let parts = ledger.lines[row.number].split(is_bar);
        parts
            .map(|part| words(part).count())
            .filter(|&count| count > 0)
            .collect()
    };
    let stacks = Grouping::of_columns(rows.iter().map(groups), size);
    match boxes::apply(&mut reading.grid, bands, stacks) {
        Err(_) if given.is_none_or(|given| given.size() != size) => {
            Err(refuse(Fault::DoubtfulSize(size, Some(alphabet))))
        }
        _ => Ok(reading),
    }
}

/// The first alphabet of single characters that has all the candidates.
fn alphabet_of(cells: &[TokenSet], size: Size, given: Option<Alphabet>) -> Option<Alphabet> {
    let given = given
        .filter(|given| given.size() == size)
        .map(Alphabet::narrow);
    let mut alphabets = given
        .into_iter()
        .chain(Alphabet::of_size(size).filter(|each| each.width() == 1));
    alphabets.find(|alphabet| {
        let own = TokenSet::from_iter(size.symbols().map(|symbol| alphabet.token(symbol)));
        cells.iter().all(|tokens| tokens.without(own).len() == 0)
    })
}

impl Row {
    fn at(ledger: &Ledger, number: usize) -> Option<Self> {
        let mut line = trim(ledger.lines[number]);
        memchr::memchr2(b' ', b'\t', line.as_bytes())?;
        if line.starts_with(is_bar)
            && let Some((inside, note)) = line.rsplit_once(is_bar)
            && note.contains(['<', '='])
        {
            line = inside;
        }
        let mut row = Self {
            number,
            cells: Vec::new(),
            open: 0,
            rising: 0,
            is_telling: false,
        };
        let (mut dead, mut zeros) = (0, 0);
        let is_short = || {
            words(line)
                .filter(|word| word.contains(char::is_alphanumeric))
                .nth(9)
                .is_none()
        };
        for word in words(line) {
            if word.len() > LONGEST_CELL {
                return None;
            }
            let has_labels = word.bytes().any(|byte| byte.is_ascii_alphanumeric());
            dead += usize::from(!has_labels);
            zeros += usize::from(word == "0");
            if dead > MOST_DEAD_CELLS || zeros > 1 || row.cells.len() > 26 {
                return None;
            }
            if has_labels || word == "." {
                // In a 9×9, a small letter beside digits names a step of a chain.
                let has_tags = word.len() > 1
                    && word.bytes().any(|byte| byte.is_ascii_lowercase())
                    && word.bytes().any(|byte| byte.is_ascii_digit())
                    && is_short();
                row.add(word, has_tags)?;
            }
        }
        // Groups of cells, such as `12** *3*4`, have a sign for every blank.
        let is_grouped = || {
            let mut lengths = words(line).map(str::len);
            line.contains(['*', '-', '_', '?'])
                && lengths
                    .next()
                    .is_some_and(|first| lengths.all(|length| length == first))
        };
        Some(row).filter(|row| row.cells.len() > 1 && !is_grouped())
    }

    /// Adds a cell, unless the word has a symbol twice or a blank among its symbols.
    fn add(&mut self, word: &str, has_tags: bool) -> Option<()> {
        let (mut tokens, mut latest, mut is_rising) = (TokenSet::default(), 0, true);
        for byte in word
            .bytes()
            .filter(|byte| !(has_tags && byte.is_ascii_lowercase()))
        {
            if byte == b'.' && word.len() > 1 || tokens.contains(Token::of_byte(byte)) {
                return None;
            }
            if byte.is_ascii_alphanumeric() {
                tokens.insert(Token::of_byte(byte));
                is_rising &= byte > std::mem::replace(&mut latest, byte);
            }
        }
        if tokens.len() > 1 {
            self.open += 1;
            self.rising += usize::from(is_rising);
            self.is_telling |= Token::of(word).as_number().is_none_or(|number| number > 25);
        }
        self.cells.push(tokens);
        Some(())
    }
}
