use std::fmt;
use std::ops::Range;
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
    /// By cell: where it is in each of those houses.
    places_of: Vec<Vec<usize>>,
    widest_overlap: usize,
    crossing_tilings: Vec<(Range<usize>, Range<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row", "column", "box"][*self as usize])
    }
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
        let mut places_of = houses_of.clone();
        for (house, cells) in houses.iter().enumerate() {
            for (place, &cell) in cells.iter().enumerate() {
                houses_of[cell].push(house);
                places_of[cell].push(place);
            }
        }
        let mut shape = Self {
            size,
            houses,
            houses_of,
            places_of,
            widest_overlap: 0,
            crossing_tilings: Vec::new(),
        };
        let all = 0..shape.houses.len();
        shape.widest_overlap = shape.most_shared(&all, &all);
        for (one, other) in shape
            .tilings()
            .iter()
            .flat_map(|one| shape.tilings().map(|other| (one.clone(), other)))
            .collect::<Vec<_>>()
        {
            if shape.most_shared(&one, &other) == 1 {
                shape.crossing_tilings.push((one, other));
            }
        }
        shape
    }

    /// The most cells that a house of one run shares with another house of the other.
    fn most_shared(&self, one: &Range<usize>, other: &Range<usize>) -> usize {
        let shared = |a: usize, b| {
            self.houses[a]
                .iter()
                .filter(|&&cell| a != b && self.houses_of[cell].contains(&b))
                .count()
        };
        one.clone()
            .flat_map(|a| other.clone().map(move |b| shared(a, b)))
            .max()
            .unwrap_or(0)
    }

    /// The most cells that two houses share.
    pub fn widest_overlap(&self) -> usize {
        self.widest_overlap
    }

    /// The pairs of tilings whose houses meet in single cells, as rows and columns do.
    pub fn crossing_tilings(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        self.crossing_tilings.iter().cloned()
    }

    pub fn places_of(&self, cell: usize) -> &[usize] {
        &self.places_of[cell]
    }

    pub fn kind_of(&self, house: usize) -> HouseKind {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box][house / self.size.side()]
    }

    /// The house's number among those of its kind, from 1.
    pub fn number_of(&self, house: usize) -> usize {
        house % self.size.side() + 1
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
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn cells_seen_by(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.houses_of[cell]
            .iter()
            .flat_map(|&house| &self.houses[house])
            .copied()
    }

    /// The house that is this cell's box.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn box_of(&self, cell: usize) -> usize {
        self.houses_of[cell][2]
    }

    /// The runs of houses that each hold every cell once: the rows, the columns and the boxes.
    pub fn tilings(&self) -> [Range<usize>; 3] {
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
