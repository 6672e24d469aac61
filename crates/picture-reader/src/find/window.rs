//! The square of a mesh that is a Sudoku. A mesh may run on into text or a table, or lack a border.

use super::lines::{Frame, Lines};
use super::mesh::Mesh;
use super::survey::Survey;
use super::weights::{Edges, Weights};
use super::{is_square, tidy};
use crate::point::{Point, mean, quantile};
use crate::{BoxSize, Lattice};

/// A window with this score is a grid, and no other seed in it needs trying.
pub const CONVINCING: f32 = 0.93;
pub const HIGHEST: f32 = 1.09;
/// One with this score is so near the highest that no other mesh needs to grow into it.
pub const FLAWLESS: f32 = 1.04;
/// The share of its inner edges that a grid must show, and that each of its outermost rows must.
const LEAST_SHOWN: f32 = 0.6;
const LEAST_SHOWN_AT_RIM: f32 = 0.45;
/// Cells cut in half, or lines of text, pass for boxes of two rows whose inner lines are faint. So
/// a grid with oblong boxes must show this share each way.
const LEAST_SHOWN_EACH_WAY: f32 = 0.7;
/// A row or a line that shows this share of its edges is all there.
const FULLY_SHOWN: f32 = 0.8;
/// Even from aslant, a cell is no more than so many times as long as it is wide.
const MOST_ASPECT: f32 = 1.6;
/// Text gives many meshes with fewer crossings than this, and they are not worth a survey.
const FEWEST_CROSSINGS: usize = 22;

/// The best grid of one of these sides, and then any with boxes that lie beside it. Each has a
/// score, which is about 1 at best.
pub fn grids(lines: &Lines, mesh: &Mesh, sides: &[usize]) -> Vec<(Lattice, f32)> {
    let sides = sides
        .iter()
        .filter(|&&side| mesh.len() >= FEWEST_CROSSINGS && 2 * mesh.len() > (side - 1).pow(2));
    let Some(survey) = sides.clone().next().and_then(|_| Survey::of(lines, mesh)) else {
        return Vec::new();
    };
    let windows = sides.flat_map(|&side| Window::all(&survey, side));
    let mut scored = Vec::from_iter(windows.filter_map(|window| Some((window, window.score()?))));
    let worth = |&(window, score): &(Window, f32)| score + 0.01 * window.side as f32;
    scored.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
    let mut grids = Vec::new();
    while let Some((window, score)) = scored.pop() {
        grids.extend(window.lattice(lines).map(|grid| (grid, score)));
        scored.retain(|(other, _)| !other.meets(window) && other.edges().boxes().is_some());
    }
    grids
}

/// Whether the grid with these boxes around this place shares some of them with another whole grid.
pub fn is_overlapped(lines: &Lines, mesh: &Mesh, middle: Point, boxes: BoxSize) -> bool {
    let Some(survey) = Survey::of(lines, mesh) else {
        return false;
    };
    let side = boxes[0] * boxes[1];
    let miss = |window: &Window| (window.node(side / 2, side / 2) - middle).length();
    let own = Window::all(&survey, side).min_by(|a, b| miss(a).total_cmp(&miss(b)));
    own.is_some_and(|own| {
        let heavy = own.least_heavy(boxes);
        let is_in_step = |other: Window| {
            (0..2).all(|way| other.start[way] % boxes[way] == own.start[way] % boxes[way])
        };
        Window::all(&survey, side)
            .filter(|&other| other.start != own.start && other.meets(own) && is_in_step(other))
            .any(|other| other.is_all_boxes(boxes, heavy))
    })
}

/// Cells taken two at a time turn a 12×12 into a 6×6, and a 16×16 into an 8×8, boxes and all. True
/// cells are about square, and no lines run through their middles.
fn has_true_cells(lines: &Lines, grid: &Lattice) -> bool {
    let side = grid.side();
    let cells = || (0..side * side).map(|cell| Frame::of(grid, cell / side, cell % side));
    let aspects = cells().map(|cell| cell.aspect());
    let are_halved = |way: usize| {
        let contrasts = |share| {
            cells().map(move |cell| {
                let at = cell.at + [cell.down, cell.across][way] * share;
                lines.along(Frame { at, ..cell }, way)
            })
        };
        // Glyphs can look like lines, but some cells have none.
        quantile(contrasts(0.5), 0.1) > 0.35 * quantile(contrasts(0.0), 0.25)
    };
    (1.0 / MOST_ASPECT..MOST_ASPECT).contains(&quantile(aspects, 0.5)) && !(0..2).any(are_halved)
}

/// Its methods take a `way`, which is 0 for rows and 1 for columns.
#[derive(Clone, Copy)]
struct Window<'a> {
    survey: &'a Survey,
    /// Its first row and column.
    start: [usize; 2],
    side: usize,
}

impl<'a> Window<'a> {
    fn all(survey: &'a Survey, side: usize) -> impl Iterator<Item = Self> {
        let [rows, cols] = survey.nodes_along.map(|nodes| nodes.saturating_sub(side));
        (0..rows * cols).map(move |at| Self {
            survey,
            start: [at / cols, at % cols],
            side,
        })
    }

    fn node(self, row: usize, col: usize) -> Point {
        self.survey.node(self.start[0] + row, self.start[1] + col)
    }

    fn lattice(self, lines: &Lines) -> Option<Lattice> {
        let rough = Lattice::from_fn(self.side, |row, col| self.node(row, col));
        (is_square(self.side) || has_true_cells(lines, &rough)).then(|| {
            let grid = tidy::regrown(lines, &rough).unwrap_or_else(|| tidy::smoothed(&rough));
            grid.with_boxes(self.edges().boxes())
        })
    }

    /// Whether they have a cell in common.
    fn meets(self, other: Self) -> bool {
        (0..2).all(|way| {
            self.start[way] < other.start[way] + other.side
                && other.start[way] < self.start[way] + self.side
        })
    }

    /// Halfway between the contrast of the lines within these boxes and that of their borders.
    fn least_heavy(self, boxes: BoxSize) -> f32 {
        mean(self.edges().light_and_heavy(boxes).into_iter())
    }

    /// Whether every one of these boxes is ruled, and has lines this heavy all round it. Squared paper
    /// beside a grid has the one and not the other.
    fn is_all_boxes(self, boxes: BoxSize, heavy: f32) -> bool {
        let edges = self.edges();
        let is_ruled = |corner: [usize; 2], way: usize| {
            let stretch = |line: usize| {
                let edges = &edges.line(way, corner[way] + line)[corner[1 - way]..];
                edges[..boxes[1 - way]].iter().copied()
            };
            let inner = || (1..boxes[way]).flat_map(stretch);
            let is_heavy = |line| mean(stretch(line)) > heavy;
            mean(inner().map(|edge| self.survey.presence(edge))) > LEAST_SHOWN_AT_RIM
                && is_heavy(0)
                && is_heavy(boxes[way])
        };
        let starts = |way: usize| (0..self.side).step_by(boxes[way]);
        starts(0).all(|row| starts(1).all(|col| (0..2).all(|way| is_ruled([row, col], way))))
    }

    fn score(self) -> Option<f32> {
        let is_rim_shown = |(way, line)| self.band_from(way, line, -1) >= LEAST_SHOWN_AT_RIM;
        if !self.borders().all(is_rim_shown) {
            return None;
        }
        let bands = |way| (0..self.side).map(move |at| self.band(way, self.start[way] + at));
        let [across, down] = [0, 1].map(|way| mean(bands(way)));
        let shown = (across + down) / 2.0;
        if shown < LEAST_SHOWN || !is_square(self.side) && across.min(down) < LEAST_SHOWN_EACH_WAY {
            return None;
        }
        let weights = self.weights();
        let borders = mean(self.borders().map(|(way, line)| self.shown(way, line)));
        // A jigsaw has no boxes, so a window with all its lines loses nothing for lack of them.
        let least = shown.powi(6).max(0.5);
        let box_contrast = weights.likeliest_boxes()?.1.max(least).min(2.0);
        // Part of a jigsaw may have the heavy lines of boxes, but not their edges. Those take longer.
        let boxes = weights.boxes().and_then(|_| self.edges().boxes());
        self.is_whole(&weights, boxes, shown).then(|| {
            // On squared paper, a window that is a box out of place has heavy inner lines too.
            let is_framed = |boxes| self.is_all_boxes(boxes, self.least_heavy(boxes));
            let framed = f32::from(boxes.is_some_and(is_framed));
            0.85 * shown + 0.05 * borders + 0.25 * box_contrast.ln() + 0.02 * framed
        })
    }

    /// Part of a larger grid is no grid, unless its boxes say so, as in a spreadsheet. A side with
    /// oblong boxes needs more proof, because a 9×9 or a 16×16 has parts that are nearly as large.
    fn is_whole(self, weights: &Weights, boxes: Option<BoxSize>, shown: f32) -> bool {
        let runs_on = |(way, line), cells, least| {
            (0..cells).all(|beyond| self.band_from(way, line, beyond) > least)
        };
        let mut borders = self.borders();
        match (is_square(self.side), boxes) {
            (true, Some(_)) => true,
            (true, None) => !borders.any(|border| runs_on(border, 2, FULLY_SHOWN)),
            // The middle of a 10×10 has the heavy lines of a 6×6, all but its border.
            (false, Some(_)) => borders.all(|(way, line)| {
                !runs_on((way, line), 1, LEAST_SHOWN) || weights.is_heavy(way, line)
            }),
            (false, None) => {
                let is_closed = |(way, line)| {
                    self.shown(way, line) > FULLY_SHOWN && !runs_on((way, line), 1, FULLY_SHOWN)
                };
                shown > FULLY_SHOWN && borders.all(is_closed) && !self.edges().has_square_boxes()
            }
        }
    }

    fn edges(self) -> Edges {
        Edges::new(self.side, |way, line, along| {
            self.survey.edges[way][self.start[way] + line][self.start[1 - way] + along]
        })
    }

    fn weights(self) -> Weights {
        Weights::new(self.side, |way, line| mean(self.line(way, line)))
    }

    /// The four borders, each as its way and its line.
    fn borders(self) -> impl Iterator<Item = (usize, usize)> {
        (0..4).map(move |at| (at / 2, at % 2 * self.side))
    }

    /// [`Self::band`] for the row or column of cells that lies `beyond` places outside a border.
    /// The first outside is 0, and the last inside is -1.
    fn band_from(self, way: usize, border: usize, beyond: isize) -> f32 {
        let offset = if border == 0 { -1 - beyond } else { beyond };
        let at = (self.start[way] + border).checked_add_signed(offset);
        at.map_or(0.0, |at| self.band(way, at))
    }

    /// For one row or column of the survey's cells: the share of the edges between them that are
    /// visible.
    fn band(self, way: usize, at: usize) -> f32 {
        let inner = &self.survey.edges[1 - way][self.start[1 - way] + 1..][..self.side - 1];
        let presence = |&edge| self.survey.presence(edge);
        mean(inner.iter().map(|line| line.get(at).map_or(0.0, presence)))
    }

    /// The share of a line's edges that are visible.
    fn shown(self, way: usize, line: usize) -> f32 {
        mean(self.line(way, line).map(|edge| self.survey.presence(edge)))
    }

    /// The contrast of each edge along it.
    fn line(self, way: usize, line: usize) -> impl Iterator<Item = f32> {
        let edges = &self.survey.edges[way][self.start[way] + line];
        edges[self.start[1 - way]..][..self.side].iter().copied()
    }
}
