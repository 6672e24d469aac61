//! Cells, candidates and puzzles as JSON has them: counted from 1, and lettered from `A`.

use serde::Serialize;

use crate::board::{self, Figure, Grid, Rules, Size, Symbol};
use crate::notation::{Alphabet, Reading};

/// A place on the board, counted from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cell {
    row: usize,
    col: usize,
}

/// A symbol in a cell.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CellValue {
    #[serde(flatten)]
    cell: Cell,
    /// `A` for the first symbol, whatever the alphabet.
    value: String,
}

/// A killer's cage.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cage {
    /// 0 only forbids repeats.
    sum: usize,
    cells: Vec<Cell>,
}

/// A cell that may hold only some symbols.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Limit {
    #[serde(flatten)]
    cell: Cell,
    /// Such as `ABD`.
    values: String,
}

/// A line, a dot, some shaded cells or a clue outside the board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Constraint {
    /// Such as `thermometer`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    kind: &'static str,
    /// Its clue, or what tunes its rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    numbers: Vec<usize>,
    cells: Vec<Cell>,
}

/// A puzzle's clues, a player's entries, and a variant's rules.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Puzzle {
    /// One character a cell, row by row: `A` for the first symbol and `.` for a blank.
    puzzle: String,
    /// The player's entries, as a grid without the clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    entries: Option<String>,
    /// Unusual boxes, such as `4x3`.
    #[serde(rename = "box")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    boxes: Option<String>,
    /// A jigsaw's regions, a letter a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Rules[]"))]
    rules: Option<Vec<Rules>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Cage[]"))]
    cages: Option<Vec<Cage>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Limit[]"))]
    limits: Option<Vec<Limit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Constraint[]"))]
    constraints: Option<Vec<Constraint>>,
    /// Rules that came only as words. The answer does not take them into account.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string"))]
    unapplied_rules: Option<String>,
}

impl From<board::Cell> for Cell {
    fn from(cell: board::Cell) -> Self {
        Self {
            row: cell.row() + 1,
            col: cell.col() + 1,
        }
    }
}

impl Cell {
    pub fn list(cells: &[board::Cell]) -> Vec<Self> {
        cells.iter().copied().map(Self::from).collect()
    }
}

impl From<(board::Cell, Symbol)> for CellValue {
    fn from((cell, symbol): (board::Cell, Symbol)) -> Self {
        Self {
            cell: cell.into(),
            value: letter(symbol),
        }
    }
}

impl From<&board::Cage> for Cage {
    fn from(cage: &board::Cage) -> Self {
        Self {
            sum: cage.sum(),
            cells: Cell::list(cage.cells()),
        }
    }
}

impl From<&Figure> for Constraint {
    fn from(figure: &Figure) -> Self {
        Self {
            kind: figure.kind(),
            numbers: figure.numbers().to_vec(),
            cells: Cell::list(figure.cells()),
        }
    }
}

impl From<&Grid> for Puzzle {
    fn from(grid: &Grid) -> Self {
        use board::Constraint;
        let mut own = Self {
            puzzle: grid.to_string(),
            rules: (!grid.constraints().is_empty()).then(Vec::new),
            ..Self::default()
        };
        for constraint in grid.constraints() {
            match constraint {
                Constraint::Named(name) => own.rules.get_or_insert_default().push(*name),
                Constraint::Boxes { rows, cols } => own.boxes = Some(format!("{rows}x{cols}")),
                Constraint::NoBoxes => own.boxes = Some(format!("1x{}", grid.size().side())),
                Constraint::Regions(regions) => own.regions = Some(regions.to_string()),
                Constraint::Cage(cage) => own.cages.get_or_insert_default().push(cage.into()),
                Constraint::Limit { cell, symbols } => {
                    own.limits.get_or_insert_default().push(Limit {
                        cell: (*cell).into(),
                        values: symbols.iter().copied().map(letter).collect(),
                    })
                }
                Constraint::Figure(it) => own.constraints.get_or_insert_default().push(it.into()),
            }
        }
        own
    }
}

impl From<&Reading> for Puzzle {
    fn from(reading: &Reading) -> Self {
        Self {
            entries: reading.entries().map(|entries| entries.to_string()),
            unapplied_rules: reading.unapplied_rules.clone(),
            ..Self::from(&reading.grid)
        }
    }
}

fn letter(symbol: Symbol) -> String {
    Alphabet::letters(Size::TwentyFive)
        .label(symbol)
        .to_string()
}
