//! Looking at a grid: which way is up, and what each cell holds.

use crate::patch::{self, Patch};
use crate::pyramid::Pyramid;
use crate::{Lattice, Likelihoods, PictureError, network, shading, twins};

/// So many inked cells are enough to tell which way is up.
const SAMPLE: usize = 24;

/// What is seen in a grid. Cells are numbered row by row.
pub struct Sight {
    /// The grid, turned so that its glyphs are upright.
    pub grid: Lattice,
    /// What each cell may hold.
    pub cells: Vec<Likelihoods>,
    /// The cells in which a glyph would lie partly outside the picture.
    pub cut_off: Vec<usize>,
    /// The few that are shaded in an otherwise plain grid.
    pub shaded: Vec<usize>,
    /// Each cell as the network was given it.
    pub patches: Vec<Patch>,
}

pub fn look(pyramid: &Pyramid, grid: &Lattice) -> Result<Sight, PictureError> {
    let mut sight = look_upright(pyramid, grid)?;
    twins::weigh(&mut sight.cells, &sight.patches);
    Ok(sight)
}

fn look_upright(pyramid: &Pyramid, grid: &Lattice) -> Result<Sight, PictureError> {
    let sight = look_unturned(pyramid, grid.clone())?;
    let total = |kind: fn(&Likelihoods) -> f32| sight.cells.iter().map(kind).sum::<f32>();
    if total(|cell| cell.turned) < 0.1 * total(|cell| cell.print) {
        return Ok(sight);
    }
    match quarter_turns(&sight)? {
        0 => Ok(sight),
        turns => look_unturned(
            pyramid,
            (0..turns).fold(sight.grid, |grid, _| grid.turned()),
        ),
    }
}

fn look_unturned(pyramid: &Pyramid, grid: Lattice) -> Result<Sight, PictureError> {
    let greys = patch::cut(pyramid, &grid);
    let papers = Vec::from_iter(greys.iter().map(patch::paper_of));
    let patches = patch::as_ink(&greys);
    let is_cut_off = |&cell: &usize| {
        let glyph_corners = [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)];
        glyph_corners
            .iter()
            .any(|&(across, down)| !pyramid.contains(grid.within(cell, across, down)))
    };
    Ok(Sight {
        cells: network::read(&patches)?,
        cut_off: (0..patches.len()).filter(is_cut_off).collect(),
        shaded: shading::shaded(&papers, grid.side()),
        patches,
        grid,
    })
}

/// The turn at which the inked cells look most like upright print.
fn quarter_turns(sight: &Sight) -> Result<usize, PictureError> {
    let mut inked = Vec::from_iter(sight.cells.iter().zip(&sight.patches));
    inked.retain(|(cell, _)| cell.print + cell.turned > 0.5);
    let every = inked.len().div_ceil(SAMPLE).max(1);
    let mut sample = Vec::from_iter(inked.iter().step_by(every).map(|(_, patch)| **patch));
    let mut best = (0, f32::MIN);
    for turns in 0..4 {
        let score = network::read(&sample)?
            .iter()
            .map(|cell| (cell.print + 0.01).ln())
            .sum();
        if score > best.1 {
            best = (turns, score);
        }
        sample.iter_mut().for_each(|patch| *patch = turned(patch));
    }
    Ok(best.0)
}

/// As [`Lattice::turned`] would show it.
fn turned(patch: &Patch) -> Patch {
    const SIDE: usize = patch::PIXELS;
    std::array::from_fn(|at| patch[at % SIDE * SIDE + SIDE - 1 - at / SIDE])
}
