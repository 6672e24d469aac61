//! Text to records: lines without their comments, and the innermost of any bracketed lists.

use super::split::{Unquoted, is_space, names_an_answer};

pub enum Piece<'a> {
    Record(&'a str),
    /// An empty line, a comment, or the end of a list of lists.
    Gap,
}

pub fn for_each<'a, E>(
    text: &'a str,
    emit: impl FnMut(Piece<'a>) -> Result<(), E>,
) -> Result<(), E> {
    let bytes = text.as_bytes();
    let mut cutter = Cutter {
        text,
        emit,
        start: 0,
        after_bracket: false,
        depth: 0,
        answer_depth: None,
    };
    let mut unquoted = Unquoted::new(text);
    // The latest byte that is not white space, and the latest that is not a comma either.
    let (mut last, mut last_solid) = (b'\n', b'\n');
    while let Some((at, byte)) = unquoted.next() {
        match byte {
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            // A list runs on over lines that end in a comma.
            b'\n' | b'\r' if cutter.depth > 0 && last == b',' => {}
            b'\n' | b'\r' => cutter.cut(at, false)?,
            b'#' | b'/' if starts_comment(bytes, at) => {
                cutter.cut(at, true)?;
                cutter.start = unquoted.skip_line();
                (cutter.emit)(Piece::Gap)?;
                continue;
            }
            b'[' | b'{' | b'(' => cutter.open(at)?,
            b']' | b'}' | b')' if cutter.depth > 0 => {
                cutter.close(at, b"]})".contains(&last_solid))?
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = byte;
            last_solid = if byte == b',' { last_solid } else { byte };
        }
    }
    cutter.cut(text.len(), false)
}

/// `#1` is a number, and the slashes of an address start nothing.
fn starts_comment(bytes: &[u8], at: usize) -> bool {
    let stands_apart = at == 0 || bytes[at - 1].is_ascii_whitespace();
    stands_apart && matches!(bytes[at..], [b'/', b'/', ..] | [b'#'] | [b'#', ..b'0' | b':'.., ..])
}

struct Cutter<'a, F> {
    text: &'a str,
    emit: F,
    start: usize,
    after_bracket: bool,
    depth: usize,
    /// The depth outside the list that is being passed over as an answer.
    answer_depth: Option<usize>,
}

impl<'a, E, F: FnMut(Piece<'a>) -> Result<(), E>> Cutter<'a, F> {
    /// Ends a record before this byte. A `partial` one ends before its line does.
    fn cut(&mut self, end: usize, partial: bool) -> Result<(), E> {
        let start = std::mem::replace(&mut self.start, end + 1);
        let mut record = &self.text[start..end];
        let after_bracket = std::mem::replace(&mut self.after_bracket, partial);
        let is_punctuation = |mark| is_space(mark) || mark == ',' || mark == ';';
        if self.answer_depth.is_some()
            || (partial || after_bracket) && record.chars().all(is_punctuation)
        {
            return Ok(());
        }
        if self.depth > 0 {
            // In a list, a last comma is syntax and not an empty field.
            record = record.trim_matches(is_space);
            record = record.strip_suffix(',').unwrap_or(record);
        }
        (self.emit)(Piece::Record(record))
    }

    fn open(&mut self, at: usize) -> Result<(), E> {
        let before = self.text[self.start..at].trim_end();
        let key = before
            .strip_suffix([':', '='])
            .and_then(|rest| rest.rsplit(',').next());
        self.cut(at, true)?;
        if key.is_some_and(names_an_answer) {
            self.answer_depth.get_or_insert(self.depth);
        }
        self.depth += 1;
        Ok(())
    }

    fn close(&mut self, at: usize, ends_list_of_lists: bool) -> Result<(), E> {
        self.cut(at, true)?;
        self.depth -= 1;
        self.answer_depth.take_if(|depth| *depth == self.depth);
        if ends_list_of_lists {
            (self.emit)(Piece::Gap)
        } else {
            Ok(())
        }
    }
}
