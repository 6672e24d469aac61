//! Cells and candidates as JSON has them: counted from 1, and lettered from `A`.

use hexadoku::notation::Alphabet;
use hexadoku::{Cage, Cell, Constraint, Grid, Size, Symbol};
use serde_json::{Value, json};

pub fn cell(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "col": cell.col() + 1 })
}

pub fn cells(cells: &[Cell]) -> Value {
    cells.iter().copied().map(cell).collect()
}

pub fn candidate(place: Cell, symbol: Symbol) -> Value {
    let mut candidate = cell(place);
    candidate["value"] = letter(symbol).into();
    candidate
}

pub fn cage(cage: &Cage) -> Value {
    json!({ "sum": cage.sum(), "cells": cells(cage.cells()) })
}

/// The field `puzzle`, and those that a variant adds.
pub fn puzzle(grid: &Grid) -> Value {
    let mut object = json!({ "puzzle": grid.to_string() });
    let (mut rules, mut cages, mut limits) = (Vec::new(), Vec::new(), Vec::new());
    for constraint in grid.constraints() {
        match constraint {
            Constraint::Named(name) => rules.push(json!(name)),
            Constraint::Boxes { rows, cols } => object["box"] = format!("{rows}x{cols}").into(),
            Constraint::NoBoxes => object["box"] = format!("1x{}", grid.size().side()).into(),
            Constraint::Regions(regions) => object["regions"] = regions.to_string().into(),
            Constraint::Cage(own) => cages.push(cage(own)),
            Constraint::Limit { cell, symbols } => limits.push(limit(*cell, symbols)),
            _ => {}
        }
    }
    if !grid.constraints().is_empty() {
        object["rules"] = rules.into();
    }
    for (name, list) in [("cages", cages), ("limits", limits)] {
        if !list.is_empty() {
            object[name] = list.into();
        }
    }
    object
}

fn limit(place: Cell, symbols: &[Symbol]) -> Value {
    let mut limit = cell(place);
    limit["values"] = String::from_iter(symbols.iter().copied().map(letter)).into();
    limit
}

fn letter(symbol: Symbol) -> String {
    Alphabet::letters(Size::TwentyFive)
        .label(symbol)
        .to_string()
}
