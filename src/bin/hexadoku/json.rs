//! Cells and candidates as JSON has them: counted from 1, and lettered from `A`.

use hexadoku::notation::Alphabet;
use hexadoku::{Cell, Size, Symbol};
use serde_json::{Value, json};

pub fn cell(cell: Cell) -> Value {
    json!({ "row": cell.row() + 1, "col": cell.col() + 1 })
}

pub fn cells(cells: &[Cell]) -> Value {
    cells.iter().copied().map(cell).collect()
}

pub fn candidate(place: Cell, symbol: Symbol) -> Value {
    let mut candidate = cell(place);
    candidate["value"] = Alphabet::letters(Size::TwentyFive)
        .label(symbol)
        .to_string()
        .into();
    candidate
}
