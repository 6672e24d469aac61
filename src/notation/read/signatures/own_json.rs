//! A variant in this program's own JSON. The general reader would find its cells, and pass over
//! its rules.

use serde_json::Value;

use super::super::ledger::Ledger;
use super::super::split::trim;
use super::stated::{self, Stated, dimensions};
use super::{Taken, unsupported};
use crate::board::{Cell, Constraint, Grid};
use crate::notation::Alphabet;
use crate::notation::error::Fault;
use crate::notation::rule_text::RuleTextError;

/// No line of this program's JSON is longer, even one that explains a 25×25.
const LONGEST: usize = 1 << 24;

pub(super) fn read(ledger: &Ledger, number: usize, given: Option<Alphabet>) -> Option<Taken> {
    let line = trim(ledger.lines[number]);
    if !line.starts_with("{\"puzzle\":") || !line.contains("\"rules\":[") || line.len() > LONGEST {
        return None;
    }
    let outcome = match serde_json::from_str::<Value>(line) {
        Ok(object) => puzzle(&object, object["puzzle"].as_str()?.parse().ok()?),
        Err(_) => Err(damaged()),
    };
    let alphabet = outcome.as_ref().ok().filter(|stated| !has_sums(stated));
    let letters = alphabet.map(|stated| Alphabet::letters(stated.size()));
    let place = stated::place(outcome, given.or(letters)).map_err(|error| error.on(number));
    Some(Taken::one(number..number + 1, place))
}

fn has_sums(stated: &Stated) -> bool {
    let has_sum = |each: &Constraint| matches!(each, Constraint::Cage(cage) if cage.sum() > 0);
    stated.constraints.iter().any(has_sum)
}

fn damaged() -> Fault {
    Fault::Damaged("line of JSON", "its rules cannot be read".to_owned())
}

fn puzzle(object: &Value, clues: Grid) -> stated::Outcome {
    let mut stated = Stated::with_side(clues.size().side())?;
    stated.clues = clues;
    for name in object["rules"].as_array().ok_or_else(damaged)? {
        let name = name.as_str().ok_or_else(damaged)?;
        let rules = name.parse().map_err(|_| unsupported::fault(name))?;
        stated.constraints.push(Constraint::Named(rules));
    }
    if let Some(regions) = object.get("regions") {
        let regions = regions.as_str().ok_or_else(damaged)?.parse();
        let regions = regions.map_err(|error| Fault::Rules(RuleTextError::Regions(error)))?;
        stated.constraints.push(Constraint::Regions(regions));
    }
    add_the_rest(&mut stated, object).ok_or_else(damaged)?;
    Ok(stated)
}

/// Adds the boxes, the cages and the limits.
fn add_the_rest(stated: &mut Stated, object: &Value) -> Option<()> {
    let size = stated.size();
    let whole = |value: &Value| usize::try_from(value.as_u64()?).ok();
    let cell = |cell: &Value| {
        let [row, col] = ["row", "col"].map(|key| whole(&cell[key])?.checked_sub(1));
        size.index_of(Cell::new(row?, col?))
    };
    let list = |key| {
        object
            .get(key)
            .map_or(Some(&[][..]), |list| list.as_array().map(Vec::as_slice))
    };

    if let Some(boxes) = object.get("box") {
        let (rows, cols) = dimensions(boxes.as_str()?)?;
        stated.constraints.push(Constraint::Boxes { rows, cols });
    }
    for cage in list("cages")? {
        let cells: Option<Vec<_>> = cage["cells"].as_array()?.iter().map(cell).collect();
        stated.add_cage(whole(&cage["sum"])?, &cells?);
    }
    for limit in list("limits")? {
        let labels = limit["values"].as_str()?.matches(|_| true);
        let symbols = labels.map(|label| Alphabet::letters(size).symbol_labelled(label));
        stated.add_limit(cell(limit)?, symbols.collect::<Option<_>>()?);
    }
    Some(())
}
