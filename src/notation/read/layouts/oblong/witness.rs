//! The evidence, from one grid's symbols, that it really has the size at which it was read.
//!
//! Only rows and columns count, for its boxes or regions may be given apart from the text.

use super::super::super::boxes::Grouping;
use super::super::super::found::Reading;
use super::super::attempt::frame_of;
use super::super::line::{RawGrid, Sheet};
use crate::board::{Cell, Grid, Size, SymbolSet};

pub struct Witness<'r> {
    grid: &'r Grid,
    is_one_line: bool,
    /// Whether a frame shows its boxes.
    is_framed: bool,
    /// Whether it writes all its cells alike, as an empty grid does and a nil UUID does not.
    is_uniform: bool,
    clues: usize,
    symbols: SymbolSet,
    /// The clues whose symbol came earlier in their row or column.
    repeats: usize,
}

impl<'r> Witness<'r> {
    pub fn new(sheet: &Sheet, raw_grid: &RawGrid, reading: &'r Reading) -> Self {
        let (grid, size) = (&reading.grid, reading.grid.size());
        let tokens = sheet.tokens_at(raw_grid.lines[0]);
        Self {
            grid,
            is_one_line: raw_grid.lines.len() == 1,
            is_framed: matches!(
                frame_of(sheet, raw_grid, size),
                (Grouping::Even(_), Grouping::Even(_))
            ),
            is_uniform: tokens.iter().all(|token| *token == tokens[0]),
            clues: grid.filled().count(),
            symbols: grid.filled().map(|(_, clue)| clue).collect(),
            repeats: repeats(grid, |cell| {
                let cell = size.cell_at(cell);
                [cell.row(), cell.col()]
            }),
        }
    }

    pub fn has_clues(&self) -> bool {
        self.clues > 0
    }

    /// Whether this 8×8 may be a damaged 9×9. Losing one row and one column is enough for that.
    pub fn is_like_damaged_nine(&self) -> bool {
        self.grid.size() == Size::Eight
            && (!self.grid.clashes().is_empty() || self.could_be_cut_from(Size::Nine))
    }

    /// Whether it could be a puzzle with one solution. Cells that are wrapped at the wrong width
    /// hardly ever could.
    pub fn is_convincing(&self) -> bool {
        let size = self.grid.size();
        self.repeats == 0
            && 5 * self.clues >= size.cell_count()
            && self.symbols.iter().count() + 1 >= size.side()
            && !self.is_smaller_grid()
    }

    /// Whether it could be a puzzle that is unfinished, or has a few slips.
    pub fn is_plausible(&self) -> bool {
        let is_cut_nine = || {
            self.grid.size() == Size::Eight
                && self.is_one_line
                && self.could_be_cut_from(Size::Nine)
        };
        self.repeats <= 2 + self.clues / 10
            && (self.has_clues() || self.is_uniform)
            && !self.is_smaller_grid()
            && (self.repeats == 0 || !is_cut_nine())
    }

    /// Whether it is a well-filled grid of the square size below, with a margin or a row too many.
    fn is_smaller_grid(&self) -> bool {
        let (size, side) = (self.grid.size(), self.grid.size().side());
        let smaller = if size > Size::Nine {
            Size::Nine
        } else {
            Size::Four
        };
        let is_blank = |col| (0..side).all(|row| self.grid.get(Cell::new(row, col)).is_none());
        !self.is_one_line
            && self.symbols.without(SymbolSet::all(smaller)).mask() == 0
            && self.symbols.iter().count() + 1 >= smaller.side()
            && 5 * self.clues >= smaller.cell_count()
            && (self.repeats > 0 || is_blank(0) || is_blank(side - 1))
    }

    /// Whether its clues would not clash at the start of a larger one-line puzzle, or in a larger
    /// grid that has lost some rows and columns.
    pub fn could_be_cut_from(&self, larger: Size) -> bool {
        let fits = |place: &dyn Fn(usize) -> usize| {
            let houses = |cell: usize| {
                let (cell, side) = (place(cell), larger.side());
                [cell / side, cell % side, larger.usual_box().box_at(cell)]
            };
            repeats(self.grid, houses) == 0
        };
        if self.is_one_line || self.is_framed {
            return self.is_one_line && fits(&|cell| cell);
        }
        let (side, boxes) = (self.grid.size().side(), larger.usual_box());
        let restored = |line, cut| line + usize::from(line >= cut) * (larger.side() - side);
        let cuts = |step| (0..side).step_by(step).chain([side]);
        cuts(boxes.rows).any(|row_cut| {
            cuts(boxes.cols).any(|col_cut| {
                fits(&|cell| {
                    restored(cell / side, row_cut) * larger.side() + restored(cell % side, col_cut)
                })
            })
        })
    }
}

/// How many clues repeat a symbol in a house. `houses` numbers a cell's house of each kind.
fn repeats<const KINDS: usize>(grid: &Grid, houses: impl Fn(usize) -> [usize; KINDS]) -> usize {
    let mut seen = [[SymbolSet::default(); 25]; KINDS];
    let mut count = 0;
    for (cell, clue) in grid.filled() {
        let mut is_repeated = false;
        for (seen, house) in seen.iter_mut().zip(houses(cell)) {
            is_repeated |= seen[house].contains(clue);
            seen[house].insert(clue);
        }
        count += usize::from(is_repeated);
    }
    count
}
