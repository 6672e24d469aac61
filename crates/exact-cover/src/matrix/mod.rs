//! The linked matrix that both searches dance on.
//!
//! Every 1 of the matrix is a *node*, linked up and down with the other nodes of its item in a
//! ring that passes through the item's *header*. Headers are linked left and right in a ring of
//! the items still to be covered. An option's nodes lie side by side and need no such links.
//! A secondary item's header is in no such ring, so it is never chosen.
//! Whatever is unlinked keeps its own pointers, so relinking each ring in reverse order restores all.
//!
//! With items a, b and c, and the options {a, c} and {b, c}, the nodes are numbered so:
//!
//! ```text
//!   root ⇄ a:0 ⇄ b:1 ⇄ c:2      headers; each ring closes at the root or the header
//!           ↕     ↕     ↕
//!           3     │     4       option 0 is nodes 3..5
//!                 ↕     ↕
//!                 5     6       option 1 is nodes 5..7
//! ```
//!
//! Unlinking node 4 sets `down` of 2 to 6, and `up` of 6 to 2. Node 4 still names 2 and 6.

mod commit;
mod dance;

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::Arc;

use self::commit::Extensions;
use super::matching::Pairing;

pub(crate) const MAX_ITEMS: usize = 1 << 20;
pub(crate) const MAX_NODES: usize = 1 << 24;
/// With more primary items than this, a look at each of them before each guess would take most of the time.
/// A 25×25 Sudoku has 2,500.
const MANY_ITEMS: usize = 4096;
/// This is added to the length of an item that is secondary or set aside, so that no search takes
/// it for one that is running out of options.
const NEVER_SHORT: u32 = 1 << 30;
/// Intersections are sought only between options with at most this many items.
const LONGEST_COMPARED: usize = 32;

/// Why a matrix or an option was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatrixError {
    /// The matrix would have more than 2²⁰ items, or its options more than 2²⁴ items in all.
    #[error(
        "a matrix may have at most {MAX_ITEMS} items, and its options {MAX_NODES} items in all"
    )]
    TooLarge,
    /// The option covers no primary item, so nothing would ever call for it.
    #[error("an option must have at least one primary item")]
    NoPrimaryItem,
    /// The option names an item that the matrix does not have.
    #[error("there is no item {0}")]
    UnknownItem(usize),
    /// The option names an item twice.
    #[error("item {0} appears twice in one option")]
    RepeatedItem(usize),
    /// The option gives a colour to a primary item.
    #[error("item {0} is primary, and only a secondary item can have a colour")]
    ColouredPrimary(usize),
    /// A secondary item was given a multiplicity.
    #[error("item {0} is secondary, and only a primary item can have a multiplicity")]
    SecondaryMultiplicity(usize),
    /// The range has no number above 0.
    #[error("the multiplicity of item {0} must allow some number above 0")]
    BadMultiplicity(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Header {
    left: u32,
    right: u32,
    /// How many nodes are in the item's ring, plus [`NEVER_SHORT`] if it is secondary or set aside.
    len: u32,
}

/// An exact-cover problem. Items and options are numbered from 0.
#[derive(Clone, Debug)]
pub struct Matrix {
    /// Node `i` is the up-and-down half of item `i`'s header; the options' nodes follow.
    nodes: Vec<Node>,
    /// One for each item, then the root at which their ring starts and ends.
    headers: Vec<Header>,
    /// The items from this number on are secondary.
    primary: usize,
    /// Option `o` has the nodes `starts[o]..starts[o + 1]`.
    starts: Vec<u32>,
    /// Whether every option has four nodes, as in a classic Sudoku. Loops over them are then
    /// unrolled.
    all_in_fours: bool,
    /// Shared, because Watch keeps many copies of a search.
    pairings: Arc<[Pairing]>,
    extensions: Extensions,
    updates: u64,
}

impl Matrix {
    /// Makes a matrix with this many items, all primary, and no option.
    pub fn new(items: usize) -> Result<Self, MatrixError> {
        Self::with_secondary(items, 0)
    }

    /// Makes a matrix whose primary items are followed by secondary ones, which a solution covers
    /// at most once.
    pub fn with_secondary(primary: usize, secondary: usize) -> Result<Self, MatrixError> {
        let items = primary.saturating_add(secondary);
        if items > MAX_ITEMS {
            return Err(MatrixError::TooLarge);
        }
        let (root, first_secondary) = (items as u32, primary as u32);
        let empty_ring = |item| Node {
            up: item,
            down: item,
            item,
            option: u32::MAX,
        };
        let header = |item: u32| {
            if (first_secondary..root).contains(&item) {
                return Header {
                    left: item,
                    right: item,
                    len: NEVER_SHORT,
                };
            }
            let next = if item == root { 0 } else { item + 1 };
            Header {
                left: item.min(first_secondary).checked_sub(1).unwrap_or(root),
                right: if next < first_secondary { next } else { root },
                len: 0,
            }
        };
        Ok(Self {
            nodes: (0..root).map(empty_ring).collect(),
            headers: (0..=root).map(header).collect(),
            primary,
            starts: vec![root],
            all_in_fours: true,
            pairings: Arc::default(),
            extensions: Extensions::default(),
            updates: 0,
        })
    }

    /// Adds an option that covers these items, and returns its number.
    /// A refused option leaves the matrix as it was.
    pub fn add_option(&mut self, items: &[usize]) -> Result<usize, MatrixError> {
        self.append_option(items.iter().copied())
    }

    fn append_option(
        &mut self,
        items: impl ExactSizeIterator<Item = usize> + Clone,
    ) -> Result<usize, MatrixError> {
        let secondary = self.primary..self.item_count();
        if items.clone().all(|item| secondary.contains(&item)) {
            return Err(MatrixError::NoPrimaryItem);
        }
        if self.node_count() + items.len() > MAX_NODES {
            return Err(MatrixError::TooLarge);
        }
        let option = self.option_count();
        let start = self.nodes.len();
        for item in items.clone() {
            if let Err(error) = self.append_node(item, option as u32) {
                (start..self.nodes.len()).for_each(|node| self.detach(node as u32));
                self.nodes.truncate(start);
                return Err(error);
            }
        }
        self.all_in_fours &= items.len() == 4;
        self.starts.push(self.nodes.len() as u32);
        Ok(option)
    }

    fn append_node(&mut self, item: usize, option: u32) -> Result<(), MatrixError> {
        if item >= self.item_count() {
            return Err(MatrixError::UnknownItem(item));
        }
        let (last, item) = (self.nodes[item].up, item as u32);
        if self.option_of(last) == option {
            return Err(MatrixError::RepeatedItem(item as usize));
        }
        self.nodes.push(Node {
            up: last,
            down: item,
            item,
            option,
        });
        self.relink(self.nodes.len() as u32 - 1);
        Ok(())
    }

    /// The number of items.
    pub fn item_count(&self) -> usize {
        self.headers.len() - 1
    }

    /// The number of options.
    pub fn option_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[doc(hidden)]
    pub fn primary_count(&self) -> usize {
        self.primary
    }

    pub(crate) fn has_many_items(&self) -> bool {
        self.primary > MANY_ITEMS
    }

    /// How many items the options have in all.
    #[doc(hidden)]
    pub fn node_count(&self) -> usize {
        self.nodes.len() - self.item_count()
    }

    /// Makes room for options with this many items in all.
    #[doc(hidden)]
    pub fn reserve(&mut self, options: usize, nodes: usize) {
        self.starts.reserve(options);
        self.nodes.reserve(nodes);
    }

    #[doc(hidden)]
    pub fn set_pairings(&mut self, pairings: Arc<[Pairing]>) {
        self.pairings = pairings;
    }

    /// Covers the items of an option that has no rival, so that a search starts without them.
    /// Its solutions will not list the option.
    #[doc(hidden)]
    pub fn settle_if_unrivalled(&mut self, option: usize) {
        if self.items_of(option as u32).all(|item| self.len(item) == 1) {
            self.nodes_of(option as u32)
                .for_each(|node| self.unlink_header(self.item_of(node)));
            self.updates = 0;
        }
    }
}

/// Reading the links.
impl Matrix {
    pub(crate) fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub(crate) fn updates(&self) -> u64 {
        self.updates
    }

    #[doc(hidden)]
    pub fn item_of(&self, node: u32) -> u32 {
        self.nodes[node as usize].item
    }

    #[doc(hidden)]
    pub fn option_of(&self, node: u32) -> u32 {
        self.nodes[node as usize].option
    }

    #[doc(hidden)]
    pub fn nodes_of(&self, option: u32) -> Range<u32> {
        self.starts[option as usize]..self.starts[option as usize + 1]
    }

    #[doc(hidden)]
    pub fn items_of(&self, option: u32) -> impl Iterator<Item = u32> {
        self.nodes_of(option).map(|node| self.item_of(node))
    }

    /// The next node in a ring. Below a header is its first node, and below the last the header.
    #[doc(hidden)]
    pub fn below(&self, node: u32) -> u32 {
        self.nodes[node as usize].down
    }

    #[doc(hidden)]
    pub fn above(&self, node: u32) -> u32 {
        self.nodes[node as usize].up
    }

    /// The items to the left and right of this one. The item count stands for the root.
    #[doc(hidden)]
    pub fn beside(&self, item: u32) -> (u32, u32) {
        let Header { left, right, .. } = self.headers[item as usize];
        (left, right)
    }

    /// How many options the item has left, plus [`NEVER_SHORT`] if it is secondary or set aside.
    pub(crate) fn len(&self, item: u32) -> u32 {
        self.headers[item as usize].len
    }

    /// The lengths of an option's items, if all options have four.
    pub(crate) fn four_lens(&self, option: u32) -> Option<[u32; 4]> {
        if !self.all_in_fours {
            return None;
        }
        let items = self.four_items(option);
        Some(items.map(|item| self.len(item)))
    }

    #[inline(always)]
    pub(crate) fn covers(&self, option: u32, item: u32) -> bool {
        match self.all_in_fours {
            true => self.four_items(option).contains(&item),
            false => self.items_of(option).any(|own| own == item),
        }
    }

    /// An option's first four items. If it has fewer, the last is repeated.
    #[inline(always)]
    pub(crate) fn leading_items(&self, option: u32) -> [u32; 4] {
        if self.all_in_fours {
            return self.four_items(option);
        }
        let Range { start, end } = self.nodes_of(option);
        std::array::from_fn(|at| self.item_of((start + at as u32).min(end - 1)))
    }

    /// The items of an option, where all options have four.
    fn four_items(&self, option: u32) -> [u32; 4] {
        let (_, nodes) = self.four_nodes(option);
        nodes.map(|node| node.item)
    }

    /// The first and last options of an item that has some.
    pub(crate) fn end_options(&self, item: u32) -> [u32; 2] {
        let Node { up, down, .. } = self.nodes[item as usize];
        [self.option_of(down), self.option_of(up)]
    }

    /// For an item with just two options: another item that has both of them, and more.
    pub(crate) fn wider_item(&self, item: u32) -> Option<u32> {
        let [first, last] = self.end_options(item);
        if !self.all_in_fours {
            return self.wider_item_of(first, last);
        }
        // Only items at the same position in the two options are compared. A classic Sudoku's
        // options all list cell, row, column and box in that order, so none of its intersections is
        // missed.
        let (first, last, mut wider) = (self.four_items(first), self.four_items(last), item);
        for (first, last) in first.into_iter().zip(last) {
            let is_wider = (first == last) & (self.len(first) > 2);
            wider = select_unpredictable(is_wider, first, wider);
        }
        (wider != item).then_some(wider)
    }

    /// Kept out of line, where it does not slow the search of a classic Sudoku.
    #[inline(never)]
    fn wider_item_of(&self, first: u32, last: u32) -> Option<u32> {
        // The search through a long option would cost more than an intersection saves.
        if self.nodes_of(first).len().max(self.nodes_of(last).len()) > LONGEST_COMPARED {
            return None;
        }
        let is_wider = |&other: &u32| self.len(other) % NEVER_SHORT > 2 && self.covers(last, other);
        self.items_of(first).find(is_wider)
    }

    /// The number of an option's first node, and copies of all four.
    fn four_nodes(&self, option: u32) -> (u32, [Node; 4]) {
        let first = self.item_count() + 4 * option as usize;
        let nodes = &self.nodes[first..first + 4];
        (first as u32, [nodes[0], nodes[1], nodes[2], nodes[3]])
    }

    /// The options that the item has left.
    #[doc(hidden)]
    pub fn options_of(&self, item: u32) -> impl Iterator<Item = u32> {
        ring(item, |node| self.below(node)).map(|node| self.option_of(node))
    }

    pub(crate) fn uncovered_items(&self) -> impl Iterator<Item = u32> + Clone {
        ring(self.item_count() as u32, |item| {
            self.headers[item as usize].right
        })
    }

    #[doc(hidden)]
    pub fn is_covered(&self, item: u32) -> bool {
        let left = self.headers[item as usize].left;
        self.headers[left as usize].right != item
    }

    /// The other nodes of this node's option, going round to the right.
    pub(crate) fn siblings(&self, node: u32) -> impl DoubleEndedIterator<Item = u32> + use<> {
        let Range { start, end } = self.nodes_of(self.option_of(node));
        let width = end - start;
        (node + 1..node + width).map(move |next| if next < end { next } else { next - width })
    }

    /// Whether the two options have an item in common, and do not agree on a colour for it.
    #[doc(hidden)]
    pub fn are_rivals(&self, one: u32, other: u32) -> bool {
        let clash = |own, theirs| {
            self.item_of(own) == self.item_of(theirs)
                && (self.colour_of(own)).is_none_or(|own| Some(own) != self.colour_of(theirs))
        };
        (self.nodes_of(one)).any(|own| self.nodes_of(other).any(|theirs| clash(own, theirs)))
    }

    #[cfg(test)]
    pub(crate) fn has_same_links(&self, other: &Self) -> bool {
        self.nodes == other.nodes
            && self.headers == other.headers
            && self.extensions == other.extensions
    }
}

/// Walks a ring once, leaving out its head.
fn ring(head: u32, next: impl Fn(u32) -> u32 + Clone) -> impl Iterator<Item = u32> + Clone {
    let mut at = head;
    std::iter::from_fn(move || {
        at = next(at);
        (at != head).then_some(at)
    })
}
