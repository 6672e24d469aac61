//! The items and options that a variant adds to the matrix, gathered item by item.

use crate::board::{Candidate, Group, Item, Shape, Size};

/// An option's number. The options that write a symbol come first, and the extra ones follow.
pub type OptionId = u32;

pub struct Extras {
    size: Size,
    side: usize,
    /// By cell and symbol: the option that writes it, if there is one.
    writing: Vec<Option<OptionId>>,
    /// By cell: a mask of the symbols that have an option.
    candidates: Vec<u32>,
    option_count: OptionId,
    /// Where options meet primary items, and the number of the next such item.
    primary: Vec<(OptionId, usize)>,
    next_primary: usize,
    /// The options of each secondary item.
    secondary: Vec<Vec<OptionId>>,
    /// By house: whether its items have other options than usual.
    is_replaced: Vec<bool>,
}

impl Extras {
    pub fn new(shape: &Shape, options: &[Candidate]) -> Self {
        let (side, cells) = (shape.size().side(), shape.size().cell_count());
        let (mut writing, mut candidates) = (vec![None; cells * side], vec![0; cells]);
        for (option, &Candidate { cell, symbol }) in (0..).zip(options) {
            writing[cell * side + symbol] = Some(option);
            candidates[cell] |= 1 << symbol;
        }
        Self {
            size: shape.size(),
            side,
            writing,
            candidates,
            option_count: options.len() as OptionId,
            primary: Vec::new(),
            next_primary: Item::count(shape),
            secondary: Vec::new(),
            is_replaced: vec![false; shape.houses().len()],
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// By cell, as masks.
    pub fn candidates(&self) -> &[u32] {
        &self.candidates
    }

    /// The options that write the symbol in any of the cells.
    pub fn writing(&self, cells: &[usize], symbol: usize) -> Vec<OptionId> {
        let option = |cell: &usize| self.writing[cell * self.side + symbol];
        cells.iter().filter_map(option).collect()
    }

    /// Adds an option, which the caller must then put in at least one primary item.
    pub fn new_option(&mut self) -> OptionId {
        self.option_count += 1;
        self.option_count - 1
    }

    pub fn exactly_one(&mut self, options: impl IntoIterator<Item = OptionId>) {
        let item = self.next_primary;
        self.next_primary += 1;
        self.primary
            .extend(options.into_iter().map(|option| (option, item)));
    }

    /// Gives a house's item these options in place of its usual ones. It must be called for all of
    /// the house's symbols, or for none.
    pub fn replace_house_item(&mut self, house: usize, symbol: usize, options: Vec<OptionId>) {
        let item = Item::House { house, symbol }.index(self.size);
        self.is_replaced[house] = true;
        self.primary
            .extend(options.into_iter().map(|option| (option, item)));
    }

    pub fn is_replaced(&self, house: usize) -> bool {
        self.is_replaced[house]
    }

    pub fn at_most_one(&mut self, options: Vec<OptionId>) {
        if options.len() > 1 {
            self.secondary.push(options);
        }
    }

    /// Two bonded cells share an item for each run of as many symbols as their gap. With a gap of
    /// two, at most one of "a is 4", "a is 5", "b is 4" and "b is 5" is true.
    pub fn add_bonds(&mut self, shape: &Shape) {
        for bond in shape.bonds() {
            for first in 0..=self.side - bond.gap {
                let run = ((1 << bond.gap) - 1) << first;
                if bond
                    .cells
                    .iter()
                    .all(|&cell| self.candidates[cell] & run != 0)
                {
                    let symbols = first..first + bond.gap;
                    let options = symbols.flat_map(|symbol| self.writing(&bond.cells, symbol));
                    self.at_most_one(options.collect());
                }
            }
        }
    }

    pub fn require_each_symbol(&mut self, cells: &[usize]) {
        for symbol in 0..self.side {
            self.exactly_one(self.writing(cells, symbol));
        }
    }

    pub fn forbid_repeats(&mut self, cage: &Group) {
        for symbol in 0..self.side {
            self.at_most_one(self.writing(&cage.cells, symbol));
        }
    }

    /// The numbers of primary and of secondary items in the whole matrix.
    pub fn item_counts(&self) -> (usize, usize) {
        (self.next_primary, self.secondary.len())
    }

    /// By option: the added items that it covers, in rising order. The list ends at the last option
    /// that has any.
    pub fn items_by_option(&self) -> Vec<Vec<usize>> {
        let mut lists: Vec<Vec<usize>> = Vec::new();
        let mut add = |option: OptionId, item| {
            lists.resize_with(lists.len().max(option as usize + 1), Vec::new);
            lists[option as usize].push(item);
        };
        for &(option, item) in &self.primary {
            add(option, item);
        }
        for (item, options) in (self.next_primary..).zip(&self.secondary) {
            options.iter().for_each(|&option| add(option, item));
        }
        lists.iter_mut().for_each(|items| items.sort_unstable());
        lists
    }
}
