mod meetings;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use self::meetings::Meetings;
use super::{Rules, Size};

/// A size and its *houses*: the groups of cells that must each hold every symbol once.
/// Cells are given by their index, counted row by row.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    size: Size,
    rules: Rules,
    /// The rows, then the columns, then the boxes or regions, then any that the rules add.
    houses: Vec<Vec<usize>>,
    /// The run of houses of each kind.
    kinds: Vec<(HouseKind, Range<usize>)>,
    /// By cell: the houses that it is in.
    houses_of: Vec<Vec<usize>>,
    /// By cell: the first three of those, close at hand.
    tiles_of: Vec<[u8; 3]>,
    /// By cell: where it is in each of those houses.
    places_of: Vec<Vec<usize>>,
    meetings: Meetings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
}

impl HouseKind {
    pub fn name(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window"][self as usize]
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

impl Shape {
    /// The shape with square boxes, which all such grids share.
    pub fn with_boxes(size: Size, rules: Rules) -> Arc<Self> {
        static SHAPES: [[OnceLock<Arc<Shape>>; Rules::ALL.len()]; Size::ALL.len()] =
            [const { [const { OnceLock::new() }; Rules::ALL.len()] }; Size::ALL.len()];
        let shape = &SHAPES[size as usize][rules as usize];
        Arc::clone(shape.get_or_init(|| Arc::new(Self::new(size, rules, None))))
    }

    /// `regions` gives each cell's, if they replace the boxes.
    pub(super) fn new(size: Size, rules: Rules, regions: Option<Arc<[u8]>>) -> Self {
        let side = size.side();
        let tiling = |house_of: &dyn Fn(usize) -> usize| {
            let mut houses = vec![Vec::new(); side];
            (0..size.cell_count()).for_each(|cell| houses[house_of(cell)].push(cell));
            houses
        };
        let groups = [
            (HouseKind::Row, tiling(&|cell| cell / side)),
            (HouseKind::Column, tiling(&|cell| cell % side)),
            match regions {
                Some(regions) => (HouseKind::Region, tiling(&|cell| regions[cell].into())),
                None => (
                    HouseKind::Box,
                    tiling(&|cell| size.usual_box().box_at(cell)),
                ),
            },
        ];
        let mut shape = Self {
            size,
            rules,
            houses: Vec::new(),
            kinds: Vec::new(),
            houses_of: vec![Vec::new(); size.cell_count()],
            places_of: vec![Vec::new(); size.cell_count()],
            tiles_of: Vec::new(),
            meetings: Meetings::default(),
        };
        for (kind, houses) in groups.into_iter().chain(rules.extra_houses(size)) {
            shape.add(kind, houses);
        }
        shape.tiles_of = shape
            .houses_of
            .iter()
            .map(|houses| [0, 1, 2].map(|kind| houses[kind] as u8))
            .collect();
        shape.meetings = Meetings::new(&shape);
        shape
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

    /// The box that frames and pencil marks are laid out by. A jigsaw has its size's usual one.
    pub fn box_size(&self) -> super::BoxSize {
        self.size.usual_box()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_jigsaw(&self) -> bool {
        self.kinds()
            .iter()
            .any(|&(kind, _)| kind == HouseKind::Region)
    }

    pub fn houses(&self) -> &[Vec<usize>] {
        &self.houses
    }

    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.houses_of[cell]
    }

    /// The same as [`Self::houses_of`], for inner loops.
    #[inline(always)]
    pub fn each_house_of(&self, cell: usize, mut visit: impl FnMut(usize)) {
        self.tiles_of[cell]
            .into_iter()
            .for_each(|house| visit(house.into()));
        if self.rules != Rules::Classic {
            self.houses_of[cell][3..]
                .iter()
                .for_each(|&house| visit(house));
        }
    }

    /// The cells that share a house with this one, itself included. Some are given twice.
    pub fn cells_seen_by(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.houses_of[cell]
            .iter()
            .flat_map(|&house| &self.houses[house])
            .copied()
    }

    /// The house that is this cell's box or region.
    pub fn box_of(&self, cell: usize) -> usize {
        self.houses_of[cell][2]
    }

    /// The number of this cell's box or region, from 0.
    pub fn region_of(&self, cell: usize) -> usize {
        self.number_of(self.box_of(cell)) - 1
    }

    /// The runs of houses that each hold every cell once: the rows, the columns, and the boxes or regions.
    pub fn tilings(&self) -> [Range<usize>; 3] {
        [0, 1, 2].map(|kind| self.kinds[kind].1.clone())
    }
}
