//! The order of a picture's grids.

use hexadoku_picture::Lattice;

/// A grid with this share of another's width is about as large.
const AS_LARGE: f32 = 0.92;

/// In rows from the top, and each row from the left. A grid is in the row of the highest one if its
/// middle is level with some part of that, or the other way round.
pub fn as_read(mut grids: Vec<Lattice>) -> Vec<Lattice> {
    grids.sort_by(|a, b| middle(a, 1).total_cmp(&middle(b, 1)));
    let mut rest = &mut grids[..];
    while let Some(highest) = rest.first() {
        let is_level = |grid: &&Lattice| {
            middle(grid, 1) - middle(highest, 1) < width(grid).max(width(highest)) / 2.0
        };
        let count = 1 + rest[1..].iter().take_while(is_level).count();
        let (row, below) = rest.split_at_mut(count);
        row.sort_by(|a, b| middle(a, 0).total_cmp(&middle(b, 0)));
        rest = below;
    }
    grids
}

/// The largest first. Those that are about as large as it keep their order.
pub fn by_size(grids: &[Lattice]) -> Vec<&Lattice> {
    let enough = AS_LARGE * grids.iter().map(width).fold(0.0, f32::max);
    let mut sorted = Vec::from_iter(grids);
    sorted.sort_by(|a, b| width(b).min(enough).total_cmp(&width(a).min(enough)));
    sorted
}

pub fn is_as_large(grid: &Lattice, other: &Lattice) -> bool {
    width(grid) >= AS_LARGE * width(other)
}

fn width(grid: &Lattice) -> f32 {
    grid.pitch() * grid.side() as f32
}

/// Axis 0 is across, and 1 is down.
fn middle(grid: &Lattice, axis: usize) -> f32 {
    grid.corners()
        .iter()
        .map(|corner| corner[axis])
        .sum::<f32>()
        / 4.0
}
