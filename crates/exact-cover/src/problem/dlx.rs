//! The text format of Knuth's programs: DLX1, with DLX2's colours and DLX3's multiplicities.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Entry, Fault, Line, Note, Problem, ProblemError, last_line, lines};
use crate::Matrix;
use crate::matrix::MAX_ITEMS;

type Numbers<'a> = HashMap<&'a str, usize>;

pub fn read<'a>(text: &'a str) -> Result<Problem, ProblemError> {
    let mut lines = lines(text);
    let no_items = || Fault::NoItems.at(last_line(text));
    let (items_line, heading) = lines.next().ok_or_else(no_items)?;
    let (mut problem, numbers) = read_heading(heading, text).map_err(|it| it.at(items_line))?;
    if words(heading).any(is_comment) {
        problem.note(Note::CommentAsItem { line: items_line });
    }
    let primary = problem.matrix.primary_count();
    let (mut coloured, mut colours) = (Vec::new(), HashMap::new());
    let mut entry_of = |word: &'a str| -> Result<Entry, Fault> {
        if let Some(&item) = numbers.get(word) {
            return Ok((item, None));
        }
        let unknown = |name| unknown(name, (items_line, heading));
        let (name, colour) = word.split_once(':').ok_or_else(|| unknown(word))?;
        if name.is_empty() || colour.is_empty() || colour.contains([':', '|']) {
            return Err(Fault::BadColour(word.into()));
        }
        let item = *numbers.get(name).ok_or_else(|| unknown(name))?;
        if item < primary {
            return Err(Fault::ColouredPrimary(name.into()));
        }
        let colour = *colours.entry(word).or_insert_with(|| {
            coloured.push(word.to_owned());
            coloured.len() as u32 - 1
        });
        Ok((item, Some(colour)))
    };
    problem.add_options(&mut lines, &mut |line, entries| {
        // A line with more names than there are items must repeat one, so the rest need not be
        // read.
        for word in words(line).take(numbers.len() + 1) {
            entries.push(entry_of(word)?);
        }
        Ok(())
    })?;
    problem.coloured = coloured;
    Ok(problem)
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

fn read_heading<'a>(heading: &'a str, text: &str) -> Result<(Problem, Numbers<'a>), Fault> {
    // DLX1 reads `2|b` as a primary item `2` and a secondary item `b`. So do we, if that is the
    // only bar and an option has that item.
    let has_one_bar = heading.matches('|').count() == 1;
    let is_item = |name| {
        has_one_bar
            && !words(heading).any(|word| word == name)
            && (lines(text).skip(1)).any(|(_, line)| words(line).any(|word| word == name))
    };
    let (mut names, mut multiplicities, mut primary) = (Vec::new(), Vec::new(), None);
    for word in words(heading) {
        if names.len() > MAX_ITEMS {
            return Err(Fault::TOO_LARGE);
        }
        match word.split_once('|') {
            None => names.push(word),
            Some((times, name)) if resembles_multiplicity(times) && !is_item(times) => {
                let times = multiplicity(times).filter(|_| !name.is_empty());
                let times = times.ok_or_else(|| Fault::BadMultiplicity(word.into()))?;
                multiplicities.push((names.len(), times, word));
                names.push(name);
            }
            Some((before, after)) => {
                names.extend(words(before));
                if primary.replace(names.len()).is_some() || after.contains('|') {
                    return Err(Fault::SecondBar);
                }
                names.extend(words(after));
            }
        }
    }
    let primary = primary.unwrap_or(names.len());
    let mut matrix =
        Matrix::with_secondary(primary, names.len() - primary).or(Err(Fault::TOO_LARGE))?;
    for (item, times, word) in multiplicities {
        matrix
            .set_multiplicity(item, times)
            .map_err(|_| match item < primary {
                true => Fault::BadMultiplicity(word.into()),
                false => Fault::SecondaryMultiplicity(names[item].into()),
            })?;
    }
    let mut numbers = Numbers::new();
    for (item, &name) in names.iter().enumerate() {
        if name.contains([':', '|']) {
            return Err(Fault::BadName(name.into()));
        }
        if numbers.insert(name, item).is_some() {
            return Err(Fault::RepeatedItem(name.into()));
        }
    }
    let names = names.into_iter().map(String::from).collect();
    Ok((Problem::new(matrix, names), numbers))
}

fn unknown(name: &str, (items_line, heading): Line) -> Fault {
    match name.into() {
        _ if is_comment(name) => Fault::LateComment,
        own if name.contains('|') => Fault::BadName(own),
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

/// Whether what stands before a bar is meant as a multiplicity, though it may be a bad one.
fn resembles_multiplicity(times: &str) -> bool {
    let is_numeric = |each: char| each.is_numeric() || ".,+-".contains(each);
    times.contains(':') || (times.contains(char::is_numeric) && times.chars().all(is_numeric))
}

/// `2`, or `0:2`.
fn multiplicity(times: &str) -> Option<RangeInclusive<u32>> {
    let (least, most) = times.split_once(':').unwrap_or((times, times));
    Some(least.parse().ok()?..=most.parse().ok()?)
}

/// An item's name without a multiplicity before it or a colour after it.
fn bare(word: &str) -> &str {
    let word = word.split_once('|').map_or(word, |(_, name)| name);
    word.split_once(':').map_or(word, |(name, _)| name)
}
