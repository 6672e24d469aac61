//! The pairs and triples that an assumption brings about. Each has an item that has shrunk, so no
//! house is searched whole.

use crate::board::{Item, bits};
use crate::hint::inference::Inference;
use crate::hint::notes::Notes;
use crate::hint::techniques::subsets::Run;

pub const LARGEST_SUBSET: u32 = 3;

#[derive(Clone)]
pub struct Subsets {
    /// By house: the places, and then the symbols, that have come down to a subset's size.
    small: Vec<[u32; 2]>,
    small_at_start: Vec<[u32; 2]>,
    /// The items to look at, from `next` on.
    shrunk: Vec<Member>,
    next: usize,
}

/// A symbol of the house if the subset would be hidden, and otherwise a place.
#[derive(Clone, Copy)]
struct Member {
    house: u8,
    is_hidden: bool,
    at: u8,
}

impl Subsets {
    pub fn new(start: &Notes) -> Self {
        let mut subsets = Self {
            small: vec![[0; 2]; start.shape().houses().len()],
            small_at_start: Vec::new(),
            shrunk: Vec::new(),
            next: 0,
        };
        (start.cell_items().chain(start.house_items())).for_each(|item| subsets.note(item, start));
        subsets.small_at_start = subsets.small.clone();
        subsets
    }

    pub fn start_inside(&mut self, outer: &Self) {
        self.small_at_start.copy_from_slice(&outer.small);
    }

    pub fn reset(&mut self) {
        self.small.copy_from_slice(&self.small_at_start);
        self.shrunk.clear();
        self.next = 0;
    }

    pub fn note(&mut self, item: Item, notes: &Notes) {
        let mut add = |house: usize, is_hidden: bool, at: usize| {
            self.small[house][usize::from(is_hidden)] |= 1 << at;
            let (house, at) = (house as u8, at as u8);
            self.shrunk.push(Member {
                house,
                is_hidden,
                at,
            });
        };
        match item {
            _ if notes.count(item) > LARGEST_SUBSET => {}
            Item::House { house, symbol } => add(house, true, symbol),
            Item::Cell(cell) => {
                let shape = notes.shape();
                let seats = shape.houses_of(cell).iter().zip(shape.places_of(cell));
                seats.for_each(|(&house, &place)| add(house, false, place));
            }
        }
    }

    /// A subset that rules something out. Singles come first.
    pub fn next(&mut self, notes: &Notes) -> Option<Inference> {
        while let Some(&Member {
            house,
            is_hidden,
            at,
        }) = self.shrunk.get(self.next)
        {
            let (house, at) = (usize::from(house), usize::from(at));
            let small = self.small[house][usize::from(is_hidden)];
            let found = match is_hidden {
                true => with(at, small, Run::of_house(house, true), notes),
                false => with(at, small, Run::of_house(house, false), notes),
            };
            if let Some([bases, covers]) = found {
                let [places, symbols] = if is_hidden {
                    [covers, bases]
                } else {
                    [bases, covers]
                };
                return Some(Inference::Subset {
                    house,
                    places,
                    symbols,
                    is_hidden,
                });
            }
            self.next += 1;
        }
        None
    }
}

/// The bases and the covers of a subset that has this base, and otherwise only `small` ones. It is
/// inlined so that each kind of subset gets a copy with no test of its runs.
#[inline(always)]
fn with(own: usize, small: u32, [bases, covers]: [Run; 2], notes: &Notes) -> Option<[u32; 2]> {
    let shape = notes.shape();
    let reach = |base| notes.mask(bases.item(base, shape));
    let reaching = |cover| notes.mask(covers.item(cover, shape));
    let useful = |group: u32, union: u32| {
        bits(union)
            .any(|cover| reaching(cover) & !group != 0)
            .then_some([group, union])
    };
    let (mine, count) = (reach(own), notes.count(bases.item(own, shape)));
    if count < 2 {
        return None;
    }
    // With two covers, the last is the second again.
    let [first, last] = [mine.trailing_zeros(), mine.ilog2()].map(|at| reaching(at as usize));
    let second = reaching((mine & (mine - 1)).trailing_zeros() as usize);
    // Any two bases of a subset share a cover, and share two if one of them has three.
    let near = (first & (second | last) | second & last | (first * u32::from(count == 2))) & small;
    let mut others = near & !(1 << own);
    while others != 0 {
        let one = others.trailing_zeros() as usize;
        others &= others - 1;
        let (group, union) = (1 << own | 1 << one, mine | reach(one));
        if (count == 2) & (union == mine) {
            return useful(group, union);
        }
        for other in bits(others) {
            let union = union | reach(other);
            // A pair among them is left to be found as such.
            let is_pair = |a: u32, b: u32| a == b && a != union;
            if union.count_ones() == 3
                && !is_pair(reach(other), mine)
                && !is_pair(reach(other), reach(one))
                && let found @ Some(_) = useful(group | 1 << other, union)
            {
                return found;
            }
        }
    }
    None
}
