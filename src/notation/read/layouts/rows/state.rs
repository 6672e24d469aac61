//! The rows that are being divided, and what every stage asks about them.

use super::super::line::{Fate, Line, Look, RawGrid, Sheet};
use crate::board::Size;
use crate::notation::ReadError;
use crate::notation::token::TokenSet;

/// A block is a list of the indices of its lines.
pub struct Rows<'r, 'a> {
    pub sheet: &'r mut Sheet<'a>,
    pub raw_grids: &'r mut Vec<RawGrid>,
    /// Any one of the rows.
    pub model: Line<'a>,
    /// The first grid's tokens, which show how a blank is written.
    pub tokens_in_use: TokenSet,
    pub size: Size,
    pub side: usize,
}

impl<'a> Rows<'_, 'a> {
    pub fn line(&self, at: usize) -> &Line<'a> {
        &self.sheet.lines[at]
    }

    pub fn is_row(&self, at: usize) -> bool {
        self.line(at).shape() == self.model.shape()
    }

    pub fn solid(&self, block: &[usize]) -> impl Iterator<Item = usize> + Clone {
        block
            .iter()
            .copied()
            .filter(|&at| self.line(at).look != Look::Vacant)
    }

    /// Rows that are out of place nearly always put some symbol twice in a column or a box.
    pub fn clashes(&self, grid: &[usize]) -> bool {
        let mut houses = vec![TokenSet::default(); 2 * self.side];
        let tokens = grid
            .iter()
            .flat_map(|&at| self.sheet.tokens_at(at))
            .enumerate();
        tokens
            .filter(|(_, token)| !token.may_be_blank())
            .any(|(cell, &token)| {
                [
                    cell % self.side,
                    self.side + self.size.usual_box().box_at(cell),
                ]
                .into_iter()
                .any(|house| {
                    let is_repeated = houses[house].contains(token);
                    houses[house].insert(token);
                    is_repeated
                })
            })
    }

    /// The position of the first row that has symbols, and the same ones as the row above.
    pub fn repeated_row(&self, block: &[usize]) -> Option<usize> {
        (1..block.len()).find(|&row| {
            let tokens = self.sheet.tokens_at(block[row]);
            tokens == self.sheet.tokens_at(block[row - 1])
                && !tokens.iter().all(|token| token.may_be_blank())
        })
    }

    pub fn add_grids(&mut self, rows: &[usize]) {
        for grid in rows.chunks(self.side) {
            self.add(grid, Ok(self.size));
        }
    }

    pub fn add(&mut self, lines: &[usize], size: Result<Size, ReadError>) {
        for &at in lines {
            self.sheet.lines[at].fate = Fate::Taken;
        }
        self.raw_grids.push(RawGrid {
            first: lines[0],
            lines: lines.to_vec(),
            size,
        });
    }
}
