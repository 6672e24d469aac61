//! Pictures that the tests piece together, and the command's reading of them.

use std::io::Cursor;

use hexadoku_testing::cli::{Run, hexadoku};
use hexadoku_testing::corpus;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use serde_json::{Value, json};

pub const WHITE: Rgb<u8> = Rgb([255; 3]);

pub fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn convert(picture: impl Into<DynamicImage>) -> Run {
    hexadoku(&["convert", "--json"], file(picture, ImageFormat::Png))
}

pub fn reading(run: &Run) -> Value {
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.json().remove(0)
}

pub fn assert_refused(run: Run, cause: &str) {
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains(cause), "{}", run.stderr);
}

/// A screenshot of a 16×16 grid, whose cells can be moved about.
pub struct Screenshot {
    pub pixels: RgbImage,
    pub grid: String,
}

impl Screenshot {
    pub const CELL: u32 = 40;
    pub const MARGIN: u32 = 30;
    /// From a cell's edge to clear of its lines.
    pub const INSET: u32 = 3;

    pub fn new() -> Self {
        let path = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/pictures/screenshot.png"
        );
        let grid = corpus::own_puzzles("easy").remove(0);
        Self {
            pixels: image::open(path).unwrap().into_rgb8(),
            grid,
        }
    }

    pub fn place(cell: usize) -> [u32; 2] {
        [cell % 16, cell / 16].map(|line| Self::MARGIN + line as u32 * Self::CELL + Self::INSET)
    }

    pub fn piece(&self, cell: usize) -> RgbImage {
        let ([x, y], side) = (Self::place(cell), Self::CELL - 2 * Self::INSET);
        imageops::crop_imm(&self.pixels, x, y, side, side).to_image()
    }

    pub fn paste(&mut self, piece: &RgbImage, cell: usize) {
        let [x, y] = Self::place(cell).map(i64::from);
        imageops::replace(&mut self.pixels, piece, x, y);
    }

    /// Redraws each cell as some cell of the original that has its new symbol.
    pub fn showing(grid: &str) -> RgbImage {
        let (original, mut copy) = (Self::new(), Self::new());
        for (cell, character) in grid.chars().enumerate() {
            copy.paste(
                &original.piece(original.grid.find(character).unwrap()),
                cell,
            );
        }
        copy.pixels
    }

    /// Changes each pixel of a cell, given its place from the cell's middle.
    pub fn paint(
        pixels: &mut RgbImage,
        [row, col]: [usize; 2],
        paint: impl Fn([i32; 2], Rgb<u8>) -> Rgb<u8>,
    ) {
        let [left, top] = [col, row].map(|line| Self::MARGIN + line as u32 * Self::CELL);
        for (x, y) in (0..Self::CELL.pow(2)).map(|at| (at % Self::CELL, at / Self::CELL)) {
            let pixel = &mut pixels[(left + x, top + y)];
            *pixel = paint([x, y].map(|at| at as i32 - Self::CELL as i32 / 2), *pixel);
        }
    }

    /// A grid of any side up to 16, in the original's letters, with boxes of these rows and columns.
    pub fn ruled(grid: &str, [rows, cols]: [u32; 2]) -> RgbImage {
        Self::with_regions(grid, |[row, col]| [row / rows, col / cols])
    }

    /// The same, with heavy lines between cells whose regions differ.
    pub fn with_regions<R: PartialEq>(grid: &str, region: impl Fn([u32; 2]) -> R) -> RgbImage {
        let (original, side) = (Self::new(), grid.len().isqrt());
        let cell_at = |x: u32, y: u32| {
            let line = |place: u32| {
                Some(place.checked_sub(Self::MARGIN)? / Self::CELL)
                    .filter(|&line| line < side as u32)
            };
            Some([line(y)?, line(x)?])
        };
        let width = side as u32 * Self::CELL + 2 * Self::MARGIN;
        let pixels = RgbImage::from_fn(width, width, |x, y| {
            let before = |step| cell_at(x.saturating_sub(step), y.saturating_sub(step));
            let is_heavy = before(2).map(&region) != cell_at(x + 1, y + 1).map(&region);
            match is_heavy || before(1) != before(0) {
                true => Rgb([0; 3]),
                false => WHITE,
            }
        });
        let grid = grid.to_owned();
        let mut copy = Self { pixels, grid };
        for (cell, character) in copy.grid.clone().chars().enumerate() {
            let piece = original.piece(original.grid.find(character).unwrap());
            copy.paste(&piece, cell / side * 16 + cell % side);
        }
        copy.pixels
    }
}

pub fn json_cell(cell: usize) -> Value {
    json!({ "row": cell / 16 + 1, "col": cell % 16 + 1 })
}
