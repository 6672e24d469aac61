use crate::point::Point;

/// Four places in the picture, in pixels, in order round a grid.
pub type Corners = [[f32; 2]; 4];

/// The rows and columns of a box.
pub type BoxSize = [usize; 2];

/// A grid in a picture, as the places where its lines cross. They follow the paper as it bends.
#[derive(Clone, Debug, PartialEq)]
pub struct Lattice {
    side: usize,
    /// Row by row.
    nodes: Vec<Point>,
    /// The boxes that heavier lines set apart. A jigsaw, a crossword or a table has none.
    pub boxes: Option<BoxSize>,
}

impl Lattice {
    pub(crate) fn from_fn(side: usize, node: impl Fn(usize, usize) -> Point) -> Self {
        let nodes = (0..(side + 1).pow(2)).map(|at| node(at / (side + 1), at % (side + 1)));
        Self {
            side,
            nodes: nodes.collect(),
            boxes: None,
        }
    }

    /// The cells in a row.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Clockwise from its top left.
    pub fn corners(&self) -> Corners {
        self.corner_points().map(|point| [point.x, point.y])
    }

    /// The mean width of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.area().sqrt() / self.side as f32
    }

    pub(crate) fn corner_points(&self) -> [Point; 4] {
        let end = self.side;
        [(0, 0), (0, end), (end, end), (end, 0)].map(|(row, col)| self.node(row, col))
    }

    pub(crate) fn node(&self, row: usize, col: usize) -> Point {
        self.nodes[row * (self.side + 1) + col]
    }

    pub(crate) fn area(&self) -> f32 {
        let [a, b, c, d] = self.corner_points();
        (c - a).cross(d - b).abs() / 2.0
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        let corners = self.corner_points();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) >= 0.0)
    }

    /// A place in a cell, whose own corners are at 0 and 1.
    pub(crate) fn within(&self, cell: usize, across: f32, down: f32) -> Point {
        let (row, col) = (cell / self.side, cell % self.side);
        let along = |row| self.node(row, col).towards(self.node(row, col + 1), across);
        along(row).towards(along(row + 1), down)
    }

    /// The same grid, with the next corner clockwise as its top left.
    pub(crate) fn turned(&self) -> Self {
        Self {
            boxes: self.boxes.map(|[rows, cols]| [cols, rows]),
            ..Self::from_fn(self.side, |row, col| self.node(col, self.side - row))
        }
    }

    /// The turn that stands most nearly upright in the picture.
    pub(crate) fn most_upright(mut self) -> Self {
        for _ in 0..3 {
            let [a, b, c, d] = self.corner_points();
            let across = b - a + c - d;
            if across.x < across.y.abs() {
                self = self.turned();
            }
        }
        self
    }
}
