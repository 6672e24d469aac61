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
    /// Whether it shares boxes with another grid, as in a samurai.
    pub is_overlapped: bool,
}

impl Lattice {
    pub(crate) fn from_fn(side: usize, node: impl Fn(usize, usize) -> Point) -> Self {
        let nodes = (0..(side + 1).pow(2)).map(|at| node(at / (side + 1), at % (side + 1)));
        Self {
            side,
            nodes: nodes.collect(),
            boxes: None,
            is_overlapped: false,
        }
    }

    /// With equal cells, between a top and a bottom, and a left and a right.
    pub(crate) fn upright(side: usize, [ys, xs]: [[f32; 2]; 2]) -> Self {
        let place = |[from, to]: [f32; 2], line| from + (to - from) * line as f32 / side as f32;
        Self::from_fn(side, |row, col| Point::new(place(xs, col), place(ys, row)))
    }

    pub(crate) fn with_boxes(self, boxes: Option<BoxSize>) -> Self {
        Self { boxes, ..self }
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

    pub(crate) fn nodes(&self) -> &[Point] {
        &self.nodes
    }

    /// The crossing in its middle, or the one before that.
    pub(crate) fn middle(&self) -> Point {
        self.node(self.side / 2, self.side / 2)
    }

    pub(crate) fn area(&self) -> f32 {
        let [a, b, c, d] = self.corner_points();
        (c - a).cross(d - b).abs() / 2.0
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        let corners = self.corner_points();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) >= 0.0)
    }

    /// Whether its middle is in the other grid, or more than the cell at one of its corners.
    pub(crate) fn reaches_into(&self, other: &Self) -> bool {
        let [near, far] = [2, self.side - 2];
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        other.contains(self.middle())
            || corners
                .iter()
                .any(|&(row, col)| other.contains(self.node(row, col)))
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
            is_overlapped: self.is_overlapped,
            ..Self::from_fn(self.side, |row, col| self.node(col, self.side - row))
        }
    }

    /// The same grid, with its rows as columns.
    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.side, |row, col| self.node(col, row))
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
