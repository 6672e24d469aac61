use image::{GrayImage, RgbImage, imageops};

use crate::pyramid::Pyramid;
use crate::{Corners, Lattice, PictureError, Sight, find, sight};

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
        sight::look(&self.pyramid, grid)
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
            let colour =
                imageops::interpolate_bilinear(&self.colours, point.x - 0.5, point.y - 0.5);
            let [red, green, blue] = colour.map_or([128; 3], |colour| colour.0);
            *pixel = [red, green, blue, 255];
        }
    }
}
