//! A jigsaw's regions beside its clues: a name for each cell, on one line or in rows.
//!
//! In a map most cells have a neighbour with the same name, which in a puzzle none has.

use super::super::found::{Place, Reading, Says};
use super::super::ledger::{Ledger, Role};
use super::super::plain::read_one;
use super::super::split::{columns, named};
use super::stated::Stated;
use super::taken::Taken;
use crate::board::{Regions, Size};
use crate::notation::Alphabet;
use crate::notation::fault::Fault;
use crate::notation::rule_text::RuleTextError;

/// The most characters of a label beside a map. A longer text may hold a grid.
const LONGEST_LABEL: usize = 32;
/// The first rows of a map may have no two names alike side by side, or only zeros.
const MOST_ROWS_UNSEEN: usize = 3;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let (lines, places) = match in_line(ledger.lines[number], given) {
        Some(places) => (number..number + 1, places),
        None => in_rows(ledger, number).map(|(lines, place)| (lines, vec![place]))?,
    };
    Some(Taken::on_first(lines, places))
}

/// Turns a grid into the map that it is, if it is one. The general reader finds maps in layouts that
/// are not looked for here, such as nested lists.
pub fn recognise(place: &mut Place) {
    let Ok(Reading {
        grid,
        says: Says::Cells,
        ..
    }) = place
    else {
        return;
    };
    let (cells, side) = (grid.cells(), grid.size().side());
    // Region 0 is read as blanks.
    let may_be = (cells[0] == cells[1] || cells[0] == cells[side])
        && cells
            .iter()
            .filter(|cell| cell.is_none())
            .nth(side)
            .is_none();
    if may_be {
        let letters = grid.to_string().replace('.', "Z");
        if let Some(map @ Ok(_)) = in_word(&letters) {
            *place = map;
        }
    }
}

fn has_twins<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let is_name =
        |name: &str| name.starts_with(|each: char| each.is_ascii_alphanumeric() && each != '0');
    let mut before = "";
    names
        .into_iter()
        .any(|name| std::mem::replace(&mut before, name) == name && is_name(name))
}

/// A byte of a wider character is an empty name, but callers have turned such words away.
fn characters(word: &str) -> impl Iterator<Item = &str> {
    (0..word.len()).map(|at| word.get(at..=at).unwrap_or_default())
}

pub(super) fn in_word(word: &str) -> Option<Place> {
    Size::with_cell_count(word.len())?;
    word.bytes()
        .all(|byte| byte.is_ascii_alphanumeric())
        .then_some(())?;
    map(&Vec::from_iter(characters(word)))
}

/// Maps of one word each, and the grids among them. A map and its grid may also make one word.
fn in_line(line: &str, given: Option<Alphabet>) -> Option<Vec<Place>> {
    let mut runs = line.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    runs.find(|run| run.len() >= Size::Four.cell_count())?;
    let words = columns(line).flat_map(|word| {
        let is_two = word.len() % 2 == 0 && Size::with_cell_count(word.len() / 2).is_some();
        let halves = word.split_at_checked(word.len() / 2).filter(|_| is_two);
        let (first, second) = halves.unwrap_or((word, ""));
        [first, second]
    });
    let length = words.clone().find(|word| in_word(word).is_some())?.len();
    // A full grid is a solution.
    let puzzle = |word| {
        Some(read_one(word, given))
            .filter(|place| !place.as_ref().is_ok_and(|it| it.blank.is_none()))
    };
    let words = words.filter(|word| word.len() == length);
    let places = Vec::from_iter(words.filter_map(|word| in_word(word).or_else(|| puzzle(word))));
    Some(places).filter(|places| places.len() > 1 || line.len() <= length + LONGEST_LABEL)
}

fn in_rows(ledger: &Ledger, number: usize) -> Option<(std::ops::Range<usize>, Place)> {
    let line = ledger.lines[number];
    // Rows of two-digit numbers come here often, and are turned away before anything is allocated.
    if line.contains("..") || columns(line).all(|word| word.len() <= 2) && !has_twins(columns(line))
    {
        return None;
    }
    let own = row(line).filter(|names| has_twins(names.iter().copied()))?;
    if let Some(place) = map(&own) {
        return Some((number..number + 1, place));
    }
    let side = Size::with_side(own.len())?.side();
    let starts = (number.saturating_sub(MOST_ROWS_UNSEEN)..=number).rev();
    let mut starts = starts.take_while(|&start| ledger.role(start) == Role::Layout);
    starts.find_map(|start| {
        // Empty lines and a frame's lines may stand between the rows.
        let lines = (start..ledger.lines.len()).take(2 * side);
        let lines = lines.filter(|&at| ledger.lines[at].contains(char::is_alphanumeric));
        let (mut names, mut end) = (Vec::new(), start);
        for at in lines.take(side) {
            names.extend(row(ledger.lines[at]).filter(|row| row.len() == side)?);
            end = at + 1;
        }
        Some((
            start..end,
            map(&names).filter(|_| names.len() == side * side)?,
        ))
    })
}

/// The names in a line, if it has nothing else but a label and punctuation.
fn row(line: &str) -> Option<Vec<&str>> {
    let line = named(line).map_or(line, |(_, value)| value);
    let is_name = |word: &str| word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let words: Vec<_> = columns(line)
        .map(|word| is_name(word).then_some(word))
        .collect::<Option<_>>()?;
    if words.len() >= 4 && words.iter().all(|word| word.len() <= 2) {
        return Some(words);
    }
    // Every title comes here, and growing the list would cost more than filling it.
    let mut names = Vec::with_capacity(line.len());
    for word in words {
        names.extend(characters(word));
    }
    Some(names)
}

/// An empty grid with these regions, if the names make a map, sound or damaged.
fn map(names: &[&str]) -> Option<Place> {
    let side = Size::with_cell_count(names.len())?.side();
    let is_alike =
        |a: usize, b: usize| names[a] == names[b] && !["0", "X", "x"].contains(&names[a]);
    let joins = |at: usize| {
        !at.is_multiple_of(side) && is_alike(at, at - 1) || at >= side && is_alike(at, at - side)
    };
    let joined = (0..names.len()).filter(|&at| joins(at)).count();
    if 2 * joined < names.len() {
        return None;
    }
    let first = |name: &&str| {
        names
            .iter()
            .position(|other| other == name)
            .unwrap_or_default()
    };
    let parts = Vec::from_iter(names.iter().map(first));
    let sizes = Vec::from_iter(super::stated::cells_by_part(&parts).iter().map(Vec::len));
    // A name that fills the board is some kind of blank, and a 4×4 may look like a map by chance.
    let is_doubtful = side == 4 && (sizes != [4; 4] || joined < 11);
    if is_doubtful || sizes.iter().any(|&cells| cells > side + 2) {
        return None;
    }
    let checked = || {
        if sizes.len() > side + 2 {
            return Err(Fault::CageMap);
        }
        // Its own error speaks of the regions by the names that the text gives them.
        let regions = names.join(" ").parse::<Regions>();
        regions.map_err(|error| Fault::Rules(RuleTextError::Regions(error)))?;
        let mut stated = Stated::with_side(side)?;
        stated.add_boxes_or_regions(&parts)?;
        stated.finish(None)
    };
    Some(
        checked()
            .map(|reading| Reading {
                says: Says::Aside,
                ..reading
            })
            .map_err(Into::into),
    )
}
