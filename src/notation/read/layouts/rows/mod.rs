//! Divides rows of one shape into grids. A damaged grid becomes an error in its place, and never
//! takes rows from a neighbour.
//!
//! The rows are first cut into [blocks] at the gaps that stand between grids. A block is whole
//! grids, perhaps with [spacers] among them, or else it has [damage], which stays inside it.

mod blocks;
mod damage;
mod spacers;
mod state;

use self::state::Rows;
use super::super::split::{is_figure, trim};
use super::line::{Fate, Line, Look, RawGrid, Sheet, counts_up};

/// Adds the raw grids that these lines make, which all have one shape.
pub fn divide(sheet: &mut Sheet, lines: &[usize], raw_grids: &mut Vec<RawGrid>) {
    let lines = Vec::from_iter(
        lines
            .iter()
            .copied()
            .filter(|&at| sheet.lines[at].fate == Fate::Open),
    );
    let Some(model) = lines.first().map(|&at| sheet.lines[at]) else {
        return;
    };
    let Some(size) = sheet.sizes.size_for(model.count()) else {
        return;
    };
    let side = size.side();
    let solid = lines
        .iter()
        .filter(|&&at| sheet.lines[at].look == Look::Cells);
    let tokens_in_use = solid
        .take(side)
        .flat_map(|&at| sheet.tokens_at(at))
        .copied()
        .collect();
    let mut rows = Rows {
        sheet,
        raw_grids,
        model,
        tokens_in_use,
        size,
        side,
    };
    let blocks = blocks::cut(&rows, &lines);
    let has_grids = blocks
        .iter()
        .any(|block| rows.solid(block).count() + 1 >= side);
    for block in blocks {
        if !rows.is_scrap(block, has_grids) {
            rows.settle(block);
        }
    }
}

impl Rows<'_, '_> {
    fn settle(&mut self, block: &[usize]) {
        let block = self.with_strangers(block);
        match spacers::without(self, &block) {
            Some(rows) => {
                for &at in &block {
                    let line = &mut self.sheet.lines[at];
                    line.fate = if line.look == Look::Vacant {
                        Fate::Spacer
                    } else {
                        Fate::Heading
                    };
                }
                self.add_grids(&rows);
            }
            None => match spacers::groups(self, &block) {
                Some(groups) => groups.iter().for_each(|group| self.settle(group)),
                None => damage::locate(self, block),
            },
        }
    }

    /// Whether a block is too small to be a grid, even a damaged one. It is then left to
    /// `leftovers`.
    fn is_scrap(&self, block: &[usize], has_grids: bool) -> bool {
        let solid = Vec::from_iter(self.solid(block).take(self.side));
        match solid[..] {
            [] => block.len().abs_diff(self.side) > 1 && !block.len().is_multiple_of(self.side),
            [only] if block.len() == 1 => {
                !has_grids
                    || counts_up(self.sheet.tokens_at(only))
                    || is_figure(trim(self.line(only).text))
            }
            _ => !has_grids && 2 * block.len() <= self.side,
        }
    }

    /// The block with the other lines that stand among its rows.
    fn with_strangers(&self, block: &[usize]) -> Vec<usize> {
        let mut lines = Vec::with_capacity(block.len());
        for &at in block {
            let before = lines.last().map_or(at, |last| last + 1);
            lines.extend((before..at).filter(|&other| self.is_stranger(other)));
            lines.push(at);
        }
        lines
    }

    /// Whether a line between the rows is a *stranger*: one with content, such as a title or a
    /// damaged row, and not just a spacer.
    fn is_stranger(&self, at: usize) -> bool {
        let line = self.line(at);
        line.fate == Fate::Taken
            || line.fate == Fate::Open
                && (line.look != Look::Vacant || self.is_damaged_blank_row(line))
    }

    fn is_damaged_blank_row(&self, line: &Line) -> bool {
        let is_near = line.style == self.model.style && line.count().abs_diff(self.side) == 1;
        is_near && self.tokens_in_use.contains(self.sheet.tokens(line)[0])
    }
}
