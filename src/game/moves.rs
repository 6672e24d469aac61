//! The moves. Saved games hold them as they are, so what one does may never change.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::board::{Candidate, Constraint, Grid};
use crate::progress::COLOURS;

/// One undoable change. Cells and symbols are given by their index. Where `tidies` is set, an
/// entry covers the pencil marks that it rules out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    SetClues {
        cells: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        symbol: Option<usize>,
    },
    /// Copies entries from a picture, in place of any clues. Without a symbol it empties the cells.
    SetEntries {
        cells: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        symbol: Option<usize>,
    },
    /// Writes and erases entries, to agree with a later picture of the page.
    CatchUp {
        place: Vec<Candidate>,
        erase: Vec<usize>,
        tidies: bool,
    },
    /// Takes away some constraints, and then adds others.
    ChangeRules {
        #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
        remove: Vec<Constraint>,
        #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
        add: Vec<Constraint>,
    },
    /// Writes a clue, and empties the cell that it was mistakenly typed in, if any.
    Repair {
        cell: usize,
        symbol: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<usize>,
    },
    Enter {
        cells: Vec<usize>,
        symbol: usize,
        tidies: bool,
    },
    /// Gives the blank cells this pencil mark, or takes it away if they all have it. A mark that a
    /// hint removed is a candidate again once it is put back.
    Mark {
        cells: Vec<usize>,
        symbol: usize,
    },
    /// Like `Mark`, for a corner mark. Without a symbol it takes away all the blank cells' corner marks.
    CornerMark {
        cells: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        symbol: Option<usize>,
    },
    /// Takes away the cells' entries or, if they have none, their marks, apart from corner marks.
    Erase {
        cells: Vec<usize>,
    },
    /// Makes every cell's candidates its pencil marks.
    FillMarks,
    /// Makes the cells prize cells, or ordinary ones if they all are.
    Prize {
        cells: Vec<usize>,
    },
    /// Colours the cells or, given a symbol, that mark in those that show it. If they all have the
    /// colour, they lose it. Colour 0 takes every colour from the cells and their marks.
    Colour {
        cells: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        symbol: Option<usize>,
        colour: usize,
    },
    /// Remembers the jottings as they are, in place of any earlier bookmark.
    SetBookmark,
    /// Puts the bookmark's jottings back, and keeps the bookmark for another try.
    ReturnToBookmark,
    RemoveBookmark,
    /// Applies what some hints found.
    Deduce {
        place: Vec<Candidate>,
        remove: Vec<Candidate>,
        tidies: bool,
    },
    ShowSolution {
        solution: Grid,
    },
    /// Replaces all but the clues.
    Restore {
        progress: Progress,
    },
    /// Like `Restore`, and it takes `seconds` off the clock. A migrated record lacks those.
    StartAgain {
        progress: Progress,
        #[serde(skip_serializing_if = "Option::is_none")]
        seconds: Option<u32>,
    },
    /// Replaces everything with the position that another copy of the game has reached.
    TakeOver {
        puzzle: Grid,
        progress: Progress,
    },
}

impl Move {
    /// Whether its purpose is to change the clues, the rules or the prize cells.
    pub(super) fn is_about_the_puzzle(&self) -> bool {
        match self {
            Self::SetClues { .. }
            | Self::ChangeRules { .. }
            | Self::Repair { .. }
            | Self::Prize { .. }
            | Self::TakeOver { .. } => true,
            Self::Enter { .. }
            | Self::SetEntries { .. }
            | Self::CatchUp { .. }
            | Self::Mark { .. }
            | Self::CornerMark { .. }
            | Self::Erase { .. }
            | Self::FillMarks
            | Self::Colour { .. }
            | Self::SetBookmark
            | Self::ReturnToBookmark
            | Self::RemoveBookmark
            | Self::Deduce { .. }
            | Self::ShowSolution { .. }
            | Self::Restore { .. }
            | Self::StartAgain { .. } => false,
        }
    }

    /// Whether the puzzle's board has every cell and symbol that the move names.
    pub(super) fn fits(&self, puzzle: &Grid) -> bool {
        let size = puzzle.size();
        let fit = |cells: &[usize], symbol: Option<usize>| {
            cells.iter().all(|&cell| cell < size.cell_count())
                && symbol.is_none_or(|symbol| symbol < size.side())
        };
        let all_fit = |named: &[Candidate]| {
            named
                .iter()
                .all(|each| fit(&[each.cell], Some(each.symbol)))
        };
        match self {
            Self::SetClues { cells, symbol }
            | Self::SetEntries { cells, symbol }
            | Self::CornerMark { cells, symbol } => fit(cells, *symbol),
            Self::CatchUp { place, erase, .. } => all_fit(place) && fit(erase, None),
            Self::Repair { cell, symbol, from } => {
                fit(&[*cell, from.unwrap_or(*cell)], Some(*symbol))
            }
            Self::Enter { cells, symbol, .. } | Self::Mark { cells, symbol } => {
                fit(cells, Some(*symbol))
            }
            Self::Erase { cells } | Self::Prize { cells } => fit(cells, None),
            Self::Colour {
                cells,
                symbol,
                colour,
            } => fit(cells, *symbol) && *colour <= COLOURS,
            Self::FillMarks | Self::SetBookmark | Self::ReturnToBookmark | Self::RemoveBookmark => {
                true
            }
            // The whole list is checked as the move is made.
            Self::ChangeRules { .. } => true,
            Self::Deduce { place, remove, .. } => all_fit(place) && all_fit(remove),
            Self::ShowSolution { solution } => solution.size() == size,
            Self::Restore { progress } | Self::StartAgain { progress, .. } => {
                progress.size() == size
            }
            Self::TakeOver { puzzle, progress } => puzzle.size() == size && progress.size() == size,
        }
    }
}
