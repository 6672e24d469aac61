//! A picture to a puzzle. `hexadoku_picture` says what each cell is likely to hold, and here the
//! alphabet and the rules decide among its readings.

mod borders;
mod cages;
mod choices;
mod clues;
mod doubts;
mod entries;
mod houses;
mod inks;
mod order;
mod puzzle;
mod regions;
mod rules;
mod script;
mod settle;
mod split;
mod symmetry;
#[cfg(test)]
mod tests;
mod unread;

pub use doubts::DoubtfulCell;
pub use hexadoku_picture::{Corners, Lattice, Picture, PictureError};
pub use unread::Unread;

use crate::board::Grid;
use crate::message;
use crate::notation::{Alphabet, Reading};
use crate::wording::{Message, Worded};
use puzzle::read_grid;

/// At most this many grids are tried, largest first.
const MOST_GRIDS: usize = 4;

/// What is known beforehand. The rest is recognised.
#[derive(Default)]
pub struct Request<'a> {
    pub corners: Option<Corners>,
    pub side: Option<usize>,
    /// It implies its side.
    pub alphabet: Option<Alphabet>,
    /// Gives a grid the rules that a picture does not show.
    pub apply_rules: Option<&'a dyn Fn(&mut Grid)>,
}

pub struct Outcome {
    /// The grids to choose from, in reading order, unless the request gave corners.
    pub grids: Vec<Corners>,
    /// The one that was read, or could not be.
    pub corners: Option<Corners>,
    /// The same, turned upright.
    pub lattice: Option<Lattice>,
    pub scan: Result<Scan, Advice>,
}

/// A puzzle as it was read. Cells are numbered row by row.
pub struct Scan {
    /// Its progress holds the player's entries.
    pub reading: Reading,
    /// The cells that a person should compare with the picture.
    pub doubts: Vec<DoubtfulCell>,
    /// What is drawn on the grid that could be a rule, and was not read.
    pub unread: Option<Unread>,
    pub shaded: Vec<usize>,
}

impl Scan {
    /// Whether it has enough blanks to be a puzzle, and not a printed solution with a few cells
    /// missed.
    fn is_puzzle(&self) -> bool {
        let grid = &self.reading.grid;
        8 * grid.filled().count() < 7 * grid.size().cell_count()
    }
}

/// Why no puzzle was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[error("{}", self.in_english())]
pub enum Advice {
    NoGrid,
    TooSmall,
    Unreadable,
    UnknownSymbols,
    TooFewClues,
    Overlapping,
}

impl Worded for Advice {
    fn wording(&self) -> Message {
        match self {
            Self::NoGrid => message!("refused-no-grid"),
            Self::TooSmall => message!("refused-small-grid"),
            Self::Unreadable => message!("refused-blurred-grid"),
            Self::UnknownSymbols => message!("refused-unknown-symbols"),
            Self::TooFewClues => message!("refused-few-clues"),
            Self::Overlapping => message!("refused-overlapping-grids"),
        }
    }
}

/// Reads the largest puzzle, or else the largest grid. Of those that are about as large, it takes
/// the first. `on_progress` is given the fraction done.
pub fn read(
    picture: &Picture,
    request: &Request,
    mut on_progress: impl FnMut(f32),
) -> Result<Outcome, PictureError> {
    let side = request
        .alphabet
        .map(|alphabet| alphabet.size().side())
        .or(request.side);
    let lattices = order::as_read(match request.corners {
        Some(corners) => Vec::from_iter(picture.grid_at(corners, side)),
        None => picture.grids(),
    });
    let mut tried = order::by_size(&lattices);
    tried.retain(|lattice| side.is_none_or(|side| side == lattice.side()));
    tried.sort_by_key(|lattice| lattice.is_overlapped);

    let mut best = Outcome {
        grids: Vec::new(),
        corners: None,
        lattice: None,
        scan: Err(Advice::NoGrid),
    };
    for (done, lattice) in tried.into_iter().take(MOST_GRIDS).enumerate() {
        on_progress(1.0 - 0.6 / (done + 1) as f32);
        let (upright, scan) = match lattice.is_overlapped {
            true => (lattice.clone(), Err(Advice::Overlapping)),
            false => read_grid(picture, lattice, request)?,
        };
        let is_puzzle = scan.as_ref().is_ok_and(Scan::is_puzzle);
        // A blurred puzzle must not give way to the solution that is printed beside it.
        let is_better = |known: &Lattice| match (&best.scan, &scan) {
            (Err(_), Ok(_) | Err(Advice::Overlapping)) => known.boxes.is_none(),
            (Ok(_), Err(_)) => lattice.boxes.is_some() && order::is_as_large(lattice, known),
            _ => false,
        };
        if is_puzzle || best.lattice.as_ref().is_none_or(is_better) {
            (best.corners, best.lattice, best.scan) =
                (Some(lattice.corners()), Some(upright), scan);
        }
        if is_puzzle {
            break;
        }
    }
    if request.corners.is_none() {
        // A paragraph can pass for a grid, but not for one with boxes.
        let is_offered = |each: &&Lattice| {
            each.boxes.is_some() && !each.is_overlapped || Some(each.corners()) == best.corners
        };
        best.grids = lattices
            .iter()
            .filter(is_offered)
            .map(Lattice::corners)
            .collect();
    }
    Ok(best)
}
