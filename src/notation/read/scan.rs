//! Records to lines. A record is one line of cells, or else a row of a table whose fields are.

use super::cells::{self, are_cells};
use super::line::{LONG, Line, Look, Sheet};
use super::records::{self, Piece};
use super::split::{delimiter, fields, is_space, named, names_an_answer, unquote, words};
use super::{MAX_PUZZLES, frame};
use crate::notation::ReadError;
use crate::notation::error::Fault;

/// Enough for the most puzzles, each of 16 rows under a title.
const MAX_LINES: usize = 17 * MAX_PUZZLES;
/// A field with this many characters is no cell and no box's share of a row.
const ROW_SIZED: usize = 9;
/// A table's field may be a table in turn, as in a list of quoted rows in a CSV file.
const DEEPEST_TABLE: usize = 3;

pub fn scan(text: &str) -> Result<(Sheet<'_>, Vec<Line<'_>>), ReadError> {
    let mut scanner = Scanner {
        sheet: Sheet {
            text,
            marks: Vec::new(),
        },
        lines: Vec::new(),
        after_gap: true,
        whole_puzzles: 0,
        heading: None,
    };
    // A byte-order mark would keep a first comment from being seen as one.
    records::for_each(text.trim_start_matches('\u{feff}'), |piece| match piece {
        Piece::Record(record) => scanner.record(record, 0),
        Piece::Gap => scanner.gap(),
    })?;
    Ok((scanner.sheet, scanner.lines))
}

/// A table's heading that names a column of answers.
#[derive(Clone, Copy)]
struct Heading {
    columns: usize,
    answer_column: usize,
}

struct Scanner<'a> {
    sheet: Sheet<'a>,
    lines: Vec<Line<'a>>,
    after_gap: bool,
    whole_puzzles: usize,
    heading: Option<Heading>,
}

impl<'a> Scanner<'a> {
    fn gap(&mut self) -> Result<(), ReadError> {
        self.after_gap = true;
        Ok(())
    }

    fn record(&mut self, text: &'a str, depth: usize) -> Result<(), ReadError> {
        if text.is_empty() || frame::is_rule(text) {
            return self.gap();
        }
        if let Some(delimiter) = delimiter(text) {
            let fields = fields(text, delimiter);
            self.note_heading(fields.clone());
            let values = fields
                .clone()
                .map(unquote)
                .filter(|value| !value.is_empty());
            let is_table = fields.clone().any(holds_cells)
                && (!are_cells(values.clone()) || values.clone().any(|value| value.len() >= LONG));
            if is_table && depth < DEEPEST_TABLE {
                return self.table(fields, holds_cells, depth);
            }
        } else if words(text).nth(1).is_some() {
            self.note_heading(words(text));
            let is_long = |word: &str| word.len() >= LONG;
            let is_answer = named(text).is_some_and(|(name, _)| names_an_answer(name));
            if words(text).any(is_long) && !is_answer {
                // Any title may mention solutions, so it is a heading only if grids stand side by side.
                if words(text).filter(|word| is_long(word)).count() == 1 {
                    self.heading = None;
                }
                return self.table(words(text), is_long, depth);
            }
        }
        self.line(text)
    }

    fn note_heading(&mut self, names: impl Iterator<Item = &'a str> + Clone) {
        if let Some(answer_column) = names.clone().position(names_an_answer) {
            self.heading = Some(Heading {
                columns: names.count(),
                answer_column,
            });
        }
    }

    fn table(
        &mut self,
        fields: impl Iterator<Item = &'a str> + Clone,
        holds_cells: fn(&str) -> bool,
        depth: usize,
    ) -> Result<(), ReadError> {
        let heading = self
            .heading
            .filter(|heading| heading.columns == fields.clone().count());
        let (puzzles_before, mut whole_answer) = (self.whole_puzzles, None);
        for (column, field) in fields.enumerate() {
            if heading.is_some_and(|heading| heading.answer_column == column) {
                whole_answer = Some(field).filter(|answer| answer.len() >= LONG);
            } else if holds_cells(field)
                && !named(field).is_some_and(|(name, _)| names_an_answer(name))
            {
                self.record(value_of(field), depth + 1)?;
            }
        }
        match whole_answer.filter(|_| self.whole_puzzles == puzzles_before) {
            Some(answer) => Err(self.sheet.refuse_at(answer, Fault::AnswerAlone)),
            None => Ok(()),
        }
    }

    fn line(&mut self, text: &'a str) -> Result<(), ReadError> {
        if named(text).is_some_and(|(name, _)| names_an_answer(name)) {
            return self.gap();
        }
        let mut line = cells::read(text, &mut self.sheet.marks);
        if line.look == Look::Vacant && line.count() < 4 {
            return self.gap();
        }
        line.after_gap = std::mem::take(&mut self.after_gap);
        self.lines.push(line);
        self.whole_puzzles += usize::from(line.count() >= LONG && line.look == Look::Cells);
        match self.lines.len() > MAX_LINES || self.whole_puzzles > MAX_PUZZLES {
            true => Err(Fault::TooManyPuzzles.into()),
            false => Ok(()),
        }
    }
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
