//! Turns records into lines. A record is one line of cells, or a table's row whose fields may each
//! be one.

use super::super::found::Found;
use super::super::ledger::{Ledger, Reason, Role};
use super::super::sizes::Sizes;
use super::super::split::{delimiter, is_bare, is_figure, named, names_an_answer, trim};
use super::line::{Line, Look, Sheet, Style};
use super::records::{Cutter, Piece};
use super::table::{Field, Heading, ROW_SIZED, Table};
use super::{annotations, cells, frame, look, table};
use crate::notation::ReadError;
use crate::notation::fault::Fault;
use crate::notation::token::Token;

/// A table's field may be a table in turn, as in a list of quoted rows in a CSV file.
const DEEPEST_TABLE: usize = 3;

/// Reads the lines that have no role yet. A table's row that lacks its puzzle is added to `found`.
pub fn scan<'a>(ledger: &mut Ledger<'a>, sizes: Sizes, found: &mut Vec<Found>) -> Sheet<'a> {
    let mut cutter = Cutter::new(ledger.text);
    let mut scanner = Scanner {
        ledger,
        found,
        sheet: Sheet {
            sizes,
            lines: Vec::new(),
            tokens: Vec::new(),
        },
        lexemes: Vec::new(),
        number: 0,
        gap: 0,
        heading: None,
    };
    for number in 0..scanner.ledger.lines.len() {
        for piece in cutter.cut_line(scanner.ledger, number).drain(..) {
            match piece {
                Piece::Record(text) => scanner.record(text, 0),
                Piece::Solution(text) => scanner.pass_over(text, Reason::Solution),
                Piece::Comment(text) => scanner.pass_over(text, Reason::Comment),
                Piece::Gap => scanner.widen_gap(),
            }
        }
    }
    scanner.sheet
}

struct Scanner<'a, 'r> {
    ledger: &'r mut Ledger<'a>,
    found: &'r mut Vec<Found>,
    sheet: Sheet<'a>,
    lexemes: Vec<&'a str>,
    /// The ledger's line on which the latest piece starts.
    number: usize,
    gap: u8,
    heading: Option<Heading>,
}

impl<'a> Scanner<'a, '_> {
    fn record(&mut self, text: &'a str, depth: usize) {
        if text.is_empty() || frame::is_rule(text) {
            return self.widen_gap();
        }
        // A word that is as long as a puzzle is never joined with the text beside it.
        let may_be_one_line = is_bare(text) || !table::has_long_word(text, self.sheet.sizes);
        let whole = may_be_one_line.then(|| self.read(text));
        if let Some(line) = whole.filter(|line| self.is_clean(line))
            // Packed cells with a delimiter among them may be a table's fields, run together.
            && (line.style != Style::Packed || line.count() == text.len() || delimiter(text).is_none())
        {
            return self.add(line);
        }
        match Table::of(text, self.sheet.sizes, &mut self.heading).filter(|_| depth < DEEPEST_TABLE)
        {
            Some(table) => {
                whole.inspect(|line| self.forget(line));
                self.table(&table, depth);
            }
            None => {
                let whole = whole.unwrap_or_else(|| self.read(text));
                self.annotated(whole);
            }
        }
    }

    fn table(&mut self, table: &Table<'a>, depth: usize) {
        let (first, mut needs_puzzle) = (self.sheet.lines.len(), false);
        for field in table.fields() {
            match field {
                Field::Cells(text) => self.record(text, depth + 1),
                Field::Other(text) => self.note(text, Reason::Words),
                Field::Solution { text, is_in_column } => {
                    needs_puzzle |= is_in_column;
                    self.note(text, Reason::Solution);
                }
            }
        }
        let has_puzzle = table::keep_puzzles(&mut self.sheet.lines, first, self.sheet.sizes);
        if needs_puzzle && !has_puzzle {
            let line = self.number;
            self.sheet.lines.truncate(first);
            self.ledger.assign(line..line + 1, Role::Puzzle);
            let place = Err(ReadError::at(line, Fault::AnswerAlone));
            self.found.push(Found { line, place });
        }
    }

    /// Adds a line that may have a label or a remark. They are stripped if that leaves a valid row,
    /// or at least turns words into cells.
    fn annotated(&mut self, whole: Line<'a>) {
        let label = named(whole.text);
        if label.is_some_and(|(name, value)| names_an_answer(name) && !value.is_empty()) {
            self.forget(&whole);
            return self.pass_over(whole.text, Reason::Solution);
        }
        let mut best = whole;
        if !self.is_clean(&whole) && whole.len > 0 {
            let has_other_letters = look::has_both_cases(whole.text)
                || !look::fits_an_alphabet(self.sheet.tokens(&whole), self.sheet.sizes);
            let is_numbered = label.is_some_and(|(name, _)| {
                name.ends_with(|character: char| character.is_ascii_digit())
            });
            for part in
                annotations::stripped(whole.text, has_other_letters).filter(|part| part.len() >= 4)
            {
                let mut line = self.read(part);
                let is_figure =
                    line.style == Style::Packed && !is_numbered && is_figure(trim(part));
                // Logs are full of four-digit numbers.
                if self.is_clean(&line) && !(is_figure && line.count() == 4) {
                    line.look = if is_figure { Look::Figure } else { line.look };
                    best = line;
                    break;
                }
                if line.look == Look::Cells
                    && whole.look == Look::Words
                    && line.count() >= ROW_SIZED
                {
                    best = line;
                }
            }
        }
        // Only the tokens of the reading that was chosen are kept.
        let tokens = &mut self.sheet.tokens;
        tokens.copy_within(
            best.start as usize..(best.start + best.len) as usize,
            whole.start as usize,
        );
        tokens.truncate((whole.start + best.len) as usize);
        self.add(Line {
            start: whole.start,
            ..best
        });
    }

    fn read(&mut self, text: &'a str) -> Line<'a> {
        cells::read(text, &mut self.sheet, &mut self.lexemes)
    }

    fn forget(&mut self, latest: &Line) {
        self.sheet.tokens.truncate(latest.start as usize);
    }

    fn is_clean(&self, line: &Line) -> bool {
        self.sheet.sizes.is_sound(line.count())
            && line.look != Look::Words
            && !self.sheet.tokens(line).contains(&Token::STRAY)
    }

    fn add(&mut self, mut line: Line<'a>) {
        if line.count() < 4 && trim(line.text).is_empty() {
            return self.widen_gap();
        }
        let span = self
            .ledger
            .span(line.text.trim_start_matches(['\n', '\r', ' ']), self.number);
        self.number = span.start;
        line.numbers = (span.start as u32, span.end as u32 - 1);
        line.gap = std::mem::take(&mut self.gap);
        self.sheet.lines.push(line);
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
