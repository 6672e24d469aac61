//! Finds the puzzles in a JSON value, and gives each the rules that stand with it.

use serde_json::{Map, Value};

use super::super::super::causes::could_be_puzzle;
use super::super::super::found::{Place, Reading, Says};
use super::super::super::mentions::topics_in;
use super::super::super::plain::read_one;
use super::super::super::split::names_an_answer;
use super::super::constraints::starts_with_keyword;
use super::super::taken::ReadInner;
use super::super::{f_puzzles, region_map};
use super::fields::{self, Fields};
use crate::board::Grid;
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format};
use crate::progress::Progress;

/// The other keys of this program's answers and saved games. What they hold is no puzzle, and no
/// rule of one.
const ANSWER_KEYS: [&str; 8] = [
    "moves",
    "unique_under",
    "steps",
    "sum_repairs",
    "number_repairs",
    "suspect_cages",
    "suspect_constraints",
    "error",
];
const PUZZLE_KEYS: [&str; 5] = ["puzzle", "grid", "board", "clues", "givens"];
/// More objects than this with rules alone are a list, and do not all belong to one puzzle.
const MOST_SETS_OF_RULES: usize = 4;
/// The cells of the smallest grid.
const SHORTEST: usize = 16;

pub(super) fn places(document: &Value, given: Option<Alphabet>, inner: ReadInner) -> Vec<Place> {
    let mut walk = Walk {
        given,
        inner,
        places: Vec::new(),
        mentions_rules: false,
    };
    walk.value(document, false);
    walk.places.iter_mut().for_each(region_map::recognise);
    // Keys that are not ours may add to the rules, so then the solver is asked about them.
    let is_aside = |place: &Place| place.as_ref().is_ok_and(|it| it.says == Says::Aside);
    if !walk.mentions_rules && !walk.places.iter().any(is_aside) {
        let readings = walk.places.iter_mut().flatten();
        readings.for_each(|reading| reading.says = Says::Puzzle);
    }
    walk.places
}

struct Walk<'r> {
    given: Option<Alphabet>,
    inner: ReadInner<'r>,
    places: Vec<Place>,
    mentions_rules: bool,
}

impl Walk<'_> {
    /// Adds the value's puzzles. Rules that have no puzzle within it are returned, for those beside it.
    fn value<'a>(&mut self, value: &'a Value, is_puzzle: bool) -> Vec<Fields<'a>> {
        let first = self.places.len();
        let rules = match value {
            Value::Object(_) if value["grid"][0][0].is_object() && value["size"].is_number() => {
                self.places
                    .push(f_puzzles::read_board(value, self.given).map_err(Into::into));
                Vec::new()
            }
            Value::Object(object) => self.object(object),
            // A constraint string may be split into its items.
            Value::Array(items) if items.iter().all(is_item) => {
                let lines = Vec::from_iter(items.iter().filter_map(Value::as_str));
                self.text(&lines.join("\n"), is_puzzle);
                Vec::new()
            }
            Value::Array(items) if !self.adds_grid(value, items, is_puzzle) => items
                .iter()
                .flat_map(|item| self.value(item, is_puzzle))
                .collect(),
            Value::String(text) => {
                self.text(text, is_puzzle);
                Vec::new()
            }
            _ => Vec::new(),
        };
        if self.places.len() == first {
            return rules;
        }
        for place in &mut self.places[first..] {
            if rules.len() > MOST_SETS_OF_RULES {
                *place = Err(Fault::Damaged(Format::Json, message!("damage-rules-apart")).into());
                continue;
            }
            for fields in &rules {
                if let Ok(reading) = place
                    && let Err(fault) = fields.apply(reading, self.given)
                {
                    *place = Err(fault.into());
                }
            }
        }
        Vec::new()
    }

    fn object<'a>(&mut self, object: &'a Map<String, Value>) -> Vec<Fields<'a>> {
        let own = object
            .get("puzzle")
            .and_then(|cells| self.in_letters(cells.as_str()?));
        let mut rules = Vec::from_iter(Fields::of(object));
        let is_own = own.is_some();
        let entries = object
            .get("entries")
            .and_then(Value::as_str)
            .filter(|_| is_own);
        self.places.extend(own.map(|own| match entries {
            Some(entries) => with_entries(own, entries),
            None => Ok(own),
        }));
        for (key, value) in object {
            let is_taken = is_own && key == "puzzle"
                || entries.is_some() && key == "entries"
                || fields::is_rule(key, value);
            if is_taken || names_an_answer(key) || ANSWER_KEYS.contains(&key.as_str()) {
                continue;
            }
            self.mentions_rules |= !topics_in(key).is_empty();
            rules.extend(self.value(value, PUZZLE_KEYS.contains(&key.as_str())));
        }
        rules
    }

    /// This program writes letters whatever the alphabet, so one that is given only labels them.
    fn in_letters(&self, cells: &str) -> Option<Reading> {
        let grid: Grid = cells
            .parse()
            .ok()
            .filter(|_| !cells.contains(char::is_lowercase) || cells.contains(':'))?;
        let given = self.given.filter(|given| given.size() == grid.size());
        let usual = Alphabet::letters(grid.size()).or_numbers_for(&grid);
        let blank = cells
            .chars()
            .zip(grid.cells())
            .find(|(_, cell)| cell.is_none());
        let blank = blank.map(|(blank, _)| blank.to_string());
        Some(Reading {
            blank,
            ..Reading::new(grid, given.unwrap_or(usual))
        })
    }

    /// Whether the array is one grid, as its cells or its rows, and not a list of other things.
    fn adds_grid(&mut self, array: &Value, items: &[Value], is_puzzle: bool) -> bool {
        let is_cell = |item: &Value| match item {
            Value::String(text) => text.len() <= 2,
            _ => item.is_number() || item.is_null(),
        };
        let is_row = |item: &Value| match item {
            Value::Array(cells) => cells.len() <= 25 && cells.iter().all(is_cell),
            Value::String(row) => row.len() < 81 && row.len() >= items.len(),
            _ => false,
        };
        let has_rows = items.len() >= 4 && items.iter().all(is_row);
        if !(has_rows || items.len() >= SHORTEST && items.iter().all(is_cell)) {
            return false;
        }
        let place = read_one(&array.to_string(), self.given);
        let is_list = items[0].is_string() && place.is_err() && !is_puzzle;
        self.places
            .extend(Some(place).filter(|place| place.is_ok() || is_puzzle));
        !is_list
    }

    /// A string may hold a puzzle in any notation. If it does not read, it may just be a title.
    fn text(&mut self, text: &str, is_puzzle: bool) {
        let places = match text.len() >= SHORTEST {
            true => (self.inner)(text),
            false => Vec::new(),
        };
        let is_meant =
            is_puzzle || could_be_puzzle(text) || text.contains("#p=") || text.contains('~');
        let before = self.places.len();
        self.places
            .extend(places.into_iter().filter(|place| place.is_ok() || is_meant));
        let is_stated = |place: &Place| place.as_ref().is_ok_and(|it| it.says == Says::Puzzle);
        if !self.places[before..].iter().any(is_stated) {
            self.mentions_rules |= !topics_in(text).is_empty();
        }
    }
}

/// The entries may repeat the clues, as a grid of the whole position does.
fn with_entries(mut reading: Reading, entries: &str) -> Place {
    if entries.is_empty() {
        return Ok(reading);
    }
    let clues = &reading.grid;
    let fits = |entries: &Grid| {
        let agrees =
            |(cell, clue): (usize, _)| entries.cells()[cell].is_none_or(|entry| entry == clue);
        entries.size() == clues.size() && clues.filled().all(agrees)
    };
    let damaged = || Fault::Damaged(Format::Json, message!("damage-entries"));
    let entries = entries.parse().ok().filter(fits).ok_or_else(damaged)?;
    let mut progress = Progress::none(clues.size());
    for (cell, symbol) in entries.filled() {
        progress.cells[cell].entry = clues.cells()[cell].is_none().then_some(symbol);
    }
    reading.progress = progress.imported(clues);
    Ok(reading)
}

fn is_item(value: &Value) -> bool {
    let is_item =
        |text: &str| text.starts_with('.') && text.contains('~') || starts_with_keyword(text);
    value.as_str().is_some_and(is_item)
}
