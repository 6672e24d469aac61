//! The closing check: a line that is in no grid, but is made of this text's own symbols and blanks,
//! is a damaged puzzle. Words, logs and numbers in other roles are passed over.
//!
//! It goes back to the text as it was written, so it does not inherit an earlier stage's mistake.

use super::super::found::Found;
use super::super::ledger::{Ledger, Reason, Role};
use super::super::sizes::Sizes;
use super::super::split::{
    columns, delimiter, fields, is_bar, is_figure, named, trim, unquote, words,
};
use super::line::{Fate, Line, Look, RawGrid, Sheet, Style};
use super::look::{fitting_alphabet, is_capitalised};
use crate::board::Size;
use crate::notation::fault::Fault;
use crate::notation::token::{Token, TokenSet};

/// In the middle of a text, it takes this many cells to suggest a damaged puzzle.
const FEWEST_TELLING: usize = 8;

/// Gives every line that is in no raw grid its role, and adds the damaged puzzles to `found`.
pub fn check(sheet: &Sheet, raw_grids: &[RawGrid], ledger: &mut Ledger, found: &mut Vec<Found>) {
    if sheet.lines.iter().all(|line| line.fate == Fate::Taken) {
        return;
    }
    let script = Script::of(sheet, raw_grids, found);
    // The line of the latest damaged row, and how many more rows its grid needs. Those rows share
    // its error.
    let mut open_grid: Option<(usize, usize)> = None;
    let (kind, mut end) = (
        |line: &Line| (line.shape(), line.fate, line.look == Look::Words),
        0,
    );
    for run in sheet.lines.chunk_by(|a, b| kind(a) == kind(b)) {
        let misshapen = misshapen_grid(sheet, run);
        end += run.len();
        for (at, line) in (end - run.len()..)
            .zip(run)
            .filter(|(_, line)| line.fate != Fate::Taken)
        {
            let fault = misshapen
                .clone()
                .or_else(|| script.as_ref()?.damage(sheet, ledger, at));
            let Some(fault) = fault.filter(|_| line.fate == Fate::Open) else {
                ledger.assign(line.span(), role_of(line));
                continue;
            };
            ledger.assign(line.span(), Role::Puzzle);
            let rows = match fault {
                Fault::OtherSize(side) if line.count() == side => side,
                Fault::DoubtfulSize(size, _) if line.count() == size.side() => size.side(),
                Fault::RowLength { expected, .. }
                    if misshapen.is_some()
                        || script
                            .as_ref()
                            .is_some_and(|script| script.has_rows_of(expected)) =>
                {
                    expected
                }
                _ => 1,
            };
            if rows > 1 && is_beside_damaged_grid(sheet, raw_grids, at) {
                continue;
            }
            open_grid = match open_grid {
                Some((latest, lacking))
                    if lacking > 0 && rows > 1 && line.number() <= latest + 2 =>
                {
                    Some((line.number(), lacking - 1))
                }
                _ => {
                    found.push(Found {
                        line: line.number(),
                        place: Err(line.refuse(fault)),
                    });
                    Some((line.number(), rows - 1))
                }
            };
        }
    }
    if found.is_empty() {
        found.extend(likeliest_puzzle(sheet));
    }
}

/// Whether the line adjoins a grid that is short of rows. It is then one of that grid's rows, and
/// needs no error of its own.
fn is_beside_damaged_grid(sheet: &Sheet, raw_grids: &[RawGrid], at: usize) -> bool {
    let (before, after) =
        raw_grids.split_at(raw_grids.partition_point(|raw_grid| raw_grid.first < at));
    let is_short = |raw_grid: &&RawGrid| {
        raw_grid.size.is_err()
            && !raw_grid
                .lines
                .len()
                .is_multiple_of(sheet.lines[raw_grid.first].count().max(1))
    };
    before
        .last()
        .filter(is_short)
        .is_some_and(|raw_grid| raw_grid.lines.last() == Some(&(at - 1)))
        || after
            .first()
            .filter(is_short)
            .is_some_and(|raw_grid| raw_grid.first == at + 1)
}

fn role_of(line: &Line) -> Role {
    match (line.fate, line.look) {
        (Fate::Heading, _) => Role::PassedOver(Reason::Heading),
        (_, Look::Vacant) if trim(line.text).starts_with(is_bar) => Role::Layout,
        (_, Look::Vacant) => Role::PassedOver(Reason::Spacer),
        _ => Role::PassedOver(Reason::Words),
    }
}

/// What is wrong with a run of like lines that is plainly a grid, whatever its symbols.
fn misshapen_grid(sheet: &Sheet, run: &[Line]) -> Option<Fault> {
    let (line, rows) = (&run[0], run.len());
    let long = sheet.sizes.long();
    if line.fate != Fate::Open
        || line.look == Look::Words
        || line.count() < long
            && run.iter().all(|line| is_figure(trim(line.text)))
            && rows != line.count()
    {
        return None;
    }
    let (found, expected) = (line.count(), sheet.sizes.nearest_sound(line.count()));
    let tokens = run.iter().flat_map(|line| sheet.tokens(line));
    let blanks = tokens.clone().filter(|token| token.may_be_blank()).count();
    let symbols = TokenSet::from_iter(tokens.copied().filter(|token| !token.may_be_blank())).len();
    let is_sparse = symbols > 0 && 4 * blanks >= found * rows;
    let side = found.isqrt();
    match found {
        _ if found == expected => None,
        5.. if found < long && rows.is_multiple_of(found) && symbols <= found && is_sparse => {
            Some(other_size(sheet, run, found))
        }
        36.. if side * side == found && symbols <= side && is_sparse => {
            Some(other_size(sheet, run, side))
        }
        _ if is_sparse
            && (found >= Sizes::SQUARE.long()
                || found >= long && found.abs_diff(expected) <= 2) =>
        {
            Some(length_fault(found, expected))
        }
        3.. if found < long
            && rows.is_multiple_of(expected)
            && found.abs_diff(expected) == 1
            && symbols <= expected
            && (is_sparse || symbols == expected && rows == expected) =>
        {
            Some(length_fault(found, expected))
        }
        // A square of a valid size, which may be a larger grid that has lost rows and columns.
        6.. if rows == found && is_sparse && Size::with_side(found).is_some() => {
            Some(other_size(sheet, run, found))
        }
        _ => None,
    }
}

/// In a text with no puzzle, the line that comes nearest to one is blamed.
fn likeliest_puzzle(sheet: &Sheet) -> Option<Found> {
    let runs = sheet
        .lines
        .chunk_by(|a, b| (a.shape(), a.look) == (b.shape(), b.look));
    let runs = runs.filter(|run| run[0].look == Look::Cells && run[0].count() >= 3);
    let run = runs.rev().max_by_key(|run| run.len() * run[0].count())?;
    let (line, found) = (&run[0], run[0].count());
    let fault = match found {
        ..FEWEST_TELLING if run.len() == 1 && line.text.chars().all(char::is_alphabetic) => {
            return None;
        }
        _ if sheet.sizes.is_sound(found) => Fault::RowCount {
            found: run.len(),
            expected: found,
        },
        5.. if run.len() == found => other_size(sheet, run, found),
        _ => length_fault(found, sheet.sizes.nearest_sound(found)),
    };
    Some(Found {
        line: line.number(),
        place: Err(line.refuse(fault)),
    })
}

/// The fault for lines that make a square grid of a size that this pass did not look for.
fn other_size(sheet: &Sheet, run: &[Line], side: usize) -> Fault {
    let tokens = Vec::from_iter(
        run.iter()
            .take(side)
            .flat_map(|line| sheet.tokens(line))
            .copied(),
    );
    match Size::with_side(side) {
        Some(size) => Fault::DoubtfulSize(size, fitting_alphabet(&tokens, size)),
        None => Fault::OtherSize(side),
    }
}

fn length_fault(found: usize, expected: usize) -> Fault {
    match found > 25
        && Size::with_cell_count(found).is_none()
        && found.abs_diff(expected) > expected / 8
    {
        true => Fault::LineLength(found),
        false => Fault::RowLength { found, expected },
    }
}

/// How this text writes its puzzles.
#[derive(Default)]
struct Script {
    symbols: TokenSet,
    blanks: TokenSet,
    has_lower_case: bool,
    has_upper_case: bool,
    has_full_grids: bool,
    /// The cells of its smallest puzzle.
    puzzle_len: usize,
    /// Each layout in use, as the cells in a line and the lines in a puzzle: `(9, 9)` or `(81, 1)`.
    line_lens: Vec<(usize, usize)>,
}

/// A run of consecutive words that are all made of the text's own tokens.
#[derive(Clone, Copy, Default)]
struct Stretch {
    cells: usize,
    blanks: usize,
    bytes: usize,
    /// Whether some word is neither a number nor a plain word, and so can only be cells.
    is_telling: bool,
    ends_line: bool,
}

impl Script {
    fn of(sheet: &Sheet, raw_grids: &[RawGrid], found: &[Found]) -> Option<Self> {
        let (mut script, mut alphabets) = (
            Self {
                puzzle_len: usize::MAX,
                ..Self::default()
            },
            Vec::new(),
        );
        for reading in found.iter().filter_map(|found| found.place.as_ref().ok()) {
            match &reading.blank {
                Some(blank) => script.blanks.insert(Token::of(blank)),
                None => script.has_full_grids = true,
            }
            if !alphabets.contains(&reading.alphabet) {
                alphabets.push(reading.alphabet);
            }
        }
        script.symbols = Token::all()
            .filter(|&token| alphabets.iter().any(|each| each.symbol(token).is_some()))
            .collect();
        script.puzzle_len = alphabets
            .iter()
            .map(|each| each.size().cell_count())
            .min()?;
        for raw_grid in raw_grids.iter().filter(|raw_grid| raw_grid.size.is_ok()) {
            let line = &sheet.lines[raw_grid.first];
            script.has_lower_case |= line.text.bytes().any(|byte| byte.is_ascii_lowercase());
            script.has_upper_case |= line.text.bytes().any(|byte| byte.is_ascii_uppercase());
            if !script
                .line_lens
                .contains(&(line.count(), raw_grid.lines.len()))
            {
                script.line_lens.push((line.count(), raw_grid.lines.len()));
            }
        }
        script.has_upper_case |= !script.has_lower_case;
        Some(script)
    }

    fn has_rows_of(&self, count: usize) -> bool {
        self.line_lens.contains(&(count, count))
    }

    fn damage(&self, sheet: &Sheet, ledger: &Ledger, at: usize) -> Option<Fault> {
        let line = &sheet.lines[at];
        let neighbours = [at.wrapping_sub(1), at + 1].map(|at| sheet.lines.get(at));
        let is_alone = line.span().len() == 1
            && !neighbours
                .iter()
                .flatten()
                .any(|other| other.span().contains(&line.number()));
        let shares_line = ledger.role(line.number()) == Role::Puzzle;
        // What was taken for its label or remark may be cells.
        let text = if is_alone {
            ledger.lines[line.number()]
        } else {
            line.text
        };
        let unlabelled = named(text).map_or(text, |(_, value)| value);
        let stretch = self.longest_stretch(text);
        let Stretch {
            cells,
            blanks,
            bytes,
            is_telling,
            ends_line,
        } = stretch;
        let rest = &ledger.text[ledger.offset_of(text) + text.len()..];
        let is_last = rest.len() <= 2 && rest.trim_matches([',', ' ']).is_empty();

        let is_damaged = if blanks == cells {
            // A ruler, or dots that show progress, unless it is as long as an empty puzzle.
            let is_ruler = sheet
                .tokens(line)
                .first()
                .is_some_and(|token| token.also_rules_lines());
            let is_empty_puzzle = self
                .line_lens
                .iter()
                .any(|&(len, rows)| rows == 1 && len.abs_diff(cells) == 1);
            is_empty_puzzle && (!is_ruler || cells > 2 * Sizes::SQUARE.long())
                || is_last && ends_line && cells >= 4 && !is_ruler
        } else if shares_line && 8 * blanks < cells {
            // A solution beside its puzzle.
            false
        } else {
            let is_about_a_puzzle = 3 * cells >= 2 * self.puzzle_len
                && (is_telling || cells >= Sizes::SQUARE.long() / 2 || line.look == Look::Cells);
            let fills_line = 3 * bytes >= 2 * words(unlabelled).map(str::len).sum::<usize>();
            let is_long_enough =
                cells >= FEWEST_TELLING || (cells - 1..=cells + 1).any(|len| self.has_rows_of(len));
            let is_part_of_one = is_telling
                && fills_line
                && (is_alone || cells > 2 * FEWEST_TELLING)
                && is_long_enough
                && blanks >= 2
                && 8 * blanks >= cells;
            // A text that ends without a line end may be truncated, so less evidence is needed.
            let starts_one = match line.style {
                Style::Packed if self.has_full_grids && cells > 4 => fills_line,
                Style::Packed => is_telling && cells >= 3 && (fills_line || cells > 3),
                Style::Framed => true,
                Style::Spaced | Style::Delimited => {
                    fills_line && (blanks > 0 || self.has_full_grids)
                }
            };
            let is_cut_off = is_last && ends_line && starts_one;
            is_about_a_puzzle || is_part_of_one || is_cut_off
        };
        is_damaged.then(|| self.fault(line, cells, sheet.sizes))
    }

    fn fault(&self, line: &Line, cells: usize, sizes: Sizes) -> Fault {
        let found = if line.look == Look::Words || 2 * line.count() < cells {
            cells
        } else {
            line.count()
        };
        let nearest = sizes.nearest_sound(found);
        let own = self
            .line_lens
            .iter()
            .map(|&(len, _)| len)
            .filter(|&len| len + len / 8 >= found)
            .min();
        match own
            .filter(|_| found < sizes.long() || found.abs_diff(nearest) > 2)
            .unwrap_or(nearest)
        {
            expected if expected != found && own == Some(expected) => {
                Fault::RowLength { found, expected }
            }
            expected if expected != found => length_fault(found, expected),
            _ if line.look == Look::Words && !self.has_rows_of(found) => Fault::UnevenGroups,
            _ => Fault::RowCount {
                found: 1,
                expected: sizes.size_for(found).map_or(found, |size| size.side()),
            },
        }
    }

    fn longest_stretch(&self, text: &str) -> Stretch {
        let (mut longest, mut latest) = (Stretch::default(), Stretch::default());
        let mut take = |lexeme: &str| {
            latest = self.extended(latest, lexeme).unwrap_or_default();
            longest.ends_line = false;
            if latest.cells >= longest.cells && latest.cells > 0 {
                longest = Stretch {
                    ends_line: true,
                    ..latest
                };
            }
        };
        match delimiter(text).filter(|_| self.blanks.contains(Token::EMPTY)) {
            Some(delimiter) => fields(text, delimiter).map(unquote).for_each(&mut take),
            None => columns(text).for_each(&mut take),
        }
        longest
    }

    /// Extends the stretch by a word that is one cell, or several packed together. Of packed cells,
    /// one in eight may be foreign. Any other word gives `None`.
    fn extended(&self, stretch: Stretch, word: &str) -> Option<Stretch> {
        let is_own = |token: Token| self.symbols.contains(token) || self.blanks.contains(token);
        let has_other_case = word.bytes().any(|byte| {
            byte.is_ascii_lowercase() && !self.has_lower_case
                || byte.is_ascii_uppercase() && !self.has_upper_case
        });
        let (cells, blanks, is_telling) =
            if is_own(Token::of(word)) && (!has_other_case || word.len() > 1) {
                let is_blank = self.blanks.contains(Token::of(word));
                // Zeros are common in ordinary numbers, so only several of them suggest cells.
                (
                    1,
                    usize::from(is_blank),
                    is_blank
                        && (word != "0"
                            || stretch.blanks >= 3
                                && stretch.bytes <= stretch.cells + stretch.cells / 4),
                )
            } else {
                if has_other_case || is_capitalised(word) {
                    return None;
                }
                let tokens = word
                    .chars()
                    .map(|character| Token::of(character.encode_utf8(&mut [0; 4])));
                let (cells, blanks) = (
                    tokens.clone().count(),
                    tokens
                        .clone()
                        .filter(|&token| self.blanks.contains(token))
                        .count(),
                );
                if 8 * tokens.filter(|&token| !is_own(token)).count() > cells {
                    return None;
                }
                let core = word.trim_end_matches(['.', '-', '*', '_', '?']);
                let is_plain_word = core.len() >= 4
                    && core.bytes().all(|byte| {
                        byte.is_ascii_alphabetic() && !self.blanks.contains(Token::of_byte(byte))
                    });
                (
                    cells,
                    blanks,
                    blanks > 0 && !is_figure(word) && !is_plain_word,
                )
            };
        Some(Stretch {
            cells: stretch.cells + cells,
            blanks: stretch.blanks + blanks,
            bytes: stretch.bytes + word.len(),
            is_telling: stretch.is_telling || is_telling,
            ends_line: false,
        })
    }
}
