//! A puzzle's frame, in cells and symbols.

use serde::Serialize;

use super::Frame;
use super::terms::PuzzleTerms;
use crate::board::Candidate;
use crate::exact_cover::Search;

#[serde_with::skip_serializing_none]
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoardFrame {
    /// What the frame's options of the same names write.
    pub forced: Vec<Candidate>,
    pub guessed: Vec<Candidate>,
    pub taken_back: Vec<Candidate>,
    /// The cell of the frame's option, and those of its item.
    pub latest: Option<usize>,
    pub item_cells: Vec<usize>,
    /// By cell: a bit for each symbol whose option is left or placed.
    pub candidates: Vec<u32>,
}

impl BoardFrame {
    pub(super) fn of(frame: &Frame, search: &Search, terms: &PuzzleTerms) -> Self {
        let model = terms.model;
        let written = |options: &[usize]| {
            Vec::from_iter(options.iter().filter_map(|&option| model.candidate(option)))
        };
        let mut candidates = vec![0; model.puzzle.cells().len()];
        let mut keep = |option| {
            if let Some(own) = model.candidate(option) {
                candidates[own.cell] |= 1 << own.symbol;
            }
        };
        for cell in (0..model.puzzle.cells().len()).filter(|&cell| frame.options_left[cell] >= 0) {
            search
                .options_left(cell)
                .into_iter()
                .flatten()
                .for_each(&mut keep);
        }
        frame
            .forced
            .iter()
            .chain(&frame.guessed)
            .copied()
            .for_each(keep);
        for (cell, symbol) in model.puzzle.filled() {
            candidates[cell] |= 1 << symbol.index();
        }
        let need = frame.item.and_then(|item| terms.need(item));
        Self {
            forced: written(&frame.forced),
            guessed: written(&frame.guessed),
            taken_back: written(&frame.taken_back),
            latest: frame
                .option
                .and_then(|option| Some(model.candidate(option)?.cell)),
            item_cells: need.map_or(Vec::new(), |need| need.cells(model.puzzle.shape())),
            candidates,
        }
    }
}
