//! The links of a chain. Each says that if one end is false, the other is true.

use super::notes::Notes;
use crate::board::{Candidate, Item, Shape, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub basis: Basis,
    pub from: End,
    pub to: End,
}

/// Why the two ends cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// They are all the candidates of the item.
    Item(Item),
    /// These cells of the house have one candidate symbol more than there are cells, so at most one
    /// of those symbols is left out.
    AlmostLocked { house: usize, places: u32 },
}

/// One candidate, or a group of one symbol's places in a house. It is true if any of them is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct End {
    item: Item,
    mask: u32,
}

impl End {
    pub fn single(candidate: Candidate) -> Self {
        Self {
            item: Item::Cell(candidate.cell),
            mask: 1 << candidate.symbol,
        }
    }

    /// The item's candidates that the mask picks, at least one. The form is canonical: the same candidates give
    /// an equal end, whichever item they came from.
    pub fn new(item: Item, mask: u32, shape: &Shape) -> Self {
        let end = Self { item, mask };
        let first = end.first(shape);
        let Some(house) = end.houses(shape).next().filter(|_| end.is_group()) else {
            return Self::single(first);
        };
        let place = |each: Candidate| {
            let mut seats = (shape.houses_of(each.cell).iter()).zip(shape.places_of(each.cell));
            seats.find_map(|(&own, place)| (own == house).then_some(1 << place))
        };
        Self {
            item: Item::House {
                house,
                symbol: first.symbol,
            },
            mask: end.candidates(shape).filter_map(place).sum(),
        }
    }

    pub fn is_group(self) -> bool {
        !self.mask.is_power_of_two()
    }

    pub fn candidates(self, shape: &Shape) -> impl Iterator<Item = Candidate> + Clone {
        self.item.candidates(self.mask, shape)
    }

    pub fn first(self, shape: &Shape) -> Candidate {
        self.item
            .candidate(self.mask.trailing_zeros() as usize, shape)
    }

    /// The houses that hold all of it.
    pub fn houses(self, shape: &Shape) -> impl Iterator<Item = usize> {
        let holds_all = move |&other: &usize| match self.item {
            Item::Cell(_) => true,
            Item::House { house, .. } => self.mask & !shape.shared_by(house)[other] == 0,
        };
        let houses = shape.houses_of(self.first(shape).cell);
        houses.iter().copied().filter(holds_all)
    }

    /// Whether it is false if the candidate is true.
    pub fn rivals(self, candidate: Candidate, shape: &Shape) -> bool {
        self.candidates(shape)
            .all(|each| each.rivals(candidate, shape))
    }
}

impl Link {
    pub fn is_grouped(self) -> bool {
        self.from.is_group() || self.to.is_group()
    }

    /// The items that it rests on. With more candidates in them, it might not hold.
    pub fn premises(self, shape: &Shape) -> Vec<Item> {
        match self.basis {
            Basis::Item(item) => vec![item],
            Basis::AlmostLocked { house, places } => {
                Vec::from_iter(bits(places).map(|place| Item::Cell(shape.houses()[house][place])))
            }
        }
    }

    /// The symbols of its premises' cells, as a mask.
    pub fn symbols(self, notes: &Notes) -> u32 {
        let premises = self.premises(notes.shape()).into_iter();
        premises.fold(0, |all, cell| all | notes.mask(cell))
    }

    /// How much a reader must follow: an almost locked set counts as its number of cells, and all
    /// else as 1.
    pub fn weight(self) -> usize {
        match self.basis {
            Basis::Item(_) => 1,
            Basis::AlmostLocked { places, .. } => places.count_ones() as usize,
        }
    }
}
