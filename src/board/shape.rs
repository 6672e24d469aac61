use std::sync::{Arc, OnceLock};

use super::Size;

/// A size and its *houses*: the groups of cells that must each hold every symbol once.
/// Cells are given by their index, counted row by row.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    size: Size,
    /// The rows, then the columns, then the boxes.
    houses: Vec<Vec<usize>>,
    /// By cell: the houses that it is in.
    houses_of: Vec<Vec<usize>>,
}

impl Shape {
    /// Rows, columns and square boxes. All grids of one size share it.
    pub fn classic(size: Size) -> Arc<Self> {
        static SHAPES: [OnceLock<Arc<Shape>>; Size::ALL.len()] = [const { OnceLock::new() }; 4];
        Arc::clone(
            SHAPES[size as usize].get_or_init(|| Arc::new(Self::new(size, classic_houses(size)))),
        )
    }

    fn new(size: Size, houses: Vec<Vec<usize>>) -> Self {
        let mut houses_of = vec![Vec::new(); size.cell_count()];
        for (house, cells) in houses.iter().enumerate() {
            for &cell in cells {
                houses_of[cell].push(house);
            }
        }
        Self {
            size,
            houses,
            houses_of,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn houses(&self) -> &[Vec<usize>] {
        &self.houses
    }

    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.houses_of[cell]
    }

    /// The cells that share a house with this one, itself included. Some are given twice.
    #[cfg(target_arch = "wasm32")]
    pub fn cells_seen_by(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.houses_of[cell]
            .iter()
            .flat_map(|&house| &self.houses[house])
            .copied()
    }

    /// The house that is this cell's box.
    #[cfg(target_arch = "wasm32")]
    pub fn box_of(&self, cell: usize) -> usize {
        self.houses_of[cell][2]
    }

    /// The runs of houses that each hold every cell once: the rows, the columns and the boxes.
    pub fn tilings(&self) -> [std::ops::Range<usize>; 3] {
        let side = self.size.side();
        [0..side, side..2 * side, 2 * side..3 * side]
    }
}

fn classic_houses(size: Size) -> Vec<Vec<usize>> {
    let (side, box_side) = (size.side(), size.box_side());
    let mut houses = vec![Vec::new(); 3 * side];
    for (index, cell) in size.cells().enumerate() {
        let in_box = cell.row() / box_side * box_side + cell.col() / box_side;
        for house in [cell.row(), side + cell.col(), 2 * side + in_box] {
            houses[house].push(index);
        }
    }
    houses
}
