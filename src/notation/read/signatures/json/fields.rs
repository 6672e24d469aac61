//! The fields in which this program's JSON gives a puzzle's rules.

use serde_json::{Map, Value};

use super::super::super::found::Reading;
use super::super::super::mentions::{Topic, topics_in};
use super::super::super::split::dimensions;
use super::super::stated::Stated;
use crate::board::{Cell, Constraint, Figure, Kind};
use crate::message;
use crate::notation::Alphabet;
use crate::notation::fault::{Fault, Format, Mentioned};
use crate::notation::rule_text::{RuleText, RuleTextError, constraint_named};

/// An object that has some of those fields.
pub(super) struct Fields<'a>(&'a Map<String, Value>);

/// Other programs use some of the same keys for other things, such as a sentence under `rules`.
pub(super) fn is_rule(key: &str, value: &Value) -> bool {
    match (key, value) {
        (_, Value::Null | Value::Bool(_) | Value::Number(_)) => false,
        ("rules", Value::String(list)) => RuleText::names_in(list)
            .iter()
            .all(|name| constraint_named(name).is_ok()),
        ("box", Value::String(sides)) => dimensions(sides).is_some(),
        ("rules" | "limits", _) => value.is_array(),
        ("constraints", Value::Array(items)) => items.iter().any(|it| it["kind"].is_string()),
        ("regions" | "region_map" | "cages" | "unapplied_rules", _) => true,
        _ => false,
    }
}

impl<'a> Fields<'a> {
    pub fn of(object: &'a Map<String, Value>) -> Option<Self> {
        object
            .iter()
            .any(|(key, value)| is_rule(key, value))
            .then_some(Self(object))
    }

    pub fn apply(&self, reading: &mut Reading, given: Option<Alphabet>) -> Result<(), Fault> {
        let mut stated = Stated::with_side(reading.grid.size().side())?;
        stated.constraints = reading.grid.constraints().to_vec();
        for (key, value) in self.0.iter().filter(|(key, value)| is_rule(key, value)) {
            let damaged =
                || Fault::Damaged(Format::Json, message!("damage-key", key = key.as_str()));
            match (key.as_str(), value) {
                (_, Value::Array(items)) if items.is_empty() => {}
                (_, Value::String(text)) if text.is_empty() => {}
                ("rules", Value::String(list)) => {
                    add_names(&mut stated, &RuleText::names_in(list))?
                }
                ("rules", Value::Array(names)) => {
                    let names = names
                        .iter()
                        .map(|name| Some(name.as_str()?.trim().to_ascii_lowercase()));
                    add_names(
                        &mut stated,
                        &names.collect::<Option<Vec<_>>>().ok_or_else(damaged)?,
                    )?;
                }
                ("regions" | "region_map", _) => {
                    let regions = value
                        .as_str()
                        .map_or_else(|| value.to_string(), str::to_owned)
                        .parse();
                    let regions =
                        regions.map_err(|error| Fault::Rules(RuleTextError::Regions(error)))?;
                    stated.constraints.push(Constraint::Regions(regions));
                }
                ("unapplied_rules", Value::String(words)) => reading.set_unapplied_rules(words),
                ("constraints", Value::Array(items)) => {
                    for item in items {
                        let name = item["kind"].as_str().ok_or_else(damaged)?.trim();
                        let kind = Kind::named(name).ok_or_else(|| Fault::unsupported(name))?;
                        stated.add_figures(vec![figure(kind, item).ok_or_else(damaged)?])?;
                    }
                }
                _ => add_other(&mut stated, key, value).ok_or_else(damaged)?,
            }
        }
        let grid = reading.grid.with_constraints(stated.constraints);
        reading.grid = grid.map_err(|error| Fault::Rules(error.into()))?;
        if given != Some(reading.alphabet) {
            reading.alphabet = reading.alphabet.or_numbers_for(&reading.grid);
        }
        Ok(())
    }
}

fn add_names(stated: &mut Stated, names: &[String]) -> Result<(), Fault> {
    const CLASSIC: [&str; 9] = [
        "standard", "normal", "sudoku", "row", "rows", "column", "columns", "box", "boxes",
    ];
    for name in names
        .iter()
        .filter(|name| !CLASSIC.contains(&name.as_str()))
    {
        let rule = constraint_named(name).map_err(|_| match topics_in(name)[..] {
            [Topic::Figures(kind)] => Fault::Mentioned(Mentioned::Figures(kind)),
            _ => Fault::unsupported(name),
        })?;
        stated.constraints.push(rule);
    }
    Ok(())
}

/// Tools that keep every number as a float write 3 as 3.0, and some write it as text.
fn whole(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number.fract() == 0.0 && number >= 0.0).then_some(number as usize)
}

fn cell(cell: &Value) -> Option<Cell> {
    let [row, col] = ["row", "col"].map(|key| whole(&cell[key])?.checked_sub(1));
    let named = || Cell::named(&cell.as_str()?.to_ascii_lowercase());
    named().or_else(|| Some(Cell::new(row?, col?)))
}

fn figure(kind: &'static Kind, item: &Value) -> Option<Figure> {
    fn list<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
        match value {
            Value::Null => Some(Vec::new()),
            _ => value.as_array()?.iter().map(read).collect(),
        }
    }
    // Any other key might hold the number, which would then pass for the usual one.
    let is_known = |key: &String| ["kind", "numbers", "cells"].contains(&key.as_str());
    item.as_object()?.keys().all(is_known).then_some(())?;
    let (numbers, cells) = (list(&item["numbers"], whole)?, list(&item["cells"], cell)?);
    Some(Figure::of(kind, numbers, cells))
}

/// Adds the boxes, the cages or the limits.
fn add_other(stated: &mut Stated, key: &str, value: &Value) -> Option<()> {
    let size = stated.size();
    let cell = |value: &Value| size.index_of(cell(value)?);
    if key == "box" {
        let (rows, cols) = dimensions(value.as_str()?)?;
        stated.constraints.push(Constraint::Boxes { rows, cols });
        return Some(());
    }
    for item in value.as_array()? {
        if key == "cages" {
            let cells: Option<Vec<_>> = item["cells"].as_array()?.iter().map(cell).collect();
            stated.add_cage(whole(&item["sum"])?, &cells?);
        } else {
            let labels = item["values"].as_str()?.matches(|_| true);
            let symbols = labels.map(|label| Alphabet::letters(size).symbol_labelled(label));
            stated.add_limit(cell(item)?, symbols.collect::<Option<_>>()?);
        }
    }
    Some(())
}
