//! The textbook search's tree, for a problem with few primary items, on bit masks.
//!
//! Links cost time for each option that a placement rules out, and again to bring it back. In a
//! packing that is most of them. Here each level lists the options that are left instead: a
//! placement filters its parent's list, and going back forgets it. A cursor is a place in a list.
//!
//! Each item has a field of bits. An option *has* all of them and *clashes* with all. But a colour
//! has its own half of the field, and clashes with the other half, which every other colour touches.
//!
//! ```text
//!                   a b  x
//!   a x:red   has   1 0  0011
//!           clash   1 0  1100
//!   b x:green has   0 1  0101
//! ```

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Tree;
use crate::matrix::Matrix;

type Word = u128;

/// These keep the lists under 64 MB, and the masks under 32.
const MOST_OPTIONS: usize = 1 << 17;
const MOST_WORDS: usize = 1 << 20;

/// What never changes, and so is shared by all copies of a search.
#[derive(Debug)]
struct Table {
    /// By word, and then by option. The first word begins with the primary items.
    has: Vec<Vec<Word>>,
    /// By option: the words in which it clashes, in order, each with its mask.
    clashes: Vec<Vec<(usize, Word)>>,
}

#[derive(Clone, Debug)]
struct Remaining {
    /// Where its options are in `lists`.
    list: Range<usize>,
    uncovered: Word,
}

#[derive(Clone, Debug)]
pub(crate) struct Masks {
    table: Arc<Table>,
    /// The lists of the current node and its ancestors, from the root's.
    lists: Vec<u32>,
    current: Remaining,
    ancestors: Vec<Remaining>,
    /// How many masks it has read.
    pub looks: u64,
}

impl Masks {
    /// Gives `None` for a problem that is too large, or has multiplicities.
    pub fn of(matrix: &Matrix) -> Option<Self> {
        let options = matrix.option_count();
        if matrix.primary_count() > Word::BITS as usize
            || options > MOST_OPTIONS
            || matrix.has_multiplicities()
        {
            return None;
        }
        Some(Self {
            table: Arc::new(Table::of(matrix)?),
            lists: (0..options as u32).collect(),
            current: Remaining {
                list: 0..options,
                uncovered: matrix.uncovered_items().map(|item| 1 << item).sum(),
            },
            ancestors: Vec::new(),
            looks: 0,
        })
    }

    /// The first place from this one whose option has the item.
    #[inline]
    fn seek(&self, item: u32, from: usize) -> u32 {
        let (has, bit) = (&self.table.has[0], 1 << item);
        let mut rest = self.lists[from..self.current.list.end].iter();
        let ahead = rest.position(|&option| has[option as usize] & bit != 0);
        (from + ahead.unwrap_or(0)) as u32
    }
}

/// An item's bits, which lie in one word.
#[derive(Default)]
struct Field {
    word: usize,
    shift: u32,
    all: u32,
    /// By colour.
    halves: BTreeMap<u32, u32>,
}

impl Field {
    /// Takes the fewest bits that have a different half for each colour, and gives their number.
    fn fit(&mut self) -> u32 {
        let halves_of =
            |width: u32| (1..1 << width).filter(move |it: &u32| it.count_ones() == width / 2);
        let is_enough = |&width: &u32| halves_of(width).count() >= self.halves.len();
        let width = (1..u32::BITS).find(is_enough).unwrap_or(1);
        (self.halves.values_mut().zip(halves_of(width))).for_each(|(own, half)| *own = half);
        self.all = (1 << width) - 1;
        width
    }
}

impl Table {
    fn of(matrix: &Matrix) -> Option<Self> {
        let options = 0..matrix.option_count() as u32;
        let mut fields = Vec::from_iter((0..matrix.item_count()).map(|_| Field::default()));
        for node in options.clone().flat_map(|option| matrix.nodes_of(option)) {
            let halves = &mut fields[matrix.item_of(node) as usize].halves;
            halves.extend(matrix.colour_of(node).map(|colour| (colour, 0)));
        }
        let (mut word, mut shift) = (0, 0);
        for field in &mut fields {
            let width = field.fit();
            if shift + width > Word::BITS {
                (word, shift) = (word + 1, 0);
            }
            (field.word, field.shift) = (word, shift);
            shift += width;
        }
        if word + 1 > MOST_WORDS / options.len().max(1) {
            return None;
        }

        let mut has = vec![vec![0; options.len()]; word + 1];
        let mut clash = vec![0; has.len()];
        let clashes_of = |option| {
            for node in matrix.nodes_of(option) {
                let field = &fields[matrix.item_of(node) as usize];
                let half = matrix.colour_of(node).map(|colour| field.halves[&colour]);
                let placed = |bits: u32| Word::from(bits) << field.shift;
                has[field.word][option as usize] |= placed(half.unwrap_or(field.all));
                clash[field.word] |= placed(field.all ^ half.unwrap_or(0));
            }
            let words = clash.iter_mut().map(std::mem::take).enumerate();
            words.filter(|&(_, mask)| mask != 0).collect()
        };
        let clashes = options.map(clashes_of).collect();
        Some(Self { has, clashes })
    }
}

impl Tree for Masks {
    #[inline]
    fn choose(&mut self) -> Option<(u32, u32)> {
        let Remaining { list, uncovered } = self.current.clone();
        if uncovered == 0 {
            return None;
        }
        self.looks += list.len() as u64;
        let has = &self.table.has[0];
        let masks = self.lists[list].iter().map(|&option| has[option as usize]);
        // Most nodes have an item with fewer than four options, which two bits can count.
        Some(fewest::<2>(masks.clone(), uncovered).unwrap_or_else(|| {
            self.looks += 3 * masks.len() as u64;
            let exact = fewest::<5>(masks.clone(), uncovered);
            exact
                .or_else(|| fewest::<18>(masks, uncovered))
                .unwrap_or_default()
        }))
    }

    #[inline]
    fn open(&mut self, item: u32) -> u32 {
        self.seek(item, self.current.list.start)
    }

    #[inline]
    fn enter(&mut self, _: u32, cursor: u32) -> Option<u32> {
        let (option, Range { start, end }) =
            (self.lists[cursor as usize], self.current.list.clone());
        let Table { has, clashes } = &*self.table;
        if self.lists.len() < 2 * end - start {
            self.lists.resize(2 * end - start, 0);
        }
        let lists = Cell::from_mut(&mut self.lists[..]).as_slice_of_cells();
        let (mut list, room) = (&lists[start..end], &lists[end..]);
        for words in clashes[option as usize].chunks(2) {
            self.looks += list.len() as u64;
            let hits = |(word, clash): (usize, Word)| {
                let has = &has[word][..];
                move |other: usize| has[other] & clash
            };
            let (first, last) = (hits(words[0]), hits(words[words.len() - 1]));
            list = match words.len() {
                1 => keep(list, room, first),
                _ => keep(list, room, |other| first(other) | last(other)),
            };
        }
        let child = Remaining {
            list: end..end + list.len(),
            uncovered: self.current.uncovered & !has[0][option as usize],
        };
        (self.ancestors).push(std::mem::replace(&mut self.current, child));
        Some(option)
    }

    #[inline]
    fn leave(&mut self, _: u32, _: u32) {
        if let Some(parent) = self.ancestors.pop() {
            self.current = parent;
        }
    }

    fn skip(&mut self, _: u32, _: u32) {}

    fn next(&self, item: u32, cursor: u32) -> u32 {
        self.seek(item, cursor as usize + 1)
    }

    fn close(&mut self, _: u32) {}
}

/// Copies the options that hit no clash to `room`, which may start where `list` does. The processor
/// cannot predict which those are, so each is written and only some count.
fn keep<'a>(
    list: &[Cell<u32>],
    room: &'a [Cell<u32>],
    hits: impl Fn(usize) -> Word,
) -> &'a [Cell<u32>] {
    let mut kept = 0;
    for other in list.iter().map(Cell::get) {
        room[kept].set(other);
        kept += usize::from(hits(other as usize) == 0);
    }
    &room[..kept]
}

/// The first of these items that the fewest masks have, and how many do, if that fits in so many
/// binary digits. All items are counted at once: `digits[0]` has the lowest digit of each count.
fn fewest<const DIGITS: usize>(
    masks: impl Iterator<Item = Word>,
    mut items: Word,
) -> Option<(u32, u32)> {
    let mut digits = [0; DIGITS];
    for mut carry in masks {
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        items &= !carry;
    }
    let mut count = 0;
    for digit in digits.into_iter().rev() {
        let has_zero = items & !digit != 0;
        items &= if has_zero { !digit } else { digit };
        count = 2 * count + u32::from(!has_zero);
    }
    (items != 0).then(|| (items.trailing_zeros(), count))
}
