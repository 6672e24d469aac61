//! Patches of paper that are ringed by lines, and shaped like a cell or a box.

use std::ops::Range;

use image::{GrayImage, imageops};
use imageproc::contrast::adaptive_threshold;
use imageproc::union_find::DisjointSetForest;

use super::lines::{Frame, Tone};
use crate::point::Point;
use crate::pyramid::Level;

/// Ink is this much darker than the mean of the pixels within `RADIUS`.
const CONTRAST: i32 = 3;
const RADIUS: u32 = 5;
/// A thin line is this much darker than the pixels so far to both sides of it.
const THIN_CONTRAST: u8 = 5;
const THIN_REACH: usize = 2;
const FEWEST_PIXELS: usize = 30;
/// A seed is at most so many times as long as it is wide. A longer one can only be a box, such as
/// one of 2×5, and is a seed only if it is large.
const CELL_ASPECT: f32 = 1.7;
const BOX_ASPECT: f32 = 3.2;
/// The share of the picture that makes it large.
const BOX_SHARE: f32 = 0.004;

#[derive(Clone, Default)]
struct Region {
    pixels: usize,
    /// The ends of its runs in each row, among which are its corners.
    ends: Vec<Point>,
}

/// The seeds in one level of the pyramid. Those with the most neighbours of their own size come
/// first, because they are in the middle of a grid.
#[inline(never)]
pub fn in_level(level: &Level, tone: Tone) -> Vec<Frame> {
    let most_pixels = level.grey.len() / 9;
    // No seed would fit.
    if most_pixels < FEWEST_PIXELS {
        return Vec::new();
    }
    let mut grey = level.grey.clone();
    if tone == Tone::Light {
        imageops::invert(&mut grey);
    }
    let mut paper = adaptive_threshold(&grey, RADIUS, CONTRAST);
    ink_thin_lines(&grey, &mut paper);
    let regions = regions_of(&paper);
    let regions = regions
        .iter()
        .filter(|region| (FEWEST_PIXELS..most_pixels).contains(&region.pixels));
    by_company(regions.filter_map(|region| region.as_cell(level)).collect())
}

/// A heavy line darkens the mean around it, so a faint one seems to stop short of it. Nearly every
/// cell of a jigsaw would leak through such a gap.
fn ink_thin_lines(grey: &GrayImage, paper: &mut GrayImage) {
    let (greys, paper): (&[u8], &mut [u8]) = (grey, paper);
    for step in [THIN_REACH, THIN_REACH * grey.width() as usize] {
        let from = |start: usize| greys.iter().skip(start);
        let beside = from(0).zip(from(2 * step)).map(|(a, b)| a.min(b));
        for (pixel, (own, beside)) in paper.iter_mut().skip(step).zip(from(step).zip(beside)) {
            *pixel *= u8::from(beside.saturating_sub(*own) < THIN_CONTRAST);
        }
    }
}

/// The connected patches of paper. Joining whole runs is far quicker than labelling each pixel.
fn regions_of(paper: &GrayImage) -> Vec<Region> {
    let rows = Vec::from_iter(paper.chunks(paper.width() as usize).map(runs_in));
    let count = rows.iter().map(Vec::len).sum();
    let (mut joined, mut first) = (DisjointSetForest::new(count), 0);
    for [upper, lower] in rows.array_windows() {
        let (mut above, mut below) = (0, 0);
        while let (Some(a), Some(b)) = (upper.get(above), lower.get(below)) {
            if a.start < b.end && b.start < a.end {
                joined.union(first + above, first + upper.len() + below);
            }
            *(if a.end < b.end {
                &mut above
            } else {
                &mut below
            }) += 1;
        }
        first += upper.len();
    }

    let (mut regions, mut region_of) = (Vec::new(), vec![None; count]);
    let runs = (rows.iter().enumerate()).flat_map(|(y, runs)| runs.iter().map(move |run| (y, run)));
    for (number, (y, run)) in runs.enumerate() {
        let at = *region_of[joined.root(number)].get_or_insert_with(|| {
            regions.push(Region::default());
            regions.len() - 1
        });
        let ends = [run.start, run.end].map(|x| Point::new(x as f32, y as f32 + 0.5));
        regions[at].pixels += run.len();
        regions[at].ends.extend(ends);
    }
    regions
}

#[inline(never)]
fn runs_in(row: &[u8]) -> Vec<Range<usize>> {
    let (mut runs, mut x) = (Vec::new(), 0);
    for run in row.chunk_by(|a, b| a == b) {
        if run[0] != 0 {
            runs.push(x..x + run.len());
        }
        x += run.len();
    }
    runs
}

/// Whether it is too long for a cell, or for a square box.
pub fn is_long(seed: &Frame) -> bool {
    !(1.0 / CELL_ASPECT..CELL_ASPECT).contains(&seed.aspect())
}

impl Region {
    fn as_cell(&self, level: &Level) -> Option<Frame> {
        let scale = level.scale;
        let furthest = |measure: &dyn Fn(Point) -> f32| {
            self.ends
                .iter()
                .copied()
                .max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
        };
        let middle = Point::mean(self.ends.iter().copied())?;
        let a = furthest(&|point| (point - middle).length())?;
        let c = furthest(&|point| (point - a).length())?;
        let b = furthest(&|point| (point - a).cross(c - a))?;
        let d = furthest(&|point| (c - a).cross(point - a))?;

        let (across, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
        let (width, height, area) = (across.length(), down.length(), across.cross(down));
        let is_large = area > BOX_SHARE * level.grey.len() as f32;
        let most_aspect = if is_large { BOX_ASPECT } else { CELL_ASPECT };
        let is_cell = ((b - a) - (c - d)).length() < 0.25 * width.min(height)
            && width.max(height) < most_aspect * width.min(height)
            && area > 0.8 * width * height
            && (0.5..1.35).contains(&(self.pixels as f32 / area));
        // The lines take a few pixels more.
        let [across, down] =
            [across, down].map(|step| step * ((1.04 + 2.0 / step.length()) / scale));
        let at = Point::mean([a, b, c, d])? * (1.0 / scale) - (across + down) * 0.5;
        is_cell.then_some(Frame { at, across, down })
    }
}

/// Sorts the seeds by their number of similar neighbours, and drops those with none.
fn by_company(mut seeds: Vec<Frame>) -> Vec<Frame> {
    seeds.sort_by(|a, b| a.middle().y.total_cmp(&b.middle().y));
    let company = |seed: &Frame| {
        let reach = 2.3 * seed.pitch();
        let [start, end] = [-reach, reach].map(|offset| {
            seeds.partition_point(|other| other.middle().y < seed.middle().y + offset)
        });
        let is_near = |other: &&Frame| (other.middle() - seed.middle()).length() < reach;
        seeds[start..end]
            .iter()
            .filter(is_near)
            .filter(|other| seed.has_pitch_of(other))
            .count()
    };
    let mut ranked = Vec::from_iter(seeds.iter().map(|seed| (company(seed), *seed)));
    ranked.retain(|&(company, _)| company > 1);
    ranked.sort_by_key(|&(company, _)| std::cmp::Reverse(company));
    ranked.into_iter().map(|(_, seed)| seed).collect()
}
