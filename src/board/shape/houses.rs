//! The groups of cells that must each hold every symbol once.

use std::ops::Range;

use super::meetings::Meetings;
use crate::board::Size;

#[derive(Debug)]
pub struct Houses {
    size: Size,
    /// The rows, then the columns, then the boxes or regions, then any that the rules add.
    houses: Vec<Vec<usize>>,
    /// The run of houses of each kind.
    kinds: Vec<(HouseKind, Range<usize>)>,
    /// By cell: the houses that it is in.
    houses_of: Vec<Vec<usize>>,
    /// By cell: its row, column and box, in a flat array for inner loops.
    tiles_of: Vec<[u8; 3]>,
    /// Whether the only houses are rows, columns, and boxes or regions.
    is_only_tiles: bool,
    /// By cell: its position within each house of `houses_of`.
    places_of: Vec<Vec<usize>>,
    pub(super) meetings: Meetings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    /// One of the disjoint groups.
    Group,
    /// An extra region.
    Extra,
}

impl HouseKind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

impl Houses {
    /// The first groups are the rows, the columns and any boxes or regions.
    pub(super) fn new(size: Size, groups: Vec<(HouseKind, Vec<Vec<usize>>)>) -> Self {
        let mut all = Self {
            size,
            houses: Vec::new(),
            kinds: Vec::new(),
            houses_of: vec![Vec::new(); size.cell_count()],
            places_of: vec![Vec::new(); size.cell_count()],
            tiles_of: Vec::new(),
            is_only_tiles: false,
            meetings: Meetings::default(),
        };
        for (kind, houses) in groups {
            all.add(kind, houses);
        }
        all.is_only_tiles = all.kinds.len() == 3 && all.has_boxes();
        let tiles = |cell: usize| {
            let houses = &all.houses_of[cell];
            [houses[0], houses[1], all.box_of(cell)].map(|house| house as u8)
        };
        all.tiles_of = (0..size.cell_count()).map(tiles).collect();
        all.meetings = Meetings::new(&all);
        all
    }

    fn add(&mut self, kind: HouseKind, houses: Vec<Vec<usize>>) {
        let first = self.houses.len();
        self.kinds.push((kind, first..first + houses.len()));
        for cells in houses {
            for (place, &cell) in cells.iter().enumerate() {
                self.houses_of[cell].push(self.houses.len());
                self.places_of[cell].push(place);
            }
            self.houses.push(cells);
        }
    }

    pub fn places_of(&self, cell: usize) -> &[usize] {
        &self.places_of[cell]
    }

    pub fn kinds(&self) -> &[(HouseKind, Range<usize>)] {
        &self.kinds
    }

    fn run_of(&self, house: usize) -> &(HouseKind, Range<usize>) {
        &self.kinds[self.kinds.partition_point(|(_, run)| run.end <= house)]
    }

    pub fn kind_of(&self, house: usize) -> HouseKind {
        self.run_of(house).0
    }

    /// The house's number among those of its kind, from 1.
    pub fn number_of(&self, house: usize) -> usize {
        house - self.run_of(house).1.start + 1
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether there are boxes, or regions in their place.
    pub fn has_boxes(&self) -> bool {
        matches!(
            self.kinds.get(2),
            Some((HouseKind::Box | HouseKind::Region, _))
        )
    }

    pub fn houses(&self) -> &[Vec<usize>] {
        &self.houses
    }

    /// The cells of each diagonal and window, and whether it is a line.
    pub fn added_houses(&self) -> impl Iterator<Item = (&[usize], bool)> {
        let is_drawn =
            |&house: &usize| matches!(self.kind_of(house), HouseKind::Diagonal | HouseKind::Window);
        let added = (0..self.houses.len()).filter(is_drawn);
        added.map(|house| (&self.houses[house][..], self.kind_of(house).is_line()))
    }

    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.houses_of[cell]
    }

    /// [`Self::houses_of`] each cell, for inner loops, if those are just its row, column and box.
    pub fn only_tiles(&self) -> Option<&[[u8; 3]]> {
        self.is_only_tiles.then_some(&self.tiles_of)
    }

    pub fn share_a_house(&self, one: usize, other: usize) -> bool {
        if self.is_only_tiles {
            let ([a, b, c], [x, y, z]) = (self.tiles_of[one], self.tiles_of[other]);
            return a == x || b == y || c == z;
        }
        let others = &self.houses_of[other];
        self.houses_of[one]
            .iter()
            .any(|house| others.contains(house))
    }

    /// The house that is this cell's box or region, or its row if there are none.
    pub fn box_of(&self, cell: usize) -> usize {
        self.houses_of[cell][if self.has_boxes() { 2 } else { 0 }]
    }

    /// The number of [`Self::box_of`] among the houses of its kind, from 0.
    pub fn region_of(&self, cell: usize) -> usize {
        self.number_of(self.box_of(cell)) - 1
    }

    /// The runs of houses that each hold every cell once: the rows, the columns, and any boxes or regions.
    pub fn tilings(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        let tilings = &self.kinds[..2 + usize::from(self.has_boxes())];
        tilings.iter().map(|(_, run)| run.clone())
    }
}
