//! Writes a puzzle and its rules as one of Interactive Sudoku Solver's constraint strings.

use super::figure_items;
use crate::board::{BoxSize, Cell, Constraint, Grid, Rules, Size, Symbol};

pub(super) fn write(grid: &Grid) -> String {
    let (size, boxes) = (grid.size(), grid.shape().box_size());
    let mut items = vec![format!("Shape~{0}x{0}", size.side())];
    let mut givens = Vec::new();
    for constraint in grid.constraints() {
        match constraint {
            Constraint::Named(rules) => items.extend(named(*rules, boxes, grid)),
            Constraint::NoBoxes => items.push("NoBoxes".to_owned()),
            // The format can state boxes only as a jigsaw, so lower-case labels identify them.
            Constraint::Boxes { .. } => {
                let label = |cell| char::from(b'a' + boxes.box_at(cell) as u8);
                let layout = String::from_iter((0..size.cell_count()).map(label));
                items.push(format!("NoBoxes.Jigsaw~{layout}"));
            }
            Constraint::Regions(regions) => items.push(format!("NoBoxes.Jigsaw~{regions}")),
            Constraint::Cage(cage) => {
                items.push(format!("Cage~{}{}", cage.sum(), arguments(cage.cells())));
            }
            // One value alone would read back as a clue, so it is written twice.
            Constraint::Limit { cell, symbols } if symbols.len() == 1 => {
                givens.push(given(*cell, &symbols.repeat(2)));
            }
            Constraint::Limit { cell, symbols } => givens.push(given(*cell, symbols)),
            Constraint::Figure(_) => {}
        }
    }
    items.extend(figure_items::write(grid.shape().listed_figures(), size));
    let clues = grid.filled();
    givens.extend(clues.map(|(cell, clue)| given(size.cell_at(cell), &[clue])));
    items.extend((!givens.is_empty()).then(|| givens.concat()));
    format!(".{}\n", items.join("."))
}

/// A named rule's keywords. They imply the usual boxes, so if other boxes move the rule's houses,
/// each house is written as an `AllDifferent` instead.
fn named(rules: Rules, boxes: BoxSize, grid: &Grid) -> Vec<String> {
    let (size, houses) = (grid.size(), rules.houses(boxes));
    if houses == rules.houses(size.usual_box()) {
        let keywords = rules.definition().keywords.iter();
        return keywords.map(|&keyword| keyword.to_owned()).collect();
    }
    let spelled_out = |house: &Vec<usize>| {
        let cells = Vec::from_iter(house.iter().map(|&cell| size.cell_at(cell)));
        format!("AllDifferent{}", arguments(&cells))
    };
    houses.iter().map(spelled_out).collect()
}

/// Writes cells as `~R1C2`. Rows and columns past 9 are letters: `~RaC1` is r10c1.
pub(super) fn arguments(cells: &[Cell]) -> String {
    let digit = |index: usize| char::from_digit(index as u32 + 1, 36).unwrap_or('?');
    let argument = |cell: &Cell| format!("~R{}C{}", digit(cell.row()), digit(cell.col()));
    cells.iter().map(argument).collect()
}

/// Reads one of those, without its tilde.
pub(super) fn cell_named(name: &str, size: Size) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', col] = name.as_bytes() else {
        return None;
    };
    let index = |digit: u8| (char::from(digit).to_digit(36)? as usize).checked_sub(1);
    Some(Cell::new(index(row)?, index(col)?)).filter(|&cell| size.index_of(cell).is_some())
}

fn given(cell: Cell, symbols: &[Symbol]) -> String {
    let values = symbols.iter().map(|each| format!("_{}", each.index() + 1));
    arguments(&[cell]) + &String::from_iter(values)
}
