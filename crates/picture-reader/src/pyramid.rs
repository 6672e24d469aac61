//! The picture in grey, at full size, half size, quarter size and so on.

use image::{GrayImage, Luma};

use crate::point::Point;

const SMALLEST_SIDE: u32 = 64;

pub struct Pyramid(Vec<Level>);

pub struct Level {
    pub grey: GrayImage,
    /// Its size relative to the picture: 1, 0.5, 0.25 and so on.
    pub scale: f32,
}

impl Pyramid {
    pub fn new(grey: GrayImage) -> Self {
        let first = Level { grey, scale: 1.0 };
        Self(std::iter::successors(Some(first), Level::halved).collect())
    }

    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// The smallest level at which a length in the picture still has so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        let fits = |level: &&Level| length * level.scale >= pixels;
        self.0.iter().rfind(fits).unwrap_or(&self.0[0])
    }

    pub fn contains(&self, point: Point) -> bool {
        let (width, height) = self.0[0].grey.dimensions();
        (0.0..=width as f32).contains(&point.x) && (0.0..=height as f32).contains(&point.y)
    }
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.grey.width() / 2, self.grey.height() / 2);
        let mean = |x, y| {
            let at = |right, down| u16::from(self.grey[(2 * x + right, 2 * y + down)][0]);
            Luma([((at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1) + 2) / 4) as u8])
        };
        (width.min(height) >= SMALLEST_SIDE).then(|| Self {
            grey: GrayImage::from_fn(width, height, mean),
            scale: self.scale / 2.0,
        })
    }

    /// The grey at a point of the picture, interpolated. Beyond an edge, the edge's grey goes on.
    #[inline]
    pub fn at(&self, point: Point) -> f32 {
        let (width, height) = (self.grey.width() as usize, self.grey.height() as usize);
        let split = |place: f32, end: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, (end - 1) as f32);
            let before = place as usize;
            (before, (before + 1).min(end - 1), place - before as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (split(point.x, width), split(point.y, height));
        let pixels = self.grey.as_raw();
        let in_row = |row: usize| {
            let (first, second) = (pixels[row * width + left], pixels[row * width + right]);
            f32::from(first) + (f32::from(second) - f32::from(first)) * across
        };
        let (upper, lower) = (in_row(top), in_row(bottom));
        upper + (lower - upper) * down
    }
}
