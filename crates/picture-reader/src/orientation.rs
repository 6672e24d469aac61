//! Which way up a grid is.

use crate::patch::{self, CELL};
use crate::pyramid::Pyramid;
use crate::{Lattice, Likelihoods, PictureError, cells, sums};

/// So many inked cells are enough to tell.
const SAMPLE: usize = 24;

/// The turn at which the most inked cells look like upright print. Without print, it is the one that
/// has sums in its cells' top left corners.
pub fn upright(pyramid: &Pyramid, grid: &Lattice) -> Result<Lattice, PictureError> {
    let turns = std::iter::successors(Some(grid.clone()), |grid| Some(grid.turned())).take(4);
    let mut sample = patch::most_inked(patch::as_ink(&CELL.cut_all(pyramid, grid)), SAMPLE);
    let seen = cells::read(&sample)?;
    let print: f32 = seen.iter().map(|cell| cell.print).sum();
    let turned: f32 = seen.iter().map(|cell| cell.turned).sum();
    if print + turned < 4.0 {
        for turn in turns {
            if sums::are_in_sample(pyramid, &turn)? {
                return Ok(turn);
            }
        }
        return Ok(grid.clone());
    }

    let score = |seen: &[Likelihoods]| {
        seen.iter()
            .map(|cell| (1.01 - cell.turned).ln())
            .sum::<f32>()
    };
    let mut best = (grid.clone(), score(&seen));
    // Even in an upright grid, a 6 or a 9 may look turned.
    for turn in turns.skip(1).filter(|_| turned > 0.2 * print) {
        sample
            .iter_mut()
            .for_each(|patch| *patch = patch::turned(patch));
        let score = score(&cells::read(&sample)?);
        if score > best.1 {
            best = (turn, score);
        }
    }
    Ok(best.0)
}
