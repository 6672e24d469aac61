//! Grids in screenshots, whose lines run exactly along the rows and columns of pixels.
//!
//! There even the faintest change of grey is plain if it runs straight, be it a hairline, the side of
//! a tile or the end of a fill. A grid's columns all start and end together, and so do its rows.

use std::ops::Range;

use image::GrayImage;

use super::{SIDES, centring, is_square, weights::Edges};
use crate::Lattice;
use crate::point::{highest, quantile};
use crate::pyramid::Pyramid;

/// A larger picture is searched at a smaller level.
const MOST_PIXELS: usize = 2_000_000;
/// The least change of grey, from one pixel to the next.
const FAINTEST: u8 = 3;
/// The pixels of the shortest run, and of the smallest grid.
const SHORTEST: usize = 8;
const SMALLEST_GRID: usize = 72;
/// A run goes on across so many pixels with no change, as between the dots of a line.
const BETWEEN_DOTS: usize = 5;
/// A line may be broken by gaps of these shares of its pieces: where other lines cross it, and at
/// the rounded corners of tiles.
const GAPS: [f32; 2] = [0.25, 0.8];
/// Lines end together if they do so within this share of their length.
const TOGETHER: f32 = 0.02;
/// So many lines must end together, and only so many such bundles are tried each way.
const FEWEST_LINES: usize = 4;
const MOST_BUNDLES: usize = 12;
const MOST_ASPECT: f32 = 1.4;
/// A line is within this share of a cell of its place, and shows along this share of the grid.
const LINE_REACH: f32 = 0.17;
const LEAST_SHOWN: f32 = 0.5;
/// In the middles of the cells, nothing runs along this share of the grid.
const MOST_SHOWN_WITHIN: f32 = 0.7;

/// Some pixels along a row or a column.
type Span = Range<usize>;

#[inline(never)]
pub fn grids(pyramid: &Pyramid) -> Vec<Lattice> {
    let mut levels = pyramid.levels().iter();
    let Some(level) = levels.find(|level| level.grey.len() <= MOST_PIXELS) else {
        return Vec::new();
    };
    let [rows, cols] = Runs::of(&level.grey);
    let (widths, heights) = (rows.bundles(), cols.bundles());
    let mut grids = Vec::<Lattice>::new();
    for (xs, ys) in widths
        .iter()
        .flat_map(|xs| heights.iter().map(move |ys| (xs, ys)))
    {
        if !(1.0 / MOST_ASPECT..MOST_ASPECT).contains(&(xs.len() as f32 / ys.len() as f32)) {
            continue;
        }
        let ways = [(&rows, ys, xs), (&cols, xs, ys)];
        let shown = ways.map(|(runs, lines, span)| runs.shown(lines, span));
        let fits = |&side: &usize| {
            shown.iter().all(|shown| has_lines(shown, side))
                && ways
                    .iter()
                    .all(|(runs, lines, span)| runs.reach_ends(lines, span, side))
        };
        let outline = [ys, xs].map(|span| [span.start, span.end].map(|at| at as f32 / level.scale));
        let even = SIDES
            .into_iter()
            .rfind(fits)
            .map(|side| Lattice::upright(side, outline));
        let even = even.filter(|even| !grids.iter().any(|grid| grid.contains(even.middle())));
        grids.extend(even.and_then(|even| whole_grid(pyramid, &even)));
    }
    grids
}

/// The grid with its boxes, unless it is crooked or has been cut from a larger one.
fn whole_grid(pyramid: &Pyramid, even: &Lattice) -> Option<Lattice> {
    let grid = centring::straight(pyramid, even)?;
    let strokes = centring::strokes(pyramid, &grid);
    let boxes = strokes.iter().find_map(Edges::boxes);
    (is_square(grid.side()) || boxes.is_some() || !strokes[0].has_square_boxes())
        .then(|| grid.with_boxes(boxes))
}

/// Whether there is a line between each two of so many cells, and none through them.
fn has_lines(shown: &[f32], side: usize) -> bool {
    let middles = (0..side).map(|cell| most_near(shown, side, cell as f32 + 0.5, 0.2));
    on_lines(shown, side).all(|shown| shown > LEAST_SHOWN)
        && quantile(middles, 0.7) < MOST_SHOWN_WITHIN
}

/// How much is shown of each inner line.
fn on_lines(shown: &[f32], side: usize) -> impl Iterator<Item = f32> {
    (1..side).map(move |line| most_near(shown, side, line as f32, LINE_REACH))
}

/// The place and the reach are in cells.
fn most_near(shown: &[f32], side: usize, place: f32, reach: f32) -> f32 {
    let [from, to] = [place - reach, place + reach]
        .map(|place| (place * shown.len() as f32 / side as f32).round() as usize);
    highest(&shown[from..to])
}

/// For each row of pixels, or each column: the stretches along which it is darker than the one
/// before it, or lighter.
struct Runs(Vec<Vec<Span>>);

/// A run that is being followed.
#[derive(Clone, Default)]
struct Open {
    sign: i8,
    span: Span,
}

impl Open {
    #[inline]
    fn go_on(&mut self, sign: i8, at: usize, runs: &mut Vec<Span>) {
        if sign != 0 {
            if sign != self.sign || at > self.span.end + BETWEEN_DOTS {
                self.end(runs);
                (self.sign, self.span.start) = (sign, at);
            }
            self.span.end = at + 1;
        }
    }

    fn end(&self, runs: &mut Vec<Span>) {
        if self.span.len() >= SHORTEST {
            runs.push(self.span.clone());
        }
    }
}

impl Runs {
    /// Those of the rows, and those of the columns.
    fn of(grey: &GrayImage) -> [Self; 2] {
        let (width, height) = (grey.width() as usize, grey.height() as usize);
        let (mut rows, mut cols) = (vec![Vec::new(); height], vec![Vec::new(); width]);
        let mut open = vec![Open::default(); width];
        let pixels = |y: usize| &grey.as_raw()[y * width..][..width];
        for (y, runs) in rows.iter_mut().enumerate() {
            follow_row([pixels(y.saturating_sub(1)), pixels(y)], runs);
            follow_columns(pixels(y), y, &mut open, &mut cols);
        }
        for (open, runs) in open.iter().zip(&mut cols) {
            open.end(runs);
        }
        [Self(rows), Self(cols)]
    }

    /// The spans that several long lines have in common, those with the most lines first.
    fn bundles(&self) -> Vec<Span> {
        let mut bundles = Vec::<Vec<Span>>::new();
        let lines = self.0.iter().flat_map(|runs| {
            let mut lines = Vec::from_iter(GAPS.iter().flat_map(|&gap| joined(runs, gap)));
            lines.sort_by_key(|line| (line.start, line.end));
            lines.dedup();
            lines
        });
        for line in lines {
            let reach = (TOGETHER * line.len() as f32) as usize + 1;
            let is_alike = |bundle: &&mut Vec<Span>| {
                let first = &bundle[0];
                first
                    .start
                    .abs_diff(line.start)
                    .max(first.end.abs_diff(line.end))
                    <= reach
            };
            match bundles.iter_mut().find(is_alike) {
                Some(bundle) => bundle.push(line),
                None => bundles.push(vec![line]),
            }
        }
        bundles.retain(|bundle| bundle.len() >= FEWEST_LINES);
        bundles.sort_by_key(|bundle| std::cmp::Reverse(bundle.len() * bundle[0].len()));
        let usual = |bundle: &Vec<Span>| {
            let median = |end: fn(&Span) -> usize| {
                quantile(bundle.iter().map(|line| end(line) as f32), 0.5) as usize
            };
            median(|line| line.start)..median(|line| line.end)
        };
        bundles.iter().take(MOST_BUNDLES).map(usual).collect()
    }

    /// Whether most inner lines show in the first cell and in the last. The width of one grid and
    /// the height of its neighbour may otherwise pass for a grid.
    fn reach_ends(&self, lines: &Span, span: &Span, side: usize) -> bool {
        let cell = span.len() / side;
        [span.start, span.end - cell].into_iter().all(|start| {
            let shown = self.shown(lines, &(start..start + cell));
            quantile(on_lines(&shown, side), 0.5) > LEAST_SHOWN
        })
    }

    /// For each of these rows or columns, the share of the span that its runs cover.
    fn shown(&self, lines: &Span, span: &Span) -> Vec<f32> {
        let within = |run: &Span| (run.start.max(span.start)..run.end.min(span.end)).len();
        let share =
            |runs: &Vec<Span>| runs.iter().map(within).sum::<usize>() as f32 / span.len() as f32;
        self.0[lines.clone()].iter().map(share).collect()
    }
}

fn sign_of_change(from: u8, to: u8) -> i8 {
    i8::from(to.saturating_sub(from) >= FAINTEST) - i8::from(from.saturating_sub(to) >= FAINTEST)
}

#[inline(never)]
fn follow_row([above, pixels]: [&[u8]; 2], runs: &mut Vec<Span>) {
    let mut open = Open::default();
    for (x, (&from, &to)) in above.iter().zip(pixels).enumerate() {
        open.go_on(sign_of_change(from, to), x, runs);
    }
    open.end(runs);
}

#[inline(never)]
fn follow_columns(pixels: &[u8], y: usize, open: &mut [Open], cols: &mut [Vec<Span>]) {
    let columns = open.iter_mut().zip(cols).skip(1);
    for (&[from, to], (open, runs)) in pixels.array_windows().zip(columns) {
        open.go_on(sign_of_change(from, to), y, runs);
    }
}

/// The long lines that the runs make, if gaps of this share of the runs beside them are bridged.
fn joined(runs: &[Span], gap: f32) -> impl Iterator<Item = Span> {
    let is_bridged =
        move |a: &Span, b: &Span| (b.start - a.end) as f32 <= gap * a.len().min(b.len()) as f32;
    runs.chunk_by(is_bridged)
        .map(|pieces| pieces[0].start..pieces[pieces.len() - 1].end)
        .filter(|line| line.len() >= SMALLEST_GRID)
}
