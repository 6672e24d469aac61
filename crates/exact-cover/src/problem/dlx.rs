//! The text format of Knuth's DLX1 program.

use std::collections::HashMap;

use super::{Fault, Line, Note, Problem, ProblemError, last_line, lines};
use crate::Matrix;

type Numbers<'a> = HashMap<&'a str, usize>;

pub fn read(text: &str) -> Result<Problem, ProblemError> {
    let mut lines = lines(text);
    let no_items = || Fault::NoItems.at(last_line(text));
    let (items_line, heading) = lines.next().ok_or_else(no_items)?;
    let (mut problem, numbers) = read_heading(heading).map_err(|fault| fault.at(items_line))?;
    if words(heading).any(is_comment) {
        problem.note(Note::CommentAsItem { line: items_line });
    }
    problem.add_options(&mut lines, &|line, items| {
        // A line with more names than there are items must repeat one, so the rest need not be
        // read.
        for name in words(line).take(numbers.len() + 1) {
            items.push(
                *numbers
                    .get(name)
                    .ok_or_else(|| unknown(name, (items_line, heading)))?,
            );
        }
        Ok(())
    })?;

    // DLX1 reads `2|b` as a primary item `2` and a secondary item `b`. If no option uses that `2`,
    // it was meant as a DLX3 multiplicity.
    let is_unused = |bound| {
        numbers
            .get(bound)
            .is_some_and(|&item| problem.matrix.len(item as u32) == 0)
    };
    match words(heading).find(|word| multiplicity_in(word).is_some_and(is_unused)) {
        Some(word) => Err(Fault::Multiplicity(word.into()).at(items_line)),
        None => Ok(problem),
    }
}

/// Whether at least half of the later lines look like options: they hold some of the first line's
/// names, and none twice. A line with all the names does not count, since every row of a filled
/// Sudoku is one.
pub fn resembles(sample: &[&str]) -> bool {
    let [heading, options @ ..] = sample else {
        return false;
    };
    let mut last_seen = Numbers::new();
    for name in words(heading).map(bare).filter(|name| !name.is_empty()) {
        if last_seen.insert(name, usize::MAX).is_some() {
            return false;
        }
    }
    let mut fitting = 0;
    for (number, line) in options.iter().enumerate() {
        let mut is_new = |word| match last_seen.get_mut(bare(word)) {
            Some(seen) => std::mem::replace(seen, number) != number,
            None => false,
        };
        fitting +=
            usize::from(words(line).all(&mut is_new) && words(line).count() < last_seen.len());
    }
    fitting > 0 && 2 * fitting >= options.len()
}

fn read_heading(heading: &str) -> Result<(Problem, Numbers<'_>), Fault> {
    let (primary, secondary) = heading.split_once('|').unwrap_or((heading, ""));
    let has_second_bar = secondary.contains('|');
    if (has_second_bar || heading.contains(':'))
        && let Some(word) = words(heading).find(|word| multiplicity_in(word).is_some())
    {
        return Err(Fault::Multiplicity(word.into()));
    }
    if has_second_bar {
        return Err(Fault::SecondBar);
    }
    let matrix = Matrix::with_secondary(words(primary).count(), words(secondary).count())
        .or(Err(Fault::TOO_LARGE))?;
    let (mut names, mut numbers) = (Vec::new(), Numbers::new());
    for name in words(primary).chain(words(secondary)) {
        if name.contains(':') {
            return Err(Fault::BadName(name.into()));
        }
        if numbers.insert(name, names.len()).is_some() {
            return Err(Fault::RepeatedItem(name.into()));
        }
        names.push(name.into());
    }
    Ok((Problem::new(matrix, names), numbers))
}

fn unknown(name: &str, (items_line, heading): Line) -> Fault {
    match name.into() {
        _ if is_comment(name) => Fault::LateComment,
        own if name.contains([':', '|']) => Fault::BadName(own),
        own if heading.starts_with('#') => Fault::UnknownAfterHash(own, items_line),
        own if heading.contains([',', ';']) => Fault::UnknownAmongCommas(own, items_line),
        own => Fault::UnknownItem(own, items_line),
    }
}

fn words(line: &str) -> std::str::SplitWhitespace<'_> {
    line.split_whitespace()
}

fn is_comment(word: &str) -> bool {
    word.starts_with("//")
}

/// The `2` of `2|b`, or the `0:2` of `0:2|b`, as Knuth's DLX3 writes them.
fn multiplicity_in(word: &str) -> Option<&str> {
    let (bound, name) = word.split_once('|')?;
    let is_bound = bound
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b':');
    (is_bound && !bound.is_empty() && !name.is_empty()).then_some(bound)
}

/// An item's name without a multiplicity before it or a colour after it.
fn bare(word: &str) -> &str {
    let word = word.split_once('|').map_or(word, |(_, name)| name);
    word.split_once(':').map_or(word, |(name, _)| name)
}
