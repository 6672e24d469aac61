//! Moving a grid's crossings onto the true lines, by their [symmetry](super::profile).

use std::array::from_fn;
use std::ops::Range;

use super::lines::Frame;
use super::profile::{Profile, REACH, STEP, Scores};
use super::tidy;
use super::weights::Edges;
use crate::Lattice;
use crate::point::{Point, fitted, highest, mean, quantile};
use crate::pyramid::Pyramid;

/// A line is where the others put it if it is within so many steps. A border has nothing to mirror,
/// so it is sought no further.
const CLOSE: f32 = 1.5;
/// There, a line needs only this share of the best symmetry nearby.
const FAIR: f32 = 0.4;
/// A part of a line is sought so many steps from the whole.
const PART_REACH: f32 = 3.5;
/// The parts of a straight line are no further out of line than this share of a cell.
const STRAIGHT: f32 = 0.02;
/// The crossings of a grid that may be upright are this near to it, in cells.
const NEARLY_UPRIGHT: f32 = 0.15;
/// A single crossing this far out of step, in cells, may be on the corner of a cage.
const ASTRAY: f32 = 0.06;
/// Handwriting and creases do that to no more than this share of the crossings.
const MOST_ASTRAY: f32 = 0.05;
/// A grid is moved only if that multiplies its symmetry by this, since its borders are then guessed.
const LEAST_GAIN: f32 = 1.02;
/// Crossings whose symmetry is less than this share of the best nearby have been drawn aside.
const WELL_CENTRED: f32 = 0.85;
/// On bent paper, a crossing is placed by so many edges on each side of it.
const EDGES_NEAR: usize = 2;
/// Even there, so many edges in a row are straight.
const STRETCH: usize = 3;

/// The same grid, with its crossings on the true lines.
pub fn centred(pyramid: &Pyramid, rough: Lattice) -> Lattice {
    let side = rough.side();
    let with_boxes = |grid: Lattice| {
        let boxes = strokes(pyramid, &grid).iter().find_map(Edges::boxes);
        grid.with_boxes(boxes.or(rough.boxes))
    };
    let outline = [0, 1].map(|way| {
        [0, side].map(|line| {
            let places = (0..=side).map(|along| Frame::on_line(&rough, way, line, along).at);
            quantile(places.map(|place| [place.y, place.x][way]), 0.5)
        })
    });
    let even = Lattice::upright(side, outline);
    let misses = (rough.nodes().iter().zip(even.nodes())).map(|(&a, &b)| (a - b).length());
    if quantile(misses, 0.7) < NEARLY_UPRIGHT * rough.pitch()
        && let Some(straight) = straight(pyramid, &even)
    {
        return with_boxes(straight);
    }
    let before = Axes::near(pyramid, &rough);
    if before.centredness() > WELL_CENTRED && share_astray(&rough) < MOST_ASTRAY {
        return tidy::with_even_rim(&rough).with_boxes(rough.boxes);
    }
    // Dashes bend a curved first guess, and the paper may not suit a straight one.
    let tries = [1, 2].map(|degree| {
        let grid = bent(pyramid, &bent(pyramid, &rough, degree), 2);
        (Axes::near(pyramid, &grid).symmetry(), grid)
    });
    match tries.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((symmetry, grid)) if symmetry > LEAST_GAIN * before.symmetry() => with_boxes(grid),
        _ => rough,
    }
}

fn share_astray(grid: &Lattice) -> f32 {
    let smoothed = tidy::smoothed_to(grid, ASTRAY);
    mean((grid.nodes().iter().zip(smoothed.nodes())).map(|(a, b)| f32::from(a != b)))
}

/// How plainly there are lines near those of an even grid, and none through its cells. It is 1 at
/// best, and about 0 for a wrong side.
pub fn plainness(pyramid: &Pyramid, even: &Lattice) -> f32 {
    let middles = Lattice::from_fn(even.side(), |row, col| Frame::of(even, row, col).middle());
    Axes::near(pyramid, even).faintest() - Axes::near(pyramid, &middles).faintest()
}

/// The lines near those of an even grid, if they are straight and parallel to them.
pub fn straight(pyramid: &Pyramid, even: &Lattice) -> Option<Lattice> {
    let (side, axes) = (even.side(), Axes::near(pyramid, even));
    let wholes = [0, 1].map(|way| axes.wholes(way));
    let crookedness = |way: usize| {
        let third = |line, at: usize| {
            let scores = axes.scores(way, line, at * side / 3..(at + 1) * side / 3);
            likeliest_peak(&scores, wholes[way][line]) * STEP
        };
        let spread = |line: usize| {
            let offsets = (0..3).map(|at| third(line, at));
            quantile(offsets.clone(), 1.0) - quantile(offsets, 0.0)
        };
        quantile((1..side).map(spread), 0.4)
    };
    (crookedness(0).max(crookedness(1)) < STRAIGHT).then(|| {
        let [rows, cols] = [0, 1].map(|way| axes.offsets(way, &wholes[way], 0..side));
        Lattice::from_fn(side, |row, col| {
            Frame::of(even, row, col).place(rows[row], cols[col])
        })
    })
}

/// The lines near those of a ragged grid, as they bend with the paper.
fn bent(pyramid: &Pyramid, ragged: &Lattice, degree: usize) -> Lattice {
    let side = ragged.side();
    let smooth = evened(ragged, 0..side + 1, degree);
    let axes = Axes::near(pyramid, &smooth);
    let [rows, cols] = [0, 1].map(|way| {
        let wholes = axes.wholes(way);
        let near = (0..=side).map(|at| at.saturating_sub(EDGES_NEAR)..side.min(at + EDGES_NEAR));
        Vec::from_iter(near.map(|edges| axes.offsets(way, &wholes, edges)))
    });
    let moved = tidy::smoothed(&Lattice::from_fn(side, |row, col| {
        Frame::of(&smooth, row, col).place(rows[col][row], cols[row][col])
    }));
    // A border is easily mistaken for the dashes beside it, so it follows the inner lines.
    let smooth = evened(&moved, 1..side, 2);
    Lattice::from_fn(side, |row, col| {
        let [inner_row, inner_col] = [row, col].map(|line| line.clamp(1, side - 1));
        smooth.node(row, col) + moved.node(inner_row, inner_col) - smooth.node(inner_row, inner_col)
    })
}

/// The grid that best fits the crossings of these lines. Its own are straight if the degree is 1,
/// and gently curved if it is 2.
fn evened(grid: &Lattice, lines: Range<usize>, degree: usize) -> Lattice {
    let side = grid.side();
    // Evens out each column, and swaps the columns with the rows.
    let once = |grid: &Lattice| {
        Lattice::from_fn(side, |col, row| {
            let fit = |part: fn(Point) -> f32| {
                let places = Vec::from_iter(lines.clone().map(|row| part(grid.node(row, col))));
                fitted(&places, degree, row as f32 - lines.start as f32)
            };
            Point::new(fit(|place| place.x), fit(|place| place.y))
        })
    };
    once(&once(grid))
}

/// The ink of each edge of a centred grid, and then its width alone. The gaps between tiles show
/// the boxes only by their width, since their contrast depends on the tiles' colours.
pub fn strokes(pyramid: &Pyramid, grid: &Lattice) -> [Edges; 2] {
    let strokes = Edges::of(grid, |frame, way| Profile::of(pyramid, frame, way).stroke());
    [
        strokes.map(|stroke| stroke.width * stroke.contrast),
        strokes.map(|stroke| stroke.width),
    ]
}

/// The symmetry about each place near each edge of a grid.
struct Axes(Edges<Scores>);

impl Axes {
    fn near(pyramid: &Pyramid, grid: &Lattice) -> Self {
        Self(Edges::of(grid, |frame, way| {
            Profile::of(pyramid, frame, way).symmetry()
        }))
    }

    /// The sum of these edges' scores.
    fn scores(&self, way: usize, line: usize, edges: Range<usize>) -> Scores {
        let edges = &self.0.line(way, line)[edges];
        from_fn(|place| edges.iter().map(|edge| edge[place]).sum())
    }

    /// The scores of each stretch of the inner lines, which is short enough to be straight.
    fn stretches(&self) -> impl Iterator<Item = Scores> {
        let side = self.0.side();
        self.0.inner_lines().flat_map(move |(way, line)| {
            (STRETCH..=side).map(move |end| self.scores(way, line, end - STRETCH..end))
        })
    }

    /// The best symmetry of the fainter stretches.
    fn faintest(&self) -> f32 {
        quantile(self.stretches().map(|scores| highest(&scores)), 0.25) / STRETCH as f32
    }

    /// The mean symmetry about the inner lines as they stand.
    fn symmetry(&self) -> f32 {
        mean(self.stretches().map(|scores| scores[REACH]))
    }

    /// The symmetry on the worse stretches, as a share of the best beside them.
    fn centredness(&self) -> f32 {
        let share = |scores: Scores| {
            highest(&scores[REACH - 1..=REACH + 1]) / highest(&scores).max(f32::EPSILON)
        };
        quantile(self.stretches().map(share), 0.15)
    }

    /// The offset of each whole line of one way, in steps. A cage's outline may outscore the line
    /// beside it, so the evenly spaced places that score best together are favoured.
    fn wholes(&self, way: usize) -> Vec<f32> {
        let side = self.0.side();
        let lines = Vec::from_iter((0..=side).map(|line| self.scores(way, line, 0..side)));
        let place = |[first, last]: [usize; 2], line: usize| {
            (first * (side - line) + last * line + side / 2) / side
        };
        let total = |ends| (0..=side).map(|line| lines[line][place(ends, line)]).sum();
        let all_ends =
            (0..=2 * REACH).flat_map(|first| (0..=2 * REACH).map(move |last| [first, last]));
        let scored = all_ends.map(|ends| -> (f32, _) { (total(ends), ends) });
        let best = scored.fold(
            (0.0, [REACH; 2]),
            |best, next| if next.0 > best.0 { next } else { best },
        );
        Vec::from_iter(
            (0..=side).map(|line| {
                likeliest_peak(&lines[line], place(best.1, line) as f32 - REACH as f32)
            }),
        )
    }

    /// How far each line of one way must move, in cells, to judge by these of its edges.
    fn offsets(&self, way: usize, wholes: &[f32], edges: Range<usize>) -> Vec<f32> {
        let side = self.0.side();
        let scores = |line| self.scores(way, line, edges.clone());
        // A short stretch may have dashes all along it, so the whole line chooses among the peaks.
        let inner =
            Vec::from_iter((1..side).map(|line| peak(&scores(line), wholes[line], PART_REACH)));
        let border = |line: usize| {
            // The line through the means of each half of the inner lines.
            let half = inner.len() / 2;
            let [first, last] = [&inner[..half], &inner[inner.len() - half..]]
                .map(|offsets| offsets.iter().sum::<f32>() / half as f32);
            let slope = (last - first) / (inner.len() - half) as f32;
            let expected = (first + last) / 2.0 + slope * (line as f32 - side as f32 / 2.0);
            peak(&scores(line), expected, CLOSE)
        };
        let all = [&[border(0)], &inner[..], &[border(side)]].concat();
        all.iter().map(|steps| steps * STEP).collect()
    }
}

/// The peak where one is expected, even if a higher one lies beside it, or else the highest of all.
fn likeliest_peak(scores: &Scores, expected: f32) -> f32 {
    match highest_peak(scores, expected, CLOSE) {
        Some((offset, height)) if height > FAIR * highest(scores) => offset,
        _ => peak(scores, 0.0, REACH as f32),
    }
}

/// The offset of the highest peak within reach of the expected one, or else that itself, in steps.
fn peak(scores: &Scores, expected: f32, reach: f32) -> f32 {
    highest_peak(scores, expected, reach).map_or(expected, |(offset, _)| offset)
}

/// Its offset, and its height less a little for its distance.
fn highest_peak(scores: &Scores, expected: f32, reach: f32) -> Option<(f32, f32)> {
    let peaks = scores
        .array_windows()
        .enumerate()
        .filter_map(|(at, &[before, own, after])| {
            let is_peak = own > before && own >= after;
            let between = 0.5 * (after - before) / (2.0 * own - before - after);
            let offset = (at + 1) as f32 - REACH as f32 + between;
            let distance = (offset - expected).abs() / reach;
            (is_peak && distance <= 1.0)
                .then_some((offset, own * (1.0 - 0.3 * distance * distance)))
        });
    peaks.max_by(|a, b| a.1.total_cmp(&b.1))
}
