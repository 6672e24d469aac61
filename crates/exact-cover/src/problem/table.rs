//! A matrix written out in 0s and 1s.

use super::{Entry, Fault, Line, Note, Problem, ProblemError, last_line, lines};
use crate::Matrix;

/// Each of these ends an entry, so two in a row leave an empty one.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub fn read(text: &str) -> Result<Problem, ProblemError> {
    // A spreadsheet saves an empty row as its delimiters.
    let mut lines = lines(text).filter(|(_, line)| !line.chars().all(is_separator));
    let mut above = Vec::new();
    let first_row = loop {
        match lines.next() {
            Some(line) if is_row(line.1) => break line,
            Some(line) => above.push(line),
            None => return Err(Fault::NoRows.at(last_line(text))),
        }
    };
    let mut problem = columns_of(first_row, above)?;
    let columns = problem.names.len();
    problem.add_options(
        &mut [first_row].into_iter().chain(lines),
        &mut |line, items| match read_row(line, items)? {
            found if found == columns => Ok(()),
            found => Err(Fault::Width { found, columns }),
        },
    )?;
    Ok(problem)
}

/// Whether most of its lines are rows.
pub fn resembles(sample: &[&str]) -> bool {
    let (mut rows, mut others) = (0, 0);
    for line in sample.iter().filter(|line| !line.chars().all(is_separator)) {
        *(if is_row(line) { &mut rows } else { &mut others }) += 1;
    }
    rows > others
}

/// Whether most of its lines have a 1 and no other symbol, unlike a Sudoku's with 0 for a blank.
pub fn is_bare(sample: &[&str]) -> bool {
    let is_option = |line: &&&str| line.contains('1') && read_row(line, &mut Vec::new()).is_ok();
    sample.len() > 1 && 2 * sample.iter().filter(is_option).count() > sample.len()
}

/// A problem without options. The last line above the rows names the columns, if it has a name for each.
fn columns_of((number, first_row): Line, mut above: Vec<Line>) -> Result<Problem, ProblemError> {
    let columns = read_row(first_row, &mut Vec::new()).map_err(|fault| fault.at(number))?;
    let matrix = Matrix::new(columns).map_err(|_| Fault::TOO_LARGE.at(number))?;
    let numbers_from =
        |first: usize| Vec::from_iter((first..first + columns).map(|each| each.to_string()));
    let mut names = numbers_from(1);
    if let Some(&(number, heading)) = above.last() {
        let words = Vec::from_iter(entries(heading).take(columns + 1).map(String::from));
        if words.len() == columns {
            // A 0 or a 1 among the names suggests a mistyped row, unless the names just number the
            // columns.
            if entries(heading).any(is_bits) && words != names && words != numbers_from(0) {
                read_row(heading, &mut Vec::new()).map_err(|fault| fault.at(number))?;
            }
            names = words;
            above.pop();
        }
    }
    let mut problem = Problem::new(matrix, names);
    if let Some((&(first, _), &(last, _))) = above.first().zip(above.last()) {
        problem.note(Note::Title { first, last });
    }
    Ok(problem)
}

/// Lists the columns that have a 1, and gives the number of entries.
fn read_row(line: &str, ones: &mut Vec<Entry>) -> Result<usize, Fault> {
    // As in `[[1, 0], [0, 1]]` or `[1 0; 0 1]`, which would otherwise pass for one long row.
    let inner = line.trim_matches(is_separator);
    if inner.contains(']') || (line.contains('[') && inner.contains(';')) {
        return Err(Fault::SeveralRows);
    }
    let mut width = 0;
    for field in line.trim_end_matches(is_separator).split(DELIMITERS) {
        let before = width;
        for entry in field.chars().filter(|&each| !is_separator(each)) {
            match entry {
                '0' => {}
                '1' => ones.push((width, None)),
                other => return Err(Fault::NotABit(other.to_string().as_str().into())),
            }
            width += 1;
        }
        if width == before {
            return Err(Fault::EmptyEntry);
        }
    }
    Ok(width)
}

/// Whether it is mostly 0s and 1s, so that a mistyped row is not taken for a title.
fn is_row(line: &str) -> bool {
    let lead = |each| match each {
        '0' | '1' => 1,
        _ if is_separator(each) => 0,
        _ => -1,
    };
    line.chars().map(lead).sum::<i32>() > 0
}

fn entries(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|entry| !entry.is_empty())
}

fn is_bits(entry: &str) -> bool {
    entry.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '"' | '[' | ']')
        || DELIMITERS.contains(&character)
}
