//! Records to lines. A record is one line of cells, or else a row of a table whose fields are.

use super::super::ledger::{Ledger, Reason, Role};
use super::super::split::{
    delimiter, fields, is_figure, is_space, named, names_an_answer, trim, unquote, words,
};
use super::super::{Found, check_count};
use super::cells::{self, are_cells};
use super::line::{LONG, Line, Look, Sheet, Style, is_sound, nearest_sound, size_for};
use super::records::{Cutter, Piece};
use super::{annotations, frame, look};
use crate::notation::ReadError;
use crate::notation::error::Fault;
use crate::notation::mark::Mark;

/// A field with this many characters is no cell and no box's share of a row.
const ROW_SIZED: usize = 9;
/// A shorter field beside a whole puzzle is its name or its rating, and no damaged puzzle.
const LONGEST_NAME: usize = 20;
/// A table's field may be a table in turn, as in a list of quoted rows in a CSV file.
const DEEPEST_TABLE: usize = 3;
/// A whole puzzle, in shares that the rows of every size divide evenly.
const SHARES: u64 = 4 * 9 * 4 * 25;

/// Reads the lines that have no role yet. A table's row that lacks its puzzle is added to `found`.
pub fn scan<'a>(ledger: &mut Ledger<'a>, found: &mut Vec<Found>) -> Result<Sheet<'a>, ReadError> {
    let mut cutter = Cutter::new(ledger.text);
    let mut scanner = Scanner {
        ledger,
        found,
        sheet: Sheet::default(),
        tokens: Vec::new(),
        number: 0,
        gap: 0,
        shares: 0,
        heading: None,
    };
    for number in 0..scanner.ledger.lines.len() {
        for piece in cutter.cut_line(scanner.ledger, number).drain(..) {
            match piece {
                Piece::Record(text) => scanner.record(text, 0)?,
                Piece::Solution(text) => scanner.pass_over(text, Reason::Solution),
                Piece::Comment(text) => scanner.pass_over(text, Reason::Comment),
                Piece::Gap => scanner.widen_gap(),
            }
        }
    }
    Ok(scanner.sheet)
}

/// A table's heading that names a column of solutions.
#[derive(Clone, Copy)]
struct Heading {
    columns: usize,
    solution_column: usize,
}

struct Scanner<'a, 'r> {
    ledger: &'r mut Ledger<'a>,
    found: &'r mut Vec<Found>,
    sheet: Sheet<'a>,
    tokens: Vec<&'a str>,
    /// The ledger's line on which the latest piece starts.
    number: usize,
    gap: u8,
    /// How many puzzles the lines so far would make, so that too many are refused early.
    shares: u64,
    heading: Option<Heading>,
}

impl<'a> Scanner<'a, '_> {
    fn record(&mut self, text: &'a str, depth: usize) -> Result<(), ReadError> {
        if text.is_empty() || frame::is_rule(text) {
            self.widen_gap();
            return Ok(());
        }
        let line = self.read(text);
        // Packed cells with a delimiter among them may be a table's fields, run together.
        if self.is_clean(&line)
            && (line.style != Style::Packed || delimiter(text).is_none() && look::is_even(text))
        {
            return self.add(line);
        }
        let is_nearly_whole =
            line.look == Look::Cells && line.count().abs_diff(nearest_sound(line.count())) <= 2;
        self.forget(&line);

        if let Some(delimiter) = delimiter(text).filter(|_| depth < DEEPEST_TABLE) {
            let fields = fields(text, delimiter);
            self.note_heading(fields.clone());
            let values = fields
                .clone()
                .map(unquote)
                .filter(|value| !value.is_empty());
            if fields.clone().any(holds_cells)
                && (values.clone().any(is_long) || !are_cells(values))
            {
                return self.table(fields, holds_cells, depth);
            }
        } else if depth < DEEPEST_TABLE && columns(text).nth(1).is_some() {
            self.note_heading(columns(text));
            let long_words = columns(text).filter(|word| is_long(word));
            // A stray space may cut one puzzle into long words.
            let long_len = long_words.clone().map(str::len).sum::<usize>();
            let is_one_puzzle = (is_nearly_whole
                || long_len.abs_diff(nearest_sound(long_len)) <= 2)
                && !long_words
                    .clone()
                    .any(|word| is_sound(word.len()) && 2 * word.len() > long_len);
            match long_words.take(2).count() {
                0 => {}
                _ if is_one_puzzle => {}
                count => {
                    // Any title may mention solutions, so it is a heading only if grids stand side by side.
                    self.heading.take_if(|_| count == 1);
                    return self.table(columns(text), is_long, depth);
                }
            }
        }
        self.annotated(text)
    }

    fn note_heading(&mut self, names: impl Iterator<Item = &'a str> + Clone) {
        if let Some(solution_column) = names.clone().position(names_an_answer) {
            let columns = names.count();
            self.heading = Some(Heading {
                columns,
                solution_column,
            });
        }
    }

    fn table(
        &mut self,
        fields: impl Iterator<Item = &'a str> + Clone,
        holds_cells: fn(&str) -> bool,
        depth: usize,
    ) -> Result<(), ReadError> {
        // The heading or the rows may end in a delimiter.
        let heading = self
            .heading
            .filter(|heading| heading.columns.abs_diff(fields.clone().count()) <= 1);
        let (first, mut solution, mut before) = (self.sheet.lines.len(), None, "");
        for (column, field) in fields.enumerate() {
            let is_in_column = heading.is_some_and(|heading| heading.solution_column == column);
            let is_named = named(field).is_some_and(|(name, _)| names_an_answer(name))
                || names_an_answer(before)
                    && !is_long(before)
                    && holds_cells(field)
                    && is_full(field);
            if is_in_column || is_named {
                solution = solution.or(Some(field).filter(|field| is_in_column && is_long(field)));
                self.note(field, Reason::Solution);
            } else if holds_cells(field) {
                self.record(value_of(field), depth + 1)?;
            } else {
                self.note(field, Reason::Words);
            }
            before = field;
        }

        let own = self.sheet.lines.split_off(first);
        let wholes = Vec::from_iter(
            own.iter()
                .filter(|line| line.count() >= LONG)
                .map(Line::number),
        );
        let is_name = |line: &Line| {
            let is_cut_off = line.text.starts_with(['"', '\'']);
            line.count() < LONGEST_NAME
                && !is_cut_off
                && wholes.binary_search(&line.number()).is_ok()
        };
        let has_puzzle = own.iter().any(|line| {
            line.count() >= LONG / 2 && line.look != Look::Words || line.count() >= LONG
        });
        self.sheet
            .lines
            .extend(own.iter().filter(|line| !is_name(line)));
        if solution.is_some() && !has_puzzle {
            let line = self.number;
            self.sheet.lines.truncate(first);
            self.ledger.assign(line..line + 1, Role::Puzzle);
            let place = Err(ReadError::at(line, Fault::AnswerAlone));
            self.found.push(Found { line, place });
        }
        Ok(())
    }

    /// Adds a line that may have a label or a remark. They are left out if that gives a sound row,
    /// or at least cells.
    fn annotated(&mut self, text: &'a str) -> Result<(), ReadError> {
        if named(text).is_some_and(|(name, value)| names_an_answer(name) && !value.is_empty()) {
            self.pass_over(text, Reason::Solution);
            return Ok(());
        }
        let whole = self.read(text);
        if self.is_clean(&whole) || whole.len == 0 {
            return self.add(whole);
        }
        let has_other_letters =
            look::has_both_cases(text) || look::misfits(self.sheet.marks(&whole), &[]) > 0;
        self.forget(&whole);
        let mut best = text;
        for part in annotations::stripped(text, has_other_letters) {
            let mut line = self.read(part);
            if self.is_clean(&line) {
                let is_numbered = named(text)
                    .is_some_and(|(name, _)| name.ends_with(|mark: char| mark.is_ascii_digit()));
                match (
                    line.style == Style::Packed && is_figure(trim(part)) && !is_numbered,
                    line.count(),
                ) {
                    // Logs are full of four-digit numbers.
                    (true, 4) => {
                        self.forget(&line);
                        break;
                    }
                    (true, _) => line.look = Look::Figure,
                    (false, _) => {}
                }
                return self.add(line);
            }
            if line.look == Look::Cells
                && (whole.look == Look::Words || best != text)
                && line.count() >= ROW_SIZED
            {
                best = part;
            }
            self.forget(&line);
        }
        let line = self.read(best);
        self.add(line)
    }

    fn read(&mut self, text: &'a str) -> Line<'a> {
        cells::read(text, &mut self.sheet.marks, &mut self.tokens)
    }

    fn forget(&mut self, latest: &Line) {
        self.sheet.marks.truncate(latest.start as usize);
    }

    fn is_clean(&self, line: &Line) -> bool {
        is_sound(line.count())
            && line.look != Look::Words
            && !self.sheet.marks(line).contains(&Mark::STRAY)
    }

    fn add(&mut self, mut line: Line<'a>) -> Result<(), ReadError> {
        if trim(line.text).is_empty() && line.count() < 4 {
            self.widen_gap();
            return Ok(());
        }
        let span = self
            .ledger
            .span(line.text.trim_start_matches(['\n', '\r', ' ']), self.number);
        self.number = span.start;
        line.numbers = (span.start as u32, span.end as u32 - 1);
        line.gap = std::mem::take(&mut self.gap);
        self.sheet.lines.push(line);
        if let Some(size) = size_for(line.count()).filter(|_| line.look == Look::Cells) {
            self.shares += SHARES * line.count() as u64 / size.cell_count() as u64;
        }
        Ok(check_count(
            self.found.len() + (self.shares / SHARES) as usize,
        )?)
    }

    fn widen_gap(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    fn pass_over(&mut self, text: &str, reason: Reason) {
        self.note(text, reason);
        self.widen_gap();
    }

    fn note(&mut self, text: &str, reason: Reason) {
        if !trim(text).is_empty() {
            let span = self.ledger.span(trim(text), self.number);
            self.number = span.start;
            self.ledger.assign(span, Role::PassedOver(reason));
        }
    }
}

/// The columns of a table that has no delimiter but spaces, colons and equals signs.
fn columns(text: &str) -> impl Iterator<Item = &str> + Clone {
    words(text)
        .flat_map(|word| word.split([':', '=']))
        .filter(|column| !column.is_empty())
}

fn is_long(text: &str) -> bool {
    text.len() >= LONG
}

fn is_full(field: &str) -> bool {
    8 * field
        .bytes()
        .filter(|&byte| Mark::of_byte(byte).may_be_blank())
        .count()
        < field.len()
}

/// A field without its name and quotes.
fn value_of(field: &str) -> &str {
    let has_quoted_name = field.starts_with(['"', '\'']);
    unquote(
        named(field)
            .filter(|_| has_quoted_name)
            .map_or(field, |(_, value)| value),
    )
}

fn holds_cells(field: &str) -> bool {
    let ink = || value_of(field).chars().filter(|&mark| !is_space(mark));
    field.len() >= ROW_SIZED && ink().nth(ROW_SIZED - 1).is_some()
}
