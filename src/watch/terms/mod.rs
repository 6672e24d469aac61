//! The matrix's items and options, in the terms of what is watched.

mod item;
mod problem;
mod puzzle;

pub use self::item::NamedItem;
pub use self::puzzle::{PuzzleTerms, candidate_fact};
use crate::exact_cover::Matrix;
use crate::message;
use crate::wording::{Message, Value};

pub trait Terms {
    /// What to say before the first step.
    fn opening(&self) -> Message;

    /// An option's short name: "r7c3 is K", or "option 3".
    fn label(&self, option: usize) -> Message;

    /// "r7c3 is K", "the 17 cage at r1c1 is not 8+9", or "option 3 is placed".
    fn fact(&self, option: usize, is_taken: bool) -> Message;

    /// One of an item's options, named by what differs among them: a symbol for a cell's item, and
    /// a cell for a house's.
    fn member(&self, item: usize, option: usize) -> Value;

    /// Some of an item's options, as a list.
    fn members(&self, item: usize, options: &[usize]) -> Value {
        Value::from_iter(options.iter().map(|&option| self.member(item, option)))
    }

    fn item(&self, item: usize) -> NamedItem;

    fn colour(&self, _colour: u32) -> String {
        String::new()
    }

    fn cell_of(&self, _option: usize) -> Option<usize> {
        None
    }

    /// The options to draw with their pointers, if they are few enough.
    fn drawn_options(&self, matrix: &Matrix) -> Option<Vec<usize>>;
}

/// The list's first members, and then "7 more".
pub fn abridged(members: impl ExactSizeIterator<Item = Message>, most: usize) -> Value {
    let count = members.len().saturating_sub(most);
    let rest = (count > 0).then(|| message!("list-rest", count));
    members.take(most).chain(rest).collect()
}
