//! Text to records: lines without their comments, and the innermost of any bracketed lists.

use super::super::ledger::{Ledger, Role};
use super::super::split::{Unquoted, is_space, names_an_answer, trim};

/// What a spreadsheet writes for a formula that has no value.
const CELL_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

pub enum Piece<'a> {
    Record(&'a str),
    /// A record inside a list that is named as a solution.
    Solution(&'a str),
    Comment(&'a str),
    /// The end of a list of lists, or a line that another reader has taken.
    Gap,
}

/// Cuts the text into pieces. It keeps state from line to line, because a list may span several.
pub struct Cutter<'a> {
    text: &'a str,
    pieces: Vec<Piece<'a>>,
    /// Where the unfinished record starts, if one runs on from an earlier line.
    start: Option<usize>,
    follows_bracket: bool,
    /// The brackets that are open. MiniZinc's `[|` is noted as a bar.
    open: Vec<u8>,
    /// Inside a list that is named as a solution: how many brackets were open before it began.
    solution_depth: Option<usize>,
    /// The latest byte that is neither white space nor a comma.
    last_solid: u8,
}

impl<'a> Cutter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            pieces: Vec::new(),
            start: None,
            follows_bracket: false,
            open: Vec::new(),
            solution_depth: None,
            last_solid: 0,
        }
    }

    /// The pieces that end on this line. The caller must drain them.
    pub fn cut_line(&mut self, ledger: &Ledger<'a>, number: usize) -> &mut Vec<Piece<'a>> {
        let line = ledger.lines[number];
        let is_plain = |bytes| {
            memchr::memchr3(b'[', b'{', b'(', bytes)
                .or(memchr::memchr3(b'#', b'/', b'%', bytes))
                .is_none()
        };
        if ledger.role(number) != Role::Layout {
            self.finish(ledger.offset_of(line));
            self.pieces.push(Piece::Gap);
        } else if self.open.is_empty() && is_plain(line.as_bytes()) {
            self.pieces.push(Piece::Record(line));
        } else {
            self.walk(
                line,
                ledger.offset_of(line),
                ledger.lines.get(number + 1).copied(),
            );
        }
        &mut self.pieces
    }

    fn walk(&mut self, line: &'a str, offset: usize, next: Option<&str>) {
        let (bytes, depth_before) = (line.as_bytes(), self.open.len());
        self.start.get_or_insert(offset);
        for (at, byte) in Unquoted::new(line) {
            match byte {
                b'#' | b'/' | b'%' if starts_comment(bytes, at) => {
                    self.cut(offset + at, true);
                    self.pieces.push(Piece::Comment(&line[at..]));
                    (self.start, self.follows_bracket) = (None, false);
                    return;
                }
                b'[' if bytes.get(at + 1) == Some(&b'|') => self.open_list(offset + at, b'|'),
                b'[' | b'{' | b'(' => self.open_list(offset + at, byte),
                b']' | b'}' | b')' if !self.open.is_empty() => self.close_list(offset + at),
                b'|' if self.open.last() == Some(&b'|') => self.cut(offset + at, true),
                _ => {}
            }
            if byte != b',' && !byte.is_ascii_whitespace() {
                self.last_solid = byte;
            }
        }
        let end = offset + line.len();
        let unfinished = trim(&self.text[self.start.unwrap_or(end)..end]);
        if self.open.len() > depth_before && is_prose(unfinished, line) {
            self.open.truncate(depth_before);
            self.solution_depth.take_if(|depth| *depth >= depth_before);
        }
        if !next.is_some_and(|next| self.runs_on(unfinished, next)) {
            self.finish(end);
        }
    }

    /// Whether the record continues on the next line. It does after a comma in a list. NumPy prints
    /// no commas, and wraps a long row onto a second line.
    fn runs_on(&self, unfinished: &str, next: &str) -> bool {
        let is_wrapped_row = || {
            let closes_next = next.matches(['[', ']']).next() == Some("]");
            self.open.ends_with(b"[[")
                && self.follows_bracket
                && !unfinished.is_empty()
                && closes_next
        };
        !self.open.is_empty() && (unfinished.ends_with(',') || is_wrapped_row())
    }

    fn finish(&mut self, end: usize) {
        self.cut(end, false);
        self.start = None;
    }

    /// Ends the record before this byte, which is a bracket or else the end of a line.
    fn cut(&mut self, end: usize, is_at_bracket: bool) {
        let Some(start) = self.start.replace(end + 1) else {
            return;
        };
        let mut record = &self.text[start..end];
        let follows_bracket = std::mem::replace(&mut self.follows_bracket, is_at_bracket);
        let is_punctuation =
            |character| is_space(character) || character == ',' || character == ';';
        if (is_at_bracket || follows_bracket) && record.chars().all(is_punctuation) {
            return;
        }
        if !self.open.is_empty() {
            // In a list, a last comma is syntax and not an empty field.
            record = trim(record);
            record = record.strip_suffix(',').unwrap_or(record);
        }
        self.pieces.push(match self.solution_depth {
            Some(_) => Piece::Solution(record),
            None => Piece::Record(record),
        });
    }

    fn open_list(&mut self, at: usize, bracket: u8) {
        let before = self.text[self.start.unwrap_or(at)..at].trim_end();
        let key = before
            .strip_suffix([':', '='])
            .and_then(|rest| rest.rsplit(',').next());
        self.cut(at, true);
        if key.is_some_and(names_an_answer) {
            self.solution_depth.get_or_insert(self.open.len());
        }
        self.open.push(bracket);
    }

    fn close_list(&mut self, at: usize) {
        self.cut(at, true);
        self.open.pop();
        self.solution_depth
            .take_if(|depth| *depth == self.open.len());
        if b"]})".contains(&self.last_solid) {
            self.pieces.push(Piece::Gap);
        }
    }
}

/// Whether a comment starts here. `#1`, a spreadsheet's `#N/A` and the `//` in a URL start none.
fn starts_comment(bytes: &[u8], at: usize) -> bool {
    let is_cell_error = |error: &&str| bytes[at..].starts_with(error.as_bytes());
    let stands_apart =
        (at == 0 || bytes[at - 1].is_ascii_whitespace()) && !CELL_ERRORS.iter().any(is_cell_error);
    let is_closed_block = bytes[at..].starts_with(b"/* ")
        && bytes
            .trim_ascii_end()
            .strip_suffix(b",")
            .unwrap_or(bytes.trim_ascii_end())
            .ends_with(b"*/");
    let runs_to_line_end = matches!(
        bytes[at..],
        [b'/', b'/', ..] | [b'#'] | [b'#', ..b'0' | b':'.., ..] | [b'%'] | [b'%', b' ' | b'%', ..]
    );
    stands_apart && (is_closed_block || runs_to_line_end)
}

/// Whether an unclosed bracket belongs to a sentence or a smiley, and so does not start a list.
fn is_prose(after_bracket: &str, line: &str) -> bool {
    let starts_with_word = after_bracket
        .as_bytes()
        .first_chunk::<2>()
        .is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic));
    starts_with_word && !after_bracket.ends_with(',') || line.contains(":(") || line.contains(":-(")
}
