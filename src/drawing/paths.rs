//! Where a board's lines run, as SVG paths. The page and the drawings each style them.

use crate::board::Shape;

#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LinePaths {
    /// Between cells.
    pub hairline: String,
    /// Around the board, and between its boxes or regions.
    pub heavy: String,
}

impl LinePaths {
    /// `unit` is the length of a cell's side.
    pub fn of(shape: &Shape, unit: usize) -> Self {
        let side = shape.size().side();
        let region_of = |cell| shape.has_boxes().then(|| shape.region_of(cell));
        Self::between(side, unit, region_of)
    }

    /// The lines of a board that has only regions. They need not be valid ones.
    pub fn between<R: PartialEq>(side: usize, unit: usize, region_of: impl Fn(usize) -> R) -> Self {
        let width = side * unit;
        let inner = (1..side).map(|line| line * unit);
        let hairline = inner.map(|at| format!("M{at} 0v{width}M0 {at}h{width}"));
        let mut heavy = format!("M0 0h{width}v{width}H0z");
        for cell in 0..side * side {
            let (x, y) = (cell % side * unit, cell / side * unit);
            if x > 0 && region_of(cell - 1) != region_of(cell) {
                heavy += &format!("M{x} {y}v{unit}");
            }
            if y > 0 && region_of(cell - side) != region_of(cell) {
                heavy += &format!("M{x} {y}h{unit}");
            }
        }
        Self {
            hairline: hairline.collect(),
            heavy,
        }
    }
}
