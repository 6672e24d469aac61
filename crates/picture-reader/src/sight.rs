//! Looking at a grid: what is in each cell, and between them.

use std::ops::Range;

use image::RgbImage;

use crate::patch::{self, CELL, Patch};
use crate::point::quantile;
use crate::pyramid::Pyramid;
use crate::{Corner, Edge, Lattice, Likelihoods, PictureError, Style};
use crate::{cells, edges, orientation, shading, style, sums, twins};

/// The network may take a glyph of such a height, in cells, for a pencil mark. If the tallest are so
/// small, all are enlarged to the second height.
const SMALL_GLYPH: Range<f32> = 0.17..0.29;
const ENLARGED_GLYPH: f32 = 0.35;
/// Enlarged so many times, a patch leaves out the frame that some apps put inside each cell.
const INSIDE_FRAMES: f32 = 1.8;

/// What is seen in a grid. Cells are numbered row by row.
pub struct Sight {
    /// The grid, turned so that its glyphs are upright.
    pub grid: Lattice,
    /// What each cell may hold.
    pub cells: Vec<Likelihoods>,
    /// How each looks.
    pub styles: Vec<Style>,
    /// What lies between them.
    pub edges: Vec<Edge>,
    /// Whether some of those are the outlines of cages.
    pub has_outlines: bool,
    /// The sum that each may have. It is empty if the grid shows no sign of cages.
    pub corners: Vec<Corner>,
    /// The cells in which a glyph would lie partly outside the picture.
    pub cut_off: Vec<usize>,
    /// The few that are shaded in an otherwise plain grid.
    pub shaded: Vec<usize>,
    /// Each cell as the network was given it.
    pub patches: Vec<Patch>,
}

pub fn look(pyramid: &Pyramid, colours: &RgbImage, grid: &Lattice) -> Result<Sight, PictureError> {
    let grid = orientation::upright(pyramid, grid)?;
    let all = || 0..grid.side().pow(2);
    let edges = edges::read(pyramid, &grid)?;
    let has_outlines = edges::have_outlines(&edges);
    let has_cages = has_outlines || sums::are_in_sample(pyramid, &grid)?;
    let corners = sums::read(pyramid, &grid, all().filter(|_| has_cages))?;

    let greys = CELL.cut_all(pyramid, &grid);
    let patches = patch::as_ink(&greys);
    let patches = enlarged(pyramid, &grid, &patches).unwrap_or(patches);
    let mut cells = cells::read(&patches)?;
    let styles = Vec::from_iter(all().map(|cell| Style::of(colours, &grid, cell)));
    cells.iter_mut().for_each(Likelihoods::take_as_upright);
    style::weigh_marks(&mut cells, &styles);
    twins::weigh(&mut cells, &patches);
    style::weigh(&mut cells, &styles);
    cells::weigh_handwriting(&mut cells);

    let is_cut_off = |&cell: &usize| {
        let glyph_corners = [(0.3, 0.25), (0.7, 0.25), (0.7, 0.75), (0.3, 0.75)];
        glyph_corners
            .iter()
            .any(|&(across, down)| !pyramid.contains(grid.within(cell, across, down)))
    };
    let papers = Vec::from_iter(greys.iter().map(patch::paper_of));
    Ok(Sight {
        cut_off: all().filter(is_cut_off).collect(),
        shaded: shading::shaded(&papers, grid.side()),
        cells,
        styles,
        edges,
        has_outlines,
        corners,
        patches,
        grid,
    })
}

/// The cells again, enlarged, if these patches' glyphs are small or framed.
fn enlarged(pyramid: &Pyramid, grid: &Lattice, patches: &[Patch]) -> Option<Vec<Patch>> {
    let zoom = match patch::usual_height(patches) {
        Some(height) if SMALL_GLYPH.contains(&height) => ENLARGED_GLYPH / height,
        _ if patch::have_frames(patches) => INSIDE_FRAMES,
        _ => return None,
    };
    let mut patches = patch::as_ink(&CELL.zoomed(zoom).cut_all(pyramid, grid));
    // Pencil marks are enlarged too, and could now pass for symbols.
    let least = 0.7 * patch::usual_height(&patches).unwrap_or(0.0);
    for patch in &mut patches {
        if patch::glyph_height(patch).is_some_and(|height| height < least) {
            patch.fill(0.0);
        }
    }
    Some(patches)
}

/// What the cells would hold that ring the grid, if it had one more on each side.
pub fn look_around(pyramid: &Pyramid, grid: &Lattice) -> Result<Vec<Likelihoods>, PictureError> {
    let side = grid.side();
    let greys = (0..side).flat_map(|at| {
        let (first, last) = (at * side, side * side - 1);
        [
            (at, [0.0, -1.0]),
            (last - at, [0.0, 1.0]),
            (first, [-1.0, 0.0]),
            (last - first, [1.0, 0.0]),
        ]
        .map(|(cell, step)| CELL.moved(step).cut(pyramid, grid, cell))
    });
    cells::read(&patch::as_ink(&Vec::from_iter(greys)))
}

impl Sight {
    /// Whether the grid's lines are out of focus.
    pub fn is_blurred(&self) -> bool {
        let blur = quantile(self.edges.iter().map(|edge| edge.blur), 0.5);
        blur > 0.055 && blur * self.grid.pitch() > 2.0
    }
}
