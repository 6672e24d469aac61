//! A grid with its rules after a colon, as `{:#}` writes it. The general reader would drop the
//! rules as a remark, and so read a different puzzle.

use super::super::found::{Place, Says};
use super::super::ledger::Ledger;
use super::super::plain::read_one;
use super::taken::Taken;
use super::{stated, wrapped};
use crate::board::{Rules, Size};
use crate::notation::Alphabet;
use crate::notation::fault::Fault;
use crate::notation::rule_text::constraint_named;
use crate::notation::token::Token;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let has_cells = |line: &str| cells_before_colons(line).next().is_some();
    let (line, next) = (ledger.lines[number], ledger.lines.get(number + 1));
    let is_broken_at_colon = || {
        next.is_some_and(|next| next.trim_start().starts_with(':'))
            && has_cells(&format!("{}:", line.trim_end()))
    };
    (has_cells(line) || is_broken_at_colon()).then_some(())?;
    wrapped::read(ledger, number, has_cells, |line| {
        let is_own = |word: &&str| has_one(word);
        let beside = stated::check_beside(stated::words(line).filter(|word| !is_own(word)));
        let places = forms_in(line).filter_map(|(cells, rules)| place(cells, rules, given));
        places
            .map(|place| Ok(beside.clone().and(Ok(place?))?))
            .collect()
    })
}

pub(super) fn has_one(line: &str) -> bool {
    forms_in(line).next().is_some()
}

/// The cells and the rules of each such puzzle in the line. It may be quoted, or have a name.
fn forms_in(line: &str) -> impl Iterator<Item = (&str, &str)> {
    cells_before_colons(line).filter_map(|(cells, rest)| {
        let rest = rest
            .split(['"', '\'', '`', '<', '>', ')', ']', '|', '\t'])
            .next()?;
        let rules = rest.trim_end_matches([' ', '.', ',', ';', '\\']);
        is_list_of_rules(rules.split(':').next()?).then_some((cells, rules))
    })
}

/// Each grid that has a colon after it, with the rest of the line.
fn cells_before_colons(line: &str) -> impl Iterator<Item = (&str, &str)> {
    memchr::memchr_iter(b':', line.as_bytes()).filter_map(move |colon| {
        let is_cell = |byte: &u8| Token::of_byte(*byte) != Token::STRAY;
        let count = line[..colon].bytes().rev().take_while(is_cell).count();
        Size::with_cell_count(count).map(|_| (&line[colon - count..colon], &line[colon + 1..]))
    })
}

fn place(cells: &str, rules: &str, given: Option<Alphabet>) -> Option<Place> {
    // The rules show that this is a puzzle, however unlikely its letters look.
    let letters = Alphabet::letters(Size::with_cell_count(cells.len())?);
    let reading = read_one(cells, given).or_else(|_| read_one(cells, Some(letters)));
    let mut reading = reading.ok()?;
    let grid = match reading.grid.under(&rules.replace('\\', "")) {
        Ok(grid) => grid,
        Err(error) => return Some(Err(Fault::Rules(error).into())),
    };
    if given.is_none_or(|given| given.size() != grid.size()) {
        reading.alphabet = reading.alphabet.or_numbers_for(&grid);
    }
    (reading.grid, reading.says) = (grid, Says::Puzzle);
    Some(Ok(reading))
}

/// Tells a list of rules, even one that is mistyped or cut short, from a remark such as
/// "a classic from 1998".
fn is_list_of_rules(text: &str) -> bool {
    let is_rule = |name: &str| {
        let name = name.to_ascii_lowercase();
        let is_cut = |rules: Rules| name.len() > 3 && rules.definition().name.starts_with(&name);
        constraint_named(&name).is_ok() || name.starts_with("box-") || Rules::all().any(is_cut)
    };
    let words = text.split(|each: char| !each.is_ascii_alphanumeric() && each != '-');
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    text.split(',').any(is_rule) || (words.peek().is_some() && words.all(is_rule))
}
