//! The diagnosis of a puzzle.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::UnwrapThrowExt;

use super::{Report, Work};
use hexadoku::board::{Cage, Cell, Grid};
use hexadoku::solve::Checker;

#[derive(Serialize, Tsify)]
pub struct RepairView {
    cell: usize,
    symbol: usize,
    from: Option<usize>,
    unique: bool,
}

#[derive(Serialize, Tsify)]
pub struct SumRepairView {
    cells: Vec<usize>,
    /// The sum that would fit, and the one that the cage has.
    sum: usize,
    typed: usize,
    unique: bool,
}

pub struct Checking {
    checker: Checker,
    puzzle: Grid,
}

impl Checking {
    pub fn new(puzzle: Grid) -> Self {
        Self {
            checker: Checker::new(&puzzle),
            puzzle,
        }
    }
}

impl Work for Checking {
    fn run_while(&mut self, go_on: &mut dyn FnMut() -> bool) -> bool {
        self.checker.run_while(go_on)
    }

    fn report(&mut self) -> Report {
        let diagnosis = self.checker.diagnosis();
        let index = |cell: Cell| self.puzzle.size().index_of(cell).unwrap_throw();
        let repairs = diagnosis.repairs.iter().map(|repair| RepairView {
            cell: index(repair.cell),
            symbol: repair.symbol.index(),
            from: repair.from.map(index),
            unique: repair.is_unique,
        });
        let cells_of = |cage: &Cage| Vec::from_iter(cage.cells().iter().copied().map(index));
        let sum_repairs = diagnosis.sum_repairs.iter().map(|repair| SumRepairView {
            cells: cells_of(&repair.cage),
            sum: repair.cage.sum(),
            typed: repair.typed,
            unique: repair.is_unique,
        });
        Report::Check {
            outcome: (&diagnosis.verdict).into(),
            repairs: repairs.collect(),
            suspects: diagnosis.suspects.iter().copied().map(index).collect(),
            sum_repairs: sum_repairs.collect(),
            suspect_cages: diagnosis.suspect_cages.iter().map(cells_of).collect(),
            rules_are_impossible: diagnosis.rules_are_impossible,
            open: diagnosis.open.iter().copied().map(index).collect(),
            unique_under: diagnosis.unique_under,
        }
    }
}
