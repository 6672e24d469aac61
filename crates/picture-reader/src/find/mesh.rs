//! Crossings that are found one from another, the clearest first, as far as the lines go.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::RangeInclusive;

use super::lines::{Frame, Lines};
use crate::point::{Point, quantile};

/// A crossing's row and column, counted from the seed's corner.
pub type Spot = (i32, i32);

/// Some rows, and some columns.
pub type Extent = [RangeInclusive<i32>; 2];

/// The largest grid, and a little of what surrounds it.
const FURTHEST: i32 = 28;
/// A line has at least this contrast, in levels of grey.
const FAINTEST: f32 = 1.2;
/// The next crossings, and those beyond them in case a line has faded out.
const STEPS: [Spot; 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (0, 2),
    (2, 0),
    (0, -2),
    (-2, 0),
];

#[derive(Clone)]
pub struct Mesh {
    nodes: BTreeMap<Spot, Frame>,
}

impl Mesh {
    /// Grows a mesh outwards from the seed, to the crossings that `may_reach` allows. Adds the
    /// number of crossings measured to `work`.
    pub fn grow(
        lines: &Lines,
        seed: Frame,
        may_reach: &dyn Fn(Spot, Point) -> bool,
        work: &mut usize,
    ) -> Self {
        let mut mesh = Self {
            nodes: BTreeMap::new(),
        };
        let mut contrasts = Vec::new();
        for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let expected = Frame {
                at: seed.place(row as f32, col as f32),
                ..seed
            };
            *work += 1;
            let Some(crossing) = Crossing::near(lines, expected, FAINTEST) else {
                return mesh;
            };
            contrasts.push(crossing.contrast);
            mesh.nodes.insert((row, col), crossing.frame);
        }
        let faintest = FAINTEST.max(0.08 * quantile(contrasts, 0.0));

        let (mut queue, mut waiting) = (BinaryHeap::new(), BTreeMap::new());
        let mut fresh = Vec::from_iter(mesh.nodes.keys().copied());
        while let Some((row, col)) = fresh.pop() {
            for (down, across) in STEPS {
                let (spot, is_leap) = ((row + down, col + across), (down + across).abs() > 1);
                let is_needless = is_leap
                    && (waiting.contains_key(&spot)
                        || waiting.contains_key(&(row + down / 2, col + across / 2))
                        || mesh.nodes.len() < 9);
                if is_needless
                    || mesh.nodes.contains_key(&spot)
                    || spot.0.abs().max(spot.1.abs()) > FURTHEST
                {
                    continue;
                }
                let expected = mesh
                    .expected(spot)
                    .filter(|(frame, _)| may_reach(spot, frame.at));
                let Some((expected, support)) = expected else {
                    continue;
                };
                *work += 1;
                if let Some(crossing) = Crossing::near(lines, expected, faintest)
                    .filter(|crossing| !is_leap || crossing.arms == 4)
                {
                    queue.push((
                        (crossing.clarity() * (2.0 + support.min(3.0)) * 100.0) as u32,
                        spot,
                    ));
                    waiting.insert(spot, crossing.frame);
                }
            }
            while fresh.is_empty()
                && let Some((_, spot)) = queue.pop()
            {
                if let Entry::Vacant(node) = mesh.nodes.entry(spot) {
                    node.insert(waiting[&spot]);
                    fresh.push(spot);
                }
            }
        }
        mesh
    }

    pub fn has_grown(&self) -> bool {
        self.nodes.len() > 12
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, spot: Spot) -> Option<&Frame> {
        self.nodes.get(&spot)
    }

    /// Whether the seed is one of this mesh's cells.
    pub fn covers(&self, seed: &Frame) -> bool {
        let (middle, reach) = (seed.middle(), 0.3 * seed.pitch());
        self.nodes
            .values()
            .any(|node| (node.middle() - middle).length() < reach && node.has_pitch_of(seed))
    }

    pub fn extent(&self) -> Extent {
        let range = |part: fn(&Spot) -> i32| {
            let values = self.nodes.keys().map(part);
            values.clone().min().unwrap_or(0)..=values.max().unwrap_or(0)
        };
        [range(|spot| spot.0), range(|spot| spot.1)]
    }

    /// The mesh with a crossing at every spot of these rows and columns, even where none was seen.
    pub fn filled(&self, extent: &Extent) -> Self {
        let mut mesh = self.clone();
        let mut lacking = Vec::from_iter(spots(extent));
        loop {
            lacking.retain(|spot| !mesh.nodes.contains_key(spot));
            let next = lacking
                .iter()
                .filter(|&&spot| mesh.around(spot, 1).next().is_some());
            let added =
                Vec::from_iter(next.filter_map(|&spot| Some((spot, mesh.expected(spot)?.0))));
            if added.is_empty() {
                return mesh;
            }
            mesh.nodes.extend(added);
        }
    }

    /// The crossings of these rows and columns, row by row, if it has them all.
    pub fn points(&self, extent: &Extent) -> Option<Vec<Point>> {
        spots(extent).map(|spot| Some(self.get(spot)?.at)).collect()
    }

    /// Predicts this crossing from those nearby, and counts how many of them are adjacent to it.
    fn expected(&self, spot: Spot) -> Option<(Frame, f32)> {
        let near = Vec::from_iter(self.around(spot, 3));
        let step = |(down, across): Spot, known: fn(&Frame) -> Point| {
            let seen = near.iter().filter_map(|&((row, col), node)| {
                Some(self.get((row + down, col + across))?.at - node.at)
            });
            Point::mean(seen).or_else(|| Point::mean(near.iter().map(|(_, node)| known(node))))
        };
        let (across, down) = (
            step((0, 1), |node| node.across)?,
            step((1, 0), |node| node.down)?,
        );
        let (mut sum, mut total, mut touching) = (Point::default(), 0.0, 0.0);
        for ((row, col), node) in near {
            let (rows, cols) = ((spot.0 - row) as f32, (spot.1 - col) as f32);
            let weight = (rows * rows + cols * cols).powi(-2);
            sum = sum + (node.at + down * rows + across * cols) * weight;
            total += weight;
            touching += f32::from(weight > 0.2);
        }
        Some((
            Frame {
                at: sum * (1.0 / total),
                across,
                down,
            },
            touching,
        ))
    }

    fn around(&self, (row, col): Spot, reach: i32) -> impl Iterator<Item = (Spot, &Frame)> {
        let rows = (row - reach..=row + reach)
            .flat_map(move |row| self.nodes.range((row, col - reach)..=(row, col + reach)));
        rows.map(|(&spot, node)| (spot, node))
    }
}

/// Row by row.
pub fn spots([rows, cols]: &Extent) -> impl Iterator<Item = Spot> {
    rows.clone()
        .flat_map(|row| cols.clone().map(move |col| (row, col)))
}

pub struct Crossing {
    pub frame: Frame,
    /// How many lines lead from it: two at a corner, and four inside the grid.
    arms: usize,
    /// The contrast of its fainter line.
    contrast: f32,
    /// How far it is from where it was expected, in cells.
    miss: f32,
}

impl Crossing {
    pub fn near(lines: &Lines, expected: Frame, faintest: f32) -> Option<Self> {
        let Frame { at, across, down } = expected;
        if !lines.pyramid.contains(at) || !(4.0..2000.0).contains(&expected.pitch()) {
            return None;
        }
        let (row, col) = (lines.seek(at, across, down), lines.seek(at, down, across));
        let [row_contrast, col_contrast] = [&row, &col].map(|line| line.arms[0].max(line.arms[1]));
        let count = |arms: [f32; 2], best: f32| {
            arms.iter()
                .filter(|&&arm| arm > faintest.max(0.3 * best))
                .count()
        };
        let contrast = row_contrast.min(col_contrast);
        (contrast > faintest).then(|| Self {
            frame: Frame {
                at: expected.place(row.offset, col.offset),
                ..expected
            },
            arms: count(row.arms, row_contrast) + count(col.arms, col_contrast),
            contrast,
            miss: row.offset.hypot(col.offset),
        })
    }

    fn clarity(&self) -> f32 {
        self.arms as f32 * (1.0 + self.contrast).ln() / (1.0 + 100.0 * self.miss * self.miss)
    }
}
