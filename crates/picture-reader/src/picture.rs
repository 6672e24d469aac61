use image::{GrayImage, RgbImage, imageops};

use crate::point::Point;
use crate::pyramid::Pyramid;
use crate::{Corners, Lattice, Likelihoods, PictureError, Sight, find, sight};

/// A photograph, a scan or a screenshot.
pub struct Picture {
    colours: RgbImage,
    pyramid: Pyramid,
}

impl Picture {
    /// From four bytes a pixel, row by row. White shows through whatever is transparent.
    pub fn from_rgba(bytes: &[u8], width: u32, height: u32) -> Result<Self, PictureError> {
        let (pixels, _) = bytes.as_chunks::<4>();
        let on_white = pixels.iter().flat_map(|&[red, green, blue, alpha]| {
            [red, green, blue]
                .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
        });
        let colours = RgbImage::from_vec(width, height, on_white.collect())
            .filter(|_| width > 0 && height > 0)
            .ok_or(PictureError::Damaged)?;
        let grey: GrayImage = imageops::grayscale(&colours);
        Ok(Self {
            colours,
            pyramid: Pyramid::new(grey),
        })
    }

    /// Every grid of side 6, 8, 9, 10, 12, 16 or 25, largest first.
    pub fn grids(&self) -> Vec<Lattice> {
        find::grids(&self.pyramid)
    }

    /// The grid that has roughly these corners, unless they enclose nothing. Without a `side`, the
    /// one that fits best.
    pub fn grid_at(&self, corners: Corners, side: Option<usize>) -> Option<Lattice> {
        find::grid_at(&self.pyramid, corners, side)
    }

    /// Turns the grid upright, and looks at each of its cells.
    pub fn look_at(&self, grid: &Lattice) -> Result<Sight, PictureError> {
        sight::look(&self.pyramid, &self.colours, grid)
    }

    /// Looks at the places just outside each row and column of an upright grid.
    pub fn look_around(&self, grid: &Lattice) -> Result<Vec<Likelihoods>, PictureError> {
        sight::look_around(&self.pyramid, grid)
    }

    /// The grid as a square of so many pixels a side, with equal cells, in four bytes a pixel.
    pub fn straightened(&self, grid: &Lattice, pixels: usize) -> Vec<u8> {
        let mut bytes = vec![0; 4 * pixels * pixels];
        for (y, row) in bytes
            .as_chunks_mut()
            .0
            .chunks_mut(pixels.max(1))
            .enumerate()
        {
            self.straighten_row(grid, y, row);
        }
        bytes
    }

    #[inline(never)]
    fn straighten_row(&self, grid: &Lattice, y: usize, pixels: &mut [[u8; 4]]) {
        let scale = grid.side() as f32 / pixels.len() as f32;
        let in_cells = |pixel: usize| {
            let place = (pixel as f32 + 0.5) * scale;
            (place as usize, place.fract())
        };
        for (x, pixel) in pixels.iter_mut().enumerate() {
            let ((row, down), (col, across)) = (in_cells(y), in_cells(x));
            let point = grid.within(row * grid.side() + col, across, down);
            let [red, green, blue] = self.colour_at(point).unwrap_or([128; 3]);
            *pixel = [red, green, blue, 255];
        }
    }

    /// Interpolated, in whole numbers because it is done for a million pixels.
    #[inline]
    fn colour_at(&self, point: Point) -> Option<[u8; 3]> {
        let (width, height) = (
            self.colours.width() as usize,
            self.colours.height() as usize,
        );
        let split = |place: f32, end: usize| {
            let fine = (256.0 * (place - 0.5)) as usize;
            let before = (fine >> 8).min(end - 1);
            ([before, (before + 1).min(end - 1)], fine as u32 & 255)
        };
        self.pyramid.contains(point).then(|| {
            let ((xs, across), (ys, down)) = (split(point.x, width), split(point.y, height));
            let (pixels, _) = self.colours.as_raw().as_chunks::<3>();
            let mix = |[a, b]: [u32; 2], share: u32| a * (256 - share) + b * share;
            let corners = ys.map(|y| xs.map(|x| pixels[y * width + x]));
            [0, 1, 2].map(|channel| {
                let rows = corners.map(|row| mix(row.map(|pixel| pixel[channel].into()), across));
                ((mix(rows, down) + (1 << 15)) >> 16) as u8
            })
        })
    }
}
