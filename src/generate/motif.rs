//! Figures that suit a full grid. They are drawn at random, and kept if the grid keeps their rule.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;
use crate::board::kinds::{
    ALL_VS, ALL_XS, ARROW, BLACK_DOT, SANDWICH, THERMOMETER, V, WHITE_DOT, X,
};
use crate::board::{Cell, Constraint, ConstraintError, Figure, Grid, Kind, Motif, Size};
use crate::sliced::pause;

/// Lines cover so many cells in a hundred.
const LINE_PERCENT: usize = 42;
/// Of the dots that could be given, so many in a hundred are.
const DOT_PERCENT: u32 = 60;
/// For each cell of the board, at each length of line.
const WALKS: usize = 12;

impl Motif {
    /// The full grid, with figures beside its rules.
    pub(super) async fn drawn_on(
        self,
        full: &Grid,
        rng: &mut Rng,
    ) -> Result<Grid, ConstraintError> {
        let figures = match self {
            Self::Thermometer => lines(&THERMOMETER, 6, full, rng).await,
            Self::Arrow => lines(&ARROW, 4, full, rng).await,
            Self::Dot => {
                let mut dots = on_edges([&BLACK_DOT, &WHITE_DOT], full);
                dots.retain(|_| rng.random_ratio(DOT_PERCENT, 100));
                dots
            }
            Self::Xv => {
                let switches = [&ALL_XS, &ALL_VS].map(|kind| Figure::of(kind, [], []));
                [on_edges([&X, &V], full), switches.into()].concat()
            }
            Self::Sandwich => in_margins(&SANDWICH, full).await,
        };
        let own = full.constraints().iter().cloned();
        full.with_constraints(own.chain(figures.into_iter().map(Constraint::Figure)))
    }
}

/// Long lines are rare by chance, so they get their turn first.
async fn lines(kind: &'static Kind, longest: usize, full: &Grid, rng: &mut Rng) -> Vec<Figure> {
    let (size, count) = (full.size(), full.cells().len());
    let (mut lines, mut is_used) = (Vec::new(), vec![false; count]);
    for length in (3..=longest).rev() {
        for _ in 0..WALKS * count {
            let Some(cells) = walk(length, &is_used, size, rng) else {
                continue;
            };
            let line = Figure::of(kind, [], cells.iter().map(|&cell| size.cell_at(cell)));
            if full.keeps(&line) {
                lines.push(line);
                cells.iter().for_each(|&cell| is_used[cell] = true);
                if 100 * is_used.iter().filter(|&&is| is).count() >= LINE_PERCENT * count {
                    return lines;
                }
                pause().await;
            }
        }
    }
    lines
}

/// A path over unused cells. It crosses no line, and never turns by more than a right angle.
fn walk(length: usize, is_used: &[bool], size: Size, rng: &mut Rng) -> Option<Vec<usize>> {
    // Straight steps are listed twice, since they are easier to read.
    const STEPS: [[isize; 2]; 12] = [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
    ];
    let mut cells = vec![Some(rng.random_range(0..is_used.len())).filter(|&it| !is_used[it])?];
    let (mut at, mut before) = (size.cell_at(cells[0]), [0, 0]);
    while cells.len() < length {
        let free = |down, right| {
            let row = at.row().checked_add_signed(down)?;
            let cell = size.index_of(Cell::new(row, at.col().checked_add_signed(right)?))?;
            Some(cell).filter(|cell| !is_used[*cell] && !cells.contains(cell))
        };
        let ways = STEPS.iter().filter_map(|&[down, right]| {
            let is_open = free(down, 0).or(free(0, right)).is_some();
            let goes_on = down * before[0] + right * before[1] >= 0;
            Some(([down, right], free(down, right)?)).filter(|_| is_open && goes_on)
        });
        let &(step, next) = Vec::from_iter(ways).choose(rng)?;
        (at, before) = (size.cell_at(next), step);
        cells.push(next);
    }
    Some(cells)
}

/// On each edge, the first of these kinds that suits it.
fn on_edges(kinds: [&'static Kind; 2], full: &Grid) -> Vec<Figure> {
    let size = full.size();
    let suiting = |edge: [usize; 2]| {
        let figures = kinds.map(|kind| Figure::of(kind, [], edge.map(|cell| size.cell_at(cell))));
        figures.into_iter().find(|figure| full.keeps(figure))
    };
    size.edges().filter_map(suiting).collect()
}

async fn in_margins(kind: &'static Kind, full: &Grid) -> Vec<Figure> {
    let (side, mut clues) = (full.size().side(), Vec::new());
    for line in 0..side {
        pause().await;
        for cells in [
            [0, 1].map(|at| Cell::new(line, at)),
            [0, 1].map(|at| Cell::new(at, line)),
        ] {
            let mut all = (0..side * side).map(|number| Figure::of(kind, [number], cells));
            clues.extend(all.find(|clue| full.keeps(clue)));
        }
    }
    clues
}
