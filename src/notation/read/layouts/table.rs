//! Records that are rows of a table: some fields hold cells, and others a name, a rating or the
//! solution.

use super::super::sizes::Sizes;
use super::super::split::{
    columns, delimiter, fields, is_bare, is_space, named, names_an_answer, unquote, words,
};
use super::cells::are_cells;
use super::line::{Line, Look};
use crate::notation::token::Token;

/// A field with this many characters is too long to be one cell, or one box's part of a row.
pub const ROW_SIZED: usize = 9;
/// A shorter field beside a whole puzzle is its name or its rating, and no damaged puzzle.
const LONGEST_NAME: usize = 20;

/// A heading that names a column of solutions.
#[derive(Clone, Copy)]
pub struct Heading {
    delimiter: Option<u8>,
    columns: usize,
    solution_column: usize,
}

pub struct Table<'a> {
    text: &'a str,
    sizes: Sizes,
    /// Without a delimiter, fields are separated by spaces and colons.
    delimiter: Option<u8>,
    solution_column: Option<usize>,
}

pub enum Field<'a> {
    Cells(&'a str),
    Solution { text: &'a str, is_in_column: bool },
    Other(&'a str),
}

impl<'a> Table<'a> {
    /// The record as a table's row, if it is one. If it names a column of solutions, `heading` is
    /// updated.
    pub fn of(text: &'a str, sizes: Sizes, heading: &mut Option<Heading>) -> Option<Self> {
        let mut table = Self {
            text,
            sizes,
            delimiter: delimiter(text),
            solution_column: None,
        };
        let (mut columns, mut named_column, mut has_cells) = (0, None, false);
        let (mut long_fields, mut long_len, mut longest_sound) = (0, 0, 0);
        for field in table.texts() {
            named_column = named_column.or(names_an_answer(field).then_some(columns));
            columns += 1;
            has_cells |= table.holds_cells(field);
            if table.is_long(field) {
                (long_fields, long_len) = (long_fields + 1, long_len + field.len());
                longest_sound = longest_sound.max(if sizes.is_sound(field.len()) {
                    field.len()
                } else {
                    0
                });
            }
        }
        if let Some(solution_column) = named_column.filter(|_| long_fields == 0) {
            *heading = Some(Heading {
                delimiter: table.delimiter,
                columns,
                solution_column,
            });
        }
        let is_table = match table.delimiter {
            Some(_) => {
                has_cells
                    && (long_fields > 0
                        || !are_cells(table.texts().map(unquote).filter(|value| !value.is_empty())))
            }
            None => {
                // A stray space may cut one puzzle into long words.
                let is_whole = |len: usize| len.abs_diff(sizes.nearest_sound(len)) <= 2;
                let is_one_puzzle = 2 * longest_sound <= long_len
                    && (is_whole(long_len) || is_whole(words(text).map(str::len).sum()));
                columns > 1 && long_fields > 0 && !is_one_puzzle && !table.is_split_oblong()
            }
        };
        // The heading or the rows may end in a delimiter. Any title may mention solutions, so one
        // without a delimiter is a heading only where grids stand side by side.
        let fits = |heading: &Heading| {
            heading.delimiter == table.delimiter
                && heading.columns.abs_diff(columns) <= 1
                && (table.delimiter.is_some() || long_fields > 1)
        };
        table.solution_column = heading.filter(fits).map(|heading| heading.solution_column);
        is_table.then_some(table)
    }

    pub fn fields(&self) -> impl Iterator<Item = Field<'a>> {
        self.texts()
            .enumerate()
            .scan("", move |before, (column, text)| {
                // A title such as "Solved, at last" passes for a heading, but puzzles have blanks.
                let is_in_column =
                    self.solution_column == Some(column) && (column > 0 || is_full(text));
                let is_named = named(text).is_some_and(|(name, _)| names_an_answer(name))
                    || names_an_answer(std::mem::replace(before, text))
                        && self.is_long(text)
                        && is_full(text);
                Some(match self.holds_cells(text) {
                    _ if is_in_column || is_named => Field::Solution {
                        text,
                        is_in_column: is_in_column && self.is_long(text),
                    },
                    true => Field::Cells(value_of(text)),
                    false => Field::Other(text),
                })
            })
    }

    fn texts(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let delimited = self.delimiter.map(|delimiter| fields(self.text, delimiter));
        let spaced = self.delimiter.is_none().then(|| columns(self.text));
        delimited
            .into_iter()
            .flatten()
            .chain(spaced.into_iter().flatten())
    }

    fn holds_cells(&self, field: &str) -> bool {
        let ink = || {
            value_of(field)
                .chars()
                .filter(|&character| !is_space(character))
        };
        match self.delimiter {
            Some(_) => field.len() >= ROW_SIZED && ink().nth(ROW_SIZED - 1).is_some(),
            None => self.is_long(field),
        }
    }

    /// Whether a stray space has cut an oblong size's puzzle into a smaller one and some cells.
    fn is_split_oblong(&self) -> bool {
        let parts = self
            .texts()
            .filter(|part| part.len() >= ROW_SIZED && is_bare(part) && !is_full(part));
        self.sizes.oblong().iter().any(|size| {
            let len: usize = parts.clone().map(str::len).sum();
            parts.clone().count() == 2 && len.abs_diff(size.cell_count()) <= 1
        })
    }

    fn is_long(&self, field: &str) -> bool {
        field.len() >= self.sizes.long()
    }
}

/// Drops the names and ratings from a table's lines, which start at `first`, and tells whether one
/// of them is a whole puzzle, sound or damaged.
pub fn keep_puzzles(lines: &mut Vec<Line>, first: usize, sizes: Sizes) -> bool {
    let long = sizes.long();
    let own = lines.split_off(first);
    for fields in own.chunk_by(|a, b| a.number() == b.number()) {
        let has_whole = fields.iter().any(|line| line.count() >= long);
        let is_cut_off = |line: &Line| line.text.starts_with(['"', '\'']);
        lines.extend(
            fields
                .iter()
                .filter(|line| !has_whole || line.count() >= LONGEST_NAME || is_cut_off(line)),
        );
    }
    own.iter()
        .any(|line| line.count() >= long || line.count() >= long / 2 && line.look != Look::Words)
}

pub fn has_long_word(text: &str, sizes: Sizes) -> bool {
    let is_long = |text: &str| text.len() >= sizes.long();
    is_long(text) && words(text).any(is_long)
}

/// Whether a field has no more blanks than a solution in `0-F` has zeros.
fn is_full(field: &str) -> bool {
    8 * field
        .bytes()
        .filter(|&byte| Token::of_byte(byte).may_be_blank())
        .count()
        < field.len()
}

/// A field without its name and quotes.
fn value_of(field: &str) -> &str {
    let named_value = || named(field).map(|(_, value)| value);
    unquote(
        field
            .starts_with(['"', '\''])
            .then(named_value)
            .flatten()
            .unwrap_or(field),
    )
}
