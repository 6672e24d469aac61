//! A picture to a puzzle. `hexadoku_picture` says what each cell is likely to hold, and here the
//! alphabet and the rules decide among its readings.

mod choices;
mod doubts;
mod entries;
mod order;
mod settle;
mod symmetry;
#[cfg(test)]
mod tests;

pub use doubts::DoubtfulCell;
pub use hexadoku_picture::{Corners, Lattice, Picture, PictureError};

use crate::board::{BoxSize, Constraint, Grid, Size};
use crate::notation::{Alphabet, Reading};
use choices::Choices;

/// No glyph can be read in a cell of fewer pixels.
const SMALLEST_PITCH: f32 = 9.0;
/// An unreadable grid with smaller cells than this is blamed on its size.
const SMALL_PITCH: f32 = 14.0;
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

/// Something that could be a rule. Each message continues "the picture shows …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unread {
    #[error("lines, dots or other shapes on the grid")]
    Markings,
    #[error("shaded cells")]
    Shading,
    #[error("numbers outside the grid")]
    OutsideClues,
    #[error("regions whose borders could not be followed")]
    Regions,
    #[error("cages whose borders or sums could not be followed")]
    Cages,
}

/// Why no puzzle was read. Each message continues "the picture …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Advice {
    #[error(
        "shows no whole grid of side 6, 8, 9, 10, 12, 16 or 25; take it from straight above, with all four corners in view"
    )]
    NoGrid,
    #[error("shows a grid that is too small to read; take it from nearer, or use a larger copy")]
    TooSmall,
    #[error("shows a grid whose clues cannot be read; take it again in focus and in even light")]
    Unreadable,
    #[error("shows a grid with too few clues to be a puzzle")]
    TooFewClues,
    #[error("shows overlapping grids, as in a samurai, and only a single grid can be solved")]
    Overlapping,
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

/// An empty grid with the puzzle's rules, and the boxes that the upright lattice shows. If it shows
/// none, the usual boxes are taken, unless only their transpose (3×2 for 2×3) gives one solution.
fn empty_grid(size: Size, upright: &Lattice, cells: &[Choices], request: &Request) -> Grid {
    let with_boxes = |[rows, cols]: [usize; 2]| {
        let plain = Grid::empty(size);
        let boxes = Constraint::Boxes { rows, cols };
        let mut grid = plain.with_constraints([boxes]).unwrap_or(plain);
        if let Some(apply_rules) = request.apply_rules {
            apply_rules(&mut grid);
        }
        grid
    };
    if let Some(boxes) = upright.boxes {
        return with_boxes(boxes);
    }
    let BoxSize { rows, cols } = size.usual_box();
    let [usual, turned] = [[rows, cols], [cols, rows]].map(with_boxes);
    match usual != turned && !settle::is_proper(cells, &usual) && settle::is_proper(cells, &turned)
    {
        true => turned,
        false => usual,
    }
}

fn read_grid(
    picture: &Picture,
    lattice: &Lattice,
    request: &Request,
) -> Result<(Lattice, Result<Scan, Advice>), PictureError> {
    let size = Size::with_cell_count(lattice.side().pow(2));
    let Some(size) = size.filter(|_| lattice.pitch() >= SMALLEST_PITCH) else {
        return Ok((lattice.clone(), Err(Advice::TooSmall)));
    };
    let sight = picture.look_at(lattice)?;
    let (alphabet, seen) = Choices::in_likeliest_alphabet(&sight, size, request.alphabet);
    let is_symmetric = symmetry::holds(&seen);
    let weighed = if is_symmetric {
        symmetry::applied(&seen)
    } else {
        seen.clone()
    };
    let empty = empty_grid(size, &sight.grid, &weighed, request);
    let grid = settle::likeliest(&weighed, empty);
    let mut doubts = doubts::find(&grid, &seen, &sight, is_symmetric);
    let unsure_clues = doubts.len();
    let written = Choices::of_handwriting(&sight, alphabet);
    let entries = entries::read(&grid, settle::only_solution(&grid).as_ref(), &written);
    doubts::add_entries(&mut doubts, &entries);

    let clues = grid.filled().count();
    let scan = match clues >= size.side() && 3 * unsure_clues <= clues {
        true => Ok(Scan {
            unread: None,
            shaded: sight.shaded,
            reading: Reading {
                blank: (clues < size.cell_count()).then(String::new),
                progress: entries::progress(&grid, &entries),
                ..Reading::new(grid, alphabet)
            },
            doubts,
        }),
        false if lattice.pitch() < SMALL_PITCH => Err(Advice::TooSmall),
        false => Err(Advice::Unreadable),
    };
    Ok((sight.grid, scan))
}
